from math import e
from operator import neg
from random import Random

import pytest

from tablefootball.games.rods.opponent.habits import Habits, soft_best


def belief(habits, y, kind="shot"):
    counts, chances = [(1.0, 0), *habits.counts(kind, y)], {}
    for count, act in counts:
        chances[act] = chances.get(act, 0.0) + count / sum(count for count, _ in counts)
    return chances


@pytest.mark.parametrize("learning", [0.1, 0.6, 0.9])
def test_one_act_wins_its_share_of_the_belief_in_its_own_kind_of_situation(learning):
    habits = Habits(learning, neg)
    habits.note("shot", 0.1, 7)
    assert belief(habits, 0.1) == pytest.approx({0: 1 - learning, 7: learning})
    assert belief(habits, 0.1, "pass") == {0: 1.0}


def test_an_act_counts_for_less_further_off_and_is_mirrored_on_the_other_side():
    habits = Habits(0.5, neg)
    habits.note("shot", 0.1, 7)
    assert belief(habits, 0.1)[7] > belief(habits, 0.15)[7] > belief(habits, 0.3)[7] > 0
    assert belief(habits, 0.1)[7] > belief(habits, -0.1)[-7] > 0


def test_a_new_habit_outweighs_an_old_one_that_was_played_more_often():
    habits = Habits(1.0, neg)
    for act in [1] * 30 + [2] * 5:
        habits.note("shot", 0.1, act)
    chances = belief(habits, 0.1)
    assert chances[2] > chances[1] > chances[0] > 0


def test_an_option_that_pays_one_softness_less_is_drawn_e_times_less_often():
    chance = Random(0)
    drawn = [soft_best("ab", (0.5, 0.3), 0.2, chance) for _ in range(4000)]
    assert drawn.count("a") / drawn.count("b") == pytest.approx(e, rel=0.1)
