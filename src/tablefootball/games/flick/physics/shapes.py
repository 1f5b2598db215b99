"""The solids, and the moment at which two of them meet.

A shape answers one question: how far is a point from it, and in which direction? The other piece's
radius is built into the shape, so that piece is the point. Every shape is convex.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tablefootball.core.maths import Vec2, Vec3, clamp
from tablefootball.games.flick.events import Part
from tablefootball.games.flick.layout import (
    BALL_RADIUS,
    BASE_HEIGHT,
    BASE_RADIUS,
    FENCE_X,
    FENCE_Y,
    FIGURE_HEIGHT,
    FIGURE_RADIUS,
    HALF_LENGTH,
    HALF_WIDTH,
    KEEPER_HEIGHT,
    KEEPER_THICKNESS,
    KEEPER_WIDTH,
    PITCH,
    TOUCHING,
)
from tablefootball.games.flick.physics.motion import Leg
from tablefootball.games.flick.pieces import Stance

Gap = tuple[float, float, float, float]  # the distance, then the unit normal towards the point
Shape = Callable[[float, float, float], Gap]

CONTACT = 1e-6  # metres; nearer than this is touching
LEAST_CLOSING = 1e-5  # m/s; a slower approach is rounding, not a contact
MOST_SWEEPS = 40
NET_RADIUS = 0.0005
KEEPER_EDGE = KEEPER_THICKNESS / 2
SHOULDER = 1.2 * BASE_HEIGHT  # the curve of a base's top, which runs in under the body and leaves no ledge
FAR = 10.0


def _gap(x: float, y: float, z: float, radius: float) -> Gap:
    distance = math.sqrt(x * x + y * y + z * z)
    if distance == 0:
        return (-radius, 1.0, 0.0, 0.0)
    return (distance - radius, x / distance, y / distance, z / distance)


def base_to_base(x: float, y: float, z: float) -> Gap:
    return _gap(x, y, 0.0, 2 * BASE_RADIUS)


def base_to_ball(x: float, y: float, z: float) -> Gap:
    outside = max(0.0, 1 - (TOUCHING - SHOULDER) / (math.hypot(x, y) or CONTACT))
    return _gap(x * outside, y * outside, max(0.0, z - BALL_RADIUS), SHOULDER)


def body_to_ball(x: float, y: float, z: float) -> Gap:
    return _gap(x, y, max(0.0, z - FIGURE_HEIGHT + FIGURE_RADIUS), FIGURE_RADIUS + BALL_RADIUS)


def rounded_box(low: Vec3, high: Vec3, radius: float) -> Shape:
    def gap(x: float, y: float, z: float) -> Gap:
        return _gap(
            x - clamp(x, low[0], high[0]),
            y - clamp(y, low[1], high[1]),
            z - clamp(z, low[2], high[2]),
            radius,
        )

    return gap


def keeper_pivot(tilt: float) -> float:
    """The height of the rod when the keeper, at this tilt, is not lifted."""
    return KEEPER_EDGE + (KEEPER_WIDTH / 2 - KEEPER_EDGE) * abs(math.sin(math.radians(tilt)))


def keeper_to_ball(tilt: float) -> Shape:
    """A slab with round edges, turned about the rod at its feet."""
    cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
    pivot, half_width = keeper_pivot(tilt), KEEPER_WIDTH / 2 - KEEPER_EDGE

    def gap(x: float, y: float, z: float) -> Gap:
        across, up = y * cos - (z - pivot) * sin, y * sin + (z - pivot) * cos
        across -= clamp(across, -half_width, half_width)
        up -= clamp(up, 0.0, KEEPER_HEIGHT - KEEPER_THICKNESS)
        return _gap(x, across * cos + up * sin, up * cos - across * sin, KEEPER_EDGE + BALL_RADIUS)

    return gap


def keeper_to_base(tilt: float) -> Shape:
    """A figure is as tall as the keeper, so it meets the keeper's whole outline from above."""
    low, high = Stance(tilt=tilt).span
    return rounded_box((0, low + KEEPER_EDGE, -FAR), (0, high - KEEPER_EDGE, FAR), KEEPER_EDGE + BASE_RADIUS)


def _plane(normal: Vec2, distance: float) -> Shape:
    """Faces the middle of the table from this far away."""
    return lambda x, y, z: (distance + x * normal[0] + y * normal[1], *normal, 0.0)


def _four_planes(x: float, y: float) -> tuple[Shape, ...]:
    return (_plane((-1, 0), x), _plane((1, 0), x), _plane((0, -1), y), _plane((0, 1), y))


def _goal(end: int, radius: float) -> Iterator[tuple[Part, Shape]]:
    post = PITCH.post_radius
    front, back = end * HALF_LENGTH, end * (HALF_LENGTH + PITCH.goal_depth)
    near, far = sorted((front, back))
    y, top = PITCH.goal_width / 2 + post, PITCH.goal_height + post
    for side in (-y, y):
        yield "post", rounded_box((front, side, 0), (front, side, top), post + radius)
        yield "net", rounded_box((near, side, 0), (far, side, top), NET_RADIUS + radius)
    yield "post", rounded_box((front, -y, top), (front, y, top), post + radius)
    yield "net", rounded_box((near, -y, top), (far, y, top), NET_RADIUS + radius)
    yield "net", rounded_box((back, -y, 0), (back, y, top), NET_RADIUS + radius)


class Surroundings(NamedTuple):
    """The fixed solids, as a piece of one radius meets them."""

    goals: dict[int, tuple[tuple[Part, Shape], ...]]  # by end
    fence: tuple[Shape, ...]


def _surroundings(radius: float) -> Surroundings:
    goals = {end: tuple(_goal(end, radius)) for end in (-1, 1)}
    return Surroundings(goals, _four_planes(FENCE_X - radius, FENCE_Y - radius))


ROUND_BALL = _surroundings(BALL_RADIUS)
ROUND_BASE = _surroundings(BASE_RADIUS)
BOUNDARY = _four_planes(HALF_LENGTH + BALL_RADIUS, HALF_WIDTH + BALL_RADIUS)  # the ball is wholly over
FIXED = Leg(0.0, 0.0)


def meeting(shape: Shape, owner: Leg, point: Leg, now: float, limit: float) -> tuple[float, Vec3] | None:
    """When a point first presses on a shape before `limit`, and the normal there.

    A convex shape lies wholly behind the plane that touches it nearest the point, so it is safe to skip to
    the moment at which the point reaches that plane. Repeating this closes in as Newton's method does.
    """
    (px, py, pz), (qx, qy, qz) = point.position(now), owner.position(now)
    (ux, uy, uz), (wx, wy, wz) = point.velocity(now), owner.velocity(now)
    x, y, z, vx, vy, vz = px - qx, py - qy, pz - qz, ux - wx, uy - wy, uz - wz
    ax, ay, az = point.ax - owner.ax, point.ay - owner.ay, point.az - owner.az
    for _ in range(MOST_SWEEPS):
        gap, nx, ny, nz = shape(x, y, z)
        closing, gaining = -(vx * nx + vy * ny + vz * nz), -(ax * nx + ay * ny + az * nz)
        if gap < CONTACT:
            if closing > LEAST_CLOSING:
                return now, (nx, ny, nz)
            gap = CONTACT  # touching, but not pressing: look again if they turn back towards each other
        squared = closing * closing + 2 * gaining * gap
        if squared < 0 or (rate := closing + math.sqrt(squared)) <= 0:
            return None
        step = 2 * gap / rate
        now += step
        if now >= limit:
            return None
        half = step / 2
        x, y, z = x + (vx + ax * half) * step, y + (vy + ay * half) * step, z + (vz + az * half) * step
        vx, vy, vz = vx + ax * step, vy + ay * step, vz + az * step
    return None
