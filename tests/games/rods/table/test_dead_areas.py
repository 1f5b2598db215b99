"""The areas that no figure reaches, proved by sweeping the real colliders."""

import math
import random

import pytest

from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.table.dead_areas import dead_areas
from tablefootball.games.rods.table.file import table_from_data
from tests.games.rods.bench import PATCHY, REAL_TABLES, TABLES, edited_table, random_table_data, rolling

SWEPT = {
    **REAL_TABLES,
    "patchy": PATCHY,
    "no toe": edited_table("reference", keeper={"travel": 0.2}, rod={"wall_gap": 0.045}),
    "long foot": edited_table("american", side_strip=None, rod={"height": 0.074}),
    "thick leg": edited_table("home", corner_ramp=None, leg={"radius": 0.015, "below": 0.035}),
}


def least_gap(world, rod, x, y):
    """Over every turn of the rod, with each figure slid as near as the bumpers allow."""
    world.place_ball(rolling(world.table, x, y))

    def gap(slide, angle):
        world.set_rod(rod.index, slide, angle)
        return world.gap_to_rod(rod.index), slide, angle

    _, slide, angle = min(gap(y - offset, angle) for offset in rod.offsets for angle in range(-90, 91, 6))
    for step in (1.0, 0.1, 0.01):
        least, slide, angle = min(gap(slide, angle + step * count) for count in range(-6, 7))
    return least


def is_inside(outline, x, y):
    edges = zip(outline, (*outline[1:], outline[0]), strict=True)
    return (
        sum(
            (ax > x) != (bx > x) and y < ay + (x - ax) * (by - ay) / (bx - ax) for (ax, ay), (bx, by) in edges
        )
        % 2
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", SWEPT)
def test_a_ball_on_the_flat_is_in_an_area_exactly_where_no_figure_reaches_it(name):
    table, chance = SWEPT[name], random.Random(1)
    world, areas = World(table), dead_areas(table)
    spots = [
        (rod, rod.x + chance.uniform(-1, 1) * table.reach, chance.uniform(-0.5, 0.5) * table.width)
        for rod in table.rods * 30
    ]
    for area in areas:
        for x, y in chance.choices(area.outline, k=10):
            spots.append((area.rod, x + chance.uniform(-3e-4, 3e-4), y + chance.uniform(-3e-4, 3e-4)))
    found = {True: 0, False: 0}
    for rod, x, y in spots:
        if table.coverage.rod_reaching(x) and abs(y) < table.flat_limit(x):
            gap = least_gap(world, rod, x, y)
            if abs(gap) > 1e-5:
                assert sum(is_inside(area.outline, x, y) for area in areas) == (gap > 0), (x, y)
                assert table.coverage.touches(rod, x, y, table.ball_radius) == (gap < 0), (x, y)
                found[gap > 0] += 1
    assert min(found.values()) > 15


def test_a_ball_up_a_ramp_is_reached_exactly_where_the_layout_says():
    table = edited_table("european", corner_ramp={"height": 0.03})
    world, rod, chance = World(table), table.rods[1], random.Random(2)
    reached = []
    for _ in range(100):
        x, y = rod.x - chance.uniform(0.7, 1.2) * table.reach, chance.uniform(0.29, 0.32)
        reached.append(table.coverage.touches(rod, x, y, table.rest_height(x, y)))
        assert reached[-1] == (least_gap(world, rod, x, y) < 0)
    assert 20 < sum(reached) < 80


def test_the_corner_beside_a_lone_keeper_has_the_size_that_its_reach_gives():
    keeper = PATCHY.rods[0]
    corners = [area for area in dead_areas(PATCHY) if area.rod == keeper]
    assert [area.place for area in corners] == ["corner"] * 2
    beyond_the_foot = PATCHY.width / 2 - keeper.travel / 2 - PATCHY.foot.length / 2
    touch = PATCHY.ball_radius + PATCHY.foot.radius
    depth = corners[0].size / (2 * PATCHY.reach)
    assert beyond_the_foot - touch < depth < beyond_the_foot - touch * math.pi / 4


def test_ramps_take_most_of_the_corners_away():
    def corners(table):
        return sum(area.size for area in dead_areas(table) if area.place == "corner")

    assert 0 < corners(REAL_TABLES["european"]) < corners(PATCHY) / 4


def test_a_table_whose_rods_cover_the_width_has_bands_alone():
    widest = edited_table("tournament", rod={"wall_gap": 0.02825}, attack={"pitch": 0.22957})
    others = [table_from_data(random_table_data(seed), "random") for seed in range(10)]
    assert not any(dead_areas(table) for table in (*TABLES.values(), widest, *others))
