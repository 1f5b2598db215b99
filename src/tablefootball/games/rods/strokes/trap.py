"""Stopping the ball: the catch, which wedges it under a tilted foot, and the pin, which stands on it."""

from collections.abc import Callable
from math import ceil, copysign, sqrt

from tablefootball.core.maths import GRAVITY, clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke

_HOVER = 3.0  # degrees clear of the ball
_PRESS = 6.0  # degrees beyond the touch; the rod stalls, with all its force
_PRESS_SPEED = 500.0
_CENTRED = 0.004
_DRIFTING = 0.02  # m/s
_ROLLS_OUT_IN = 0.25  # seconds, in which the foot gets round to the front
_BRISKEST = 0.1  # m/s; a ball that rolls out any faster is no longer in hand
_LONGEST_STEP = 0.3  # of a lane: a pinned ball rolls out from under the foot, so a longer walk takes steps


def meeting(hand: Hand, side: int) -> tuple[float, float]:
    """The y and the angle at which to catch a ball that is going forwards (1) or backwards (-1)."""
    feet = hand.feet
    seconds = hand.seconds_to(feet.catch_spot[side])
    if seconds is not None:
        return hand.soon(seconds)[1], feet.catch_angle[side]
    ahead, y = hand.soon(2 * DECISION)  # it is past the wedge, or will not get that far
    clear = side * feet.blocked(ahead)[side > 0] + _HOVER if hand.reaches else 0.0
    return y, side * max(side * feet.catch_angle[side], clear)


def catch(hand: Hand, side: int) -> RodCommand:
    """Stand in the ball's way, and press on it if it has rolled to where that will hold it."""
    y, angle = meeting(hand, side)
    if hand.ahead * side < -hand.reach:
        return hand.to(hand.slide_for(y), angle)
    if (hand.angle - hand.feet.blocked(hand.ahead)[side > 0]) * side < -_HOVER:
        return hand.approach(hand.slide_for(y), angle)  # the foot must get beyond the ball first
    ahead, y_soon = hand.soon(DECISION)
    over_it = abs(hand.beside(y_soon, hand.rod.slide)) < _CENTRED + hand.feet.flat
    if over_it and hand.feet.pins(ahead, side) and (hand.ahead - hand.feet.catch_spot[side]) * side > 0:
        return hand.to(hand.slide_for(y_soon), hand.feet.blocked(ahead)[side > 0] - side * _PRESS)
    return hand.to(hand.slide_for(y), angle)


def _pin_side(hand: Hand) -> int:
    """1 for a front pin, -1 for a back pin, 0 where the ball lies out of range of both."""
    ahead = hand.soon(4 * DECISION)[0]
    near = 1 if hand.angle > 0 else -1
    return next((side for side in (near, -near) if hand.feet.pins(ahead, side)), 0)


def is_pinned(hand: Hand) -> bool:
    side = 1 if hand.angle > 0 else -1
    if not hand.feet.pins(hand.ahead, side):
        return False
    beside = hand.beside(hand.ball.y, hand.rod.slide)
    on_top = abs(hand.angle - hand.feet.blocked(hand.ahead, beside)[side > 0]) < 0.7
    return on_top and abs(beside) < 0.5 * hand.feet.lane and abs(hand.ball.vx) < 0.01


def pin(hand: Hand, walk: Callable[[], float] = lambda: 0.0) -> Stroke:
    """Pin the ball and keep it pinned, rolling it sideways at `walk()` m/s. Ends if the ball gets away."""
    if not (side := _pin_side(hand)):
        yield from _roll_out_to_pin(hand)
        side = 1
    lead = 0.0
    while hand.feet.pins(hand.soon(4 * DECISION)[0], side) or (hand.onward > _DRIFTING and hand.reaches):
        ahead, y = hand.soon(DECISION)
        touch = hand.feet.blocked(ahead)[side > 0]
        slide = hand.slide_for(y - lead)
        poised = (
            abs(hand.rod.slide - slide) < _CENTRED / 2 and -1.0 < (hand.angle - touch) * side < 3 * _HOVER
        )
        # A ball that is rolling out is let come to the middle of the range, where the pin holds it best.
        coming = side > 0 and hand.onward > _DRIFTING and ahead < hand.feet.front_pin
        if coming or not (poised and hand.feet.pins(ahead, side)):
            yield hand.approach(slide, touch + side * _HOVER)
            continue
        pressed = hand.to(slide, touch - side * _PRESS, 0.0, _PRESS_SPEED)
        yield from [pressed] * 2
        step = _LONGEST_STEP * hand.feet.lane
        while is_pinned(hand):
            speed = walk()
            if speed and hand.beside(hand.ball.y, hand.rod.slide) * copysign(1.0, speed) > step:
                lead = copysign(0.7 * step, speed)
                yield from [pressed._replace(slide=hand.rod.slide)] * 2  # let the ball stop before lifting
                break
            if speed:  # the ball rolls at half the speed of the foot on top of it
                pressed = pressed._replace(slide=copysign(hand.stop, speed), slide_speed=2 * abs(speed))
            elif pressed.slide_speed:
                pressed = pressed._replace(slide=hand.rod.slide, slide_speed=0.0)
            yield pressed
        yield hand.to(hand.rod.slide, touch + side * _HOVER)


def _roll_out_to_pin(hand: Hand) -> Stroke:
    """Nudge the ball forwards to where a front pin can hold it."""
    feet, table = hand.feet, hand.table
    if not feet.nearest_kick <= hand.ahead < feet.front_pin:
        return
    for _ in range(ceil(0.5 / DECISION)):
        touch, slide = feet.blocked(hand.ahead)[0], hand.slide_for(hand.ball.y)
        if -2 * _HOVER < hand.angle - touch < 0.5 and abs(hand.rod.slide - slide) < _CENTRED / 2:
            break
        yield hand.approach(slide, touch - _HOVER)
    for _ in range(ceil(0.5 / DECISION)):  # push until it has about the speed that will roll it there
        way = max(0.0, feet.front_pin - hand.ahead)
        speed = max(
            1.15 * sqrt(2 * table.rolling_resistance * GRAVITY * way), min(way / _ROLLS_OUT_IN, _BRISKEST)
        )
        if hand.onward > 0.85 * speed:
            return
        yield hand.to(slide, 45.0, 0.0, clamp(speed / feet.shot_speed, 0.004, 1.0) * feet.top_turn * 0.75)
