"""Runs the timings, with the player's files in a folder of their own."""

import importlib.util
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from benchmark.entries import history, nights, replays, scenarios, sisters, start_up
from benchmark.figures import Effort, Figure
from tablefootball.core.errors import MachineError


def measure(effort: Effort) -> Iterator[Figure]:
    if sys.platform != "linux":
        raise MachineError("this part reads /proc, so it needs Linux")
    jobs = [job.measure for job in (start_up, scenarios, replays, sisters, nights, history)]
    if importlib.util.find_spec("gymnasium"):
        from benchmark.entries import environments

        jobs.append(environments.measure)
    else:
        yield Figure("environments", None, note='need Gymnasium: .venv/bin/pip install -e ".[gym]"')
    with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ):
        if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):  # or each process would compile its source
            os.environ["PYTHONPYCACHEPREFIX"] = scratch
        for job in jobs:
            folder = tempfile.mkdtemp(dir=scratch)
            os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
            yield from job(effort.quick, Path(folder))
