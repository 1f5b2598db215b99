"""Pro's 5-rod against a person's passes from the kick-off, played with the keys."""

import pytest

from benchmark.people.games import Cell, seat
from benchmark.people.routines import Routine, Step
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
def test_it_must_guess_at_a_pass_that_is_long_on_its_way_to_the_wing(table):
    assert 0 < passes(table, -1) < _TRIES


def test_it_reads_a_pass_on_the_wing_that_is_played_in_one_move(monkeypatch):
    assert passes("tournament", -1) == 0
    monkeypatch.setitem(LEVELS, "pro", LEVELS["pro"]._replace(reading=0.0))
    assert passes("tournament", -1) >= 2


def passes_of_a_game(match, person):
    """Whether each pass of red's 5-rod gets to its 3-rod."""
    table, under_way = match.table, False
    while not match.over:
        match.step(person.keys())
        if not (ball := match.snapshot.ball):
            continue
        rod = table.coverage.rod_reaching(ball.x)
        if under_way and (rod is table.rod("red", ATTACK) or ball.vx < 0.5):
            under_way = False
            yield rod is table.rod("red", ATTACK)
        under_way |= rod is table.rod("red", MIDFIELD) and ball.vx > 1.5


def test_a_foot_that_has_fooled_it_once_does_not_do_so_every_time():
    """This straight pass looks like a brush."""
    keys = (Step("in", 0.18, 0.06), Step("pass", 0.23))
    routine = Routine(((keys,), (keys,), (keys,), ((Step("shoot"),),)))
    later = []
    for seed in range(3):
        match, person = seat(Cell(routine, "pro", "american", 1), seed)
        later += list(passes_of_a_game(match, person))[1:]
    assert len(later) >= 9
    assert sum(later) <= len(later) / 2
