"""How `simulate` grows with ten times the matches, and how it spreads over the cores."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from benchmark.figures import Effort, Figure
from benchmark.launch import run_probe


class _Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def measure(effort: Effort) -> Iterator[Figure]:
    matches, seconds = (1, 10) if effort.quick else (4, 60)
    start_up = _simulate(1, 0.01, 1)
    few, many = _simulate(matches, seconds, 1), _simulate(10 * matches, seconds, 1)
    growth = (many.cpu - start_up.cpu) / (few.cpu - start_up.cpu)
    yield Figure("simulate: start-up", start_up.cpu, "s of CPU")
    yield Figure(f"CPU time of {10 * matches} matches over {matches}, less start-up", growth, at_most=11)
    yield Figure(f"peak memory of {matches} matches", few.megabytes, "MB")
    yield Figure(
        f"peak memory of {10 * matches} matches over {matches}", many.megabytes / few.megabytes, at_most=1.05
    )
    spread = _simulate(10 * matches, seconds, effort.jobs)
    yield Figure(f"speed-up from {effort.jobs} processes", many.wall / spread.wall)


def _simulate(matches: int, seconds: float, jobs: int) -> _Cost:
    flags = [f"--matches={matches}", f"--max-seconds={seconds}", f"--jobs={jobs}", "--json"]
    start = time.perf_counter()
    report = run_probe("simulate", *flags)
    return _Cost(report["cpu"], time.perf_counter() - start, report["peak_megabytes"])
