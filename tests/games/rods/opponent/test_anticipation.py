"""The goalie rods keep their posts for a ball that the other side is about to play again."""

import pytest

from tablefootball.games.rods.opponent.anticipation import Anticipation
from tablefootball.games.rods.snapshot import RodState, Snapshot
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import ATTACK, KEEPER
from tests.games.rods.bench import TOURNAMENT, rolling

RECEIVER = TOURNAMENT.rod("red", ATTACK)


def watched(x, y, vx, vy, angle=0.0):
    ball = rolling(TOURNAMENT, x, y, vx, vy)
    anticipation = Anticipation(Hand(TOURNAMENT, TOURNAMENT.rod("blue", KEEPER)))
    anticipation.watch(BallPath(TOURNAMENT, ball), Snapshot(0, ball, (RodState(0.0, angle),) * 8))
    return anticipation


def test_a_pass_is_expected_to_lie_where_it_meets_their_figure():
    kept = watched(0.0, 0.12, 2.0, 0.4).kept
    assert abs(kept.ball.x - RECEIVER.x) < TOURNAMENT.reach
    assert kept.ball.y == pytest.approx(0.12 + 0.2 * kept.ball.x)
    assert kept.speed == 0


@pytest.mark.parametrize(("x", "speed", "angle"), [(0.0, 2.0, 90.0), (0.0, 6.0, 0.0), (0.3, 2.0, 0.0)])
def test_a_ball_that_they_let_through_or_cannot_catch_is_gone_for(x, speed, angle):
    assert watched(x, 0.0, speed, 0.0, angle).kept is None


def test_a_slanting_pull_is_no_shot():
    kept = watched(RECEIVER.x, 0.0, 0.4, -0.6).kept
    assert (kept.vx, kept.vy) == pytest.approx((0.0, -0.6))


def test_only_a_hard_ball_that_makes_for_a_wall_is_a_bank():
    shots = ((4.0, 4.0), (4.0, 0.5), (1.0, 1.0))
    assert [watched(-0.07, 0.0, *velocity).is_bank for velocity in shots] == [True, False, False]
