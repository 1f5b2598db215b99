import warnings

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tablefootball.api import BallState, InputError, Match, RodState, play_match
from tablefootball.gym import PolicyPlayer
from tablefootball.gym.actions import KEY_SETS, RodTargets
from tablefootball.gym.observation import ObservationEncoder
from tests.gym.episodes import NAMES, at_random, episode, make


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "options", [{}, {"opponent": "club", "table": "tournament", "actions": "keys", "delay": 0.1}]
)
def test_gymnasiums_own_check(name, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(name, **options).unwrapped, skip_render_check=True)


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_repeats_exactly_and_its_recording_verifies(name, cli, tmp_path):
    env = make(name, opponent="novice", max_seconds=3)
    first, other = (episode(env, at_random(env, 1), seed)[0] for seed in (7, 8))
    again = episode(env, at_random(env, 1), 7, record=tmp_path / "episode")[0]
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    assert all(map(env.observation_space.contains, first))
    assert cli("replay", tmp_path / "episode", "--verify").status == 0


def test_blue_sees_and_acts_as_red_does_on_the_table_turned_round():
    match, dice = Match(), np.random.default_rng(0)
    ball, rods = (
        BallState(*dice.uniform(-0.1, 0.1, 9)),
        [RodState(*dice.uniform(-0.05, 0.05, 4)) for _ in range(8)],
    )
    now = match.snapshot._replace(ball=ball, rods=rods)
    turned = now._replace(
        ball=ball._replace(x=-ball.x, y=-ball.y, vx=-ball.vx, vy=-ball.vy),
        rods=tuple(rod._replace(slide=-rod.slide, slide_rate=-rod.slide_rate) for rod in reversed(rods)),
    )
    red, blue = (ObservationEncoder(match.table, team) for team in ("red", "blue"))
    assert np.array_equal(red.observe(now, ()), blue.observe(turned, ()))
    action = dice.uniform(-1, 1, 8)
    red, blue = (
        RodTargets(match.table, team, range(4), 180).command(action, now).rods for team in ("red", "blue")
    )
    assert [(rod.slide, rod.angle) for rod in red] == [(-rod.slide, rod.angle) for rod in blue]


@pytest.mark.parametrize(
    ("actions", "up"), [("rods", np.tile([1.0, 0.0], 4)), ("keys", KEY_SETS.index(("up",)))]
)
def test_in_self_play_one_policy_moves_both_teams_alike(actions, up):
    env = make("Match", opponent=lambda _: up, actions=actions, max_seconds=4)
    last = episode(env, lambda _: up, 0)[0][-1]
    own, other = last[7:27:5], last[27:47:5]
    assert (own.max(), other.min()) == pytest.approx((1, -1), abs=0.01)


def test_a_delay_gives_the_same_observations_later():
    prompt, late = (episode(make("Keeper", delay=delay), lambda _: (0, 0), 2)[0] for delay in (0, 0.1))
    assert np.array_equal(late[6:], prompt[:-6])
    assert np.array_equal(late[:6], prompt[[0] * 6])


def test_every_shot_beats_a_lifted_keeper_and_one_in_line_saves_most():
    def in_line(seen):
        table = env.unwrapped.table
        keeper = table.rod("red", 0)
        x, y = seen[0] * (table.length / 2 + table.goal_depth), seen[1] * table.width / 2
        return ((y + seen[4] / min(seen[3], -1e-3) * (keeper.x - x)) / (keeper.travel / 2), 0)

    env = make("Keeper")
    assert [episode(env, lambda _: (0, 0.5), seed)[1:] for seed in range(10)] == [(-1, ["Point Scored"])] * 10
    assert sum(episode(env, in_line, seed)[1] for seed in range(10)) >= 6


def test_an_opponent_takes_its_own_shot_at_the_keeper():
    rewards = [episode(make("Keeper", opponent="pro"), lambda _: (0, 0.5), seed)[1] for seed in range(4)]
    assert rewards.count(-1) >= 3


def test_a_shot_by_the_keys_can_score_and_the_same_from_a_spun_rod_is_called():
    env, shoot = make("Shot", actions="keys"), KEY_SETS.index(("shoot",))
    assert {episode(env, lambda _: shoot, seed)[1] for seed in range(12)} == {0, 1}

    def spin(seen):
        table, steps[0] = spun.unwrapped.table, steps[0] + 1
        rod, y = table.rod("red", 3), seen[1] * table.width / 2
        slide = min((y - offset for offset in rod.offsets), key=abs)
        return (slide / (rod.travel / 2), 0.1 if steps[0] < 20 else 1)

    spun, outcomes = make("Shot", turn=1080), []
    for seed in range(12):
        steps = [0]
        outcomes.append(episode(spun, spin, seed)[1:])
    assert (0, ["Illegal Spin"]) in outcomes
    assert not any(reward for reward, _ in outcomes)


def test_a_policy_plays_as_a_player():
    class Kicker(PolicyPlayer):
        actions, delay, steps = "keys", 0.2, 0

        def act(self, observation):
            self.steps += 1
            return KEY_SETS.index(("shoot",)) * (self.steps % 20 < 2)

    assert play_match("idle", Kicker, max_seconds=20).teams["blue"].shots


@pytest.mark.parametrize(
    ("actions", "action"), [("rods", [0.0]), ("rods", [np.nan] * 8), ("rods", None), ("keys", 99)]
)
def test_a_wrong_action_is_an_input_error(actions, action):
    env = make("Match", actions=actions).unwrapped
    env.reset()
    with pytest.raises(InputError, match="an action must be"):
        env.step(action)
