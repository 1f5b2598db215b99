"""A ball by a side wall, where no figure gets round it."""

from itertools import islice
from math import ceil, copysign

from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.rescue import off_the_wall
from tablefootball.games.rods.strokes.shot import AT_REST
from tablefootball.games.rods.strokes.trap import catch, pin
from tablefootball.games.rods.table.layout import MIDFIELD

_WALKED, _LONGEST_WALK = 0.1, 2.0  # m/s and seconds, of a pinned ball
_ON_THE_STRIP, _CLEAR_OF_THE_WALL = 0.001, 0.008  # metres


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
    for command in islice(pin(hand, lambda: -copysign(_WALKED, hand.ball.y)), ceil(_LONGEST_WALK / DECISION)):
        if not is_by_the_wall(hand) or abs(hand.path.vy) > 2 * _WALKED:
            return
        yield command
