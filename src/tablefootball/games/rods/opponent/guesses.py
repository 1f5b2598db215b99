"""The plays that the computer expects of a stranger, before it has seen any."""

from math import copysign, exp, sqrt
from random import Random

from tablefootball.games.rods.opponent.banks import Banks
from tablefootball.games.rods.opponent.plays import GOAL, Cue
from tablefootball.games.rods.strokes.footwork import half_mouth
from tablefootball.games.rods.strokes.lane_pass import wing_of
from tablefootball.games.rods.table.layout import ATTACK, MIDFIELD, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_HOLES: tuple[float, ...] = (-0.85, -0.55, -0.2, 0.2, 0.55, 0.85)  # shares of the half mouth
_MOVES: tuple[float, ...] = (-0.1, -0.07, -0.035, 0.035, 0.07, 0.1)  # metres sideways, before a pass

# The weights.
_STRAIGHT, _ANGLED, _MOVED = 0.5, 0.01, 0.11
_FROM_WIDE, _NEAR_POST = 0.08, 0.05  # more for an angled shot from wide of the goal, and at its near post
_BY_THE_WALL, _BY_THE_LANE = 0.8, 0.15  # on a wing, where most of the moves count for the lane too
_BANK, _BLAST = 0.5, 0.28
_CORNER = 1.8  # times more for a pull right to a post, which no other place happens to cover
_SUDDEN = 0.07  # metres; a longer move can be followed, so it is feared less
_BITE = 2.0  # times likelier, on the side to which the ball or the rod is moving
_HUNCH = 1.0  # spread of the logarithm of a chance factor on each guess
_STRAIGHT_ON = (0.0,) * (GOAL + 1)


class Threat:
    """A play that may come. It crosses each line at `y + scale * shape[line]`."""

    __slots__ = ("scale", "seen", "shape", "weight", "y")

    def __init__(
        self,
        weight: float,
        y: float,
        scale: float = 0.0,
        shape: tuple[float, ...] = _STRAIGHT_ON,
        seen: bool = False,
    ) -> None:
        self.weight, self.y, self.scale, self.shape = weight, y, scale, shape
        self.seen = seen  # or only guessed at

    def at(self, line: int) -> float:
        return self.y + self.scale * self.shape[line]


class Guesses:
    """With fixed weights its first answer would always be the same, and one set play would always score."""

    def __init__(self, table: Table, midfield: RodLayout, lines: list[float]) -> None:
        self._lines, self._wing = lines, wing_of(table, midfield)
        self._half_mouth, self._side = half_mouth(table), table.width / 2
        self._banks = Banks(table)
        self._hunches = [1.0] * (len(_HOLES) + len(_MOVES) + 2)

    def shuffle(self, chance: Random) -> None:
        self._hunches = [chance.lognormvariate(0, _HUNCH) for _ in self._hunches]

    def ways(self, x: float) -> tuple[float, ...]:
        """How much of the way from this x to the goal a ball has gone at each line."""
        to_goal = max(abs(self._lines[GOAL] - x), 1e-3)
        return tuple([min(abs(line - x) / to_goal, 1.0) for line in self._lines])

    def prior(self, y: float, ways: tuple[float, ...], cue: Cue) -> list[Threat]:
        """The straight ball comes first."""
        threats = self._angled(y, ways, cue) + self._moved(y, cue)
        if cue.role == MIDFIELD and abs(y) > self._wing.spot / 2:
            threats.append(Threat(_BY_THE_WALL, copysign(self._wing.wall, y)))
            threats.append(Threat(_BY_THE_LANE, copysign(self._wing.lane, y)))
        plain = hunched = 0.0
        for index, threat in enumerate(threats):
            plain += threat.weight
            threat.weight *= self._hunches[index]
            hunched += threat.weight
        for threat in threats:
            threat.weight *= plain / hunched
        threats.insert(0, Threat(_STRAIGHT, y))
        return threats

    def at_the_posts(self, y: float, ways: tuple[float, ...], weight: float) -> list[Threat]:
        """Shots just inside each post. Anybody knows where those go, so they count as seen."""
        holes = (_HOLES[0], _HOLES[-1])
        return [Threat(weight, y, hole * self._half_mouth - y, ways, seen=True) for hole in holes]

    def banks(self, y: float, ways: tuple[float, ...], weight: float) -> list[Threat]:
        """Off each wall, to the middle of the goal. These too are known to whoever has met them."""
        threats = []
        for side in (-1.0, 1.0):
            across = self._banks.heading(side) - y
            crossings = tuple([self._banks.bounced(y + across * way) for way in ways])
            threats.append(Threat(_BANK * weight, 0.0, 1.0, crossings, seen=True))
        return threats

    def blasts(self, y: float, ways: tuple[float, ...], weight: float) -> list[Threat]:
        """Straight at each part of the goal."""
        return [
            Threat(_BLAST * weight * sqrt(hunch), y, hole * self._half_mouth - y, ways, seen=True)
            for hole, hunch in zip(_HOLES, self._hunches, strict=False)
        ]

    def _angled(self, y: float, ways: tuple[float, ...], cue: Cue) -> list[Threat]:
        threats, wide = [], abs(y) > self._half_mouth
        for hole in _HOLES:
            weight = _ANGLED + (_FROM_WIDE + _NEAR_POST * hole * copysign(1.0, y) if wide else 0.0)
            aside = hole * self._half_mouth - y
            threats.append(Threat(_leaning(weight, aside, cue), y, aside, ways))
        return threats

    def _moved(self, y: float, cue: Cue) -> list[Threat]:
        threats = []
        for index, hole in enumerate(_HOLES):
            move = hole * self._half_mouth - y if cue.role == ATTACK else _MOVES[index]
            weight = _MOVED * exp(1.0 - abs(move) / _SUDDEN) if abs(move) > _SUDDEN else _MOVED
            if cue.role == ATTACK and abs(hole) == _HOLES[-1]:
                weight *= _CORNER
            threats.append(
                Threat(_leaning(weight, move, cue) if abs(y + move) < self._side else 0.0, y + move)
            )
        return threats


def _leaning(weight: float, aside: float, cue: Cue) -> float:
    return weight * _BITE if aside * cue.way > 0 else weight
