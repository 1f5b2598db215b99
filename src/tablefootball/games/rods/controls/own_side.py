"""What a person's controls know, whichever the scheme: their own rods, the ball, and their settings."""

from collections.abc import Sequence

from tablefootball.core.match.options import Option
from tablefootball.core.match.setup import Setup
from tablefootball.core.teams import Team
from tablefootball.core.ticks import TICK, TICKS_PER_DECISION
from tablefootball.core.tuples import new_tuple
from tablefootball.games.rods.controls.actions import ASSISTS, RESTARTS, SETTINGS
from tablefootball.games.rods.partnership import Share
from tablefootball.games.rods.snapshot import RodState, Snapshot
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, ROD_OF, ROLES, Table

_UNSEEN = RodState()


class OwnSide:
    def __init__(self, table: Table, team: Team, setup: Setup, roles: Sequence[int]) -> None:
        self.table, self.team = table, team
        self.share = Share(team, roles)
        self.alone = len(setup.humans) == 1
        self.watched = any(seat.team != team for seat in setup.humans)  # by a rival, on the same screen
        self.settings = {option.name: setup.options.get(option.name, option.default) for option in SETTINGS}
        self.hands = [Hand(table, table.rod(team, role)) for role in range(len(ROLES))]
        self.now = Snapshot(0, None, ())  # without the other side's rods, so that no assist can read them
        self.shown = self.now  # with them, for the aim guide alone
        self.seconds = 0.0  # since the snapshot before
        self.has_switched = False  # places with the partner, just now

    def see(self, snapshot: Snapshot) -> None:
        self.seconds = min(DECISION, max(0, snapshot.tick - self.now.tick) * TICK)
        rods = [_UNSEEN] * len(snapshot.rods)
        for index in ROD_OF[self.team]:
            rods[index] = snapshot.rods[index]
        self.shown, self.now = snapshot, new_tuple(Snapshot, (*snapshot[:2], tuple(rods), *snapshot[3:]))
        path = BallPath(self.table, snapshot.ball) if snapshot.ball else self.hands[KEEPER].feet.no_ball
        for hand in self.hands:
            hand.see(path, rods[hand.layout.index])
        self.has_switched = self.share.follow(self.now)

    def is_default(self, setting: Option) -> bool:
        return self.settings[setting.name] == setting.default

    @property
    def assisted(self) -> bool:
        return bool(self.settings[ASSISTS.name])

    @property
    def on_decision(self) -> bool:
        return self.now.tick % TICKS_PER_DECISION == 0

    @property
    def ball_goes_forward(self) -> bool:
        return self.hands[KEEPER].onward > UNDER_CONTROL / 2

    def restarts(self, hand: Hand) -> bool:
        return self.now.restart is not None and self.now.restart.rod == hand.layout.index

    def restarts_by_hand(self, hand: Hand) -> bool:
        return self.restarts(hand) and not self.is_default(RESTARTS)

    def game_has(self, hand: Hand) -> bool:
        """The game brings the rod to a restart, and plays the opening unless the person has asked to."""
        positioning = self.now.restart is not None and self.now.restart.stage == "position"
        return self.restarts(hand) and (positioning or self.is_default(RESTARTS))

    def is_barred(self, hand: Hand) -> bool:
        return self.now.barred_rod == hand.layout.index

    def may_carry(self, hand: Hand) -> bool:
        """Whether a slide takes the ball with it. On the 5-rod it only picks the pass."""
        in_play = self.now.phase == "live" and not self.now.restart and not self.is_barred(hand)
        return in_play and hand.layout.role in (DEFENCE, ATTACK) and self.assisted

    @property
    def has_time_outs_in_play(self) -> bool:
        return self.now.rules.time_outs > 0 and self.now.rules.time_outs_in_play
