"""A ball on the 5-rod that no figure can get round."""

import pytest

from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.opponent.levels import LEVELS
from tablefootball.games.rods.table.file import load_table
from tablefootball.games.rods.table.layout import ATTACK, MIDFIELD
from tests.games.rods.opponent.set_piece import alone_with_ball, without_chance

AMERICAN = load_table("american")
PLACES = {"on the strip": 0.32, "at its foot": 0.3, "just beyond a tap": 0.28}


@pytest.mark.parametrize("level", ["club", "pro"])
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("y", PLACES.values(), ids=PLACES)
@pytest.mark.parametrize("ahead", [-0.025, 0.013])
def test_it_is_brought_in_and_passed(ahead, y, side, level):
    session = alone_with_ball(without_chance(LEVELS[level]), AMERICAN, MIDFIELD, side * y, 0, ahead)
    attack = AMERICAN.rod("red", ATTACK)
    while not ((held := session.snapshot().possession) and held.rod == attack.index):
        assert session.match.ticks < 10 * TICK_RATE
        session.advance(TICKS_PER_DECISION)
    session.advance(TICK_RATE // 2)
    assert AMERICAN.coverage.rod_reaching(session.snapshot().ball.x) is attack
    assert not session.match.calls
