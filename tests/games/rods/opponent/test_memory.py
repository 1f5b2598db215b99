import pytest

from tablefootball.games.rods.opponent.memory import Memory
from tablefootball.games.rods.snapshot import BallState, RodState, Snapshot
from tablefootball.games.rods.table.file import load_table
from tablefootball.games.rods.table.layout import ATTACK, KEEPER

TABLE = load_table("tournament")
START, KEEPER_X = TABLE.rod("red", ATTACK).x + 0.02, TABLE.rod("blue", KEEPER).x


def beaten(*goals, speed=3.0, scoring=True):
    """Blue's memory of goals from red's 3-rod, each from where the ball lay to where it passed the keeper."""
    memory = Memory(TABLE, "blue", 0.23)

    def show(ball, score):
        memory.watch(
            Snapshot(0, ball, (RodState(),) * 8, "live" if ball else "pause", score=(score * scoring, 0))
        )

    for score, (y, end) in enumerate(goals):
        for _ in range(30):
            show(BallState(START, y, TABLE.ball_radius), score)
        slope, x = (end - y) / (KEEPER_X - START), START
        while (x := x + speed / 60) < TABLE.length / 2:
            show(BallState(x, y + slope * (x - START), TABLE.ball_radius, speed, slope * speed), score)
        show(None, score + 1)
    return memory


def expected(memory, y):
    return [lane.crossings[KEEPER] for lane in memory.recall(START, y)]


@pytest.mark.parametrize("speed", range(2, 15))
def test_it_knows_where_a_goal_passed_the_keeper_however_hard_the_shot(speed):
    assert expected(beaten((0.08, -0.03), speed=speed), 0.08) == pytest.approx([-0.03])


def test_it_expects_the_same_shot_from_the_other_side():
    assert expected(beaten((0.08, -0.03)), -0.08) == pytest.approx([0.03])


def test_the_goal_from_the_nearest_place_comes_first_to_mind():
    assert expected(beaten((0.02, 0.06), (0.07, -0.05)), 0.025) == pytest.approx([0.06, -0.05])


def test_a_move_that_has_scored_twice_is_expected_from_a_new_place():
    pulled, other = (0.02, -0.07), (-0.06, 0.03)  # both end 90 mm further in
    assert expected(beaten(pulled), 0.16) == []
    assert expected(beaten(pulled, other), 0.16) == pytest.approx([0.07, 0.07])
    assert expected(beaten(pulled, other), 0.25) == []  # it would miss the goal
    assert expected(beaten(pulled, (-0.06, -0.05)), 0.16) == []


@pytest.mark.parametrize(
    ("tries", "ends"),
    [
        ([(0.08, -0.03)], []),
        ([(0.08, -0.03), (-0.09, 0.02)], [-0.03]),
        ([(0.08, -0.03), (0.09, 0.06)], []),
    ],
)
def test_a_shot_that_never_scored_is_expected_only_once_it_has_been_repeated(tries, ends):
    memory = beaten(*tries, scoring=False)
    assert expected(memory, 0.08) == []
    assert [lane.crossings[KEEPER] for lane in memory.favourite(START, 0.08)] == pytest.approx(ends)
