"""Who can reach the ball where: six zones, and the bands and areas that no figure reaches."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from tablefootball.core.teams import TEAM_NAMES, Team
from tablefootball.core.words.message import Message, msg
from tablefootball.games.rods.referee.terms import Ball
from tablefootball.games.rods.table.dead_areas import dead_areas
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

ZONE_NAMES = {DEFENCE: "goalie rods", MIDFIELD: "5-rod", ATTACK: "3-rod"}  # ids, in JSON and in files
ZONE_TITLES = {DEFENCE: msg("goalie rods"), MIDFIELD: msg("5-rod"), ATTACK: msg("3-rod")}


def team_and_rod(rod: RodLayout) -> dict[str, Message]:
    """The values `team` and `rod` for a message about this rod's zone."""
    return {"team": TEAM_NAMES[rod.team], "rod": ZONE_TITLES[rod.role]}


@dataclass(frozen=True, slots=True, eq=False)
class Zone:
    """The strip that a rod sweeps. The goalie rods share one, which runs back to the goal."""

    place: int  # in the order from -x to +x
    rod: RodLayout  # the defence stands for both goalie rods
    team: Team
    low: float
    high: float

    def is_approached(self, x: float, vx: float) -> bool:
        """Whether a ball outside the zone is heading into it."""
        return vx > 0 if x < self.low else vx < 0


class Strip(NamedTuple):
    """A stretch of the table in which nothing changes for the referee."""

    low: float
    high: float
    zone: Zone | None  # the bands behind the defence belong to the goalie rods' zone
    reachable: bool
    patchy: RodLayout | None = None  # its rod, if that may leave dead areas in it


class Zones:
    """A table, divided along its length by who can reach the ball."""

    def __init__(self, table: Table) -> None:
        self._coverage = table.coverage
        rods = [rod for rod in table.rods if rod.role != KEEPER]
        self.all = tuple(_zone(place, rod, table.reach) for place, rod in enumerate(rods))
        self.of_rod = tuple(next(z for z in self.all if z.low <= rod.x <= z.high) for rod in table.rods)
        self._strips: list[Strip] = []
        low = -math.inf
        for rod, zone in zip(table.rods, self.of_rod, strict=True):
            near, far = rod.x - table.reach, rod.x + table.reach
            self._strips.append(Strip(low, near, zone if zone.low < near else None, reachable=False))
            self._strips.append(
                Strip(near, far, zone, reachable=True, patchy=None if table.covers_width else rod)
            )
            low = far
        self._strips.append(Strip(low, math.inf, self.all[-1], reachable=False))
        self._starts = [strip.low for strip in self._strips]

    def at(self, x: float) -> Strip:
        return self._strips[bisect_right(self._starts, x) - 1]

    def is_reachable(self, ball: Ball) -> bool:
        """Even a rod that covers the width misses a ball between two figures at the edge of its reach."""
        rod = self._coverage.rod_reaching(ball.x)
        return rod is not None and self._coverage.touches(rod, ball.x, ball.y, ball.z)


def _zone(place: int, rod: RodLayout, reach: float) -> Zone:
    low, high = rod.x - reach, rod.x + reach
    if rod.role == DEFENCE:
        low, high = (-math.inf, high) if rod.forward > 0 else (low, math.inf)
    return Zone(place, rod, rod.team, low, high)


def dead_place_at(table: Table, x: float, y: float) -> int | None:
    """Where a dead ball lies, counting the bands and then the areas. A goal's mouth is in the end band."""
    x = math.copysign(min(abs(x), table.length / 2 - table.ball_radius / 100), x)
    for index, (low, high) in enumerate(table.dead_bands):
        if low <= x <= high:
            return index
    areas = dict(enumerate(dead_areas(table), len(table.dead_bands)))
    return min(areas, key=lambda index: areas[index].distance(x, y), default=None)
