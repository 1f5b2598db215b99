"""The ball's shape and state: a cuboctahedron, half white and half black."""

import itertools
import math
from typing import NamedTuple

from tablefootball.core.maths import Vec2, Vec3, clamp
from tablefootball.games.push_kick.layout import END, Colour

EDGE = 0.008
RADIUS = EDGE  # from the centre to a corner
SQUARE_HEIGHT = EDGE / math.sqrt(2)  # of the centre, when it lies on a square
GYRATION_SQUARED = 0.28 * EDGE**2  # inertia over mass, the same about every axis
FLAT = math.cos(math.radians(0.5))  # a face that tilts less than this lies flat
DROP_HEIGHT = 0.1
DROP_LIMIT = END - 2 * RADIUS  # so that it does not land on the crossbar

# In the ball's own frame the squares face along the axes, and white is the side of (1, 1, 1).
CORNERS: tuple[Vec3, ...] = tuple(
    (x * SQUARE_HEIGHT, y * SQUARE_HEIGHT, z * SQUARE_HEIGHT)
    for x, y, z in itertools.product((-1, 0, 1), repeat=3)
    if abs(x) + abs(y) + abs(z) == 2
)

Quaternion = tuple[float, float, float, float]  # w, x, y, z
Axes = tuple[Vec3, Vec3, Vec3]


def axes_of(orientation: Quaternion) -> Axes:
    """Where the ball's own x, y and z axes point."""
    w, x, y, z = orientation
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
        (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
        (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    )


def extent(axes: Axes, direction: Vec3) -> float:
    """How far the ball reaches from its centre in a unit direction."""
    x, y, z = direction
    (ax, ay, az), (bx, by, bz), (cx, cy, cz) = axes
    a, b, c = abs(ax * x + ay * y + az * z), abs(bx * x + by * y + bz * z), abs(cx * x + cy * y + cz * z)
    return SQUARE_HEIGHT * (a + b + c - min(a, b, c))


def normalised(w: float, x: float, y: float, z: float) -> Quaternion:
    length = math.sqrt(w * w + x * x + y * y + z * z)
    return (w / length, x / length, y / length, z / length)


class BallState(NamedTuple):
    position: Vec3
    orientation: Quaternion = (1.0, 0.0, 0.0, 0.0)
    velocity: Vec3 = (0.0, 0.0, 0.0)
    spin: Vec3 = (0.0, 0.0, 0.0)

    @property
    def place(self) -> Vec2:
        return self.position[:2]

    @property
    def speed(self) -> float:
        return math.hypot(*self.velocity)

    @property
    def whiteness(self) -> float:
        """The white axis's upward part: 1 with white straight up, and never under 1/3 in size on a face."""
        return sum(axis[2] for axis in axes_of(self.orientation)) / math.sqrt(3)

    @property
    def colour_up(self) -> Colour:
        return "white" if self.whiteness > 0 else "black"

    @property
    def has_face_down(self) -> bool:
        upward = [abs(axis[2]) for axis in axes_of(self.orientation)]
        return max(*upward, sum(upward) / math.sqrt(3)) > FLAT  # a square, or a triangle

    def dropped(self) -> "BallState":
        """Picked up as it lies, and let go above that place."""
        x, y = self.place
        return BallState((clamp(x, -DROP_LIMIT, DROP_LIMIT), y, DROP_HEIGHT), self.orientation)

    def extent(self, direction: Vec3) -> float:
        return extent(axes_of(self.orientation), direction)


def placed_ball(place: Vec2, colour: Colour, turned: float = 0.0) -> BallState:
    """A ball set down on a square with this colour up, turned about the upright by some radians."""
    cos, sin = math.cos(turned / 2), math.sin(turned / 2)
    orientation = (cos, 0.0, 0.0, sin) if colour == "white" else (0.0, cos, sin, 0.0)
    return BallState((*place, SQUARE_HEIGHT), orientation)
