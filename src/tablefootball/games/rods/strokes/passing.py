"""The forward pass, and the transfer that makes it legal."""

from collections.abc import Sequence

from tablefootball.core.maths import Vec2, clamp
from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import Aim, power_for
from tablefootball.games.rods.strokes.lanes import widest_lane
from tablefootball.games.rods.strokes.shot import (
    AT_REST,
    Sight,
    kick,
)
from tablefootball.games.rods.strokes.sideways import plan_transfer, plan_wall_tap, play_tap
from tablefootball.games.rods.table.layout import KEEPER

PASS_SPEED = 2.5  # m/s, on a table that can kick so hard
PASS_SLOPES = (0.0, 0.08, -0.08, 0.16, -0.16, 0.25, -0.25, 0.35, -0.35)

_KEEPER_PASS_SPEED = 0.8
_STRAIGHTNESS = 0.04  # a straight pass is the easiest to catch


def pass_power(hand: Hand) -> float:
    return power_for(hand, _KEEPER_PASS_SPEED if hand.layout.role == KEEPER else PASS_SPEED)


def fan(hand: Hand, x: float, slopes: Sequence[float], ball: Vec2 | None = None) -> list[float]:
    """The points on the line at x that the ball reaches at these slopes, short of the walls."""
    edge = hand.table.width / 2 - hand.table.ball_radius
    y = (ball or hand.path.at(2 * DECISION))[1]
    return [clamp(y + slope * abs(x - hand.ball.x), -edge, edge) for slope in slopes]


def sight_pass(hand: Hand, rods: tuple[RodState, ...]) -> tuple[float, Aim]:
    """The best way through to the team's next rod, and how much room it has."""
    layout = hand.layout
    receiver = hand.table.rod(layout.team, layout.role + 1)
    x = receiver.x
    ys = [
        y
        for y in fan(hand, x, PASS_SLOPES)
        if min(abs(y - at) for at in receiver.offsets) < receiver.travel / 2
    ]
    room, y = widest_lane(hand, rods, x, ys or [hand.ball.y], _STRAIGHTNESS)
    return room, Aim(x, y, pass_power(hand))


def transfer_and_pass(hand: Hand, sight: Sight, direction: int, by_the_wall: bool = False) -> Stroke:
    """Tap the ball to the next figure, which passes it when a lane opens: legal however the ball lay.

    `by_the_wall` lets a ball that goes to an outer figure roll on, to be passed along the wall.
    """
    if not (tap := plan_transfer(hand, direction, either_way=True)):
        yield from _off_the_wall(hand, sight)
        return
    yield from play_tap(hand, tap)
    figure, speed = tap.figure + tap.direction, hand.path.vy * tap.direction
    if speed > tap.speed / 3:
        wait = 0.0
        if by_the_wall and figure in (0, hand.layout.figures - 1):
            wait = (hand.table.width / 2 - hand.table.ball_diameter - hand.ball.y * tap.direction) / speed
        yield from kick(hand, sight, figure, max(wait, 1.3 * hand.layout.pitch / tap.speed), wait)


def _off_the_wall(hand: Hand, sight: Sight) -> Stroke:
    """No figure gets round a ball that lies by the wall, so it is played off the wall to the second one."""
    tap = plan_wall_tap(hand)
    if tap is None or not 0 <= tap.figure - tap.direction < hand.layout.figures:
        return
    yield from play_tap(hand, tap)
    if hand.path.speed > AT_REST:
        yield from kick(hand, sight, tap.figure - tap.direction, 4 * hand.layout.pitch / tap.speed)
