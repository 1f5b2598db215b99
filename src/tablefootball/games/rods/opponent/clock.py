"""How long the computer allows itself over a ball."""

from tablefootball.core.ticks import TICK, TICKS_PER_DECISION
from tablefootball.games.rods.snapshot import Snapshot

_HURRY_SECONDS = 3.0  # left on the clock
_STALE = 3.0  # seconds for which the ball has not moved
_LONG_CLOCK = 10.0  # seconds; under a shorter one it thinks less, and breaks off a move to beat the clock
_LAST_MOMENT = 1.3  # seconds left on such a clock, of which seeing late takes some


class Clock:
    """One rod's time with the ball."""

    def __init__(self, seen: Snapshot, role: int, patience: float) -> None:
        self.pace = min(1.0, seen.rules.possession_seconds[role] / _LONG_CLOCK)
        self._patient_until = seen.tick + patience * self.pace**2 / TICK
        self.watch(seen, False)

    def watch(self, seen: Snapshot, is_foreseen: bool) -> None:
        """Called every decision. A defence that it can foresee costs it no patience."""
        self._patient_until += TICKS_PER_DECISION * is_foreseen
        held, hurry = seen.possession, max(_LAST_MOMENT, _HURRY_SECONDS * self.pace)
        self.is_hurried = held is not None and (held.seconds_left < hurry or held.held_seconds > _STALE)
        self.is_last_moment = held is not None and held.seconds_left < _LAST_MOMENT
        self.is_walled = held is not None and held.walls > 0  # more taps could make it one wall too many
        self.has_no_wall_left = held is not None and held.walls >= seen.rules.walls
        self.is_patient = seen.tick < self._patient_until and not self.is_hurried and not self.is_walled
