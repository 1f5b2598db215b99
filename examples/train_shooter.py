"""Trains a 3-rod against club's defence, compares it with a scripted one, and readies it for the window.

pip install ".[gym]" torch
python examples/train_shooter.py

Both pin the ball for a second, look once, and play a stroke with a person's keys. The learner tries strokes
on copies of the environment, and a small network learns how likely each is to score. See docs/learning.md.
"""

import copy
import sys
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

import gymnasium
import numpy as np

from tablefootball.gym import PolicyPlayer

DELAY, FRAME_SKIP = 0.23, 6  # it sees as late as club does, and a step is 0.1 s
ROUNDS, BALLS, STROKES_A_BALL, TRIES = 10, 280, 3, 600
WEIGHTS = "shooter.npz"

SHOOT, CATCH = 3, 9  # actions; 1 more slides up, and 2 more down
PIN, FOLLOW_THROUGH = [CATCH] * 10, [0] * 12
# For how many steps the ball is slid, and which way the shot is angled. Above 0 is towards the middle.
STROKES = [(0, -1), *product((0, 1, 2, 3, 4, 5), (0, 1)), (-2, 0), (-3, 0), (-3, 1)]

Layers = list[Any]  # the network's weights and biases, in turn


def places(observation: Any) -> Any:
    """The y of the ball, their keeper and their nearer defender, in metres, mirrored to the ball's side."""
    ball, keeper, defence = observation[[1, 27, 32]] * (0.35, 0.342, 0.167) * np.copysign(1, observation[1])
    return ball, keeper, min(defence - 0.175, defence + 0.175, key=lambda y: abs(y - 0.7 * ball))


def room(observation: Any, aim: int) -> float:
    """By how much a shot from here would clear the defender, the keeper and the post."""
    ball, keeper, defender = places(observation)
    target = min(ball - 0.077 * aim, 0.07) if aim else ball  # as the controls angle it
    at_defender, at_keeper = ball + (target - ball) * np.array((0.36, 0.79))
    return float(
        min(abs(at_defender - defender) - 0.025, abs(at_keeper - keeper) - 0.025, 0.09 - abs(target))
    )


def features(observation: Any) -> Any:
    ball, keeper, defender = places(observation)
    rooms = np.clip([room(observation, aim) / 0.015 for aim in (0, 1)], -2, 2)
    speeds = observation[[30, 35]] * np.copysign(10, observation[1])
    return np.array([ball / 0.06 - 1.7, keeper / 0.04, (defender - ball) / 0.04, *rooms, *speeds], np.float32)


def keys(observation: Any, stroke: int) -> list[int]:
    steps, aim = STROKES[stroke]
    inwards = -1 if observation[1] >= 0 else 1
    slide = (inwards if steps > 0 else -inwards) % 3
    return [slide] * abs(steps) + [SHOOT + inwards * aim % 3]


def scripted(observation: Any) -> int:
    """Shoots through the widest lane. If all are shut, it takes the ball across the goal first."""
    ball = places(observation)[0]
    aim = max((0, 1, -1) if ball < 0.07 else (0, 1), key=lambda aim: room(observation, aim))
    return STROKES.index((0, aim) if room(observation, aim) > 0 else (3 if ball < 0.13 else 4, 0))


def odds(layers: Layers, seen: Any) -> Any:
    """The network: each stroke's log odds of a goal. It takes NumPy's arrays, or PyTorch's."""
    for weights, biases in zip(layers[:-2:2], layers[1:-2:2], strict=True):
        seen = (seen @ weights + biases).clip(min=0)
    return seen @ layers[-2] + layers[-1]


def trained(layers: Layers, observation: Any) -> int:
    return int(odds(layers, features(observation)).argmax())


def make_env() -> Any:
    name = "tablefootball.gym:TableFootball/Shot-v0"
    return gymnasium.make(name, opponent="club", actions="keys", delay=DELAY, frame_skip=FRAME_SKIP)


def pinned(env: Any, seed: int) -> Any:
    env.reset(seed=seed)
    return [env.step(action)[0] for action in PIN][-1]


def scores(env: Any, observation: Any, stroke: int) -> float:
    for action in keys(observation, stroke) + FOLLOW_THROUGH:
        _, reward, ended, _, _ = env.step(action)
        if ended:
            break
    return float(reward)


def train(seed: int) -> Layers:
    import torch  # only training needs it

    torch.set_num_threads(1)  # the network is too small to gain from more
    env, dice, tried = make_env(), np.random.default_rng(seed), list[Any]()
    shapes = [(7, 64), (64,), (64, 64), (64,), (64, len(STROKES)), (len(STROKES),)]
    tensors = [torch.tensor(dice.normal(0, 0.1, shape)).float().requires_grad_() for shape in shapes]
    layers = [tensor.detach().numpy() for tensor in tensors]  # the same memory
    optimiser = torch.optim.Adam(tensors, lr=0.003, weight_decay=0.0005)
    for number in range(ROUNDS):
        for _ in range(BALLS):
            observation = pinned(env, int(dice.integers(TRIES, 2**31)))  # lower seeds are for the comparison
            view = features(observation)
            promise = odds(layers, view) + dice.gumbel(size=len(STROKES))  # chance makes it explore
            for stroke in np.argsort(promise)[-STROKES_A_BALL:]:
                tried.append((view, stroke, scores(copy.deepcopy(env), observation, stroke)))
        seen, strokes, goals = (torch.tensor(np.array(column)) for column in zip(*tried, strict=True))
        for _ in range(500):
            batch = torch.tensor(dice.integers(len(tried), size=512))
            guesses = odds(tensors, seen[batch])[torch.arange(512), strokes[batch]]
            optimiser.zero_grad()
            torch.nn.functional.binary_cross_entropy_with_logits(guesses, goals[batch].float()).backward()
            optimiser.step()
        share = goals[-BALLS * STROKES_A_BALL :].mean()
        print(f"round {number + 1} of {ROUNDS}: {share:.0%} of the strokes tried scored", flush=True)
    return layers


def results(choose: Callable[[Any], int], tries: int = TRIES) -> Any:
    """Each player gets the same balls."""
    env = make_env()
    looks = (pinned(env, seed) for seed in range(tries))
    return np.array([scores(env, observation, choose(observation)) for observation in looks])


class Shooter(PolicyPlayer):
    """Club plays the match, and the trained 3-rod takes over whenever the ball settles there."""

    actions, delay, frame_skip, roles, teammate = "keys", DELAY, FRAME_SKIP, (3,), "club"

    def __init__(self, *table_and_team: Any) -> None:
        super().__init__(*table_and_team)
        self.layers = list(np.load(WEIGHTS).values())
        self.plan: Iterator[int] = iter(())

    def act(self, observation: Any) -> int | None:
        self.observation = observation
        x, speed, is_live = observation[0] * 0.669, observation[3] * 10, observation[47]
        if not is_live or abs(x - 0.225) > 0.05:  # out of the 3-rod's reach
            self.plan = iter(())
            return None
        action = next(self.plan, None)
        if action is None and abs(speed) < 0.1:
            self.plan = self.pin_and_shoot()
            return next(self.plan)
        return action

    def pin_and_shoot(self) -> Iterator[int]:
        yield from PIN
        yield from keys(self.observation, trained(self.layers, self.observation))
        yield from FOLLOW_THROUGH


def main(seed: int = 0) -> None:
    layers = train(seed)
    np.savez(WEIGHTS, *layers)
    script, learner = results(scripted), results(lambda observation: trained(layers, observation))
    print(f"Goals from {TRIES} new balls, with 95% intervals:")
    for name, goals in (("scripted", script), ("trained", learner), ("gain", learner - script)):
        print(f"{name:9}{goals.mean():6.1%} +/- {1.96 * goals.std() / TRIES**0.5:.1%}")
    print(f'To play against it: tablefootball play --table reference --level "{__file__}:Shooter"')


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
