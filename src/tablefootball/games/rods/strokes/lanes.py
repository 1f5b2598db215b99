"""Looking for a way through the opposing figures. A rod whose feet are up is in nobody's way."""

from collections.abc import Iterable
from math import asin, atan2, hypot, sqrt, tan

from tablefootball.core.maths import Vec2, clamp
from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.strokes.footwork import half_mouth
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.kick import Aim
from tablefootball.games.rods.table.rod_layout import RodLayout

_AMPLE = 0.016  # any more room than this is no better
_GOAL_POINTS = (-0.85, -0.6, -0.3, 0.0, 0.3, 0.6, 0.85)  # of the half mouth
_SHOT_STRAIGHTNESS = 0.004
_SQUARE = 1.5  # radians; a shadow that reaches this far round covers all to that side

Rods = tuple[RodState, ...]  # as in a snapshot


class Lane:
    __slots__ = ("end", "slope", "start")

    def __init__(self, start: Vec2, end: Vec2) -> None:
        self.start, self.end = start, end
        self.slope = (end[1] - start[1]) / (end[0] - start[0])


def goal_line(hand: Hand) -> float:
    """The x of the goal attacked."""
    return hand.layout.forward * hand.table.length / 2


def goal_gaps(hand: Hand, rods: Rods, ball: Vec2) -> list[Vec2]:
    """The stretches of the goal line, each from low y to high, that a ball from here gets to untouched."""
    half, to_goal = half_mouth(hand.table), abs(goal_line(hand) - ball[0])
    shadows = []
    for rod in _in_the_way(hand, rods, ball[0], goal_line(hand)):
        along = abs(rod.x - ball[0])
        for offset in rod.offsets:
            across = rods[rod.index].slide + offset - ball[1]
            bearing, spread = atan2(across, along), asin(min(1.0, hand.feet.lane / hypot(across, along)))
            edges = (clamp(bearing + side * spread, -_SQUARE, _SQUARE) for side in (-1, 1))
            shadows.append([ball[1] + to_goal * tan(edge) for edge in edges])
    gaps, lit_from = [], -half
    for low, high in (*sorted(shadows), (half, half)):
        if min(low, half) > lit_from:
            gaps.append((lit_from, min(low, half)))
        lit_from = max(lit_from, high)
    return gaps


def sight_goal(hand: Hand, rods: Rods, ball: Vec2 | None = None) -> tuple[float, Aim]:
    """The middle of the widest gap, and the room to each side of it. With no gap, the thinnest cover."""
    x = goal_line(hand)
    if gaps := goal_gaps(hand, rods, ball or hand.path.at(2 * DECISION)):
        low, high = max(gaps, key=lambda gap: gap[1] - gap[0])
        return (high - low) / 2, Aim(x, (low + high) / 2)
    points = [half_mouth(hand.table) * point for point in _GOAL_POINTS]
    room, y = widest_lane(hand, rods, x, points, _SHOT_STRAIGHTNESS, ball)
    return room, Aim(x, y)


def widest_lane(
    hand: Hand,
    rods: Rods,
    x: float,
    ys: Iterable[float],
    straightness: float,
    ball: Vec2 | None = None,
) -> tuple[float, float]:
    """Of these points on the line at x, the one with the most room on the way: that room, and its y.

    `straightness` is the room, in metres, that it is worth giving up for each unit of slope.
    """
    ball = ball or hand.path.at(2 * DECISION)
    in_the_way = _in_the_way(hand, rods, ball[0], x)
    best = (-1.0, -1.0, ball[1])
    for y in ys:
        slope = (y - ball[1]) / (x - ball[0])
        room = _AMPLE
        for rod in in_the_way:
            room = min(room, _room_at(hand, rod, rods[rod.index].slide, ball, slope))
        worth = room - straightness * abs(slope)
        if worth > best[0]:
            best = (worth, room, y)
    return best[1], best[2]


def clearance(hand: Hand, rods: Rods, lane: Lane) -> float:
    """The radians by which a ball may stray from this lane and touch no figure; below 0 if it is shut."""
    return clearances(hand, rods, [lane])[0]


def clearances(hand: Hand, rods: Rods, lanes: list[Lane]) -> list[float]:
    """The same for lanes that all begin at one x, and end at one."""
    least = [_SQUARE] * len(lanes)
    for rod in _in_the_way(hand, rods, lanes[0].start[0], lanes[0].end[0]) if lanes else []:
        slide, distance = rods[rod.index].slide, abs(rod.x - lanes[0].start[0])
        for index, lane in enumerate(lanes):
            room = _room_at(hand, rod, slide, lane.start, lane.slope) / distance
            if room < least[index]:
                least[index] = room
    return least


def first_block(hand: Hand, rods: Rods, ball: Vec2, target: Vec2) -> float | None:
    """The x of the first rod with a figure in this line."""
    slope = (target[1] - ball[1]) / (target[0] - ball[0])
    in_turn = _in_the_way(hand, rods, ball[0], target[0])[:: hand.layout.forward]
    return next(
        (rod.x for rod in in_turn if _room_at(hand, rod, rods[rod.index].slide, ball, slope) < 0), None
    )


def _in_the_way(hand: Hand, rods: Rods, start: float, end: float) -> list[RodLayout]:
    return [
        rod
        for rod in hand.rivals
        if (rod.x - start) * (end - rod.x) > 0 and not hand.feet.are_up(rods[rod.index].angle)
    ]


def _room_at(hand: Hand, rod: RodLayout, slide: float, ball: Vec2, slope: float) -> float:
    """Between a ball on this line and the rod's nearest figure."""
    y = ball[1] + slope * (rod.x - ball[0]) - slide
    return abs(y - rod.offsets[rod.figure_nearest(y)]) / sqrt(1.0 + slope * slope) - hand.feet.lane
