"""The shapes that the ball can meet, and how far it is from each."""

from math import copysign, cos, hypot, sin, sqrt
from typing import Final

from tablefootball.games.rods.events import BARE_ROD
from tablefootball.games.rods.physics.ball import Ball
from tablefootball.games.rods.physics.contact import Contact, Part
from tablefootball.games.rods.physics.rod import Rod
from tablefootball.games.rods.table.layout import Surface, Table

_NET: Final = Surface(restitution=0.0, friction=1.0)


class FigureCollider:
    """A rod's legs and toes. Figures stand far enough apart that only the nearest can touch the ball."""

    def __init__(self, table: Table) -> None:
        self._surface = table.figure
        self._radius = table.ball_radius
        self._height = table.build.height
        self._bar_radius = table.build.radius
        self._leg_radius, self._leg_below, self._leg_above = table.leg
        self._has_toe, toe = table.toe is not None, table.foot
        self._toe_radius, self._toe_below, self._toe_top = toe.radius, toe.below, toe.top
        self._half_length, self._half_depth = toe.length / 2, toe.depth / 2

    def nearest(self, ball: Ball, rod: Rod, within: float = 0.0, found: list[Contact] | None = None) -> float:
        """The ball's gap to the rod and its figures. Those `within` that gap are added to `found`.

        `hypot` is slow, and its last digit matters only when contacts are asked for.
        """
        x, y, z = ball.x - rod.x, ball.y - rod.slide, ball.z - self._height
        layout = rod.layout
        figure = layout.figure_nearest(y)
        y -= layout.offsets[figure]
        turn = rod.per_degree * rod.angle
        down_x, down_z = sin(turn), -cos(turn)
        if found is not None:
            within += self._radius

        thickness, below, above = self._leg_radius, self._leg_below, self._leg_above
        down = x * down_x + z * down_z
        along = below if down > below else -above if down < -above else down
        dx, dy, dz = x - along * down_x, y, z - along * down_z
        least = sqrt(dx * dx + dy * dy + dz * dz) - thickness
        if found is not None and least < within:
            found.append(self._contact("leg", thickness, ball, rod, figure, dx, dy, dz))

        if self._has_toe:
            half, below, top = self._half_length, self._toe_below, self._toe_top
            toe_y = y - half if y > half else y + half if y < -half else 0.0
            along = below if down > below else top if down < top else down
            half, across = self._half_depth, z * down_x - x * down_z
            across = half if across > half else -half if across < -half else across
            toe_x, toe_z = x - along * down_x + across * down_z, z - along * down_z - across * down_x
            gap = sqrt(toe_x * toe_x + toe_y * toe_y + toe_z * toe_z) - self._toe_radius
            if found is not None and gap < within:
                found.append(self._contact("toe", self._toe_radius, ball, rod, figure, toe_x, toe_y, toe_z))
            if gap < least:
                least, thickness, dx, dy, dz = gap, self._toe_radius, toe_x, toe_y, toe_z

        gap = sqrt(x * x + z * z) - self._bar_radius
        if found is not None and gap < within:
            found.append(self._contact("bar", self._bar_radius, ball, rod, BARE_ROD, x, 0.0, z))
        if gap < least:
            least, thickness, dx, dy, dz = gap, self._bar_radius, x, 0.0, z
        return (least if found is None else hypot(dx, dy, dz) - thickness) - self._radius

    def _contact(
        self, part: Part, thickness: float, ball: Ball, rod: Rod, figure: int, dx: float, dy: float, dz: float
    ) -> Contact:
        contact = _contact(part, self._surface, thickness, self._radius, dx, dy, dz)
        contact.rod, contact.figure = rod, figure
        contact.arm_x = -rod.per_degree * (ball.z - self._radius * contact.nz - self._height)
        contact.arm_z = rod.per_degree * (ball.x - self._radius * contact.nx - rod.x)
        arm = contact.nx * contact.arm_x + contact.nz * contact.arm_z
        contact.share = 1.0 / (1.0 + rod.slide_yield * contact.ny * contact.ny + rod.turn_yield * arm * arm)
        return contact


class CabinetCollider:
    """The field, slopes, walls and goals. Posts, crossbar and wall tops are the edges of solid blocks."""

    def __init__(self, table: Table) -> None:
        self._end = table.length / 2
        self._side = table.width / 2
        self._post = table.goal_width / 2
        self._slopes = table.slopes
        self._field, self._wall = table.field, table.wall
        self._wall_height, self._goal_height = table.wall_height, table.goal_height
        self._goal_depth, self._ball_diameter = table.goal_depth, table.ball_diameter

    def near(self, ball: Ball, within: float, scored: bool, found: list[Contact]) -> None:
        radius = ball.radius
        x, y, z = abs(ball.x), abs(ball.y), ball.z
        limit = radius + within
        if self._side - y < limit or self._end - x < limit:
            self._near_walls(ball, limit, scored, found)
        if self._slopes and x <= self._end:
            self._near_slopes(ball, within, found)
        if z < limit:
            found.append(Contact("field", self._field, z - radius, 0.0, 0.0, 1.0))

    def has_left(self, ball: Ball) -> bool:
        return ball.z > self._wall_height and (abs(ball.x) > self._end or abs(ball.y) > self._side)

    def _near_slopes(self, ball: Ball, within: float, found: list[Contact]) -> None:
        """Slopes meet the field and one another only in valleys, so each can be taken as a whole plane."""
        for slope in self._slopes:
            if (gap := slope.distance(ball.x, ball.y, ball.z) - ball.radius) < within:
                nx, ny = copysign(slope.nx, -ball.x), copysign(slope.ny, -ball.y)
                found.append(Contact(slope.part, self._field, gap, nx, ny, slope.nz))

    def _near_walls(self, ball: Ball, limit: float, scored: bool, found: list[Contact]) -> None:
        x, y, z, wall = abs(ball.x), abs(ball.y), ball.z, self._wall
        above, before = max(0.0, z - self._wall_height), max(0.0, self._end - x)
        _add_block(found, ball, limit, "side", wall, 0.0, self._side - y, above)
        _add_block(found, ball, limit, "end", wall, before, max(0.0, self._post - y), above)
        if y < self._post:
            if self._wall_height > self._goal_height:
                beyond = above or min(0.0, z - self._goal_height)
                _add_block(found, ball, limit, "crossbar", wall, before, 0.0, beyond)
            _add_block(found, ball, limit, "net", _NET, self._end + self._goal_depth - x, 0.0, 0.0)
        if scored:  # the goal closes round the ball, as a real one's pocket keeps it
            _add_block(found, ball, limit, "net", _NET, self._end - x, 0.0, 0.0)
            _add_block(found, ball, limit, "net", _NET, 0.0, 0.0, z - self._wall_height - self._ball_diameter)


def _add_block(
    found: list[Contact],
    ball: Ball,
    limit: float,
    part: Part,
    surface: Surface,
    dx: float,
    dy: float,
    dz: float,
) -> None:
    """The offset is from the block's nearest point to the ball, mirrored so that x and y count inwards."""
    if dx * dx + dy * dy + dz * dz < limit * limit:
        dx, dy = dx * copysign(1.0, -ball.x), dy * copysign(1.0, -ball.y)
        found.append(_contact(part, surface, 0.0, ball.radius, dx, dy, dz))


def _contact(
    part: Part, surface: Surface, thickness: float, radius: float, dx: float, dy: float, dz: float
) -> Contact:
    distance = hypot(dx, dy, dz)
    gap = distance - thickness - radius
    if distance:
        return Contact(part, surface, gap, dx / distance, dy / distance, dz / distance)
    return Contact(part, surface, gap, 0.0, 0.0, 1.0)
