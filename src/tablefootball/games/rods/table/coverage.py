"""Which rod can get a figure to a ball, and how far to the side. Asked at every tick."""

import math
from itertools import pairwise
from typing import NamedTuple

from tablefootball.games.rods.table.rod_layout import RodLayout


class Ring(NamedTuple):
    """What a leg or a foot sweeps as its rod turns."""

    nearest: float  # the two radii between which its core turns
    furthest: float
    touch: float  # from that core to the centre of a ball that it touches
    half_length: float  # along the rod


class Coverage:
    def __init__(
        self, rods: tuple[RodLayout, ...], reach: float, height: float, foot: Ring, leg: Ring
    ) -> None:
        self._rods, self._reach, self._height, self._foot, self._leg = rods, reach, height, foot, leg
        self._between = [(left.x + right.x) / 2 for left, right in pairwise(rods)]

    def rod_reaching(self, x: float) -> RodLayout | None:
        """The rod in whose zone a ball at this x lies; zones never overlap."""
        between = self._between
        index = 4 if x >= between[3] else 0
        index += 2 if x >= between[index + 1] else 0
        rod = self._rods[index + 1 if x >= between[index] else index]
        return rod if -self._reach <= x - rod.x <= self._reach else None

    def side_reach(self, ahead: float, z: float) -> float:
        """How far to the side of a figure's centre it can touch a ball so far from its rod; else -inf."""
        from_axis = math.hypot(ahead, z - self._height)
        return max(_aside(self._leg, from_axis), _aside(self._foot, from_axis))

    def touches(self, rod: RodLayout, x: float, y: float, z: float) -> bool:
        """Whether any slide and turn of this rod brings a figure to a ball here."""
        short, ahead, above = rod.shortfall(y), x - rod.x, z - self._height
        from_axis = math.sqrt(ahead * ahead + above * above)
        return short <= _aside(self._foot, from_axis) or short <= _aside(self._leg, from_axis)


def _aside(ring: Ring, from_axis: float) -> float:
    nearest, furthest, touch, half_length = ring
    beyond = from_axis - furthest if from_axis > furthest else min(0.0, from_axis - nearest)
    return half_length + math.sqrt(touch * touch - beyond * beyond) if abs(beyond) <= touch else -math.inf
