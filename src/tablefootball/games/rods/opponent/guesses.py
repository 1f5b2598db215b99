"""The plays that the computer expects of a stranger, before it has seen any."""

from math import copysign, exp, pow
from random import Random

from tablefootball.core.maths import clamp
from tablefootball.games.rods.opponent.banks import Banks
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.plays import GOAL, Cue
from tablefootball.games.rods.strokes.footwork import half_mouth
from tablefootball.games.rods.strokes.lane_pass import Wing
from tablefootball.games.rods.table.layout import ATTACK, MIDFIELD, Table

_HOLES: tuple[float, ...] = (-0.85, -0.55, -0.2, 0.2, 0.55, 0.85)  # shares of the half mouth
_MOVES: tuple[float, ...] = (-0.1, -0.07, -0.035, 0.035, 0.07, 0.1)  # metres sideways, before a pass
_PULLS: tuple[float, ...] = (-0.07, -0.045, 0.045, 0.07)  # and before a long shot
# The passes of a rolling ball: straight, and brushed with the roll or against it. Each has its weight, after
# the metres by which it passes the 5-rod ahead of where the ball would by then have rolled.
_LANES = ((-0.004, 1.6), (0.032, 1.6), (-0.04, 0.45))
_STRUCK_BEHIND = 0.008  # metres behind where it would have rolled, that a straight pass there goes
_WING_FROM, _WING_TO = 0.45, 0.7  # of the way out to where a wall pass is struck

# The weights.
_STRAIGHT, _ANGLED, _MOVED = 0.5, 0.01, 0.11
_FROM_WIDE, _NEAR_POST = 0.08, 0.05  # more for an angled shot from wide of the goal, and at its near post
_AT_A_POST = 0.08  # more for one at a post, if it puts `angles_first`
_ON_THE_WING = 2.0  # each, for the wall pass and the lane beside it
_BETWEEN = 1.0  # for the straight pass between them, with `reading`
_BLASTS = 2.4  # for all the holes together
_PULLED = 7.2  # likewise, after a pull
# For each wall. From the back a bank goes round the two front rods, which a pull has still to pass.
_BANK, _BANK_FROM_THE_BACK = 0.12, 1.0
_CORNER, _FAR_CORNER = 1.5, 2.0  # times more for a pull or a blast at a post: no other place covers that
_CALM = 0.4  # of its `hunch`, for a blast: three rods can shut most of those, if they do not crowd on one
_PULL_CALM = 0.2  # and for one after a pull
_SUDDEN = 0.62  # m/s of a quick move; one that outlasts its reaction can be followed, so is feared less
_BITE = 2.0  # times likelier, on the side to which the ball or the rod is moving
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

    def __init__(self, table: Table, wing: Wing, lines: list[float], level: Level) -> None:
        self._lines, self._wing = lines, wing
        self._half_mouth, self._side = half_mouth(table), table.width / 2
        self._banks, self._unseen_move = Banks(table), _SUDDEN * level.reaction
        self._spread, self._angles_first, self._reading = level.hunch, level.angles_first, level.reading
        self._hunches = [1.0] * (len(_HOLES) + len(_MOVES) + len(_LANES) + 2)

    def shuffle(self, chance: Random) -> None:
        self._hunches = [chance.lognormvariate(0, self._spread) for _ in self._hunches]

    def ways(self, x: float) -> tuple[float, ...]:
        """How much of the way from this x to the goal a ball has gone at each line."""
        to_goal = max(abs(self._lines[GOAL] - x), 1e-3)
        return tuple([min(abs(line - x) / to_goal, 1.0) for line in self._lines])

    def prior(self, y: float, ways: tuple[float, ...], cue: Cue) -> list[Threat]:
        """The straight ball comes first."""
        threats = self._angled(y, ways, cue) + self._moved(y, cue)
        if cue.role == MIDFIELD:
            threats += self._passes(y, cue.way)
        plain = hunched = 0.0
        for index, threat in enumerate(threats):
            plain += threat.weight
            threat.weight *= self._hunches[index]
            hunched += threat.weight
        for threat in threats:
            threat.weight *= plain / hunched
        threats.insert(0, Threat(_STRAIGHT, y))
        if cue.role == MIDFIELD and (weight := _BETWEEN * self._reading * self.winged(y)):
            # Whichever of wall and lane it guesses, the same figure can shut this too.
            spot = self._wing.spot
            threats.append(Threat(weight, clamp(y - cue.way * _STRUCK_BEHIND, -spot, spot), seen=True))
        return threats

    def winged(self, y: float) -> float:
        """From 0 to 1: how surely a pass from here will be one of the two by the wall."""
        return clamp((abs(y) / self._wing.spot - _WING_FROM) / (_WING_TO - _WING_FROM), 0.0, 1.0)

    def at_the_posts(self, y: float, ways: tuple[float, ...], weight: float) -> list[Threat]:
        """Shots just inside each post. Anybody knows where those go, so they count as seen."""
        holes = (_HOLES[0], _HOLES[-1])
        return [Threat(weight, y, hole * self._half_mouth - y, ways, seen=True) for hole in holes]

    def banks(self, y: float, ways: tuple[float, ...], weight: float, role: int) -> list[Threat]:
        """Off each wall, to the middle of the goal. These too are known to whoever has met them."""
        threats = []
        weight *= _BANK if role == MIDFIELD else _BANK_FROM_THE_BACK
        for side in (-1.0, 1.0):
            across = self._banks.heading(side) - y
            crossings = tuple([self._banks.bounced(y + across * way) for way in ways])
            threats.append(Threat(weight, 0.0, 1.0, crossings, seen=True))
        return threats

    def blasts(self, y: float, ways: tuple[float, ...], weight: float) -> list[Threat]:
        """Straight at each part of the goal."""
        return self._at_each_hole([y], ways, weight * _BLASTS, _CALM)

    def pulls(self, y: float, ways: tuple[float, ...], weight: float) -> list[Threat]:
        """The same, after a move that is over before it can be seen."""
        weight *= _PULLED / len(_PULLS)
        return self._at_each_hole([y + move for move in _PULLS], ways, weight, _PULL_CALM)

    def _at_each_hole(
        self, starts: list[float], ways: tuple[float, ...], weight: float, calm: float
    ) -> list[Threat]:
        fears = [
            pow(self._hunches[at], calm) * _cornered(hole, _FAR_CORNER) for at, hole in enumerate(_HOLES)
        ]
        weight /= sum(fears)
        return [
            Threat(weight * fear, y, hole * self._half_mouth - y, ways, seen=True)
            for y in starts
            for hole, fear in zip(_HOLES, fears, strict=True)
        ]

    def _angled(self, y: float, ways: tuple[float, ...], cue: Cue) -> list[Threat]:
        threats, wide = [], abs(y) > self._half_mouth
        known = wide and cue.role == ATTACK  # from there, no other shot is open
        for hole in _HOLES:
            weight = _ANGLED + (_FROM_WIDE + _NEAR_POST * hole * copysign(1.0, y) if wide else 0.0)
            if cue.role == ATTACK and abs(hole) == _HOLES[-1]:
                weight += _AT_A_POST * self._angles_first
            aside = hole * self._half_mouth - y
            threats.append(Threat(_leaning(weight, aside, cue), y, aside, ways, known))
        return threats

    def _passes(self, y: float, way: int) -> list[Threat]:
        wing = self.winged(y)
        threats = [
            Threat(_ON_THE_WING * wing, copysign(out, y)) for out in (self._wing.wall, self._wing.lane)
        ]
        return threats + [Threat(weight * (1.0 - wing), y + way * aside) for aside, weight in _LANES if way]

    def _moved(self, y: float, cue: Cue) -> list[Threat]:
        threats = []
        for index, hole in enumerate(_HOLES):
            move = hole * self._half_mouth - y if cue.role == ATTACK else _MOVES[index]
            weight = _MOVED * exp(min(0.0, 1.0 - abs(move) / self._unseen_move))
            if cue.role == ATTACK:
                weight *= _cornered(hole, _CORNER)
            threats.append(
                Threat(_leaning(weight, move, cue) if abs(y + move) < self._side else 0.0, y + move)
            )
        return threats


def _cornered(hole: float, times: float) -> float:
    return times if abs(hole) == _HOLES[-1] else 1.0


def _leaning(weight: float, aside: float, cue: Cue) -> float:
    return weight * _BITE if aside * cue.way > 0 else weight
