"""What a contact does to the pieces in it."""

import math

from tablefootball.core.maths import Vec3
from tablefootball.games.flick.events import Part
from tablefootball.games.flick.layout import BALL_MASS, FIGURE_MASS
from tablefootball.games.flick.physics.motion import Leg, launch, slide

BASE_ON_BASE = 0.6
BASE_ON_BALL = 0.7
ON_KEEPER = 0.4
ON_FIXED: dict[Part, float] = {"post": 0.5, "fence": 0.3, "net": 0.05}
NET_GRIP = 0.25  # the part of its speed and spin that the ball keeps along the slack net

# Pieces that press on each other part at least this fast, or they would meet endlessly often.
LEAST_PARTING = 0.01

BALL_SPEED_GAIN = (1 + BASE_ON_BALL) * FIGURE_MASS / (FIGURE_MASS + BALL_MASS)  # head-on, from rest


def closing_speed(time: float, owner: Leg, other: Leg, normal: Vec3) -> float:
    """The normal points from `owner` to `other`, here and below."""
    (ux, uy, uz), (wx, wy, wz) = owner.velocity(time), other.velocity(time)
    return (ux - wx) * normal[0] + (uy - wy) * normal[1] + (uz - wz) * normal[2]


def _change(closing: float, restitution: float) -> float:
    return closing + max(closing * restitution, LEAST_PARTING)


def _pushed_base(time: float, base: Leg, normal: Vec3, speed: float) -> Leg:
    """Any contact ends the loft and the curl that the flick gave."""
    x, y, _ = base.position(time)
    vx, vy, _ = base.velocity(time)
    return slide(time, x, y, vx + normal[0] * speed, vy + normal[1] * speed)


def _pushed_ball(time: float, ball: Leg, normal: Vec3, speed: float, kept: float = 1.0) -> Leg:
    (vx, vy, vz), (nx, ny, nz) = ball.velocity(time), normal
    roll_x, roll_y = ball.rolling(time)
    along = (vx * nx + vy * ny + vz * nz) * (1 - kept) + speed
    velocity = (vx * kept + nx * along, vy * kept + ny * along, vz * kept + nz * along)
    return launch(time, ball.position(time), velocity, (roll_x * kept, roll_y * kept))


def bases_meet(time: float, first: Leg, second: Leg, normal: Vec3) -> tuple[Leg, Leg]:
    share = _change(closing_speed(time, first, second, normal), BASE_ON_BASE) / 2
    return _pushed_base(time, first, normal, -share), _pushed_base(time, second, normal, share)


def base_meets_ball(time: float, base: Leg, ball: Leg, normal: Vec3) -> tuple[Leg, Leg]:
    """The cloth takes the upright part of the blow on the base, which stays down."""
    if base.loft and not normal[2]:
        level = math.cos(base.loft)
        normal = (normal[0] * level, normal[1] * level, math.sin(base.loft))
    yielding = 1 / BALL_MASS + (1 - normal[2] ** 2) / FIGURE_MASS
    impulse = _change(closing_speed(time, base, ball, normal), BASE_ON_BALL) / yielding
    return (
        _pushed_base(time, base, normal, -impulse / FIGURE_MASS),
        _pushed_ball(time, ball, normal, impulse / BALL_MASS),
    )


def base_rebounds(time: float, solid: Leg, base: Leg, normal: Vec3, restitution: float) -> Leg:
    return _pushed_base(time, base, normal, _change(closing_speed(time, solid, base, normal), restitution))


def ball_rebounds(time: float, solid: Leg, ball: Leg, normal: Vec3, restitution: float, kept: float) -> Leg:
    change = _change(closing_speed(time, solid, ball, normal), restitution)
    return _pushed_ball(time, ball, normal, change, kept)
