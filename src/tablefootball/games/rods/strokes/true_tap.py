"""A tap along the rod that is rehearsed first, so that it also turns a rolling ball and keeps it in reach."""

from math import ceil, hypot

from tablefootball.core.maths import clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.rehearsal import can_rehearse, rehearse, renew_allowance
from tablefootball.games.rods.strokes.sideways import Tap, push_for, stand_beside

_RUN_UP = 0.032  # metres of travel that are kept for meeting a ball that is coming
_PUSH_SECONDS = 2.5 * DECISION
_MEETS = DECISION
_TOUCHING = 0.006  # metres from the stance to the ball
_REHEARSALS = 4
_TRUE_ENOUGH = 0.04  # m/s
_STEEPEST = 0.4
_SKID = 1.4  # part of a change of drift is lost before the ball rolls again
_ONWARD_MATTERS = 3.0  # times as much as the speed along the rod


def true_tap(hand: Hand, tap: Tap, ahead: float, seconds: float) -> Stroke:
    """The ball is to be this far ahead of the rod so many seconds later."""
    comes = (hand.ball.y - hand.path.rest()[1]) * tap.direction
    change = max(tap.speed / 2, tap.speed - hand.path.vy * tap.direction)

    def wanted() -> float:
        return clamp((ahead - hand.ahead) / seconds, -_STEEPEST * tap.speed, _STEEPEST * tap.speed)

    drift = clamp(_SKID * (wanted() - hand.onward) / change, -2 * _STEEPEST, 2 * _STEEPEST)
    if not (yield from stand_beside(hand, tap._replace(drift=drift), clamp(comes / 2, 0.0, _RUN_UP))):
        return
    while _seconds_to_touch(hand, tap) > _MEETS:
        yield hand.to(hand.rod.slide, hand.angle)
    renew_allowance(hand)
    push, onward = push_for(hand, tap), wanted()
    best: list[RodCommand] = []
    least_error = float("inf")
    for _ in range(_REHEARSALS):
        commands = _push(hand, tap.direction, push, drift)
        best = best or commands
        if not commands or not (ball := rehearse(hand, hand.rod, commands, 2 * hand.reach)):
            break
        path = BallPath(hand.table, ball)
        too_slow, too_flat = tap.speed - path.vy * tap.direction, onward - path.vx * hand.layout.forward
        if (error := hypot(too_slow, _ONWARD_MATTERS * too_flat)) < least_error:
            best, least_error = commands, error
        if error < _TRUE_ENOUGH or not can_rehearse(hand):
            break
        push, drift = clamp(push + too_slow, push / 2, 2 * push), drift + _SKID * too_flat / change
    yield from best


def _seconds_to_touch(hand: Hand, tap: Tap) -> float:
    """For a ball that is rolling at the figure."""
    coming = -hand.path.vy * tap.direction
    gap = (hand.ball.y - hand.rod.slide - hand.layout.offsets[tap.figure]) * tap.direction - hand.feet.lane
    return (gap - _TOUCHING / 2) / coming if coming > _TRUE_ENOUGH else 0.0


def _push(hand: Hand, direction: int, speed: float, drift: float) -> list[RodCommand]:
    if not (side_on := hand.feet.side_on(hand.soon(DECISION)[0], clamp(drift, -1.0, 1.0))):
        return []
    angle, touch, _ = side_on
    way = hand.feet.lane - touch + _TOUCHING + speed * _PUSH_SECONDS
    return [hand.to(hand.rod.slide + direction * way, angle, speed)] * min(8, ceil(way / speed / DECISION))
