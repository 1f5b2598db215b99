"""Trains a 3-rod against club's defence, compares it with two scripts, and readies it for the window.

pip install ".[gym]" torch
python examples/train_shooter.py

At each look a 3-rod waits, moves the ball or shoots, with a person's keys. The learner tries shots on copies
of the environment, and a small network learns what each choice is worth. See docs/learning.md.
"""

import copy
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import gymnasium
import numpy as np

from tablefootball.gym import PolicyPlayer

DELAY, FRAME_SKIP = 0.23, 6  # it sees as late as club does, and a step is 0.1 s
ROUNDS, BALLS, TRIES = 8, 110, 400
PATIENCE = 58  # steps, after which it must shoot
DISCOUNT = 0.99  # for each look, so that it does not wait for nothing
WEIGHTS = "shooter.npz"

SHOOT = 3  # an action; 1 more slides up, and 2 more down
# For how many steps the ball is slid towards the middle, and which way the shot is angled; None for no shot.
CHOICES = [(0, -1), (0, 0), (0, 1), (3, 0), (4, 1), (5, 0), (0, None), (2, None), (3, None)]
GET_SET, FOLLOW_THROUGH = [0] * 10, [0] * 20
SHOTS = 6  # they come first

Layers = list[Any]  # the network's weights and biases, in turn
Chooser = Callable[[Any, bool], int]  # from an observation, and whether it may still wait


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
    rooms = np.clip([room(observation, aim) / 0.015 for aim in (-1, 0, 1)], -2, 2)
    speeds = np.tanh(np.abs(observation[[4, 30, 35]]) * 50)
    return np.array([ball / 0.06 - 1.7, keeper / 0.04, (defender - ball) / 0.04, *rooms, *speeds], np.float32)


def keys(observation: Any, choice: int) -> list[int]:
    """Up to the next look, or the end of the shot."""
    steps, aim = CHOICES[choice]
    inwards = -1 if observation[1] >= 0 else 1
    slide = [inwards % 3] * steps
    if aim is None:
        return slide + [0] * (5 if steps else 2)
    return [*slide, SHOOT + inwards * aim % 3, *FOLLOW_THROUGH]


def scripted(observation: Any, may_wait: bool) -> int:
    """Shoots through the widest lane. If all are shut, it takes the ball across the goal and shoots."""
    ball = places(observation)[0]
    aim = max((0, 1, -1) if ball < 0.07 else (0, 1), key=lambda aim: room(observation, aim))
    return CHOICES.index((0, aim) if room(observation, aim) > 0 else (3, 0) if ball < 0.13 else (4, 1))


def patient(observation: Any, may_wait: bool) -> int:
    """The same, but it waits until all stands still, and a lane has 1 cm to spare."""
    is_still = np.abs(observation[[4, 30, 35]]).max() < 0.005
    is_open = max(room(observation, aim) for aim in (0, 1)) > 0.01
    if not may_wait or (is_still and is_open):
        return scripted(observation, may_wait)
    return CHOICES.index((0, None))


def odds(layers: Layers, seen: Any) -> Any:
    """The network: each choice's log odds of a goal. It takes NumPy's arrays, or PyTorch's."""
    for weights, biases in zip(layers[:-2:2], layers[1:-2:2], strict=True):
        seen = (seen @ weights + biases).clip(min=0)
    return seen @ layers[-2] + layers[-1]


def trained(layers: Layers, observation: Any, may_wait: bool) -> int:
    return int(odds(layers, features(observation))[: None if may_wait else SHOTS].argmax())


def make_env() -> Any:
    name = "tablefootball.gym:TableFootball/Shot-v0"
    return gymnasium.make(name, opponent="club", actions="keys", delay=DELAY, frame_skip=FRAME_SKIP)


def press(env: Any, actions: list[int]) -> tuple[Any, float | None]:
    """What is then seen, and the goals if the episode has ended."""
    for action in actions:
        observation, reward, ended, out_of_time, _ = env.step(action)
        if ended or out_of_time:
            return observation, float(reward)
    return observation, None


def play(env: Any, seed: int, choose: Chooser) -> float:
    """One ball. The first second is the defence's, to get set."""
    env.reset(seed=seed)
    (observation, goals), steps = press(env, GET_SET), len(GET_SET)
    while goals is None:
        choice = choose(observation, steps < PATIENCE)
        actions = keys(observation, choice)
        (observation, goals), steps = press(env, actions), steps + len(actions)
        if choice < SHOTS:
            break
    return goals or 0.0


def explore(env: Any, layers: Layers, dice: Any) -> Iterator[tuple[Any, int, float, Any]]:
    """One ball, with a shot tried at each look. Gives each view and choice, its goals, and the next view."""
    env.reset(seed=int(dice.integers(TRIES, 2**31)))  # lower seeds are for the comparison
    observation, goals = press(env, GET_SET)
    for _ in range(8):
        view = features(observation)
        promise = 2 * odds(layers, view) + dice.gumbel(size=len(CHOICES))  # chance makes it explore
        shot, move = int(promise[:SHOTS].argmax()), SHOTS + int(promise[SHOTS:].argmax())
        yield view, shot, press(copy.deepcopy(env), keys(observation, shot))[1] or 0.0, view
        observation, goals = press(env, keys(observation, move))
        yield view, move, -1.0 if goals is None else goals, features(observation)  # -1: play goes on
        if goals is not None:
            return


def train(seed: int) -> Layers:
    import torch  # only training needs it

    torch.set_num_threads(1)  # the network is too small to gain from more
    env, dice, tried = make_env(), np.random.default_rng(seed), list[Any]()
    shapes = [(9, 32), (32,), (32, 32), (32,), (32, len(CHOICES)), (len(CHOICES),)]
    tensors = [torch.tensor(dice.normal(0, 0.1, shape)).float().requires_grad_() for shape in shapes]
    layers = [tensor.detach().numpy() for tensor in tensors]  # the same memory
    optimiser = torch.optim.Adam(tensors, lr=0.003, weight_decay=0.0007)
    for number in range(ROUNDS):
        tried += [step for _ in range(BALLS) for step in explore(env, layers, dice)]
        seen, choices, goals, after = (torch.tensor(np.array(column)) for column in zip(*tried, strict=True))
        for _ in range(400):
            batch = torch.tensor(dice.integers(len(tried), size=512))
            later = DISCOUNT * odds(tensors, after[batch]).detach().max(1).values.sigmoid()
            worths = torch.where(goals[batch] < 0, later, goals[batch].float())
            guesses = odds(tensors, seen[batch])[torch.arange(512), choices[batch]]
            optimiser.zero_grad()
            torch.nn.functional.binary_cross_entropy_with_logits(guesses, worths).backward()
            optimiser.step()
        print(f"round {number + 1} of {ROUNDS}: {int((choices < SHOTS).sum())} shots tried", flush=True)
    return layers


def results(choose: Chooser, tries: int = TRIES) -> Any:
    """Each player gets the same balls."""
    env = make_env()
    return np.array([play(env, seed, choose) for seed in range(tries)])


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
            self.plan = self.possession()
            return next(self.plan)
        return action

    def possession(self) -> Iterator[int]:
        actions, steps, choice = GET_SET, 0, SHOTS
        while choice >= SHOTS:
            yield from actions
            steps += len(actions)
            choice = trained(self.layers, self.observation, steps < PATIENCE)
            actions = keys(self.observation, choice)
        yield from actions


def main(seed: int = 0) -> None:
    layers = train(seed)
    np.savez(WEIGHTS, *layers)
    goals = {"scripted": results(scripted), "patient": results(patient)}
    goals["trained"] = results(partial(trained, layers))
    goals |= {f"gain on {name}": goals["trained"] - goals[name] for name in ("scripted", "patient")}
    print(f"Goals from {TRIES} new balls, with 95% intervals:")
    for name, scored in goals.items():
        print(f"{name:17}{scored.mean():6.1%} +/- {1.96 * scored.std() / TRIES**0.5:.1%}")
    print(f'To play against it: tablefootball play --table reference --level "{__file__}:Shooter"')


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
