"""CPU time, with that of the processes which the work starts and ends."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from benchmark.figures import Figure


def cpu(work: Callable[[], object]) -> float:
    start = _clock()
    work()
    return _clock() - start


def timed(name: str, work: Callable[[], object], runs: int = 1) -> Figure:
    """The median of the runs."""
    return in_milliseconds(name, statistics.median(cpu(work) for _ in range(runs)))


def in_milliseconds(name: str, seconds: float) -> Figure:
    return Figure(name, 1000 * seconds, "ms")


def python(*arguments: object) -> None:
    subprocess.run([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, check=True)


def command(*arguments: object) -> None:
    python("-m", "tablefootball", *arguments)


def _clock() -> float:
    import resource  # Windows has none

    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime
