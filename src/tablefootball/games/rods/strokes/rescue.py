"""Freeing a ball that no plain kick will move: behind the axis, against a wall, in a corner."""

from collections.abc import Callable, Iterator
from itertools import product
from math import ceil, copysign, hypot
from typing import NamedTuple

from tablefootball.core.maths import clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.strokes.footwork import LIFTED
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import is_kickable
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.rehearsal import can_rehearse, rehearse, renew_allowance

_GOOD_ENOUGH = 3.0
_OWN_GOAL = -10.0
_BRISK = 1.4  # m/s; anything harder only sprays the ball about
_WATCHED_DECISIONS = 18
_GENTLE = 0.04  # of full power
# In m/s. The gentlest leave a ball dead behind the keeper, short of the line.
_NUDGES = (0.5, 0.12, 0.05, 0.025)
# In m/s. A brisk drag along the end wall gives the ball the spin to come off the side wall forwards.
_DRAGS = (0.6, 1.8)
_PATIENCE = 0.6
_LET_ROLL = 0.8  # seconds
_STOPPED = 0.02  # m/s
_GAINS_GROUND = 2.0
_RUN_UP = 0.004
_PRESSED_TO_WALL = 0.002  # metres; a ball any nearer does not bounce
_WALL_KNOCKS = ((1.0, 1), (0.7, 2), (1.6, 1), (1.2, 2))  # m/s, and for how many decisions


class _Move(NamedTuple):
    slide: float  # the stance
    angle: float
    commands: tuple[RodCommand, ...]


def rescue(hand: Hand) -> Stroke:
    return _play_best(hand, _moves(hand), _worth)


def off_the_wall(hand: Hand, may_bounce: bool) -> Stroke:
    """Bring a ball that lies by a side wall to where a figure can get round it, and keep it in reach."""
    return _play_best(hand, _wall_moves(hand, may_bounce), _worth_off_the_wall)


def _play_best(hand: Hand, moves: Iterator[_Move], worth_of: Callable[[Hand, _Move], float]) -> Stroke:
    """Think through one move a decision at most, then play the best."""
    best, best_worth = None, 0.0
    for move in moves:
        renew_allowance(hand)
        while not can_rehearse(hand):
            yield hand.stay()
            renew_allowance(hand)
        worth = worth_of(hand, move)
        if worth > best_worth:
            best, best_worth = move, worth
        if worth >= _GOOD_ENOUGH:
            break
        yield hand.stay()
    if best is None:
        return
    for _ in range(ceil(_PATIENCE / DECISION)):
        if abs(hand.rod.slide - best.slide) < 2e-4 and abs(hand.angle - best.angle) < 0.2:
            yield from best.commands
            if best_worth >= _GAINS_GROUND:
                yield from _let_roll(hand, best.commands[-1])
            return
        yield hand.approach(best.slide, best.angle)


def _let_roll(hand: Hand, command: RodCommand) -> Stroke:
    """The move was chosen for where the ball would roll to, so it is not stopped on the way."""
    for _ in range(ceil(_LET_ROLL / DECISION)):
        if not hand.reaches or hand.path.speed < _STOPPED or is_kickable(hand, hand.soon(4 * DECISION)[0]):
            return
        yield command


def _moves(hand: Hand) -> Iterator[_Move]:
    """Brushes forwards past the ball's side, knocks and drags along the rod, and last of all the heel."""
    feet = hand.feet
    sides = (-1, 1) if hand.ball.y > 0 else (1, -1)  # towards the middle first
    brisk = min(1.0, _BRISK / feet.shot_speed)
    for share, side in product((0.7, 0.85, 0.5, 0.25), sides):
        yield from _swing(hand, side * share, 1, brisk)
    for speed, side in product((0.5, 1.0), sides):
        yield from _knock(hand, side, speed)
    yield from _swing(hand, 0.0, -1, brisk)
    for share, side in product((0.45, 0.85), sides):
        yield from _swing(hand, side * share, -1, brisk)
    for speed in _NUDGES:
        yield from _swing(hand, 0.0, -1, speed / feet.shot_speed)
    for speed, side in product(_DRAGS, sides):
        yield from _drag(hand, side, speed)


def _wall_moves(hand: Hand, may_bounce: bool) -> Iterator[_Move]:
    """Knocks off the wall, and drags from the ball's front or back."""
    feet, wall = hand.feet, 1 if hand.ball.y > 0 else -1
    slide = hand.slide_for(hand.ball.y - wall * (feet.lane + _RUN_UP))
    drift = clamp((feet.easy_spot - hand.ahead) / hand.layout.pitch, -0.3, 0.3)
    has_room = abs(hand.ball.y) < hand.table.side_limit - _PRESSED_TO_WALL
    if may_bounce and has_room and (side_on := feet.side_on(hand.ahead, drift)):
        for speed, decisions in _WALL_KNOCKS:
            knock = hand.to(wall * hand.stop, side_on[0], speed)
            yield _Move(
                slide, side_on[0], (*[knock] * decisions, hand.to(slide - wall * feet.lane, side_on[0]))
            )
    slide = hand.slide_for(hand.ball.y)
    near = 1 if hand.ahead > feet.easy_spot else -1
    for side, speed, press in product((near, -near), (0.8, 0.3, 1.6), (3.0, 8.0)):
        touch = feet.blocked(hand.ahead, hand.beside(hand.ball.y, slide))[side > 0]
        drag = hand.to(slide - wall * speed * 4 * DECISION, touch - side * press, speed, 200.0)
        yield _Move(slide, touch + side, (drag, drag, drag, drag, hand.to(drag.slide, side * LIFTED)))


def _worth_off_the_wall(hand: Hand, move: _Move) -> float:
    stance = RodState(move.slide, hand.upright + move.angle)
    ball = rehearse(hand, stance, (*move.commands, *move.commands[-1:] * 3), hand.reach)
    if ball is None:
        return 0.0
    x, y = BallPath(hand.table, ball).at(_PATIENCE / 2)
    gain = (hand.ball.y - y) * copysign(1, hand.ball.y)
    if abs(x - hand.layout.x) > 0.8 * hand.reach:
        return 0.0
    return (
        _GOOD_ENOUGH if abs(y) < hand.layout.outermost - hand.feet.lane - _RUN_UP else max(0.0, gain - 0.002)
    )


def _swing(hand: Hand, share: float, way: int, power: float) -> Iterator[_Move]:
    """Off centre by this share of the furthest at which the foot still touches the ball."""
    feet = hand.feet
    offset = share * feet.widest_touch(hand.ahead) + copysign(feet.flat, share) * bool(share)
    slide = hand.slide_for(hand.ball.y - offset)
    beside = hand.beside(hand.ball.y, slide)
    if abs(beside + offset) > 0.3 * feet.touch and offset:
        return
    low, high = feet.blocked(hand.ahead)
    backswing = 2.0 + (3.0 + feet.run_up * power) * power
    start = clamp(low - backswing if way > 0 else high + backswing, -feet.furthest, feet.furthest)
    top = power * feet.top_turn
    swing = hand.to(slide, way * LIFTED, 0.0, top)
    through = ceil(feet.swing_seconds(abs((low + high) / 2 - start) + 20.0 * power, top) / DECISION)
    # After a hard heel the foot lifts clear, for a rebound to pass under. After a nudge it draws back.
    after = swing if way > 0 else hand.to(slide, -feet.furthest if power > _GENTLE else start)
    yield _Move(slide, start, (*[swing] * through, after))


def _knock(hand: Hand, direction: int, speed: float) -> Iterator[_Move]:
    if side_on := hand.feet.side_on(hand.ahead, 0.5):
        angle, touch, _ = side_on
        slide = hand.slide_for(hand.ball.y - direction * (hand.feet.lane + 0.002))
        if abs(hand.beside(hand.ball.y, slide)) > hand.feet.lane + 0.001:
            reach = hand.feet.lane - touch + 0.008 + 0.012 * speed
            knock = hand.to(slide + direction * reach, angle, speed)
            yield _Move(
                slide, angle, (*[knock] * ceil(reach / speed / DECISION + 1), *[hand.to(slide, angle)] * 2)
            )


def _drag(hand: Hand, direction: int, speed: float) -> Iterator[_Move]:
    """Press on a ball that is tight against a wall, and roll it along."""
    slide = hand.slide_for(hand.ball.y)
    touch = hand.feet.blocked(hand.ahead, hand.beside(hand.ball.y, slide))[1]
    press, clear = hand.to(slide, touch - 3.0, 0.0, 200.0), touch + 8.0
    drag = press._replace(slide=slide + direction * speed * 3 * DECISION, slide_speed=speed)
    yield _Move(slide, touch + 2.0, (press, press, drag, drag, hand.to(drag.slide, clear)))


def _worth(hand: Hand, move: _Move) -> float:
    """Best is a ball that goes forwards or ends up kickable; then one that gets well away at all."""
    table, layout = hand.table, hand.layout
    stance = RodState(move.slide, hand.upright + move.angle)
    ball = rehearse(hand, stance, (*move.commands, *move.commands[-1:] * _WATCHED_DECISIONS), table.reach)
    if ball is None:
        return 0.0
    path = BallPath(table, ball)
    own_line = -layout.forward * table.length / 2
    seconds = 0.0 if ball.x / own_line >= 1 else path.seconds_to(own_line)
    rest_ahead = (path.rest()[0] - layout.x) * layout.forward
    if seconds is not None and abs(path.at(seconds)[1]) < table.goal_width / 2 + 0.01:
        return _OWN_GOAL
    moved = hypot(ball.x - hand.ball.x, ball.y - hand.ball.y)
    if rest_ahead > table.reach or (is_kickable(hand, rest_ahead - 0.003) and moved > 0.004):
        return _GOOD_ENOUGH
    if rest_ahead > hand.ahead + 0.002:
        return _GAINS_GROUND + (rest_ahead - hand.ahead)
    if rest_ahead < -table.reach:
        return 1.0 + min(0.5, path.speed)
    return min(0.5, moved) if moved > 0.002 else 0.0
