"""The layout of a table, and all that follows from it. Metres, kilograms, seconds and radians."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Final, NamedTuple

from tablefootball.core.teams import FORWARD, TEAMS, Team
from tablefootball.games.rods.table.coverage import Coverage, Ring
from tablefootball.games.rods.table.rod_layout import RodLayout
from tablefootball.games.rods.table.slopes import CornerRamp, SideStrip, Slope, ramp_slope, strip_slope

ROLES = ("keeper", "defence", "midfield", "attack")
KEEPER: Final = 0
DEFENCE: Final = 1
MIDFIELD: Final = 2
ATTACK: Final = 3

# Each team's rods by role, as places in the order from -x to +x.
ROD_OF: dict[Team, tuple[int, ...]] = {"red": (0, 1, 3, 5), "blue": (7, 6, 4, 2)}

WIDEST_STRIP = 0.8  # in lanes, between the places of two figures' centres; midway, a kick is a mere graze
_LOW_FOOT = 0.002
_ROUNDING = 1e-4  # a file's limits are rounded outwards, and a pitch's counts once for each figure


class Surface(NamedTuple):
    restitution: float
    friction: float


class Leg(NamedTuple):
    """A capsule through the rod, whose segment runs from `below` the axis to `above` it."""

    radius: float
    below: float
    above: float


class Toe(NamedTuple):
    """A box, with all that lies within `radius` of it. With no depth and no height, that is a capsule."""

    radius: float
    length: float  # along the rod
    below: float  # from the axis to the bottom of the box
    depth: float = 0.0  # from front to back
    height: float = 0.0  # upwards from `below`

    @property
    def top(self) -> float:
        """From the axis to the top of the box."""
        return self.below - self.height

    @property
    def corner(self) -> float:
        """From the axis to the box's furthest edges."""
        return math.hypot(self.below, self.depth / 2)


class Row(NamedTuple):
    """The figures of one role, the same for both teams."""

    figures: int
    pitch: float
    from_goal: float  # from the team's own goal line to the rod
    travel: float | None = None  # if it does not follow from the wall gap


class RodBuild(NamedTuple):
    """What all eight rods have in common."""

    height: float  # of the axis
    radius: float
    wall_gap: (
        float  # a bumper stops the outer figure's centre this far from the wall, unless a rod has a travel
    )
    mass: float
    inertia: float
    slide_speed: float
    slide_acceleration: float
    turn_rate: float
    turn_acceleration: float
    shot_rate: float | None = None  # of an ordinary shot, if that is slower than `turn_rate`


@dataclass(frozen=True)
class Table:
    name: str
    length: float
    width: float
    wall_height: float
    goal_width: float
    goal_height: float
    goal_depth: float
    ball_diameter: float
    ball_mass: float
    rolling_resistance: float  # deceleration, as a fraction of g
    spin_decay: float  # rad/s² about the vertical, under the ball's own weight
    field: Surface
    wall: Surface
    figure: Surface  # also the bare rod
    build: RodBuild
    leg: Leg
    toe: Toe | None
    rows: tuple[Row, ...]  # by role
    corner_ramp: CornerRamp | None = None
    side_strip: SideStrip | None = None

    def __deepcopy__(self, memo: object) -> "Table":
        return self  # it never changes, and a saved match copies the players that hold it

    def __hash__(self) -> int:
        return hash(
            (self.length, self.ball_diameter, self.build.height)
        )  # many caches ask; all of it is slow

    @cached_property
    def ball_radius(self) -> float:
        return self.ball_diameter / 2

    @cached_property
    def rods(self) -> tuple[RodLayout, ...]:
        """From -x to +x."""
        rods = [self._rod(team, role) for team in TEAMS for role in range(len(ROLES))]
        return tuple(sorted(rods, key=lambda rod: rod.index))

    def rod(self, team: Team, role: int) -> RodLayout:
        return self.rods[ROD_OF[team][role]]

    @cached_property
    def foot(self) -> Toe:
        """The part that plays the ball: the toe, or else the round end of the leg."""
        return self.toe or Toe(self.leg.radius, 0.0, self.leg.below)

    @cached_property
    def shot_rate(self) -> float:
        """How fast a rod turns in an ordinary shot. Only a full wind-up turns it any faster."""
        return self.build.shot_rate or self.build.turn_rate

    @cached_property
    def has_low_foot(self) -> bool:
        """Whether its box swings well below the ball's centre, and so can loft it."""
        return self.build.height - self.foot.corner < self.ball_radius - _LOW_FOOT

    @cached_property
    def figure_width(self) -> float:
        return max(2 * self.leg.radius, self.foot.length + 2 * self.foot.radius)

    @cached_property
    def lane(self) -> float:
        """The pitch at which a ball just fits between two figures."""
        return self.ball_diameter + self.figure_width

    @cached_property
    def sweep(self) -> float:
        """Radius of the disc that a turning figure sweeps."""
        return max(self.foot.corner + self.foot.radius, max(self.leg.below, self.leg.above) + self.leg.radius)

    @cached_property
    def reach(self) -> float:
        """How far along the table from a rod's axis a ball on the field can be touched."""
        return math.sqrt((self.sweep + self.ball_radius) ** 2 - (self.build.height - self.ball_radius) ** 2)

    @cached_property
    def dead_bands(self) -> tuple[tuple[float, float], ...]:
        """The stretches of x, from -x to +x, in which no figure reaches the ball's centre."""
        end = self.length / 2 + self.reach
        axes = [-end, *(rod.x for rod in self.rods), end]
        gaps = ((left + self.reach, right - self.reach) for left, right in pairwise(axes))
        return tuple((low, high) for low, high in gaps if low < high)

    @cached_property
    def dead_fraction(self) -> float:
        return sum(high - low for low, high in self.dead_bands) / self.length

    @cached_property
    def covers_width(self) -> bool:
        """Whether each rod can play a ball under it at any y. Then only the bands count as dead."""
        return all(
            self.width / 2 - rod.outermost <= self.lane / 2 + _ROUNDING
            and (rod.figures == 1 or rod.pitch - rod.travel <= WIDEST_STRIP * self.lane + _ROUNDING)
            for rod in self.rods
        )

    @cached_property
    def coverage(self) -> Coverage:
        foot, radius = self.foot, self.ball_radius
        foot_ring = Ring(foot.top, foot.corner, radius + foot.radius, foot.length / 2)
        leg_ring = Ring(0.0, self.leg.below, radius + self.leg.radius, 0.0)
        return Coverage(self.rods, self.reach, self.build.height, foot_ring, leg_ring)

    @cached_property
    def slopes(self) -> tuple[Slope, ...]:
        end, side = self.length / 2, self.width / 2
        return (
            *([ramp_slope(self.corner_ramp, end, side)] if self.corner_ramp else []),
            *([strip_slope(self.side_strip, end, side)] if self.side_strip else []),
        )

    def rest_height(self, x: float, y: float) -> float:
        """Of the centre of a ball that is put down here."""
        radius, slopes = self.ball_radius, self.slopes if abs(x) <= self.length / 2 else ()
        return max([radius, *(slope.rest_height(x, y, radius) for slope in slopes)])

    def flat_limit(self, x: float) -> float:
        """The furthest y, to either side, at which a ball at this x lies on the flat field."""
        radius = self.ball_radius
        return min([self.width / 2 - radius, *(slope.foot(x, radius) for slope in self.slopes)])

    @cached_property
    def side_limit(self) -> float:
        """The y at which a ball meets the side wall, or its strip."""
        return self.flat_limit(0.0)

    def _rod(self, team: Team, role: int) -> RodLayout:
        figures, pitch, from_goal, travel = self.rows[role]
        return RodLayout(
            index=ROD_OF[team][role],
            name=f"{team}.{ROLES[role]}",
            team=team,
            role=role,
            x=round(FORWARD[team] * (from_goal - self.length / 2), 12),
            pitch=pitch,
            travel=travel or self.width - (figures - 1) * pitch - 2 * self.build.wall_gap,
            offsets=[(number - (figures - 1) / 2) * pitch for number in range(figures)],
        )
