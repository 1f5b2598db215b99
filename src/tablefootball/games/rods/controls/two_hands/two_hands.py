"""Two hands on two rods. The other two rods stay as they were left."""

from math import copysign

from tablefootball.core.match.intent import Intent
from tablefootball.core.shown.hud import Guide
from tablefootball.core.shown.markers import Marker
from tablefootball.games.rods.commands import Command, RodCommand
from tablefootball.games.rods.controls.actions import hint_for
from tablefootball.games.rods.controls.aim_guide import aim_marks
from tablefootball.games.rods.controls.marks import feet_up
from tablefootball.games.rods.controls.own_side import OwnSide
from tablefootball.games.rods.controls.requests import PersonRequests, awaits_ready
from tablefootball.games.rods.controls.two_hands.actions import HANDS, with_one_hand
from tablefootball.games.rods.controls.two_hands.ends import FRONT, Ends, end_of
from tablefootball.games.rods.controls.two_hands.hand_input import hand_input
from tablefootball.games.rods.controls.two_hands.held_rod import HeldRod, Kick
from tablefootball.games.rods.strokes.footwork import LIFTED
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.table.layout import DEFENCE, MIDFIELD

_NEXT_RODS_GLOW = 0.35


class TwoHands:
    def __init__(self, side: OwnSide, requests: PersonRequests) -> None:
        self._side, self._requests = side, requests
        self._ends = Ends(side)
        self._rods = [HeldRod(side, role) for role in self._ends.held]
        self._left: dict[int, RodCommand] = {}  # by role, where each rod that no hand works was left
        self._pressed: list[str] = []
        self._afresh, self._end_on = True, False
        self._kick: tuple[int, Kick] | None = None  # and its role, while that ball is still on its way

    @property
    def held_roles(self) -> tuple[int, ...]:
        return self._ends.held

    @property
    def active_role(self) -> int:
        return min(self.held_roles, key=lambda role: abs(self._side.hands[role].ahead))

    @property
    def in_stroke(self) -> bool:
        return any(rod.grip.busy for rod in self._rods)

    def start_afresh(self, role: int) -> None:
        self._ends.take(end_of(role))
        self._afresh = True

    def feed(self, intent: Intent) -> None:
        for name, rod in zip(HANDS, self._rods, strict=True):
            rod.feed(hand_input(intent, name, rod.hand.layout.forward))
        self._pressed += intent.pressed
        self._end_on = intent.end_on

    def command(self) -> Command:
        side, now = self._side, self._side.now
        self._change_ends(self._pressed.count("change_hands") % 2 == 1)
        pressed, self._pressed = [*map(with_one_hand, self._pressed)], []  # as the referee knows them
        own_restart = any(side.restarts_by_hand(rod.hand) for rod in self._rods)
        says_ready = "shoot" in pressed and awaits_ready(now, own_restart)
        may_kick = not (now.offer or says_ready or self._ends.moving)
        ours = any(rod.hand.reaches for rod in self._rods)
        left, right = self._rods
        left.steer(ours, right.awaits_pass, may_kick)
        right.steer(ours, left.awaits_pass, may_kick)
        self._follow_kick()
        rods = tuple(self._rod_command(hand) for hand in side.hands)
        return self._requests.command(rods, now, pressed, own_restart, by_hand=False)

    def guide(self) -> Guide:
        side, ends = self._side, self._ends
        highlights: dict[str, float] = {}
        for end, glow in {ends.likely: _NEXT_RODS_GLOW, ends.held: 1.0}.items():
            for hand, role in zip(HANDS, end, strict=True):
                name = side.hands[role].layout.name
                highlights |= {name: glow, f"{name}.{hand}": glow}
        hints = tuple(hint_for(action, self._end_on) for action in self._hints())
        holds = tuple(f"{hand}_catch" for hand, rod in zip(HANDS, self._rods, strict=True) if not rod.kick)
        return Guide(hints=hints, markers=self._marks(), highlights=highlights, holds=holds)

    def _hints(self) -> list[str]:
        """Most needed first."""
        near, far = HANDS if self.active_role == self.held_roles[0] else reversed(HANDS)
        shown = [f"{near}_slide", f"{far}_slide", f"{near}_turn", f"{far}_turn"]
        shown += [f"{near}_kick", f"{far}_catch", f"{near}_catch", f"{far}_kick"]
        if not self._side.share.has_partner:
            shown.append("change_hands")
        if self._side.has_time_outs_in_play and any(rod.has_ball for rod in self._rods):
            shown.append("time_out")
        return shown

    def _marks(self) -> tuple[Marker, ...]:
        if self._side.now.phase != "live":
            return ()
        if holder := next((rod for rod in self._rods if rod.has_ball), None):
            return aim_marks(self._side, holder.grip, holder.pass_way)
        return tuple(feet_up(rod.hand) for rod in self._rods if rod.recovers)

    def _change_ends(self, asked: bool) -> None:
        ends, afresh = self._ends, self._afresh or self._side.has_switched
        busy = any(rod.kick and rod.hand.reaches for rod in self._rods)
        ends.follow(asked, busy and not afresh, at_once=afresh)
        if afresh:
            self._left, self._kick, self._afresh = {}, None, False
        for rod, role in zip(self._rods, ends.held, strict=True):
            if not ends.moving and (afresh or role in self._left):
                self._left.pop(role, None)
                rod.take(role, from_another=not afresh)

    def _follow_kick(self) -> None:
        kicks = [(rod.hand.layout.role, rod.kick) for rod in self._rods if rod.kick and rod.hand.reaches]
        if kicks:
            self._kick = kicks[0]
        elif not self._side.ball_goes_forward:
            self._kick = None

    def _rod_command(self, hand: Hand) -> RodCommand:
        role, ends = hand.layout.role, self._ends
        if ends.moving or role not in ends.held:
            if role not in self._left or self._side.restarts(hand):
                self._left[role] = _letting_go(hand)
            return self._left[role]
        from_partner = role == MIDFIELD and self._side.share.pass_is_coming
        from_afar = from_partner or (self._kick is not None and self._kick[0] == DEFENCE)
        return self._rods[ends.held.index(role)].command(
            "pass" if from_partner else self._coming_to(hand), from_afar
        )

    def _coming_to(self, hand: Hand) -> Kick | None:
        """To the rods beyond its receiver, a pass is a shot that they should not be in the way of."""
        if self._kick is None or hand.ahead > hand.reach:
            return None
        kicker, kick = self._kick
        return None if hand.layout.role <= kicker else kick if hand.layout.role == kicker + 1 else "shot"


def _letting_go(hand: Hand) -> RodCommand:
    """The front rods are left feet up, for a clearance to pass under, and the back rods feet down."""
    rod = hand.rod
    braking = copysign(rod.slide_rate**2 / (2 * hand.table.build.slide_acceleration), rod.slide_rate)
    angle = LIFTED if hand.layout.role in FRONT else 0.0
    return hand.to(rod.slide + braking, hand.angle if hand.reaches else angle)
