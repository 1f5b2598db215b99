"""Whole processes that do next to nothing."""

import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmark.entries.timing import command, in_milliseconds, python, timed
from benchmark.figures import Figure
from benchmark.launch import any_display, run_probe
from tablefootball.core.errors import MachineError

_FIRST_MATCH = "from tablefootball.api import Keys, Match; Match().step(Keys())"


def measure(quick: bool, folder: Path) -> Iterator[Figure]:
    """Each runs once beforehand, so that its source is compiled, as after an install."""
    runs = 1 if quick else 5
    for name, work in {
        "--version": partial(command, "--version"),
        "simulate": partial(command, "simulate", "--max-seconds=0.01"),
        "import tablefootball.api": partial(python, "-c", "import tablefootball.api"),
        "the first step of a Match": partial(python, "-c", _FIRST_MATCH),
    }.items():
        work()
        yield timed(f"start-up: {name}", work, runs)
    try:
        with any_display() as display:
            _, *times = (run_probe("start-up", display=display)["cpu"] for _ in range(1 + runs))
        yield in_milliseconds("start-up: the menu", statistics.median(times))
    except MachineError as error:
        yield Figure("start-up: the menu", None, note=str(error))
