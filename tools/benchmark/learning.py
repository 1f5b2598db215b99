"""The work of a learner that has not learnt anything yet."""

from collections.abc import Callable

import gymnasium

from benchmark.physics import FRAME_RATE


def random_steps(table: str, seconds: int) -> Callable[[], None]:
    """The actions are drawn beforehand, so that only the environment is timed."""
    env = gymnasium.make("tablefootball.gym:TableFootball/Match-v0", opponent="idle", table=table)
    env.action_space.seed(0)
    actions = [env.action_space.sample() for _ in range(seconds * FRAME_RATE)]

    def run() -> None:
        env.reset(seed=0)
        for action in actions:
            _, _, ended, out_of_time, _ = env.step(action)
            if ended or out_of_time:
                env.reset()

    return run
