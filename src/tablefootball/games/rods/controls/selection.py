"""Which of a person's rods is the active one."""

from collections.abc import Sequence

from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD

_TIME_TO_REACT = 0.12
_LEAST_STAY = 0.15 * TICK_RATE
_OVERRIDE = 2 * TICK_RATE
_HYSTERESIS = 0.02  # metres that a slow ball must go beyond a boundary


def role_behind(hands: Sequence[Hand], x: float) -> int:
    """The rod that has a ball here, or else our first between it and our goal."""
    for hand in reversed(hands):
        if (x - hand.layout.x) * hand.layout.forward >= -hand.reach - _HYSTERESIS / 4:
            return hand.layout.role
    return KEEPER


class Selection:
    def __init__(self, hands: Sequence[Hand], roles: Sequence[int]) -> None:
        self._hands = hands
        self._first, self._last = min(roles), max(roles)
        self.role = self._own(MIDFIELD)
        self.next_role: int | None = None  # the likely one after this
        self._since, self._overridden_until = -_LEAST_STAY, 0.0
        self._holder: int | None = None  # any team's rod that last had the ball under control

    def step(self, way: int, tick: int) -> None:
        """The person picks the next rod back or forward."""
        self.role = self._own(self.role + way)
        self._overridden_until = float(tick + _OVERRIDE)

    def take(self, role: int, tick: int) -> None:
        if (role := self._own(role)) != self.role:
            self.role, self._since = role, float(tick)

    def follow(self, tick: int) -> None:
        """Pick the rod that matters, by where the ball is and where it is going."""
        hand = self._hands[self.role]
        held = abs(hand.onward) < UNDER_CONTROL and hand.coverage.rod_reaching(hand.ball.x)
        if held and held.index != self._holder:
            self._holder, self._overridden_until = held.index, 0.0
        if tick >= max(self._overridden_until, self._since + _LEAST_STAY):
            self.take(self._wanted(), tick)
        ahead = self.role + (1 if self._hands[self.role].reaches or hand.onward > UNDER_CONTROL else -1)
        self.next_role = ahead if max(DEFENCE, self._first) <= ahead <= self._last else None

    def _own(self, role: int) -> int:
        """In doubles, the nearest rod that is this person's."""
        return min(self._last, max(self._first, role))

    def _wanted(self) -> int:
        active = self._hands[self.role]
        x, forward = active.ball.x, active.layout.forward
        if abs(active.onward) < UNDER_CONTROL:
            lingers = self.role in (
                role_behind(self._hands, x - _HYSTERESIS),
                role_behind(self._hands, x + _HYSTERESIS),
            )
            holder = next((hand.layout.role for hand in self._hands if hand.reaches), None)
            return holder if holder is not None else self.role if lingers else role_behind(self._hands, x)
        onward = active.onward > 0
        for hand in self._hands[DEFENCE:] if onward else self._hands[:KEEPER:-1]:
            seconds = hand.seconds_to(0.0)
            if hand is active and (seconds is not None or hand.reaches) and not self._has_left(hand):
                return self.role
            if seconds is not None and (onward or seconds >= _TIME_TO_REACT):
                return hand.layout.role
        rest = active.path.rest()[0]
        return max(DEFENCE, role_behind(self._hands, rest if rest * forward < x * forward else x))

    def _has_left(self, hand: Hand) -> bool:
        """Our own kick hands over to the receiver as the ball leaves the foot."""
        return hand.onward > 0 and hand.ahead > hand.feet.best_kick and hand.layout.role < ATTACK
