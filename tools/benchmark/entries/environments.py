"""Resets, vector environments and frames."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import gymnasium
import tomlkit

from benchmark.entries.scenarios import write_scenario
from benchmark.entries.timing import cpu, in_milliseconds, timed
from benchmark.figures import Figure
from tablefootball.core.errors import MachineError
from tablefootball.games.rods.table.file import load_table, table_content

_ID = "tablefootball.gym:TableFootball/{}-v0"
_ENVIRONMENTS = ("Match", "Keeper", "Shot")
_NEW_TABLES = 9


def measure(quick: bool, folder: Path) -> Iterator[Figure]:
    options = {"table": "european", "opponent": "pro", "scenario": write_scenario(folder, 2)}
    for name in _ENVIRONMENTS:
        with closing(gymnasium.make(_ID.format(name))) as env:
            yield timed(f"{name}-v0: reset", env.reset, 10 if quick else 100)
            yield timed(f"{name}-v0: reset with options", partial(env.reset, options=options), 20)
            tables = iter(_own_tables(folder / name))
            yield timed(f"{name}-v0: reset on a new table", partial(_reset_on_next, env, tables), _NEW_TABLES)
    for mode, count in product(("sync", "async"), (2, 8)):
        steps = (200 if quick else 4000) // count
        each = _each(partial(_step_vector, mode, count), steps) / count
        yield in_milliseconds(f"{count} of Keeper-v0, {mode}: a step of each", each)
    try:
        _render(1)  # so that the drawing process finds its source compiled
        yield timed("render: the first frame", partial(_render, 1))
        yield in_milliseconds("render: a later frame", _each(_render, 10 if quick else 200))
    except MachineError as error:
        yield Figure("render", None, note=str(error))


def _own_tables(folder: Path) -> list[Path]:
    """Each has a ball that no other has, so each is tried out before it is played on."""
    folder.mkdir()
    content, chance = table_content(load_table()), Random(folder.name)
    paths = [folder / f"{number}.toml" for number in range(_NEW_TABLES)]
    for path in paths:
        path.write_text(tomlkit.dumps({**content, "ball_mass": chance.uniform(0.02, 0.025)}))
    return paths


def _reset_on_next(env: gymnasium.Env[Any, Any], tables: Iterator[Path]) -> None:
    env.reset(options={"table": next(tables)})


def _each(work: Callable[[int], None], times: int) -> float:
    """Another process's time is known only once it has ended, so that of starting it is taken off."""
    return (cpu(partial(work, 1 + times)) - cpu(partial(work, 1))) / times


def _step_vector(mode: str, count: int, steps: int) -> None:
    envs: Any = gymnasium.make_vec(_ID.format("Keeper"), count, mode)
    with closing(envs):
        envs.reset(seed=0)
        envs.action_space.seed(0)
        action = envs.action_space.sample()
        for _ in range(steps):
            envs.step(action)


def _render(frames: int) -> None:
    with closing(gymnasium.make(_ID.format("Match"), opponent="club", render_mode="rgb_array")) as env:
        env.reset(seed=0)
        for _ in range(frames):
            env.step(env.action_space.sample())
            env.render()
