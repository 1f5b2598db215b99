"""Telling a stroke that was played from an accident that looks like it, by the ball and the rod alone."""

from collections.abc import Sequence
from itertools import pairwise
from math import copysign, hypot

from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.events import WallTouch
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout

MOVING = 0.15  # m/s
_SET = 0.07  # m/s along the table; a faster ball is scrambled away
_SENT = 0.5  # of its speed at the kick: what the ball had, at most, before it was sent across
_PULLED = 0.018  # metres across
_OVER_THE_TOP = 250.0  # degrees
_ON_ITS_LINE = 0.02  # metres
_LONGEST_BANK = 1.0  # seconds
_AT_THE_GOAL = 0.8  # of its width, from the middle


def is_snake(table: Table, rod: RodLayout, balls: Sequence[BallState], angles: Sequence[float]) -> bool:
    """The rod went over the top from a ball that a front pin could hold."""
    return any(
        angles[-1] - angle > _OVER_THE_TOP
        and hypot(ball.vx, ball.vy) < MOVING
        and footwork(table).pins((ball.x - rod.x) * rod.forward, 1, margin=0.0)
        for ball, angle in zip(balls, angles, strict=False)
    )


def is_pulled(table: Table, rod: RodLayout, balls: Sequence[BallState]) -> bool:
    """The rod could have kicked the ball, and sent it across instead. A tap that tees it up is no pull."""
    struck = balls[-1]
    sent = max((at for at, ball in enumerate(balls) if ball.vy / struck.vy <= _SENT), default=None)
    if sent is None or abs(balls[sent].vx) > MOVING or _turns_at_a_wall(table, balls[sent], balls[sent + 1]):
        return False
    kickable = (balls[sent].x - rod.x) * rod.forward >= footwork(table).nearest_kick
    return kickable and abs(struck.y - balls[sent].y) > _PULLED


def is_tic_tac(table: Table, balls: Sequence[BallState]) -> bool:
    """Figures sent the ball back along the rod at least twice."""
    rolling = [ball for ball in balls if abs(ball.vy) > MOVING > abs(ball.vx)]
    turns = [pair for pair in pairwise(rolling) if pair[0].vy * pair[1].vy < 0]
    return sum(not _turns_at_a_wall(table, *pair) for pair in turns) >= 2


def is_bank(table: Table, rod: RodLayout, struck: BallState, leaving: BallState) -> bool:
    """A ball that lay clear of the wall was kicked so that the wall would send it at the goal."""
    is_set = abs(struck.vx) < _SET and (struck.x - rod.x) * rod.forward >= footwork(table).nearest_kick
    if not is_set or abs(struck.y) > table.side_limit - table.ball_radius / 2:
        return False
    came_from = leaving.y + leaving.vy * (struck.x - leaving.x) / leaving.vx
    banked = abs(came_from) > table.side_limit and came_from * struck.y > 0  # as it left the rod
    if not banked and abs(came_from - struck.y) > _ON_ITS_LINE:
        return False  # something has deflected it
    world = World(table, solid=())
    world.place_ball(leaving)
    for _ in range(round(_LONGEST_BANK * TICK_RATE)):
        banked |= any(isinstance(event, WallTouch) and event.part == "side" for event in world.tick())
        if not world.ball:
            return False
        if world.ball.x * rod.forward > table.length / 2 - table.ball_diameter:
            return banked and abs(world.ball.y) < _AT_THE_GOAL * table.goal_width
    return False


def _turns_at_a_wall(table: Table, before: BallState, after: BallState) -> bool:
    return (
        before.vy * after.vy < 0
        and before.y * copysign(1.0, before.vy) > table.side_limit - table.ball_diameter
    )
