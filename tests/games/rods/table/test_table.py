"""What follows from a table's layout, and the proof by the real colliders that it does."""

import dataclasses
from itertools import pairwise

import pytest

from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.table.file import table_from_data
from tests.games.rods.bench import REFERENCE, TABLES, TOURNAMENT, random_table_data, rolling

MM = 0.001
EDGE = 0.01 * MM  # how exactly the edges of the dead bands are proved
ROD_NAMES = (
    "red.keeper red.defence blue.attack red.midfield blue.midfield red.attack blue.defence blue.keeper"
)


def millimetres(values):
    return pytest.approx([value * MM for value in values], abs=0.005 * MM)


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_the_rods_stand_evenly_in_their_order(table):
    assert [rod.name for rod in table.rods] == ROD_NAMES.split()
    assert [rod.x for rod in table.rods] == millimetres(range(-525, 526, 150))
    assert [rod.forward for rod in table.rods] == [1, 1, -1, 1, -1, 1, -1, -1]


@pytest.mark.parametrize(
    ("table", "figures", "pitches", "travels"),
    [
        (REFERENCE, [1, 2, 3, 5], [700, 350, 233.33, 140], [684, 334, 217.33, 124]),
        (TOURNAMENT, [3, 2, 3, 5], [210, 240, 184, 120], [240, 420, 292, 180]),
    ],
    ids=TABLES,
)
def test_figures_pitch_and_travel(table, figures, pitches, travels):
    for half in (table.rods[:4], table.rods[:3:-1]):
        assert [rod.figures for rod in half] == figures
        assert [rod.pitch for rod in half] == millimetres(pitches)
        assert [rod.travel for rod in half] == millimetres(travels)


@pytest.mark.parametrize(
    ("table", "sweep", "reach", "band", "fraction"),
    [(REFERENCE, 42, 52.868, 44.264, 0.295), (TOURNAMENT, 73, 60.741, 28.518, 0.190)],
    ids=TABLES,
)
def test_reach_and_the_nine_dead_bands(table, sweep, reach, band, fraction):
    assert [table.sweep, table.reach] == millimetres([sweep, reach])
    assert [high - low for low, high in table.dead_bands] == millimetres([band / 2, *[band] * 7, band / 2])
    assert [(low + high) / 2 for low, high in table.dead_bands[1:-1]] == millimetres(range(-450, 451, 150))
    assert [table.dead_bands[0][0], table.dead_bands[-1][1]] == millimetres([-600, 600])
    assert table.dead_fraction == pytest.approx(fraction, abs=0.0005)


def test_a_table_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        REFERENCE.length = 1.0


@pytest.fixture(params=[*TABLES, 1, 2, 3, 4])
def world(request):
    return World(TABLES.get(request.param) or table_from_data(random_table_data(request.param), "random"))


def least_gap(world, rod, x, y, slides, angles):
    world.place_ball(rolling(world.table, x, y))

    def gap(slide, angle):
        world.set_rod(rod.index, slide, angle)
        return world.gap_to_rod(rod.index)

    return min((gap(slide, angle), angle) for slide in slides for angle in angles)


def is_reached(world, rod, x):
    """Whether any turn of the rod, with a figure in line, touches a ball here."""
    place = (world, rod, x, rod.offsets[0], [0.0])
    _, roughly = least_gap(*place, range(-180, 180, 4))
    return least_gap(*place, [roughly + step / 10 for step in range(-40, 41)])[0] < 0


@pytest.mark.slow
def test_the_dead_bands_are_exactly_where_no_figure_reaches(world):
    table = world.table
    edges = [edge + side for band in table.dead_bands for edge in band for side in (-EDGE, EDGE)]
    along = [table.length * (step / 60 - 0.5) for step in range(61)]
    for x in edges + along:
        if abs(x) < table.length / 2:
            reaching = [rod for rod in table.rods if is_reached(world, rod, x)]
            dead = any(low <= x <= high for low, high in table.dead_bands)
            assert reaching == ([] if dead else [table.coverage.rod_reaching(x)]), x
            assert (table.coverage.rod_reaching(x) is None) == dead


def test_each_rod_covers_the_whole_width(world):
    table = world.table
    at_wall = table.width / 2 - table.ball_radius
    for rod in table.rods:
        # Midway between two figures' places is the hardest spot to reach.
        midway = [(left + right) / 2 for left, right in pairwise(rod.offsets)]
        for y in [at_wall * step / 50 for step in range(-50, 51)] + midway:
            slides = [y - offset for offset in rod.offsets]  # the rod stops at its bumpers
            gap, _ = least_gap(world, rod, rod.x, y, slides, [0.0])
            assert gap < 2 * MM - table.ball_radius, (
                rod.name,
                y,
            )  # no mere graze: the foot gets to its centre


def test_the_bumpers_keep_every_figure_inside_the_walls(world):
    table = world.table
    for rod in table.rods:
        world.set_rod(rod.index, table.width, 0.0)
        outermost = world.rods[rod.index].slide + rod.offsets[-1]
        assert outermost == pytest.approx(table.width / 2 - table.build.wall_gap)
        assert outermost + table.figure_width / 2 <= table.width / 2 + 1e-9
