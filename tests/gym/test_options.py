import json

import numpy as np
import pytest

from tablefootball.api import InputError, play_match
from tablefootball.gym import PolicyPlayer
from tablefootball.gym.actions import KEY_SETS
from tests.gym.episodes import NAMES, at_random, episode, make

LIFTED = np.tile([0.0, 0.5], 4)
OPEN_GOAL = """
version = 1
seconds = 1
rules = "{rules}"
rods.all = {{ angle = 90 }}
ball = {{ position = [0.56, 0.08], velocity = [2.0, 0.0] }}
"""
REBOUNDS = """
version = 1
seconds = 1
ball = { position = [0.13, 0.0], velocity = [-1.5, 0.0] }
"""


@pytest.fixture
def written(tmp_path):
    def write(text):
        (path := tmp_path / "start.toml").write_text(text)
        return path

    return write


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("options", [{"table": "home"}, {"opponent": "pro"}, {"scenario": REBOUNDS}])
def test_an_option_is_the_keyword_for_one_episode(name, options, written):
    if "scenario" in options:
        options = {"scenario": written(REBOUNDS)}
    env, made_so = make(name, max_seconds=0.5), make(name, max_seconds=0.5, **options)
    before, during, after = (episode(env, at_random(env, 0), 1, **each)[0] for each in ({}, options, {}))
    assert np.array_equal(during, episode(made_so, at_random(made_so, 0), 1)[0])
    assert np.array_equal(before, after)
    assert not np.array_equal(before, during)


@pytest.mark.parametrize("rules", ["standard", "none"])
def test_a_scenarios_goal_is_rewarded_within_a_long_step(rules, written, cli, tmp_path):
    env, scenario = make("Shot", frame_skip=500), written(OPEN_GOAL.format(rules=rules))
    env.reset(options={"scenario": scenario, "record": tmp_path / "goal"})
    _, reward, ended, out_of_time, info = env.step((0, 0.5))
    assert (reward, ended, out_of_time, info["score"]) == (1, True, False, (1, 0))
    assert cli("replay", tmp_path / "goal", "--verify").status == 0


def test_a_table_replaces_the_scenarios(written):
    env = make("Match", scenario=written(REBOUNDS))
    env.reset(options={"table": "home"})
    assert env.unwrapped.table == make("Match", table="home").unwrapped.table


def test_touches_are_a_scenarios_contacts_and_possession_follows_the_ball(written, cli):
    scenario = written(REBOUNDS)
    contacts = [each["with"] for each in json.loads(cli("scenario", scenario, "--json").out)["contacts"]]
    expected = [sum(name.startswith(team) for name in contacts) for team in ("red", "blue")]
    env = make("Match", scenario=scenario, frame_skip=3)
    env.reset()
    steps = [env.step(np.zeros(8)) for _ in range(20)]
    assert np.sum([step[4]["touches"] for step in steps], axis=0).tolist() == expected != [0, 0]
    holders = [step[4]["possession"] for step in steps]
    assert [{"red": 1, "blue": -1, None: 0}[team] for team in holders] == [step[0][48] for step in steps]
    assert any(holders)


@pytest.mark.parametrize(
    "options", [{"delay": 0.05}, {"actions": "keys"}, {"actions": "keys", "controls": "two-hands"}]
)
@pytest.mark.parametrize("name", NAMES)
def test_a_skipping_step_is_so_many_plain_ones(name, options):
    options = {**options, "opponent": "novice", "max_seconds": 1.75}
    skipping, plain = make(name, frame_skip=4, **options), make(name, **options)
    skipping.action_space.seed(0)
    actions = [skipping.action_space.sample() for _ in range(27)]
    once, four_times = iter(actions), iter(np.repeat(actions, 4, axis=0))
    seen, *outcome = episode(skipping, lambda _: next(once), 3)
    all_seen, *same_outcome = episode(plain, lambda _: next(four_times), 3)
    assert np.array_equal(seen, [*all_seen[:-1:4], all_seen[-1]])
    assert outcome == same_outcome


@pytest.mark.parametrize(("cap", "share"), [(-1, 0.01), (-0.8, 0.1)])
def test_a_speed_cap_is_a_share_of_the_tables_limit(cap, share):
    env = make("Keeper", speed_caps=True, max_seconds=0.2)
    sliding, turning = (episode(env, lambda _, a=a: a, 0)[0] for a in ((1, 0, cap, 1), (0, 1, 1, cap)))
    assert (sliding[:, 10].max(), turning[:, 11].max()) == pytest.approx((share, share), rel=0.01)


def test_the_highest_caps_change_nothing():
    capped = episode(make("Keeper", speed_caps=True), lambda _: (1, 1, 1, 1), 0)[0]
    assert np.array_equal(capped, episode(make("Keeper"), lambda _: (1, 1), 0)[0])


@pytest.mark.parametrize(
    ("name", "setting"), [("Shot", {"assists": False}), ("Keeper", {"keeper": "automatic"})]
)
def test_a_persons_setting_takes_effect(name, setting):
    shoot = KEY_SETS.index(("shoot",))
    usual, changed = (
        episode(make(name, actions="keys", **each), lambda _: shoot, 0) for each in ({}, setting)
    )
    assert not np.array_equal(usual[0], changed[0])


@pytest.mark.parametrize(
    ("name", "controls", "held"),
    [
        ("Shot", "one-hand", [0, 0, 0, 1]),
        ("Keeper", "one-hand", [1, 0, 0, 0]),
        ("Shot", "two-hands", [0, 0, 1, 1]),
        ("Keeper", "two-hands", [1, 1, 0, 0]),
    ],
)
def test_the_first_observation_marks_the_rods_that_the_keys_hold(name, controls, held):
    first, _ = make(name, actions="keys", controls=controls).reset(seed=1)
    assert first[51:].tolist() == held


def test_each_of_two_hands_slides_its_own_rod_and_they_can_score():
    env = make("Shot", actions="keys", controls="two-hands", assists=False, max_seconds=0.5)
    last = episode(env, lambda _: (1, 0, 2, 0, 0), 0)[0][-1]
    assert (last[51:].tolist(), np.sign(last[7:27:5]).tolist()) == ([0, 0, 1, 1], [0, 0, 1, -1])
    env = make("Shot", actions="keys", controls="two-hands", max_seconds=2)
    assert any(episode(env, lambda _: (0, 0, 0, 1, 0), seed)[1] for seed in range(12))
    for action in (3, (0, 0, 0, 0), (3, 0, 0, 0, 0), (0.5, 0, 0, 0, 0)):
        with pytest.raises(InputError, match="an action must be"):
            env.step(action)


def test_a_policy_is_asked_once_a_step_as_an_opponent_and_as_a_player():
    asked = []

    class Skipper(PolicyPlayer):
        actions, frame_skip, settings = "keys", 4, {"controls": "two-hands"}

        def act(self, observation):
            asked.append(observation[51:].sum())
            return (0, 0, 0, 0, 0)

    play_match("idle", Skipper, max_seconds=1)
    env = make("Match", actions="keys", controls="two-hands", frame_skip=4, max_seconds=1)
    episode(env, at_random(env, 0), 0, opponent=lambda seen: Skipper.act(None, seen))
    assert asked == [2] * 30


@pytest.mark.parametrize(
    "options",
    [
        {"actions": "feet"},
        {"delay": -1},
        {"speed": 2},
        {"frame_skip": 0},
        {"frame_skip": 1.5},
        {"speed_caps": "yes"},
        {"assists": False},
        {"controls": "two-hands"},
        {"actions": "keys", "assists": "some"},
        {"actions": "keys", "aim_guide": "off"},
        {"actions": "keys", "turn": 360},
        {"actions": "keys", "speed_caps": True},
        {"actions": "keys", "controls": "two-hands", "keeper": "automatic"},
    ],
)
def test_a_keyword_that_is_wrong_or_has_no_effect_is_named(options):
    with pytest.raises(InputError, match=[*options][-1]):
        make("Match", **options)


@pytest.mark.parametrize("opponent", ["nobody", 3, ["pro"], object(), object, lambda table, team: None])
def test_a_wrong_opponent_is_named(opponent):
    with pytest.raises(InputError, match=r"^opponent is"):
        make("Match", opponent=opponent)
    with pytest.raises(InputError, match=r"^opponent is"):
        make("Match").reset(options={"opponent": opponent})


def test_an_opponents_wrong_action_is_not_laid_on_the_learner():
    with pytest.raises(InputError, match="the opponent's policy"):
        episode(make("Keeper", opponent=lambda _: (0, 0)), lambda _: (0, 0), 0)


@pytest.mark.parametrize("options", [{"delay": 1}, {"table": "none such"}, {"scenario": 3}, ["table"]])
def test_a_refused_reset_leaves_the_episode_running(options, cli, tmp_path):
    env, twin = make("Match", record=tmp_path / "kept"), make("Match")
    for each in (env, twin):
        each.reset(seed=0)
        each.step(LIFTED)
    with pytest.raises(InputError):
        env.reset(options=options)
    assert np.array_equal(env.step(LIFTED)[0], twin.step(LIFTED)[0])
    env.close()
    assert cli("replay", tmp_path / "kept", "--verify").status == 0
