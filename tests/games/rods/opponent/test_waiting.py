"""A waiting rod is in the ball's way where the computer takes it to be."""

import pytest

from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.opponent.waiting import waiting_angle, waiting_line
from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.table.layout import DEFENCE, KEEPER, MIDFIELD
from tests.games.rods.bench import TOURNAMENT, cleared, rolling


@pytest.mark.parametrize("role", [KEEPER, DEFENCE, MIDFIELD])
@pytest.mark.parametrize("aside", [-0.025, 0.025])
def test_a_ball_at_45_degrees_that_crosses_that_line_to_either_side_of_a_figure_is_met(role, aside):
    table = TOURNAMENT  # whose long figures lean furthest from their axis
    rod, feet = table.rod("blue", role), footwork(table)
    y, angle = rod.offsets[rod.figure_nearest(0.0)] + aside, waiting_angle(feet, role)
    world = cleared(table, rolling(table, waiting_line(feet, rod) - 0.05, y - 0.05, 2.0, 2.0))
    world.set_rod(rod.index, *RodState(0.0, angle))
    world.drive(rod.index, RodCommand(0.0, angle))
    world.skip(round(0.04 * TICK_RATE))
    assert abs(world.ball.vx - world.ball.vy) > 0.3 or world.ball.vx < 1.5
