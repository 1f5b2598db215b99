"""Corner ramps and side strips: flat slopes that rise from the field to the walls."""

import math
from itertools import product
from typing import Literal, NamedTuple

from tablefootball.core.maths import Vec3


class CornerRamp(NamedTuple):
    """A triangle in each corner, highest where the walls meet."""

    length: float  # along the side wall
    width: float  # along the end wall
    height: float


class SideStrip(NamedTuple):
    """A wedge along the whole of each side wall."""

    width: float
    height: float  # at the wall


class Slope:
    """The plane of a ramp or strip where x and y are positive. The rest of the table mirrors it."""

    __slots__ = ("faces", "nx", "ny", "nz", "offset", "part")

    def __init__(
        self,
        part: Literal["ramp", "strip"],
        rise_x: float,
        rise_y: float,
        faces: tuple[tuple[Vec3, ...], ...],
    ) -> None:
        self.part = part
        self.nz = nz = 1 / math.hypot(rise_x, rise_y, 1.0)
        self.nx, self.ny = -rise_x * nz, -rise_y * nz  # the normal leans towards the middle of the table
        x, y, z = faces[0][0]
        self.offset = (z - rise_x * x - rise_y * y) * nz
        self.faces = faces  # the corners of every copy, anticlockwise from above

    def distance(self, x: float, y: float, z: float) -> float:
        """From the plane to a point above it."""
        return self.nx * abs(x) + self.ny * abs(y) + self.nz * z - self.offset

    def rest_height(self, x: float, y: float, radius: float) -> float:
        """Of the centre of a ball that lies on the plane."""
        return (radius - self.distance(x, y, 0.0)) / self.nz

    def foot(self, x: float, radius: float) -> float:
        """The y at which a ball on the field first meets the plane."""
        return (radius - self.distance(x, 0.0, radius)) / self.ny


def ramp_slope(ramp: CornerRamp, end: float, side: float) -> Slope:
    face = ((end, side, ramp.height), (end - ramp.length, side, 0.0), (end, side - ramp.width, 0.0))
    faces = tuple(_mirrored(face, *signs) for signs in product((1, -1), repeat=2))
    return Slope("ramp", ramp.height / ramp.length, ramp.height / ramp.width, faces)


def strip_slope(strip: SideStrip, end: float, side: float) -> Slope:
    foot = side - strip.width
    face = ((end, side, strip.height), (-end, side, strip.height), (-end, foot, 0.0), (end, foot, 0.0))
    return Slope("strip", 0.0, strip.height / strip.width, (face, _mirrored(face, 1, -1)))


def _mirrored(face: tuple[Vec3, ...], sign_x: int, sign_y: int) -> tuple[Vec3, ...]:
    return tuple((sign_x * x, sign_y * y, z) for x, y, z in face[:: sign_x * sign_y])
