"""A user's program, whose output must not depend on the install. It passes loose types on purpose."""

import copy
import pickle
import random

import gymnasium
import numpy as np

from tablefootball.api import Command, Keys, Match, RodCommand, play_match

BUTTONS = ("up", "down", "shoot", "pass", "catch", "sideways", "bank", "left_kick", "right_catch", "confirm")


class Loose:
    def __init__(self, table, team):
        self.rods = [table.rod(team, role) for role in range(4)]

    def command(self, snapshot):
        y = np.float32(snapshot.ball.y if snapshot.ball else 0)
        return Command([RodCommand(y, snapshot.tick // 60 % 2 * 60) for _ in self.rods], ready=1)


def main():
    dice = random.Random(1)
    for controls in ("one-hand", "two-hands"):
        match = Match("club+pro", seed=1, table="american", controls=controls)
        for turn in range(40):
            keys = Keys(dice.sample(BUTTONS, 2), (0, dice.choice((0, 0.004))), right=(dice.choice((0, 1)), 0))
            for _ in range(12):
                match.step(keys)
            match = pickle.loads(pickle.dumps(match)) if turn % 8 == 0 else copy.deepcopy(match)
        print(match.snapshot[:3], match.held_roles)
    print(play_match(Loose, "novice", rules="standard-3", max_seconds=8))
    for name, options in (
        ("Match", {"speed_caps": 1, "turn": 400}),  # a compiled module takes no int for a bool
        ("Shot", {"actions": "keys", "opponent": "club"}),
        ("Keeper", {"frame_skip": np.int64(2), "delay": 0.1}),
    ):
        env = gymnasium.make(f"tablefootball.gym:TableFootball/{name}-v0", **options)
        env.action_space.seed(1)
        env.reset(seed=1)
        for _ in range(200):
            seen, _, ended, out_of_time, _ = env.step(env.action_space.sample())
            if ended or out_of_time:
                env = pickle.loads(pickle.dumps(env))
                env.reset()
        print(seen.tolist())


if __name__ == "__main__":
    main()
