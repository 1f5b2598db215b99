"""The defence learns any habit, leaves holes for whoever looks, and can be baited and faked."""

from functools import partial
from random import Random

import pytest

from tablefootball.games.rods.opponent.banks import Banks
from tablefootball.games.rods.opponent.levels import LEVELS
from tablefootball.games.rods.table.layout import DEFENCE, MIDFIELD
from tests.games.rods.bench import TABLES, TOURNAMENT
from tests.games.rods.opponent.gallery import Gallery

CLUB, PRO = LEVELS["club"], LEVELS["pro"]
HOLES = (-0.065, -0.03, 0.0, 0.03, 0.065)
SEEDS = range(8)


def through(level, *tries, seeds=SEEDS, table=TOURNAMENT):
    """For each try of a match, in how many of the matches the ball got through."""
    matches = [(Gallery(level, seed, table), Random(seed)) for seed in seeds]
    return [sum(play(gallery, chance) for gallery, chance in matches) for play in tries]


def pull(gallery, chance):
    side = chance.choice((-1, 1))
    return gallery.set(side * chance.uniform(0.04, 0.07)).move(-side * 0.12).shoot()


def wall_pass(gallery, chance):
    return gallery.set(chance.uniform(0.25, 0.27), MIDFIELD).move(0.06).play(0.18, 0.33, 1.5)


def slanted_clearance(gallery, chance):
    y = chance.uniform(0.0, 0.03)
    return gallery.set(y, DEFENCE).play(-0.12, y + 0.13, 3.0)


def straight(gallery, chance):
    return gallery.set(chance.uniform(0.05, 0.07)).shoot()


def fake(gallery, chance, way=0.1):
    return gallery.set(chance.uniform(0.03, 0.06)).move(-way).move(way).shoot()


def anywhere(gallery, chance):
    return gallery.set(chance.uniform(-0.12, 0.12)).shoot(chance.choice(HOLES))


def open_hole(gallery, chance):
    """Angled at it, or pulled across to it and struck straight."""
    y = chance.uniform(-0.12, 0.12)
    gallery.set(y)
    shots = [(start, hole) for hole in HOLES for start in (y, hole) if abs(start - y) < 0.08]
    start, hole = max(shots, key=lambda shot: gallery.room(*shot))
    return (gallery if start == y else gallery.move(start - y)).shoot(hole)


@pytest.mark.parametrize("habit", [pull, wall_pass, slanted_clearance, fake])
def test_a_habit_pays_at_first_and_then_stops_paying(habit):
    first, _, *later = through(CLUB._replace(press=1.0), *[habit] * 6, seeds=range(32))
    assert first >= 12
    assert sum(later[-2:]) / 2 <= first / 2


def test_a_habit_goes_on_paying_against_one_that_does_not_learn():
    later = through(CLUB._replace(memory=0.0), *[pull] * 4, seeds=range(16))[2:]
    assert sum(later) / len(later) >= 8


@pytest.mark.parametrize(
    ("table", "role", "y", "way", "end"),
    [
        ("reference", MIDFIELD, 0.1, -0.06, 0.04),
        ("reference", DEFENCE, 0.05, 0.05, 0.06),
        ("tournament", DEFENCE, 0.05, 0.05, 0.06),
    ],
)
def test_a_set_play_works_once_against_one_that_knows_it_again(table, role, y, way, end):
    def play(gallery, chance):
        return gallery.set(y, role).move(way).play(0.18, end, 2.2)

    knowing, unknowing = (
        through(CLUB._replace(recognition=share), *[play] * 3, seeds=range(16), table=TABLES[table])
        for share in (1.0, 0.0)
    )
    assert knowing[0] >= 8
    assert sum(knowing[1:]) <= 2
    assert sum(unknowing[1:]) >= 8


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("hole", [-0.078, -0.04, 0.0, 0.078])
def test_club_leaves_no_hole_always_open_to_a_first_pull(table, hole):
    """Two feet cover half of the goal at best, so half must go in. Four fifths would be a sure thing."""

    def play(gallery, chance):
        return gallery.set(0.03, seconds=0.6).move(hole - 0.03).shoot()

    assert through(CLUB, play, seeds=range(40), table=table)[0] <= 32


def test_pro_bites_on_a_fake_until_fakes_are_the_habit():
    first, _, third = through(PRO, *[partial(fake, way=0.06)] * 3)  # it recovers from a longer one
    assert through(PRO, straight) == [0]
    assert first >= 3
    assert third <= 1


def test_whoever_looks_for_the_open_hole_keeps_scoring():
    looking, blind = (sum(through(CLUB, *[shot] * 5)[1:]) for shot in (open_hole, anywhere))
    assert looking >= 4 * len(SEEDS) / 3  # a third of the later tries
    assert looking > 1.5 * blind


def test_it_can_be_baited_away_from_a_lane():
    def moving(way):
        return lambda gallery, chance: gallery.set(0.02).move(way).shoot()

    fed, other = moving(-0.085), moving(0.05)
    baited = through(CLUB, fed, fed, fed, other)[-1]
    assert baited >= through(CLUB, other, other, other, other)[-1] + len(SEEDS) / 2


@pytest.mark.parametrize("hole", HOLES)
def test_pro_shuts_the_whole_goal_against_a_first_shot_from_a_still_ball_at_the_5_rod(hole):
    assert through(PRO, lambda gallery, chance: gallery.set(-0.05, MIDFIELD).shoot(hole))[0] <= 1


def long_pull(way, hole):
    """From the 5-rod, and over before pro can see it."""
    return lambda gallery, chance: gallery.set(-0.06, MIDFIELD).move(way, 0.8).play(0.6, hole, 9.0, True)


def test_pro_leaves_no_quick_pull_from_the_5_rod_open_on_most_first_tries():
    pulls = [long_pull(way, hole) for way in (-0.04, 0.04, 0.06) for hole in (-0.06, 0.0, 0.06)]
    wary, unwary = (
        [through(level, play, seeds=range(24))[0] for play in pulls]
        for level in (PRO, PRO._replace(long_pulls=0.0, off_line=0.0))
    )
    assert max(wary) <= 8 < max(unwary)  # two feet shut two of three holes
    assert sum(wary) < 0.7 * sum(unwary)


@pytest.mark.parametrize(("y", "way", "hole"), [(-0.3, 0.24, -0.075), (0.3, -0.28, 0.075)])
def test_pro_keeps_to_a_long_shot_that_it_has_seen_although_the_ball_seems_to_roll_on(y, way, hole):
    def play(gallery, chance):
        return gallery.set(y, DEFENCE, 0.05).move(way, 0.7).play(gallery.table.length / 2, hole, 8.0)

    first, *later = through(PRO._replace(press=0.0, long_pulls=0.0), play, play, play, seeds=range(16))
    assert first >= 8
    assert sum(later) <= 1
    assert sum(through(PRO._replace(press=0.0), play, play, play, seeds=range(16))[1:]) <= 1


@pytest.mark.parametrize("side", [-1, 1])
def test_club_guards_the_banks_against_a_still_ball_at_the_back(side):
    def bank(gallery, chance):
        return gallery.set(0.0, DEFENCE).play(
            TOURNAMENT.length / 2, Banks(TOURNAMENT).heading(side), 5.6, skidding=True
        )

    guarding, unwary = (
        through(level, bank, seeds=range(24))[0] for level in (CLUB, CLUB._replace(memory=0.0))
    )
    assert guarding <= unwary / 2


def brushed(slope, y, way):
    """A pass of a ball that is rolled along the 5-rod."""

    def play(gallery, chance):
        return gallery.set(y, MIDFIELD).move(way).play(0.18, y + way + slope * 0.235, 2.2)

    return play


SET_PLAYS = {
    "a short pull": lambda gallery, chance: gallery.set(0.02).move(-0.055).shoot(),
    "a straight pass": brushed(0.0, -0.05, 0.1),
    "a lane pass": brushed(0.24, -0.05, 0.1),
    "a wall pass": brushed(0.17, 0.18, 0.11),
    "the lane beside the wall": brushed(-0.24, 0.18, 0.11),
}


@pytest.mark.parametrize("play", SET_PLAYS.values(), ids=SET_PLAYS)
def test_the_first_answer_to_a_set_play_is_not_always_the_same(play):
    assert 9 <= through(PRO, play, seeds=range(72))[0] <= 54


@pytest.mark.parametrize("hole", HOLES)
def test_pro_shuts_the_goal_against_a_still_ball_on_the_wing(hole):
    assert through(PRO, lambda gallery, chance: gallery.set(0.24).shoot(hole))[0] <= 1
