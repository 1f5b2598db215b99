"""The training example's parts that need no PyTorch, and the teammate that it plays with."""

import runpy
from pathlib import Path

import numpy as np
import pytest

from tablefootball.api import InputError, Match, play_match
from tablefootball.gym import PolicyPlayer

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "train_shooter.py"))


def test_the_script_scores_more_than_a_blind_straight_shot():
    straight = EXAMPLE["CHOICES"].index((0, 0))
    results = EXAMPLE["results"]
    assert results(EXAMPLE["scripted"], 16).sum() > results(lambda *_: straight, 16).sum()


def test_exploring_tries_a_shot_at_each_look_and_then_goes_on_with_the_same_ball():
    layers = [np.zeros((9, len(EXAMPLE["CHOICES"]))), np.zeros(len(EXAMPLE["CHOICES"]))]
    steps = list(EXAMPLE["explore"](EXAMPLE["make_env"](), layers, np.random.default_rng(0)))
    shots, moves = steps[::2], steps[1::2]
    assert len(moves) > 1
    assert all(choice < EXAMPLE["SHOTS"] and goals in (0, 1) for _, choice, goals, _ in shots)
    for (*_, after), (view, *_) in zip(moves, shots[1:], strict=False):
        assert np.array_equal(after, view)


def test_the_shooter_plays_its_networks_stroke_in_a_match(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    biases = np.array([stroke == (0, 1) for stroke in EXAMPLE["CHOICES"]], float)
    np.savez(EXAMPLE["WEIGHTS"], np.zeros((9, len(biases))), biases)
    actions = []

    class Watched(EXAMPLE["Shooter"]):
        def act(self, observation):
            actions.append(super().act(observation))
            return actions[-1]

    result = play_match("idle", Watched, max_seconds=40)
    assert {action for action in actions if action in (3, 4, 5)} in ({4}, {5}, {4, 5})  # all angled
    assert result.teams["blue"].goals


def test_a_teammate_plays_the_other_rods_and_any_that_the_policy_leaves():
    class Keeper(PolicyPlayer):
        roles, teammate, action = (0,), "club", (0.5, 0.0)

        def act(self, observation):
            return self.action

    match = Match("idle")
    keeper, idler = Keeper(match.table, "red"), Keeper(match.table, "red")
    idler.action = None
    for _ in range(120):
        own, left = keeper.command(match.snapshot), idler.command(match.snapshot)
        match.step(left)
    assert own.rods[0].slide == match.table.rod("red", 0).travel / 4 != left.rods[0].slide
    assert own.rods[1:] == left.rods[1:]

    Keeper.teammate = "clubb"
    with pytest.raises(InputError, match="teammate is 'clubb'"):
        Keeper(match.table, "red")
