"""Pro's 5-rod against a person's passes from the kick-off, played with the keys."""

import pytest

from tablefootball.api import Keys, Match
from tablefootball.games.rods.opponent.levels import LEVELS
from tablefootball.games.rods.table.layout import ATTACK, MIDFIELD

_TRIES = 8


def kick_offs(table):
    for seed in range(100):
        match = Match("pro", seed=seed, table=table)
        match.step(Keys())
        if match.snapshot.restart.rod == match.table.rod("red", MIDFIELD).index:
            yield match


def gets_through(match, lean):
    """Slides for a moment, towards the middle if `lean` is 1, and taps Pass meanwhile."""
    while match.snapshot.phase != "live":
        match.step(Keys({"confirm"} if match.snapshot.tick % 240 == 0 else ()))
    slide = (0.0, -lean * 0.004 * (1 if match.snapshot.ball.y > 0 else -1))
    for step in range(120):
        match.step(Keys({"pass"} if 22 <= step < 25 else (), slide if 20 <= step < 28 else (0.0, 0.0)))
        ball = match.snapshot.ball
        if ball.vx < -0.2:
            return False
        if ball.x > match.table.rod("red", ATTACK).x - match.table.reach:
            return True
    return False


def passes(table, lean):
    return sum(gets_through(match, lean) for match, _ in zip(kick_offs(table), range(_TRIES), strict=False))


@pytest.mark.parametrize("table", ["reference", "american"])
def test_it_reads_a_pass_in_the_middle_from_the_foot(table, monkeypatch):
    reading = passes(table, 0) + passes(table, 1)
    monkeypatch.setitem(LEVELS, "pro", LEVELS["pro"]._replace(reading=0.0))
    assert reading <= 3
    assert passes(table, 0) + passes(table, 1) >= reading + 4


@pytest.mark.parametrize("table", ["reference", "american"])
def test_it_must_guess_at_a_pass_on_the_wing(table):
    assert 0 < passes(table, -1) < _TRIES
