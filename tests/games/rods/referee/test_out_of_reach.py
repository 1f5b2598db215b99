"""Dead balls, clocks and walls on tables with bumpers and slopes, through the real physics."""

from pathlib import Path

import pytest

from tablefootball.core.files.section import Section
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.events import Touch
from tablefootball.games.rods.scenario.file import read_scenario
from tablefootball.games.rods.scenario.run import play, start_match
from tablefootball.games.rods.table.dead_areas import dead_areas
from tablefootball.games.rods.table.file import table_content
from tests.games.rods.bench import PATCHY, REAL_TABLES, REFERENCE, TABLES, cleared, edited_table, rolling, run
from tests.games.rods.match.random_play import play_at_random
from tests.games.rods.referee.puppet import Puppet

AT_WALL = PATCHY.width / 2 - PATCHY.ball_radius


def played(table, position, seconds, velocity=(0, 0)):
    content = {
        "table": table_content(table),
        "seconds": seconds,
        "ball": {"position": position, "velocity": velocity},
        "rods": {"all": {"angle": 90}},
    }
    scenario = read_scenario(Section(content, "test"), Path())
    match = start_match(scenario)
    for _ in play(scenario, match):
        pass
    return match


def rulings(match):
    return [(call.rule.id, str(call.restart)) for call in match.calls]


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(
    ("rod", "ahead", "y", "restart"),
    [
        (0, 0.0, 0.25, "red.defence"),
        (1, 0.0, AT_WALL, "red.defence"),
        (2, 0.0, 0.11, "red.defence"),  # between blue's attackers, but in red's half
        (3, -0.02, AT_WALL, "red.defence"),
        (3, 0.02, AT_WALL, "red.midfield"),  # between the 5-rods, so a kick-off
        (4, -0.02, AT_WALL, "red.midfield"),
        (4, 0.02, AT_WALL, "blue.defence"),
        (5, 0.0, AT_WALL, "blue.defence"),
        (7, 0.0, 0.25, "blue.defence"),
    ],
)
def test_a_ball_that_stops_in_an_area_is_dead_and_lights_it(rod, ahead, y, restart, side):
    spot = (PATCHY.rods[rod].x + ahead, side * y)
    assert rulings(played(PATCHY, spot, 0.24)) == []
    match = played(PATCHY, spot, 0.3)
    assert rulings(match) == [("Dead Ball", restart)]
    (lit,) = match.hud(()).guide.highlights
    area = dead_areas(PATCHY)[int(lit.removeprefix("band.")) - len(PATCHY.dead_bands)]
    assert area.rod.index == rod and area.distance(*spot) < 0.002


def test_a_ball_that_a_figure_can_just_touch_is_alive():
    keeper = PATCHY.rods[0]
    edge = keeper.travel / 2 + PATCHY.coverage.side_reach(0.0, PATCHY.ball_radius)
    assert rulings(played(PATCHY, (keeper.x, edge - 0.0005), 1)) == []
    assert rulings(played(PATCHY, (keeper.x, edge + 0.0005), 1)) == [("Dead Ball", "red.defence")]


def is_touched_by_a_sweep(table, rod, spot):
    """With the nearest figure as close as it gets, and the rod turned right round."""
    world = cleared(table, rolling(table, *spot))
    offset = min(rod.offsets, key=lambda offset: abs(spot[1] - offset))
    slide = max(-rod.travel / 2, min(rod.travel / 2, spot[1] - offset))
    world.set_rod(rod.index, slide, 180.0)
    events = []
    for angle in range(180, 540, 3):
        world.drive(rod.index, RodCommand(slide, angle))
        events += run(world, 1 / 240)
    return any(isinstance(event, Touch) for event in events)


@pytest.mark.parametrize("table", (TABLES | REAL_TABLES).values(), ids=lambda table: table.name)
def test_at_the_edge_of_a_rods_reach_a_ball_is_dead_just_if_no_figure_can_touch_it(table):
    rod, found = table.rod("red", 2), []
    for y in (0.0, rod.pitch / 2, table.side_limit):
        for short in (0.0002, 0.004):
            spot = (rod.x - table.reach + short, y)
            dead = rulings(played(table, spot, 0.3)) == [("Dead Ball", "red.defence")]
            assert dead != is_touched_by_a_sweep(table, rod, spot), spot
            found.append(dead)
    assert any(found) or table is not REFERENCE


def test_a_stopped_ball_that_is_nudged_beyond_the_figures_dies():
    rod = REFERENCE.rod("red", 2)
    puppet = Puppet(rod.x + REFERENCE.reach - 0.0002)
    puppet.rest(1)
    assert puppet.calls == []
    puppet.ball.y = rod.pitch / 2
    puppet.wait()
    assert puppet.calls == [("Dead Ball", None, None, "red.midfield")]


def test_a_ball_that_creeps_into_an_area_dies_there():
    """It counts as stationary, and has been stopped, before it crosses the edge."""
    keeper = PATCHY.rods[0]
    edge = keeper.travel / 2 + PATCHY.coverage.side_reach(0.0, PATCHY.ball_radius)
    puppet = Puppet(keeper.x, table=PATCHY)
    puppet.ball.y = edge - 0.001
    puppet.rest(1)
    puppet.ball.y = edge + 0.001
    puppet.wait(0.3)
    assert puppet.calls == [("Dead Ball", None, None, "red.defence")]


def test_the_clock_waits_while_the_ball_rolls_out_of_reach():
    puppet = Puppet("red.midfield", table=PATCHY)
    puppet.wait(4)
    puppet.ball.y = AT_WALL
    puppet.wait(20)
    assert puppet.seen.possession.seconds_left == pytest.approx(6, abs=0.01)
    puppet.ball.y = 0.0
    puppet.wait(6.1)
    puppet.rest(3)
    assert puppet.calls[0][0] == "Time Limit on 5-rod"


@pytest.mark.parametrize("name", ["european", "home"])
def test_a_ball_in_the_corner_rolls_off_the_ramp_uncalled(name):
    table = REAL_TABLES[name]
    corner = (table.ball_radius - table.length / 2, table.width / 2 - table.ball_radius)
    match = played(table, corner, 1.5)
    assert rulings(match) == []
    assert match.world.ball.z == table.ball_radius


def test_a_ball_that_lingers_on_a_gentle_ramp_is_not_dead():
    table = edited_table("european", corner_ramp={"height": 0.0032}, side_strip=None)
    assert rulings(played(table, (-0.55, 0.29), 1.0, velocity=(-0.02, 0.02))) == []


@pytest.mark.slow
@pytest.mark.parametrize("table", [*REAL_TABLES.values(), PATCHY], ids=lambda table: table.name)
def test_random_play_always_comes_back_to_live_play(table):
    assert any(call.restart for call in play_at_random(table, 1, seconds=40).calls)


def test_a_ball_is_trapped_at_the_foot_of_a_side_strip():
    table = REAL_TABLES["american"]
    puppet = Puppet("red.midfield", table=table)
    puppet.touch("red.midfield", 4)
    puppet.touch("red.midfield", 3)
    puppet.ball.y = table.side_limit
    puppet.rest()
    assert puppet.seen.possession.walls == 1
