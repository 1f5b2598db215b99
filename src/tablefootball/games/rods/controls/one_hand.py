"""One hand: picks the active rod, starts the strokes, and places the other rods."""

from collections.abc import Sequence

from tablefootball.core.match.intent import Intent
from tablefootball.core.shown.hud import Gauge, Guide
from tablefootball.core.shown.markers import Marker
from tablefootball.core.words.message import msg
from tablefootball.games.rods.commands import Command, RodCommand
from tablefootball.games.rods.controls import assists, marks, pulling, shooting
from tablefootball.games.rods.controls.actions import KEEPER_HELP, OTHER_RODS, ROD_CHOICE, hint_for
from tablefootball.games.rods.controls.aim_guide import aim_marks
from tablefootball.games.rods.controls.grip import Grip
from tablefootball.games.rods.controls.keeper_link import KeeperLink
from tablefootball.games.rods.controls.own_side import OwnSide
from tablefootball.games.rods.controls.pass_assist import PassAssist, receive
from tablefootball.games.rods.controls.recovery import Recovery
from tablefootball.games.rods.controls.requests import PersonRequests, awaits_ready
from tablefootball.games.rods.controls.selection import Selection, role_behind
from tablefootball.games.rods.controls.steering import Steering
from tablefootball.games.rods.controls.support import Support
from tablefootball.games.rods.strokes.hand import Hand, Stroke
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD, ROLES

_STROKE_ACTIONS = ("shoot", "bank", "pass", "sideways", "sideways_up", "sideways_down")
# Most needed first.
_HINTS_WITH_BALL = ("slide", "shoot", "pass", "sideways", "catch", "bank", "turn", "time_out")
_HINTS_WITHOUT = ("slide", "shoot", "catch", "turn", "rod_back", "rod_forward")
_NEXT_ROD_GLOW = 0.35


class OneHand:
    def __init__(self, side: OwnSide, requests: PersonRequests) -> None:
        self._side, self._requests = side, requests
        self._hands, self._share = side.hands, side.share
        self._steering = Steering(self._hands[KEEPER].layout.forward)
        self._selection = Selection(self._hands, self._share.roles)
        self._support = Support(self._hands)
        self._link = KeeperLink(self._hands[KEEPER], self._hands[DEFENCE])
        self._recovery = Recovery()
        self._grip = Grip(self._hands[self._selection.role], self._steering, 0.0)
        self._pressed: list[str] = []
        self._pass = PassAssist(side)
        self._direct = self._catching = self._holds_pass = False
        self._afresh = True
        self._kicker: int | None = None  # the role that last kicked, while that ball is still on its way
        self._passing = False
        self._slides = [0.0] * len(ROLES)  # of the other rods, when they follow the person's slide

    @property
    def active_role(self) -> int:
        return self._grip.hand.layout.role

    @property
    def held_roles(self) -> tuple[int, ...]:
        return (self._selection.role,)  # after `start_afresh`, the grip moves only with the next command

    @property
    def in_stroke(self) -> bool:
        return self._grip.busy

    def start_afresh(self, role: int) -> None:
        self._selection.take(role, self._side.now.tick)
        self._afresh = True

    def feed(self, intent: Intent) -> None:
        self._direct ^= "direct" in intent.pressed
        intent = intent.without_push() if self._direct else intent
        self._steering.feed(intent, self._direct)
        self._catching = "catch" in intent.held or "catch" in intent.pressed
        self._holds_pass = "pass" in intent.held
        self._pressed += intent.pressed

    def command(self) -> Command:
        side, snapshot, seconds = self._side, self._side.now, self._side.seconds
        pressed, self._pressed = self._pressed, []
        self._support.watch(snapshot.tick, self._hands[KEEPER].path)
        if side.has_switched:
            self._selection = Selection(self._hands, self._share.roles)
        self._link.follow(loose=self._afresh or self.active_role == KEEPER or not self._linked)
        self._choose_rod(pressed)

        grip = self._grip
        restarting, own_restart = side.restarts(grip.hand), side.restarts_by_hand(grip.hand)
        # The keeper's travel is too long to set the pace of a slide.
        travel = self._hands[max(DEFENCE, self.active_role)].layout.travel
        slid = grip.steer(seconds, travel, side.may_carry(grip.hand) and not self._direct, self._catching)
        self._pass.steer(self._steering.lean, self._holds_pass)
        if side.game_has(grip.hand) and not grip.by_hand:
            grip.release()  # the game has the rod, so an eager press or slide is no foul
        elif not (snapshot.offer or ("shoot" in pressed and awaits_ready(snapshot, own_restart))):
            self._press(pressed)
        if grip.by_hand and snapshot.phase == "live":
            self._follow_turn()
        if not self._grip.busy and not self._side.ball_goes_forward:
            self._kicker, self._passing = None, False

        rods = tuple(
            self._active_command(seconds, restarting)
            if hand is self._grip.hand
            else self._other_command(hand, slid)
            for hand in self._hands
        )
        return self._requests.command(rods, snapshot, pressed, own_restart, restarting and grip.by_hand)

    def guide(self) -> Guide:
        hand, following = self._grip.hand, self._selection.next_role
        highlights = {} if following is None else {self._hands[following].layout.name: _NEXT_ROD_GLOW}
        highlights[hand.layout.name] = 1.0
        shown: Sequence[str] = (
            _HINTS_WITH_BALL if self._side.now.ball and assists.has_ball(hand) else _HINTS_WITHOUT
        )
        shown = [action for action in shown if self._is_of_use(action)]
        if self._direct:
            shown = (shown[0], "direct", *shown[1:])
        hints = tuple(hint_for(action, self._steering.end_on) for action in shown)
        if self._side.alone:  # the mouse's movement has no key to show
            hints = (hints[0]._replace(label=msg("Slide (or mouse)")), *hints[1:])
        gauges = (Gauge(msg("Direct mode"), msg("on"), tone="warning"),) if self._direct else ()
        return Guide(gauges, hints, self._marks(), highlights, holds=self._holds)

    @property
    def _holds(self) -> tuple[str, ...]:
        if self._plays_pass and self._pass.is_waiting:
            return ("catch", "fine", "pass")
        return () if self._grip.busy and self._kicker == self.active_role else ("catch", "fine")

    def _is_of_use(self, action: str) -> bool:
        """Under the rules in force."""
        if action in ("shoot", "bank"):
            return self._side.now.rules.five_rod_goals or self.active_role != MIDFIELD
        return action != "time_out" or self._side.has_time_outs_in_play

    def _marks(self) -> tuple[Marker, ...]:
        hand, now = self._grip.hand, self._side.now
        if now.phase != "live" or not now.ball:
            return ()
        if not (assists.has_ball(hand) or self._grip.carry):
            return (marks.feet_up(hand),) if self._recovers(hand) else ()
        return aim_marks(self._side, self._grip, lambda: self._pass.way(hand, self._plays_pass))

    @property
    def _linked(self) -> bool:
        return self._side.is_default(KEEPER_HELP)

    @property
    def _plays_pass(self) -> bool:
        return self._passing and self._grip.busy and self._kicker == self.active_role

    def _choose_rod(self, pressed: list[str]) -> None:
        selection, now = self._selection, self._side.now
        if way := pressed.count("rod_forward") - pressed.count("rod_back"):
            selection.step(way, now.tick)
        elif now.restart:
            rod = self._side.table.rods[now.restart.rod]
            if rod.team == self._side.team or self._side.is_default(ROD_CHOICE):
                selection.take(role_behind(self._hands, rod.x), now.tick)
        elif self._side.is_default(ROD_CHOICE) and now.ball and not self._grip.busy:
            selection.follow(now.tick)
            if "shoot" in pressed and selection.role == DEFENCE and self._hands[KEEPER].reaches:
                selection.take(KEEPER, now.tick)
        if selection.role != self.active_role or self._afresh:
            self._kicker, self._afresh = None if self._afresh else self._kicker, False
            self._slides = [hand.rod.slide for hand in self._hands]
            hand = self._hands[selection.role]
            self._grip = Grip(hand, self._steering, hand.rod.slide)
            if self._receives(hand) and self._side.assisted:
                self._grip.receive(receive(hand, self._pass.receiving_slide(hand)))

    def _press(self, pressed: list[str]) -> None:
        grip = self._grip
        action = next((action for action in pressed if action in _STROKE_ACTIONS), None)
        if (
            self._plays_pass
            and self._pass.is_waiting
            and (action not in (None, "pass") or "catch" in pressed)
        ):
            grip.release()  # the pass was a fake
            self._kicker, self._passing = None, False
        # A kick under way is played out. Anything else gives way to the new wish.
        if action is None or (grip.busy and self._kicker == self.active_role):
            return
        kicks = not action.startswith("sideways")
        if self._side.is_barred(grip.hand) or not (kicks or self._side.assisted):
            return
        if action == "pass" and self._receives(grip.hand):
            return  # an impatient second press, meant for the pass that is now on its way
        if self._recovers(grip.hand):
            if kicks:  # flailing on only keeps the feet up
                self._recovery.begin(self.active_role, self._side.now.tick)
        else:
            grip.begin(self._stroke_for(action), firm=action == "pass" and self._has_ball_to_pass())
            self._kicker, self._passing = self.active_role if kicks else None, action == "pass"

    def _has_ball_to_pass(self) -> bool:
        return self.active_role != ATTACK and assists.has_ball(self._grip.hand)

    def _follow_turn(self) -> None:
        """A flick at the ball is played as a kick, and our other rods make way for any kick by hand."""
        grip, hand = self._grip, self._grip.hand
        may_kick = self._side.assisted and not self._side.is_barred(hand) and not self._recovers(hand)
        if grip.wrist.flicked and may_kick and (stroke := self._stroke_for_flick()):
            grip.begin(stroke)
            self._kicker, self._passing = self.active_role, False
        elif self._kicker is None and hand.reaches and self._side.ball_goes_forward:
            self._kicker = self.active_role

    def _stroke_for_flick(self) -> Stroke | None:
        grip, steering = self._grip, self._steering
        return (
            pulling.play_pull(grip.carry, steering)
            if grip.carry
            else shooting.play_turn(grip.hand, steering.lean)
        )

    def _recovers(self, hand: Hand) -> bool:
        """From a wild swing. A rod that has the ball may always play it."""
        return self._recovery.lasts(hand.layout.role, self._side.now.tick) and not assists.has_ball(hand)

    def _stroke_for(self, action: str) -> Stroke:
        hand, steering = self._grip.hand, self._steering
        if not self._side.assisted or not self._side.now.ball:
            return shooting.swing(hand, steering.fine or action == "pass")
        if action == "shoot" and self._grip.carry:
            return pulling.play_pull(self._grip.carry, steering)
        if action == "shoot":
            return shooting.play_shot(hand, steering.lean, shooting.SOFT if steering.fine else None)
        if action == "bank":
            return shooting.play_bank(hand, steering.lean)
        if action == "pass" and self.active_role == ATTACK:
            return shooting.play_shot(hand, steering.lean, shooting.SOFT)
        if action == "pass":
            return self._pass.play(hand)
        wheel = {"sideways_up": steering.screen_up, "sideways_down": -steering.screen_up}
        return assists.play_sideways(hand, wheel.get(action, steering.lean))

    def _receives(self, hand: Hand) -> bool:
        return self._passing and self._kicker == hand.layout.role - 1

    def _active_command(self, seconds: float, restarting: bool) -> RodCommand:
        grip, hand = self._grip, self._grip.hand
        if self._side.is_barred(hand) and self._receives(hand):
            grip.release()
        kicking = grip.busy and self._kicker == self.active_role
        self._recovery.follow(hand, kicking)
        if stroke := grip.stroke_command(self._side.on_decision):
            return stroke
        if kicking and self._side.now.phase == "live":
            self._recovery.judge(hand, self._side.now.tick)
        if grip.by_hand or (restarting and not self._catching):
            return grip.manual(self._side.assisted and not restarting)
        if self._side.is_barred(hand) or self._recovers(hand):
            return grip.lifted()
        if self._share.pass_is_coming and hand.layout.role == MIDFIELD:
            return grip.catching(seconds, self._side.assisted, from_partner=True)
        if self._catching or self._receives(hand):
            return grip.catching(seconds, self._side.assisted)
        if self._direct and assists.has_ball(hand):
            return grip.manual(self._side.assisted)
        if (self._kicker is not None and hand.ahead < hand.reach) or self._share.makes_way(hand):
            return grip.lifted()
        return grip.at_ease()

    def _other_command(self, hand: Hand, slid: float) -> RodCommand:
        role, active = hand.layout.role, self._grip.hand
        linked = self._linked
        shadows = self._side.is_default(OTHER_RODS)
        if role == KEEPER:
            self._slides[role] = self._link.slide if linked else self._support.slide(hand)
        elif not shadows or (linked and role == DEFENCE and self.active_role == KEEPER):
            self._slides[role] = hand.to(self._slides[role] + slid, 0.0).slide
        elif linked and role == DEFENCE:
            self._slides[role] = self._support.linked_defence(self._slides[role])
        else:
            self._slides[role] = self._support.slide(hand)
        slide = self._slides[role]
        if self._side.is_barred(hand):
            return hand.lift(hand.rod.slide)
        if self._recovers(hand) or self._share.makes_way(hand):
            return hand.lift(slide)
        if self._receives(hand):
            return hand.to(self._pass.receiving_slide(hand), hand.feet.catch_angle[1])
        ours = self._kicker is not None or (active.reaches and active.onward > -UNDER_CONTROL)
        if ours and role > active.layout.role and hand.ahead < hand.reach:
            return hand.lift(slide)
        return self._support.stand(hand, slide, linked and role <= DEFENCE and self.active_role <= DEFENCE)
