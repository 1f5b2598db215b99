"""How a rod stands while it waits for the other side's ball, and so where its feet will meet that ball."""

from math import radians, sin

from tablefootball.games.rods.strokes.footwork import Footwork
from tablefootball.games.rods.table.layout import DEFENCE
from tablefootball.games.rods.table.rod_layout import RodLayout

CATCHABLE_SPEED = 3.2  # anything faster is blocked with an upright figure, which is wider

# Against hard shots. Tilted any further, a foot meets the ball with its edge, and is a quarter narrower.
_LEANING = 23.0  # degrees


def is_slow(feet: Footwork) -> bool:
    """Whether the table's hardest shot can be seen coming, and caught."""
    return feet.shot_speed < CATCHABLE_SPEED


def waiting_angle(feet: Footwork, role: int) -> float:
    """The front rods lean back, to be ready to catch. The goalie rods lean out, to narrow the angle."""
    catching = feet.catch_angle[-1]
    if is_slow(feet):
        return catching
    return max(catching, -_LEANING) if role > DEFENCE else min(-catching, _LEANING)


def waiting_line(feet: Footwork, rod: RodLayout) -> float:
    """The x at which it is in a ball's way. At the axis, a slanting ball is already somewhere else."""
    if is_slow(feet):
        return rod.x + rod.forward * feet.catch_spot[-1]
    return rod.x + rod.forward * feet.length * sin(radians(waiting_angle(feet, rod.role)))
