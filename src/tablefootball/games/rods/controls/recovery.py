"""The cost of a wild swing: the feet stay up for a moment, and the ball can pass under them."""

from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.table.layout import DEFENCE, KEEPER, ROLES

RECOVERY_SECONDS = 0.3
_FOLLOWED_THROUGH = 60.0  # degrees
_JUST_KICKED = 6  # times the reach: a ball that is leaving, and no further on than this, was hit


class Recovery:
    def __init__(self) -> None:
        self._until = [0.0] * len(ROLES)
        self._had_ball = self._sent = False  # in the stroke that is under way

    def follow(self, hand: Hand, kicking: bool) -> None:
        """Called before every command. A blocked shot can be on its way back before the swing is over."""
        self._sent = kicking and (self._sent or (self._had_ball and hand.ahead > hand.reach))
        self._had_ball = kicking and hand.reaches

    def judge(self, hand: Hand, tick: int) -> None:
        """A swing has ended."""
        leaving = hand.onward > UNDER_CONTROL and 0 < hand.ahead < _JUST_KICKED * hand.reach
        if hand.angle > _FOLLOWED_THROUGH and not (leaving or self._sent):
            self.begin(hand.layout.role, tick)

    def begin(self, role: int, tick: int) -> None:
        """The keeper and the defence are one unit, so a miss by either lifts both."""
        for lifted in (KEEPER, DEFENCE) if role <= DEFENCE else (role,):
            self._until[lifted] = tick + RECOVERY_SECONDS * TICK_RATE

    def lasts(self, role: int, tick: int) -> bool:
        return tick < self._until[role]
