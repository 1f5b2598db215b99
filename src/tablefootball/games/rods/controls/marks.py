"""The aim guide for a pass, and the mark of a rod that is recovering."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tablefootball.core.maths import Vec2
from tablefootball.core.shown.markers import Marker, Tone
from tablefootball.core.words.message import msg
from tablefootball.games.rods.controls.shot_marks import on_field
from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.strokes.lanes import first_block


def pass_marks(hand: Hand, rods: tuple[RodState, ...], way: Sequence[Vec2]) -> Iterator[Marker]:
    """The ball's way to the next rod, faint if a figure stands in it, and a ring where it is to be caught."""
    legs = [(start, end) for start, end in pairwise(way) if start[0] != end[0]]
    tone: Tone = "plain" if all(first_block(hand, rods, *leg) is None for leg in legs) else "faint"
    yield Marker("line", on_field(*dict.fromkeys(((hand.ball.x, hand.ball.y), *way))), tone)
    yield Marker("ring", on_field(way[-1]), tone, hand.table.ball_radius)


def feet_up(hand: Hand) -> Marker:
    """At the rod's near end, clear of the play."""
    return Marker("text", on_field((hand.layout.x, -hand.table.width / 2)), "warning", text=msg("feet up"))
