"""Finds the next thing that will happen on the table."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from tablefootball.core.maths import Vec2, Vec3
from tablefootball.games.flick.events import Part
from tablefootball.games.flick.layout import HALF_LENGTH, HALF_WIDTH, PITCH, TOUCHING
from tablefootball.games.flick.physics import shapes
from tablefootball.games.flick.physics.keeper import Keeper
from tablefootball.games.flick.physics.motion import Leg
from tablefootball.games.flick.physics.shapes import FIXED, Shape, meeting
from tablefootball.games.flick.pieces import BALL

REACH = TOUCHING + 0.001  # no two round pieces touch from further apart

Other = int | Part | Literal["line"]
Bounds = tuple[float, float, float, float]  # least and greatest x, then y
Pairing = tuple[int, Other, Shape, Leg, Leg]  # a piece and what it may meet; the shape, its leg, the piece's


class Due(NamedTuple):
    time: float
    piece: int
    other: Other | None = None  # None where the piece's leg merely ends
    normal: Vec3 = (0.0, 0.0, 0.0)  # from the other towards the piece


NOTHING_DUE = Due(math.inf, BALL)


def next_due(
    now: float,
    legs: Sequence[Leg | None],
    moving: Mapping[int, Leg],
    keepers: Mapping[int, Keeper],
    in_play: bool,
) -> Due:
    due = NOTHING_DUE
    for piece, leg in moving.items():
        if leg.end < due.time:
            due = Due(leg.end, piece)
    for piece, keeper in keepers.items():
        if keeper.leg.end < due.time:
            due = Due(keeper.leg.end, piece)
    if due is NOTHING_DUE:
        return due
    bounds = {piece: _bounds(leg, now, due.time) for piece, leg in moving.items()}
    for pairings in (
        _among_pieces(legs, moving, bounds),
        _with_keepers(legs, keepers, bounds, now, due.time),
        _with_surroundings(moving, bounds, in_play),
    ):
        for piece, other, shape, owner, leg in pairings:
            if met := meeting(shape, owner, leg, now, due.time):
                due = Due(met[0], piece, other, met[1])
    return due


def _extent(start: float, speed: float, acceleration: float, first: float, last: float) -> Vec2:
    """The least and the greatest value along one axis, between two times from the start of a leg."""
    low = start + (speed + acceleration * first / 2) * first
    high = start + (speed + acceleration * last / 2) * last
    if low > high:
        low, high = high, low
    if acceleration and first < (turn := -speed / acceleration) < last:
        apex = start + speed * turn / 2
        low, high = min(low, apex), max(high, apex)
    return (low - REACH, high + REACH)


def _bounds(leg: Leg, now: float, until: float) -> Bounds:
    """A box round the centre of anything that a piece could touch."""
    first, last = now - leg.start, until - leg.start
    return _extent(leg.x, leg.vx, leg.ax, first, last) + _extent(leg.y, leg.vy, leg.ay, first, last)


def _among_pieces(
    legs: Sequence[Leg | None], moving: Mapping[int, Leg], bounds: Mapping[int, Bounds]
) -> Iterator[Pairing]:
    for piece, leg in moving.items():
        left, right, low, high = bounds[piece]
        for other, its in enumerate(legs):
            if its is None:
                continue
            if other < piece if other in moving else left < its.x < right and low < its.y < high:
                pair = (piece, other, its, leg) if piece > other else (other, piece, leg, its)
                second, first, owner, point = pair
                shape = shapes.base_to_ball if second == BALL else shapes.base_to_base
                yield second, first, shape, owner, point
                if point.az:
                    yield second, first, shapes.body_to_ball, owner, point


def _with_keepers(
    legs: Sequence[Leg | None],
    keepers: Mapping[int, Keeper],
    bounds: Mapping[int, Bounds],
    now: float,
    until: float,
) -> Iterator[Pairing]:
    for number, keeper in keepers.items():
        own = keeper.leg
        left, right = _extent(own.x, own.vx, 0.0, now - own.start, until - own.start)
        near = [piece for piece, box in bounds.items() if box[0] < right and box[1] > left]
        if own.end < math.inf:
            near += [
                piece
                for piece, leg in enumerate(legs)
                if leg and left < leg.x < right and piece not in bounds
            ]
        for piece in near:
            if leg := legs[piece]:
                shape = shapes.keeper_to_ball if piece == BALL else shapes.keeper_to_base
                yield piece, number, shape(keeper.tilt), own, leg


def _with_surroundings(
    moving: Mapping[int, Leg], bounds: Mapping[int, Bounds], in_play: bool
) -> Iterator[Pairing]:
    for piece, leg in moving.items():
        left, right, low, high = bounds[piece]
        if left > -HALF_LENGTH and right < HALF_LENGTH and low > -HALF_WIDTH and high < HALF_WIDTH:
            continue
        around = shapes.ROUND_BALL if piece == BALL else shapes.ROUND_BASE
        if piece == BALL and in_play:
            yield from ((piece, "line", plane, FIXED, leg) for plane in shapes.BOUNDARY)
        else:
            yield from ((piece, "fence", plane, FIXED, leg) for plane in around.fence)
        if low < PITCH.goal_width / 2 and high > -PITCH.goal_width / 2:
            for end, furthest in ((-1, -left), (1, right)):
                if furthest > HALF_LENGTH:
                    yield from ((piece, part, shape, FIXED, leg) for part, shape in around.goals[end])
