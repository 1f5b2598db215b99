"""Looking for a way through the opposing figures."""

from collections.abc import Iterable, Sequence
from math import hypot

from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.strokes.cover import half_mouth
from tablefootball.games.rods.strokes.hand import BEAT, Hand
from tablefootball.games.rods.strokes.kick import Aim

_AMPLE = 0.016  # any more room than this is no better
_GOAL_POINTS = (-0.9, -0.68, -0.45, -0.22, 0.0, 0.22, 0.45, 0.68, 0.9)  # of the half mouth
_SHOT_STRAIGHTNESS = 0.004


def sight_goal(hand: Hand, rods: Sequence[RodState]) -> tuple[float, Aim]:
    """The most open part of the goal, and how much room there is on the way."""
    half, x = half_mouth(hand), hand.layout.forward * hand.table.length / 2
    room, y = widest_lane(hand, rods, x, [half * point for point in _GOAL_POINTS], _SHOT_STRAIGHTNESS)
    return room, Aim(x, y)


def widest_lane(
    hand: Hand, rods: Sequence[RodState], x: float, ys: Iterable[float], straightness: float
) -> tuple[float, float]:
    """Of these points on the line at x, the one with the most room on the way: that room, and its y.

    `straightness` is the room, in metres, that it is worth giving up for each unit of slope.
    """
    ball_x, ball_y = hand.path.at(2 * BEAT)
    rows = [
        (rod.x - ball_x, rods[rod.index].slide + rod.offsets[0], rod.pitch, rod.figures - 1)
        for rod in hand.table.rods
        if rod.team != hand.layout.team and (rod.x - ball_x) * (x - rod.x) > 0
    ]
    lane = hand.feet.lane
    best = (-1.0, -1.0, ball_y)
    for y in ys:
        slope = (y - ball_y) / (x - ball_x)
        squareness = 1.0 / hypot(1.0, slope)
        room = _AMPLE
        for along, first, pitch, last in rows:
            across = ball_y + slope * along - first
            figure = int(across / pitch + 0.5)
            figure = 0 if figure < 0 else last if figure > last else figure
            gap = abs(across - figure * pitch) * squareness - lane
            if gap < room:
                room = gap
        worth = room - straightness * abs(slope)
        if worth > best[0]:
            best = (worth, room, y)
    return best[1], best[2]
