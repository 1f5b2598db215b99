"""Knocking the ball from figure to figure along the rod, and the pass along the wall that follows."""

from math import ceil, copysign

from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.shot import AT_REST, Sight, kick
from tablefootball.games.rods.strokes.sideways import plan_tap, plan_transfer, play_tap

_LET_RUN = 0.35  # of the pitch, before the next figure comes to meet the ball
_LONGEST_RUN = 0.3  # seconds
_TO_THE_WALL = 0.6  # m/s


def tic_tac(hand: Hand, direction: int, taps: int) -> Stroke:
    """To and fro, the first tap going this way. Ends early if the ball gets away."""
    for _ in range(taps):
        if not (tap := plan_transfer(hand, direction, either_way=True)):
            return
        yield from play_tap(hand, tap)
        start, stay = hand.ball.y, hand.stay()
        for _ in range(ceil(_LONGEST_RUN / DECISION)):
            if abs(hand.ball.y - start) > _LET_RUN * hand.layout.pitch or hand.path.speed < AT_REST:
                break
            yield stay
        if not -0.5 < hand.soon(_LONGEST_RUN)[0] / hand.reach < 0.75:
            return
        direction = -tap.direction


def wall_pass(hand: Hand, sight: Sight) -> Stroke:
    """An inner figure taps the ball out to the wall, where the outer one passes it."""
    edge = hand.table.width / 2 - hand.table.ball_diameter
    nearer = int(copysign(1, hand.ball.y))
    for side in (nearer, -nearer):
        outer = hand.layout.figures - 1 if side > 0 else 0
        tap = plan_tap(hand, side, _TO_THE_WALL, edge - hand.ball.y * side)
        if tap and tap.figure != outer:
            yield from play_tap(hand, tap)
            if (speed := hand.path.vy * side) > _TO_THE_WALL / 3:
                wait = (edge - hand.ball.y * side) / speed
                yield from kick(hand, sight, outer, wait, wait)
            return
