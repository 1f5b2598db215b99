"""Knows a play again as soon as it begins, if it begins from the same spot and in the same way."""

from math import exp, floor
from typing import NamedTuple

from tablefootball.games.rods.opponent.habits import Habits
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.strokes.hand import DECISION

_STILL = 0.02 * DECISION  # metres from one decision to the next
_SPOT = 0.012  # metres between the spots that it tells apart
_ASTRAY = 0.012  # metres from its old track, one standard deviation
_LOST = 3.0  # of those, beyond which it is another play
_LONGEST, _MOST = round(2.0 / DECISION), 8  # decisions of a track that it keeps, and tracks of a play
_KICKED = 0.7  # m/s towards our goal; a slower ball may only be moved about at its rod
_SAME_SWING = 0.4  # seconds
_JOLT = 3  # decisions; so short a track tells nothing by its shape
_REHEARSED = 20.0  # times more than a play that is only alike

Track = tuple[float, ...]  # the ball's y at each decision, from where it last lay still
Crossings = tuple[float, ...]  # the y at each of our rods by role, and at the goal line


class _Run(NamedTuple):
    track: Track
    crossings: Crossings  # of the play that came of it, however many stops later


class SetPlays:
    """Its situation is the rod that has the ball, and the spot at which the ball last lay still."""

    def __init__(self, level: Level) -> None:
        self._habits: Habits[_Run] = Habits(level.memory, _Run._make)
        self._weight = _REHEARSED * level.recognition
        self._role = -1
        # Since the ball came to that rod. A saved match would share the lists in a deque with its copies.
        self._tracks = [[0.0]]
        self._led_up: list[Track] = []  # to the latest play
        self._played_by, self._since = -1, 0.0  # the role of its rod, and seconds since it began
        self._gone = False  # it has left that rod, or was kicked to

    def watch(self, role: int, y: float) -> None:
        """Called every decision."""
        if not self._weight:
            return
        self._since += DECISION
        track = self._tracks[-1]
        if role != self._role:
            self._role, self._tracks = role, [[y]]
        elif abs(y - track[-1]) > _STILL:
            if len(track) < _LONGEST:
                track.append(y)
        elif len(track) > 1:
            self._tracks = [*self._tracks, [y]][-_MOST:]
        else:
            track[0] = y

    def begin(self, role: int) -> None:
        """That rod plays the ball. One that comes straight back onto the same swing is still that play."""
        again = self._led_up if role == self._played_by and self._since < _SAME_SWING else []
        self._led_up = again + [tuple(track) for track in self._tracks if role == self._role]
        self._played_by, self._since, self._gone = role, 0.0, False

    def follow(self, speed: float, out_of_reach: bool) -> None:
        self._gone = self._gone or out_of_reach or speed > _KICKED

    def finish(self, crossings: Crossings, weight: float) -> None:
        noted: set[int] = set()
        for track in reversed(self._led_up) if self._gone else ():
            below = floor(track[0] / _SPOT)
            for spot in (below, below + 1):
                if len(track) > _JOLT or spot not in noted:
                    self._habits.note((self._played_by, spot), 0.0, _Run(track, crossings), weight)
                noted.add(spot)

    def counts(self) -> list[tuple[float, Crossings]]:
        """The plays on whose track the ball still is, and what each counts for."""
        track, counts = self._tracks[-1], []
        for count, run in self._habits.counts((self._role, round(track[0] / _SPOT)), 0.0):
            astray = (run.track[min(len(track), len(run.track)) - 1] - track[-1]) / _ASTRAY
            if abs(astray) < _LOST:
                counts.append((self._weight * count * exp(-astray * astray / 2), run.crossings))
        return counts
