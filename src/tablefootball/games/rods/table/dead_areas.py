"""Where a ball can lie within a rod's stretch of the table, and yet beyond all of its figures."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from tablefootball.core.maths import Vec2
from tablefootball.games.rods.table.layout import KEEPER, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

Place = Literal["corner", "wall", "between figures"]

_SLICES = 96  # across a rod's reach
_HALVINGS = 30


class Slice(NamedTuple):
    """At this x, the area runs from y = `low` to y = `high`."""

    x: float
    low: float
    high: float


class DeadArea(NamedTuple):
    """Places of the ball's centre. Like a dead band, an area beside a wall is taken right up to it."""

    rod: RodLayout
    place: Place
    slices: tuple[Slice, ...]  # from -x to +x

    @property
    def outline(self) -> tuple[Vec2, ...]:
        """Anticlockwise from above."""
        return (*((x, low) for x, low, _ in self.slices), *((x, high) for x, _, high in self.slices[::-1]))

    @property
    def size(self) -> float:
        """In square metres."""
        return sum((b.x - a.x) * (a.high - a.low + b.high - b.low) / 2 for a, b in pairwise(self.slices))

    def distance(self, x: float, y: float) -> float:
        """To the nearest slice."""
        return min(math.hypot(x - at, max(low - y, y - high, 0.0)) for at, low, high in self.slices)


@lru_cache(maxsize=8)
def dead_areas(table: Table) -> tuple[DeadArea, ...]:
    """Rod by rod from -x to +x. Slopes are left out, since no ball stays on one."""
    if table.covers_width:
        return ()
    return tuple(area for rod in table.rods for area in _areas_of(table, rod))


def _areas_of(table: Table, rod: RodLayout) -> Iterator[DeadArea]:
    def aside(x: float) -> float:
        return table.coverage.side_reach(x - rod.x, table.ball_radius)

    def outer_edge(x: float) -> float:
        flat = table.flat_limit(x)
        return flat if flat < table.width / 2 - table.ball_radius else table.width / 2

    place: Place = "corner" if rod.role == KEEPER else "wall"
    for xs in _stretches(table, rod, lambda x: rod.outermost + aside(x) < table.flat_limit(x)):
        slices = [Slice(x, rod.outermost + aside(x), outer_edge(x)) for x in xs]
        yield DeadArea(rod, place, tuple(Slice(x, -high, -low) for x, low, high in slices))
        yield DeadArea(rod, place, tuple(slices))

    half_gap = (rod.pitch - rod.travel) / 2
    for xs in _stretches(table, rod, lambda x: aside(x) < half_gap):
        for left, right in pairwise(rod.offsets):
            y = (left + right) / 2
            slices = [Slice(x, y - half_gap + aside(x), y + half_gap - aside(x)) for x in xs]
            yield DeadArea(rod, "between figures", tuple(slices))


def _stretches(table: Table, rod: RodLayout, is_dead: Callable[[float], bool]) -> Iterator[list[float]]:
    """Runs of x within the rod's reach. They are closest at its ends, where an area's edge curves most."""
    reach, end = table.reach * (1 - 1e-12), table.length / 2
    xs = [rod.x - reach * math.cos(math.pi * step / _SLICES) for step in range(_SLICES + 1)]
    runs = [(dead, list(run)) for dead, run in groupby((x for x in xs if abs(x) < end), is_dead)]
    for number, (dead, run) in enumerate(runs):
        if dead:
            before = [_last_dead(run[0], runs[number - 1][1][-1], is_dead)] if number else []
            after = [_last_dead(run[-1], live[0], is_dead) for _, live in runs[number + 1 : number + 2]]
            yield [*before, *run, *after]


def _last_dead(dead: float, live: float, is_dead: Callable[[float], bool]) -> float:
    for _ in range(_HALVINGS):
        middle = (dead + live) / 2
        dead, live = (middle, live) if is_dead(middle) else (dead, middle)
    return dead
