"""Learns what this defender does: whether a lane that looks so now is open by the time that a ball comes.

A defence that stands leaves a lane as it looks. One that follows, jumps, baits or keeps a rhythm does not,
and each shows in the same counts.
"""

from collections import deque
from collections.abc import Hashable
from typing import Literal, NamedTuple

from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.opponent.habits import Habits
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.snapshot import RodState, Snapshot
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.lanes import Lane, Rods, clearances

HOLES = 9  # the most lanes that a move has, numbered across the table

Move = Literal["set", "roll", "pull", "snake", "pass"]
Lanes = dict[int, Lane]  # by hole
# Bits, from the lowest: whether a lane is open as last seen, and then whether it was at earlier glances, or
# which way a move goes to it.
_Look = int
_Found = tuple[float, ...]  # by hole: 1 if it was open when the ball could have come

_GLANCES = tuple(round(seconds / DECISION) for seconds in (0.0, 0.15, 0.4))  # ago
_TIMED: tuple[Move, ...] = ("set", "pass")  # these can wait for their moment, so the rhythm matters
_EVERY = 0.2 * TICK_RATE  # ticks from one question to the next, while it waits


class _Question(NamedTuple):
    due: float  # tick
    hand: Hand
    move: Move
    y: float
    lanes: Lanes
    looks: dict[int, _Look]


class Scouting:
    def __init__(self, level: Level) -> None:
        self._reaction = level.reaction
        self._habits: Habits[_Found] = Habits(level.scouting, tuple)
        self._rods: deque[tuple[RodState, ...]] = deque(maxlen=_GLANCES[-1] + 1)
        self._questions: list[_Question] = []
        self._tick = self._asked = 0

    def watch(self, seen: Snapshot) -> None:
        """Called every decision."""
        self._tick = seen.tick
        self._rods.appendleft(seen.rods)
        if self._questions:
            asked, self._questions = self._questions, []
            for question in asked:
                if question.due <= seen.tick or seen.phase != "live":  # a goal may have come sooner
                    self._note(question)
                else:
                    self._questions.append(question)

    def ask(self, hand: Hand, move: Move, lanes: Lanes, rods: Rods, seconds: float) -> None:
        """`rods` are as a ball that is played now should find them."""
        if move in _TIMED and self._tick < self._asked + _EVERY:
            return
        self._asked = self._tick
        due = self._tick + (self._reaction + seconds) * TICK_RATE
        self._questions.append(
            _Question(due, hand, move, hand.ball.y, lanes, self._looks(hand, move, lanes, rods))
        )

    def chances(self, hand: Hand, move: Move, lanes: Lanes, rods: Rods) -> dict[int, float]:
        """That each lane will be open. Until it has seen otherwise, it takes a lane to stay as it looks."""
        counts: dict[_Look, list[tuple[float, _Found]]] = {}
        chances = {}
        for hole, look in self._looks(hand, move, lanes, rods).items():
            if look not in counts:
                counts[look] = self._habits.counts(_kind(hand, move, look), hand.ball.y)
            is_open, total = float(look & 1), 1.0
            for count, found in counts[look]:
                is_open += count * found[hole]
                total += count
            chances[hole] = is_open / total
        return chances

    def _looks(self, hand: Hand, move: Move, lanes: Lanes, rods: Rods) -> dict[int, _Look]:
        listed, timed = list(lanes.values()), move in _TIMED
        looks = [2 if not timed and lane.start[1] > hand.ball.y else 0 for lane in listed]
        for bit, ago in enumerate(_GLANCES if timed else _GLANCES[:1]):
            then = self._rods[min(ago, len(self._rods) - 1)] if ago else rods
            for index, room in enumerate(clearances(hand, then, listed)):
                if room > 0:
                    looks[index] += 1 << bit
        return {hole: looks[index] for index, hole in enumerate(lanes)}

    def _note(self, question: _Question) -> None:
        _, hand, move, y, lanes, looks = question
        rooms = dict(zip(lanes, clearances(hand, self._rods[0], list(lanes.values())), strict=True))
        for look in dict.fromkeys(looks.values()):
            found = {hole: float(rooms[hole] > 0) for hole in lanes if looks[hole] == look}
            usual = sum(found.values()) / len(found)
            self._habits.note(_kind(hand, move, look), y, tuple([found.get(h, usual) for h in range(HOLES)]))


def _kind(hand: Hand, move: Move, look: _Look) -> Hashable:
    return hand.layout.role, move, look
