"""Keeping the ball at a rod, and moving it along that rod."""

from itertools import islice
from math import ceil, copysign, sqrt

from tablefootball.core.maths import GRAVITY
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import Aim, line_up, wall_bounce
from tablefootball.games.rods.strokes.lanes import goal_line
from tablefootball.games.rods.strokes.rescue import off_the_wall
from tablefootball.games.rods.strokes.shot import AT_REST
from tablefootball.games.rods.strokes.sideways import plan_tap, play_tap
from tablefootball.games.rods.strokes.trap import catch, pin
from tablefootball.games.rods.table.layout import MIDFIELD

SETTLED = 0.12  # m/s; over a faster ball there is no time to think

_LOOK_AHEAD = 0.6  # seconds within which a rolling ball must not get out of play
_LONGEST_ROLL = 2.0  # seconds
_ROLLED = 0.055  # m/s; it takes aim once the ball has slowed to this
_WALKED = 0.1  # m/s, of a pinned ball
_KEPT = 0.7  # times a wall's restitution: the share of its speed at which a tapped ball rolls back
_ON_THE_STRIP, _CLEAR_OF_THE_WALL = 0.001, 0.008  # metres
_NEAR_ENOUGH = 0.15  # of the goal's width


def is_leaving(hand: Hand) -> bool:
    return hand.onward > AT_REST and hand.soon(_LOOK_AHEAD)[0] > 0.85 * hand.reach


def escape(hand: Hand) -> int:
    """The way that the ball is rolling out of play, if a foot can still stop it; else 0."""
    feet = hand.feet
    if hand.onward < -AT_REST and hand.soon(_LOOK_AHEAD)[0] < feet.nearest_kick + 0.004:
        return -1
    in_front = hand.angle > feet.blocked(hand.ahead)[1] - 5.0
    return int(is_leaving(hand) and hand.soon(0.0 if in_front else 0.2)[0] < feet.front_pin + 0.005)


def is_slipping(hand: Hand) -> bool:
    return is_leaving(hand) or escape(hand) != 0


def is_by_the_wall(hand: Hand) -> bool:
    """Too near it for a figure to get round the ball."""
    table = hand.table
    return abs(hand.ball.y) > min(
        table.width / 2 - table.ball_diameter, hand.layout.outermost - hand.feet.lane
    )


def is_coming_off_the_wall(hand: Hand) -> bool:
    """A side strip sends the ball back into play, if no foot is in the way."""
    on_the_strip = abs(hand.ball.y) > hand.table.side_limit + _ON_THE_STRIP
    return on_the_strip or (is_by_the_wall(hand) and -hand.path.vy * copysign(1.0, hand.ball.y) > AT_REST)


def may_touch_the_wall(hand: Hand) -> bool:
    """So near that any touch may count as one more wall."""
    return abs(hand.ball.y) > hand.table.side_limit - _CLEAR_OF_THE_WALL


def make_room(hand: Hand) -> RodCommand:
    """For a ball to come off the wall."""
    return hand.to(copysign(hand.stop - 2 * hand.feet.lane, hand.ball.y), hand.angle)


def lies_at_the_wall(hand: Hand) -> bool:
    return hand.path.speed < AT_REST and is_by_the_wall(hand)


def work_free(hand: Hand) -> Stroke:
    """A ball by the wall. On the 5-rod it is not knocked, since the rules there count the bounces."""
    if not lies_at_the_wall(hand):
        yield catch(hand, 1 if hand.onward > 0 else -1)
        return
    yield from off_the_wall(hand, may_bounce=hand.layout.role != MIDFIELD)
    for command in islice(pin(hand, lambda: -copysign(_WALKED, hand.ball.y)), ceil(_LONGEST_ROLL / DECISION)):
        if not is_by_the_wall(hand) or abs(hand.path.vy) > 2 * _WALKED:
            return
        yield command


def stop(hand: Hand) -> Stroke:
    """Deadens a ball that is rolling along the rod, by meeting it with the side of a foot."""
    vy = hand.path.vy
    if abs(vy) > SETTLED and (tap := plan_tap(hand, -int(copysign(1, vy)), 0.0, hand.layout.pitch)):
        yield from play_tap(hand, tap)


def roll_speed(hand: Hand, way: float) -> float:
    return sqrt(2 * hand.table.rolling_resistance * GRAVITY * abs(way) + _ROLLED**2 / 4)


def roll(hand: Hand, way: float, or_off_the_wall: bool = False) -> Stroke:
    """Gently, so that the ball stops about so far along the rod."""
    speed, direction = roll_speed(hand, way), int(copysign(1, way))
    tap = plan_tap(hand, direction, speed, abs(way)) if way else None
    if or_off_the_wall and not tap and not is_by_the_wall(hand):
        tap = plan_tap(hand, -direction, speed / (_KEPT * wall_bounce(hand)), abs(way))
    if tap:
        yield from play_tap(hand, tap)
        for _ in range(ceil(_LONGEST_ROLL / DECISION)):
            if hand.path.speed < _ROLLED or is_slipping(hand):
                break
            yield line_up(hand, Aim(goal_line(hand), hand.ball.y)).command


def bring_to(hand: Hand, share: float) -> Stroke:
    """Rolls the ball to this share of the goal's width from the middle, unless it is about there."""
    width = hand.table.goal_width
    yield from stop(hand)
    if abs(share * width - hand.path.rest()[1]) > _NEAR_ENOUGH * width:
        yield from roll(hand, share * width - hand.ball.y, or_off_the_wall=True)
