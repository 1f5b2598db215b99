"""The geometry of a flick, for the computer's aim and a person's aiming line."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from tablefootball.core.maths import Vec2
from tablefootball.core.teams import Team
from tablefootball.games.flick.layout import HALF_LENGTH, PITCH, TOUCHING
from tablefootball.games.flick.physics.impacts import BALL_SPEED_GAIN
from tablefootball.games.flick.physics.motion import BASE_BRAKING, run_length
from tablefootball.games.flick.pieces import SPARE, Picture
from tablefootball.games.flick.referee.keepers import is_entry
from tablefootball.games.flick.referee.placing import is_free


class Approach(NamedTuple):
    """A figure's way to the point from which it sends the ball in some direction."""

    contact: Vec2
    heading: float  # radians
    distance: float
    fullness: float  # the cosine of the cut: 1 is head-on, 0 a graze

    def speed_for(self, ball_speed: float) -> float:
        return math.hypot(ball_speed / BALL_SPEED_GAIN / self.fullness, speed_to_slide(self.distance))


def bearing(start: Vec2, end: Vec2) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def turn_between(start: float, end: float) -> float:
    return math.remainder(end - start, math.tau)


def step(start: Vec2, angle: float, distance: float) -> Vec2:
    return (start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle))


def goal_at(end: int) -> Vec2:
    return (end * HALF_LENGTH, 0.0)


def speed_to_slide(distance: float) -> float:
    return math.sqrt(2 * BASE_BRAKING * distance)


def speed_to_run(distance: float) -> float:
    return math.sqrt(distance / run_length(1.0))


def approach(figure: Vec2, ball: Vec2, direction: float) -> Approach:
    contact = step(ball, direction, -TOUCHING)
    heading = bearing(figure, contact)
    return Approach(contact, heading, math.dist(figure, contact), math.cos(direction - heading))


def is_clear(start: Vec2, end: Vec2, others: Iterable[Vec2], margin: float) -> bool:
    """Whether a piece could go straight from start to end, passing the others by this much.

    Anything at or behind the start is left behind.
    """
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    length = math.hypot(dx, dy)
    if length == 0:
        return True
    dx, dy = dx / length, dy / length
    for other_x, other_y in others:
        aside = (other_y - y) * dx - (other_x - x) * dy
        if -margin < aside < margin:
            along = (other_x - x) * dx + (other_y - y) * dy
            if 0 < along < length + math.sqrt(margin * margin - aside * aside):
                return False
    return True


def spare_entry(picture: Picture, team: Team) -> Vec2 | None:
    """A free place in the goal area for the spare keeper, as nearly behind the ball as can be."""
    own_end, ball = -picture.forward(team), picture.ball_spot
    empty_goal = picture.with_keeper(team, None)
    ideal = step(ball, bearing(ball, goal_at(own_end)), 2 * TOUCHING)
    depth, width = PITCH.goal_area
    grid = [
        (own_end * (HALF_LENGTH - depth * row / 4), width * column / 16)
        for row in (1, 2, 3)
        for column in range(-7, 8)
    ]
    places = sorted(grid, key=lambda place: math.dist(place, ideal))
    return next(
        (each for each in places if is_entry(each, own_end) and is_free(empty_goal, SPARE[team], each)), None
    )
