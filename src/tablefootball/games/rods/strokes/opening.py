"""The opening sequence that suits a table. Light taps do on any ordinary one; a rehearsal tells."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice, product
from math import inf

from tablefootball.core.ticks import TICKS_PER_DECISION
from tablefootball.games.rods.events import BARE_ROD, Touch
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.referee.terms import is_stationary
from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import Aim
from tablefootball.games.rods.strokes.lanes import goal_line
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.shot import blindly, is_kickable_soon, kick, tee_up
from tablefootball.games.rods.strokes.to_and_fro import Knocks, ToAndFro
from tablefootball.games.rods.table.layout import DEFENCE, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

# In seconds.
_LONGEST_OPENING = 10.0
_TO_SECOND_FIGURE = 2.8  # the referee allows 3
_TO_THIRD_TOUCH = 5.0
_TO_TAKE_OVER = 0.5
_TO_KICK = 4.0

_STRENGTHS = sorted(product((1.0, 1.25, 0.8, 1.6, 2.2), repeat=2), key=max)
_KNOCKS = [
    Knocks(forwards, shortening, out, back)
    for out, back in _STRENGTHS
    for forwards in (None, 0.0, 1.4, 2.5)
    for shortening in (0.0, 0.6)
]
_MOST_WORK = 500  # knocks that take more have jammed the ball
_MOST_KICKS = 16  # openings that are tried for a kick, which is slow to rehearse


def opening_end(layout: RodLayout) -> float:
    """About where, along the rod, the opening leaves the ball."""
    return layout.offsets[layout.figures // 2] - layout.pitch / 2


class Opening(ToAndFro):
    def __init__(self, table: Table, layout: RodLayout, rod: RodState, serve_places: bool = False) -> None:
        wide = serve_places and layout.role == DEFENCE
        super().__init__(table, layout, rod, _best_way(table, layout.role, wide)[0], wide)


@lru_cache(maxsize=32)
def can_open(table: Table, role: int) -> bool:
    """With taps, the player may find a kick that the rehearsal does not. Knocks must be seen to give one."""
    layout = table.rod("red", role)
    return _opens(World(table, solid=(layout.index,)), layout, None, False) or opens_for_a_kick(table, role)


def opens_for_a_kick(table: Table, role: int) -> bool:
    return _best_way(table, role, False)[1]


@lru_cache(maxsize=32)
def _best_way(table: Table, role: int, wide: bool) -> tuple[Knocks | None, bool]:
    """The first after which the ball is kicked, or else the first of all; and which. None stands for taps."""
    tried = []
    for knocks, world in islice(_ways(table, role, wide), _MOST_KICKS):
        layout = table.rod("red", role)
        # Taps are given up only for a ball that is stuck, so that replays keep their course.
        far_enough = table.rods[layout.index + 1].x - table.reach if knocks else layout.x
        if _kicked_to(world, layout) > far_enough:
            return knocks, True
        tried.append(knocks)
    return tried[0] if tried else None, False


def _ways(table: Table, role: int, wide: bool) -> Iterator[tuple[Knocks | None, World]]:
    """Those that work, each with the world as it leaves it. Blue's rod is the mirror image of red's."""
    layout = table.rod("red", role)
    for knocks in (None, *_KNOCKS):
        if _opens(world := World(table, solid=(layout.index,)), layout, knocks, wide):
            yield knocks, world


def _opens(world: World, layout: RodLayout, knocks: Knocks | None, wide: bool) -> bool:
    """Whether the three touches are made, and the ball is still in reach when the player takes over."""
    table, rod = world.table, world.rods[layout.index]
    opening = ToAndFro(table, layout, RodState(), knocks, wide)
    world.set_rod(layout.index, *opening.stance[:2])
    world.place_ball(opening.spot)
    world.tick()
    figures: list[int] = []
    begun, spare = False, _TO_TAKE_OVER
    for decision in range(round(_LONGEST_OPENING / DECISION)):
        ball, touches = world.ball_state(), len(list(groupby(figures)))
        late = not opening.done and decision * DECISION > (
            _TO_SECOND_FIGURE if touches < 2 else _TO_THIRD_TOUCH
        )
        if (knocks and (late or world.work > _MOST_WORK)) or not ball or abs(ball.x - layout.x) > table.reach:
            break
        begun = begun or is_stationary(ball)  # a foot or a slope may have set it rolling
        if opening.done and touches >= 3:
            if (spare := spare - DECISION) < 0:
                x, y = BallPath(table, ball).rest() if knocks else ball[:2]
                return table.coverage.touches(layout, x, y, ball.z)
        elif opening.done and is_stationary(ball):
            break
        elif begun and not opening.done:
            world.drive(layout.index, opening.command(ball, rod.state()))
        for _ in range(TICKS_PER_DECISION):
            touched = [event.figure for event in world.tick() if isinstance(event, Touch)]
            figures += [figure for figure in touched if begun and figure != BARE_ROD]
    return False


def _kicked_to(world: World, layout: RodLayout) -> float:
    """The x to which plain strokes then send the ball, or -inf if it stays with the rod."""
    table, hand = world.table, Hand(world.table, layout)
    stroke: Stroke = iter(())
    for _ in range(round(_TO_KICK / DECISION)):
        if not (ball := world.ball_state()):
            break
        hand.see(BallPath(table, ball), world.rods[layout.index].state())
        if not hand.reaches:
            return hand.path.rest()[0]
        command = next(stroke, None)
        if command is None:
            straight = blindly(lambda: Aim(goal_line(hand), hand.ball.y))
            stroke = kick(hand, straight) if is_kickable_soon(hand) else tee_up(hand)
        world.drive(layout.index, command or next(stroke, hand.stay()))
        world.skip(TICKS_PER_DECISION)
    return -inf
