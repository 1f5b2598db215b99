"""Trying a move in the mind's eye first, as a player's feel for the table does."""

from collections.abc import Sequence

from tablefootball.core.game import TICKS_PER_DECISION
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.snapshot import BallState, RodState
from tablefootball.games.rods.strokes.hand import Hand


def rehearse(hand: Hand, rod: RodState, beats: Sequence[RodCommand], until_ahead: float) -> BallState | None:
    """The ball after these commands, one a beat, or once it is so far ahead. None if it leaves the table."""
    world, layout = hand.imagination, hand.layout
    world.set_rod(layout.index, *rod)
    world.place_ball(hand.ball)
    for command in beats:
        world.drive(layout.index, command)
        for _ in range(TICKS_PER_DECISION):
            world.tick()
            if not world.ball or (world.ball.x - layout.x) * layout.forward > until_ahead:
                return world.ball_state()
    return world.ball_state()
