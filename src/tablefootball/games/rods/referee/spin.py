"""How far a rod turns before and after it plays the ball (SMR 10)."""

import math
from collections.abc import Sequence
from typing import Final

from tablefootball.core.teams import TEAM_NAMES
from tablefootball.core.ticks import TICK
from tablefootball.core.words.message import Message, msg
from tablefootball.games.rods.events import Touch
from tablefootball.games.rods.motion import MovingRod
from tablefootball.games.rods.referee.findings import Offence, ring
from tablefootball.games.rods.referee.ruleset import TurnLimit
from tablefootball.games.rods.referee.terms import IMMEDIATELY, NEVER, STATIONARY_SPIN, ticks
from tablefootball.games.rods.table.rod_layout import RodLayout

FOLLOW_THROUGH: Final = ticks(1.0)  # how long a turn is followed after the contact
DIGITS: Final = 3  # turns are compared to 0.001°

_LEAST_STEP: Final = math.degrees(STATIONARY_SPIN) * TICK  # a rod that turns less in a tick is at rest
_LEAST_REVERSAL: Final = 10.0**-DIGITS
# A figure that touches again after this far has been over the top, as in a snake.
_CLEAR_OF_BALL: Final = 180.0


class MeasuredSwing:
    """A turn, as measured from one contact in it."""

    def __init__(self, turn: "Rotation", touch: Touch, tick: int, before: float) -> None:
        self.turn = turn
        self.touch = touch  # the contact's latest
        self.began = tick
        self.until = tick + FOLLOW_THROUGH
        self.before = before
        self.struck_at = touch.angle * turn.direction  # where `before` ends, counted the way of the turn
        self.after = 0.0

    def is_over(self, tick: int) -> bool:
        return tick >= self.until or self.turn.has_ended(tick)

    def offence(self, tick: int, rod: RodLayout, limit: TurnLimit) -> Offence | None:
        if max(self.before, self.after) < limit.degrees - 1:  # it is asked at every tick
            return None
        for degrees, is_before in ((self.before, True), (self.after, False)):
            if round(degrees, DIGITS) > limit.degrees:
                label, fact = _words(rod, math.ceil(round(degrees, DIGITS)), is_before, limit)
                evidence = (ring(self.touch.position, label),)
                return Offence(tick, limit.rule, rod.team, fact, evidence, role=rod.role)
        return None


class Rotation:
    """An unbroken rotation of a rod one way."""

    __slots__ = ("direction", "furthest", "last_quick", "start", "swings")

    def __init__(self, start: float, direction: int, tick: int) -> None:
        self.start = self.furthest = start
        self.direction = direction
        self.last_quick = tick  # the latest tick in which the rod was not at rest
        self.swings: list[MeasuredSwing] = []

    def has_ended(self, tick: int) -> bool:
        return tick - self.last_quick > IMMEDIATELY

    def degrees_to(self, angle: float, tick: int) -> float:
        return 0.0 if self.has_ended(tick) else max(0.0, (angle - self.start) * self.direction)


class _RodWatch:
    __slots__ = ("angle", "rod", "turn")

    def __init__(self, rod: MovingRod) -> None:
        self.rod = rod
        self.angle = rod.angle
        self.turn = Rotation(self.angle, 1, -NEVER)

    def follow(self, tick: int) -> None:
        turn, angle, previous = self.turn, self.rod.angle, self.angle
        self.angle = angle
        step = angle - previous
        quick = not -_LEAST_STEP < step < _LEAST_STEP
        if tick - turn.last_quick > IMMEDIATELY + quick:
            if not quick:
                return
            turn = self.turn = Rotation(previous, 1 if step > 0 else -1, tick)
        elif (angle - turn.furthest) * turn.direction < -_LEAST_REVERSAL:
            turn.last_quick = -NEVER
            turn = self.turn = Rotation(turn.furthest, -turn.direction, tick)
        elif quick:
            turn.last_quick = tick
        if (angle - turn.furthest) * turn.direction > 0:
            turn.furthest = angle
            for swing in turn.swings:
                if tick <= swing.until:
                    swing.after = (angle - swing.touch.angle) * turn.direction


class RodRotations:
    """Follows every rod, in play and out of it, since a turn counts wherever the ball was when it began."""

    def __init__(self, rods: Sequence[MovingRod]) -> None:
        self._watches = [_RodWatch(rod) for rod in rods]

    def follow(self, tick: int) -> None:
        for watch in self._watches:
            if watch.rod.angle != watch.angle:
                watch.follow(tick)

    def swing(self, touch: Touch, tick: int, earlier: MeasuredSwing | None) -> MeasuredSwing:
        """Measure from this touch. `earlier` is the swing so far, if the contact had begun already."""
        turn = self._watches[touch.rod].turn
        if earlier and earlier.turn is turn and abs(touch.angle - earlier.touch.angle) < _CLEAR_OF_BALL:
            earlier.touch, earlier.until, earlier.after = touch, tick + FOLLOW_THROUGH, 0.0
            if turn.has_ended(tick):
                earlier.before = 0.0
            return earlier
        swing = MeasuredSwing(turn, touch, tick, turn.degrees_to(touch.angle, tick))
        if earlier and tick - earlier.began <= IMMEDIATELY:
            # A rod that recoils off the ball has not shed the turn that brought it there.
            swing.began = earlier.began
            if earlier.before > swing.before:
                swing.before, swing.struck_at = earlier.before, earlier.struck_at
        if not turn.has_ended(tick):
            turn.swings = [*(other for other in turn.swings if tick < other.until), swing]
        return swing


class SpinWatch:
    """Judges each swing that sends the ball away, for as long as its rod goes on turning."""

    def __init__(self, rotations: RodRotations, rods: Sequence[RodLayout], limit: TurnLimit | None) -> None:
        self.suspects: list[MeasuredSwing] = []  # transitions whose rods are still turning
        self._rotations, self._rods, self._limit = rotations, rods, limit
        self.swing: MeasuredSwing | None = None  # of the possession's latest move

    def moved(self, touch: Touch, tick: int, same_contact: bool) -> None:
        self.swing = self._rotations.swing(touch, tick, self.swing if same_contact else None)

    def sent(self) -> None:
        if self.swing and self._limit:
            self.suspects.append(self.swing)

    def offences(self, tick: int) -> list[Offence]:
        """A swing that has offended, or is over, is no suspect any more."""
        assert self._limit
        found = [(one, one.offence(tick, self._rods[one.touch.rod], self._limit)) for one in self.suspects]
        self.suspects = [swing for swing, offence in found if offence is None and not swing.is_over(tick)]
        return [offence for _, offence in found if offence]


def _words(rod: RodLayout, degrees: int, is_before: bool, limit: TurnLimit) -> tuple[Message, Message]:
    """A label for the spot, and the fact."""
    turn: dict[str, Message | float] = {"team": TEAM_NAMES[rod.team], "turn": degrees}
    turn["most"] = round(limit.degrees)
    if is_before:
        return msg("{turn}° before", turn=degrees), (
            msg("{team:capital}'s rod turned {turn}° before the contact; the limit is {most}°.", **turn)
            if limit.inclusive
            else msg(
                "{team:capital}'s rod turned {turn}° before the contact; it must stay under {most}°.", **turn
            )
        )
    return msg("{turn}° after", turn=degrees), (
        msg("{team:capital}'s rod turned {turn}° after the contact; the limit is {most}°.", **turn)
        if limit.inclusive
        else msg("{team:capital}'s rod turned {turn}° after the contact; it must stay under {most}°.", **turn)
    )
