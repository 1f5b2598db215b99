"""Keeping the ball at a rod, and moving it along that rod."""

from math import ceil, copysign, sqrt

from tablefootball.core.maths import GRAVITY
from tablefootball.games.rods.opponent.side_wall import is_by_the_wall
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import Aim, line_up, wall_bounce
from tablefootball.games.rods.strokes.lanes import goal_line
from tablefootball.games.rods.strokes.shot import AT_REST
from tablefootball.games.rods.strokes.sideways import plan_tap, play_tap

SETTLED = 0.12  # m/s; over a faster ball there is no time to think

_LOOK_AHEAD = 0.6  # seconds within which a rolling ball must not get out of play
_ONLY_ROLLING = 0.5  # m/s forwards; a faster ball has been kicked
_TIME_TO_KICK = 0.25  # seconds
_LONGEST_ROLL = 2.0  # seconds
_ROLLED = 0.055  # m/s; it takes aim once the ball has slowed to this
_KEPT = 0.7  # times a wall's restitution: the share of its speed at which a tapped ball rolls back
_NEAR_ENOUGH = 0.15  # of the goal's width


def is_leaving(hand: Hand) -> bool:
    return hand.onward > AT_REST and hand.soon(_LOOK_AHEAD)[0] > 0.85 * hand.reach


def is_getting_away(hand: Hand) -> bool:
    """Whether the ball is about to roll out of reach, with no foot in line to kick it."""
    if hand.onward > _ONLY_ROLLING or hand.soon(_TIME_TO_KICK)[0] < hand.reach:
        return False
    return abs(hand.beside(hand.ball.y, hand.rod.slide)) > hand.feet.lane


def escape(hand: Hand) -> int:
    """The way that the ball is rolling out of play, if a foot can still stop it; else 0."""
    feet = hand.feet
    if hand.onward < -AT_REST and hand.soon(_LOOK_AHEAD)[0] < feet.nearest_kick + 0.004:
        return -1
    in_front = hand.angle > feet.blocked(hand.ahead)[1] - 5.0
    return int(is_leaving(hand) and hand.soon(0.0 if in_front else 0.2)[0] < feet.front_pin + 0.005)


def is_slipping(hand: Hand) -> bool:
    return is_leaving(hand) or escape(hand) != 0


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
