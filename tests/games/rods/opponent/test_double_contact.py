from random import Random

import pytest

from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.opponent.aiming import Aiming
from tablefootball.games.rods.opponent.build_up import BuildUp
from tablefootball.games.rods.opponent.clock import Clock
from tablefootball.games.rods.opponent.foresight import Foresight
from tablefootball.games.rods.opponent.levels import LEVELS
from tablefootball.games.rods.partnership import Share
from tablefootball.games.rods.referee.rulesets import RULESETS
from tablefootball.games.rods.snapshot import BallState, Possession, RodState, Snapshot
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, MIDFIELD
from tests.games.rods.bench import TOURNAMENT, rolling

BALL = BallState(TOURNAMENT.rod("red", DEFENCE).x, 0.1, TOURNAMENT.ball_radius, vy=0.3)


def restricted_by(mover):
    held = Possession(1, 11.0, True, 0, False, mover)
    return Snapshot(0, BALL, (RodState(),) * 8, possession=held, rules=RULESETS["standard-3"].in_force)


@pytest.mark.parametrize(("mover", "barred"), [((1, 1), True), ((1, 0), False)])
def test_the_receiver_is_barred_if_the_figure_that_stopped_the_ball_kicks_it(mover, barred):
    hand, level, seen = Hand(TOURNAMENT, TOURNAMENT.rod("red", DEFENCE)), LEVELS["club"], restricted_by(mover)
    hand.see(BallPath(TOURNAMENT, BALL), RodState(0.0, -20.0))
    aiming = Aiming(level, Random(0))
    aiming.watch(seen)
    build_up = BuildUp(hand, level, Random(0), aiming, Clock(seen, DEFENCE, 0.0))
    next(build_up._unless_hopeless(iter([RodCommand(0.0, 90.0, 0.0, 1000.0)]), build_up._has_missed_the_tap))
    assert build_up.is_barred == barred


@pytest.mark.parametrize(
    ("mover", "restricted", "unseen", "vx", "barred"),
    [
        (None, False, 1, 0.3, False),  # only the block
        ((3, 2), False, 0, 0.3, False),  # the same, and it has seen that
        (None, False, 2, 0.3, True),
        ((3, 2), False, 1, 0.3, True),
        ((3, 2), True, 0, 0.3, True),
        (None, False, 1, 0.03, True),  # the ball may be called stopped
    ],
)
def test_a_first_time_pass_may_be_caught_after_one_touch_at_most(mover, restricted, unseen, vx, barred):
    rod, level = TOURNAMENT.rod("red", MIDFIELD), LEVELS["club"]
    ball = rolling(TOURNAMENT, rod.x + 0.02, 0.0, vx)
    seen = restricted_by(None)._replace(ball=ball, possession=Possession(3, 9.0, restricted, 0, False, mover))
    hand, aiming = Hand(TOURNAMENT, rod), Aiming(level, Random(0))
    hand.see(BallPath(TOURNAMENT, ball), RodState(0.0, -40.0))
    aiming.watch(seen)
    assert BuildUp(hand, level, Random(0), aiming, Clock(seen, MIDFIELD, 0.0))._is_worked(unseen) == barred


@pytest.mark.parametrize(("y", "touches"), [(0.0, 1), (0.06, 0)])
def test_it_counts_the_touches_that_it_has_yet_to_see(y, touches):
    ball = rolling(TOURNAMENT, TOURNAMENT.rod("red", MIDFIELD).x + 0.1, y, -1.0)
    foresight = Foresight(TOURNAMENT, "red", (MIDFIELD,))
    for tick in range(0, TICK_RATE // 5, TICKS_PER_DECISION):
        foresight.remember(tick, (RodCommand(),) * 4)
    foresight.look(Snapshot(0, ball, (RodState(),) * 8, "live"), TICK_RATE // 5)
    assert foresight.unseen_touches() == touches


@pytest.mark.parametrize(("mover", "is_coming"), [((0, 2), False), ((1, 1), True)])
def test_a_forward_expects_no_pass_from_a_keeper_that_has_stopped_the_ball(mover, is_coming):
    share = Share("red", (MIDFIELD, ATTACK))
    share.follow(restricted_by(mover))
    assert share.pass_is_coming == is_coming
