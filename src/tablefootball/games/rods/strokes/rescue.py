"""Freeing a ball that no plain kick will move: behind the axis, against a wall, in a corner."""

from collections.abc import Iterator
from math import ceil, hypot
from typing import NamedTuple

from tablefootball.core.maths import clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.strokes.footwork import LIFTED
from tablefootball.games.rods.strokes.hand import BEAT, Hand, Stroke
from tablefootball.games.rods.strokes.kick import is_kickable
from tablefootball.games.rods.strokes.path import Path
from tablefootball.games.rods.strokes.rehearsal import rehearse

_GOOD_ENOUGH = 3.0
_OWN_GOAL = -10.0
_BRISK = 1.4  # m/s; anything harder only sprays the ball about
_WATCHED_BEATS = 12
_PATIENCE = 0.6


class _Move(NamedTuple):
    slide: float  # the stance
    angle: float
    beats: tuple[RodCommand, ...]


def rescue(hand: Hand) -> Stroke:
    """Think through one move a beat, then play the best."""
    best, best_worth = None, 0.0
    for move in _moves(hand):
        worth = _worth(hand, move)
        if worth > best_worth:
            best, best_worth = move, worth
        if worth >= _GOOD_ENOUGH:
            break
        yield hand.to(hand.rod.slide, hand.angle)
    if best is None:
        return
    for _ in range(ceil(_PATIENCE / BEAT)):
        if abs(hand.rod.slide - best.slide) < 2e-4 and abs(hand.angle - best.angle) < 0.2:
            yield from best.beats
            return
        yield hand.approach(best.slide, best.angle)


def _moves(hand: Hand) -> Iterator[_Move]:
    """Brushes forwards past the ball's side, knocks along the rod, and last of all kicks with the heel."""
    feet = hand.feet
    inwards = -1 if hand.ball.y > 0 else 1
    power = min(1.0, _BRISK / feet.shot_speed)
    for share in (0.65, 0.8, 0.5, 0.3, 0.0):
        for direction in (inwards, -inwards) if share else (0,):
            yield from _swing(hand, direction * (feet.flat + share * feet.touch), 1, power)
    for speed in (0.5, 1.0, 0.1):
        for direction in (inwards, -inwards):
            yield from _knock(hand, direction, speed)
    for share, softness in ((0.0, 1.0), (0.35, 1.0), (0.7, 1.0), (0.85, 0.6), (0.0, 0.4), (0.0, 0.06)):
        for direction in (inwards, -inwards) if share else (0,):
            yield from _swing(hand, direction * (feet.flat + share * feet.touch), -1, power * softness)


def _swing(hand: Hand, offset: float, way: int, power: float) -> Iterator[_Move]:
    feet = hand.feet
    slide = hand.slide_for(hand.ball.y - offset)
    beside = hand.beside(hand.ball.y, slide)
    if abs(beside + offset) > 0.3 * feet.touch and offset:
        return
    start = feet.blocked(hand.ahead)[way < 0] - way * (5.0 + feet.run_up * power**2)
    start = clamp(start, -feet.furthest, feet.furthest)
    touch = feet.blocked(hand.ahead, beside)[way < 0]
    top = power * feet.top_turn
    swing = hand.to(slide, way * LIFTED, 0.0, top)
    through = ceil(feet.swing_seconds(abs(touch - start) + 40.0 * power + 4.0, top) / BEAT)
    # Afterwards the foot lifts clear, so that a jammed ball is let go and a rebound passes under it.
    yield _Move(slide, start, (*[swing] * through, *[hand.to(slide, -feet.furthest)] * (2 if way < 0 else 0)))


def _knock(hand: Hand, direction: int, speed: float) -> Iterator[_Move]:
    if side_on := hand.feet.side_on(hand.ahead, 0.5):
        angle, touch, _ = side_on
        slide = hand.slide_for(hand.ball.y - direction * (hand.feet.lane + 0.002))
        if abs(hand.beside(hand.ball.y, slide)) > touch:
            reach = hand.feet.lane - touch + 0.008 + 0.012 * speed
            knock = hand.to(slide + direction * reach, angle, speed)
            yield _Move(
                slide, angle, (*[knock] * ceil(reach / speed / BEAT + 1), *[hand.to(slide, angle)] * 2)
            )


def _worth(hand: Hand, move: _Move) -> float:
    """Best is a ball that goes forwards or ends up kickable; then one that gets well away at all."""
    table, layout = hand.table, hand.layout
    stance = RodState(move.slide, hand.upright + move.angle)
    lifted = hand.to(move.beats[-1].slide, move.beats[-1].angle - hand.upright)
    ball = rehearse(hand, stance, (*move.beats, *[lifted] * _WATCHED_BEATS), table.reach)
    if ball is None:
        return 0.1
    path = Path(table, ball)
    own_line = -layout.forward * table.length / 2
    seconds = 0.0 if ball.x / own_line >= 1 else path.seconds_to(own_line)
    rest_ahead = (path.rest()[0] - layout.x) * layout.forward
    if seconds is not None and abs(path.at(seconds)[1]) < table.goal_width / 2 + 0.01:
        return _OWN_GOAL
    moved = hypot(ball.x - hand.ball.x, ball.y - hand.ball.y)
    if rest_ahead > table.reach or (is_kickable(hand, rest_ahead - 0.003) and moved > 0.004):
        return _GOOD_ENOUGH
    if rest_ahead > hand.ahead + 0.003:
        return 2.0 + (rest_ahead - hand.ahead)
    if rest_ahead < -table.reach:
        return 1.0 + min(0.5, path.speed)
    return min(0.5, moved) if moved > 0.003 else 0.0
