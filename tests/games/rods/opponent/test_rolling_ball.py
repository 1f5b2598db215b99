"""A ball that is stopped on the slant rolls on along the rod, and a tap against that roll may send it out."""

import pytest

from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.opponent.levels import LEVELS
from tablefootball.games.rods.table.file import load_table
from tablefootball.games.rods.table.layout import DEFENCE
from tests.games.rods.bench import rolling
from tests.games.rods.opponent.set_piece import alone_with_ball


@pytest.mark.parametrize("name", ["tournament", "american"])
@pytest.mark.parametrize("y", [-0.1, -0.05, 0.0])
def test_it_kicks_the_ball_rather_than_let_it_trickle_to_the_other_3_rod(name, y):
    table = load_table(name)
    session, rod = alone_with_ball(LEVELS["pro"], table, DEFENCE, y, 0), table.rod("red", DEFENCE)
    world = session.match.world
    world.place_ball(rolling(table, rod.x + 0.25, y, -1.0, 0.8))
    session.advance(TICK_RATE // 4)
    assert abs(world.ball.x - rod.x) < table.reach
    while abs(world.ball.x - rod.x) < table.reach + 0.01:
        assert session.match.ticks < 15 * TICK_RATE
        session.advance(TICKS_PER_DECISION)
    assert world.ball.vx > 0.8
