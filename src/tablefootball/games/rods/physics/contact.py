"""A place where the ball touches a surface, or soon may."""

from typing import Literal

from tablefootball.games.rods.physics.rod import Rod
from tablefootball.games.rods.table.layout import Surface

Part = Literal["field", "ramp", "strip", "side", "end", "crossbar", "net", "leg", "toe", "bar"]


class Contact:
    """The normal points from the surface to the ball. Impulses are per kilogram of ball, so in m/s."""

    __slots__ = (
        "arm_x",
        "arm_z",
        "figure",
        "floor_speed",
        "friction",
        "gap",
        "nx",
        "ny",
        "nz",
        "part",
        "push",
        "restitution",
        "rod",
        "rub_x",
        "rub_y",
        "rub_z",
        "share",
        "swing",
    )

    def __init__(self, part: Part, surface: Surface, gap: float, nx: float, ny: float, nz: float) -> None:
        self.part = part
        self.restitution, self.friction = surface
        self.gap = gap
        self.nx, self.ny, self.nz = nx, ny, nz
        self.rod: Rod | None = None
        self.figure = 0
        self.arm_x = self.arm_z = 0.0  # how far the touched point moves as its rod turns one degree
        self.floor_speed = 0.0  # the least speed of separation that the solver may leave
        self.share = 1.0  # the part of a change in closing speed that falls to the ball rather than the rod
        self.swing = 0.0  # its rod's rate of turn before the solve
        self.push = self.rub_x = self.rub_y = self.rub_z = 0.0  # normal and friction impulses

    def closing_speed(self, vx: float, vy: float, vz: float) -> float:
        if rod := self.rod:
            vx -= rod.turn_rate * self.arm_x
            vy -= rod.slide_rate
            vz -= rod.turn_rate * self.arm_z
        return -(vx * self.nx + vy * self.ny + vz * self.nz)

    def opposes(self, other: "Contact") -> bool:
        """Normals over 120 degrees apart wedge the ball."""
        return self.nx * other.nx + self.ny * other.ny + self.nz * other.nz < -0.5
