"""Runs a probe in a process of its own, with fresh settings, so that its time and memory are the game's."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tablefootball.core.errors import MachineError

_TOOLS = Path(__file__).resolve().parent.parent


def run_probe(*arguments: str, display: str = "") -> dict[str, Any]:
    if sys.platform != "linux":
        raise MachineError("this part reads /proc, so it needs Linux")
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder, "DISPLAY": display}
        command = [sys.executable, "-m", "benchmark.probe", *arguments]
        done = subprocess.run(command, cwd=_TOOLS, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise MachineError(f"the probe '{' '.join(arguments)}' failed: {done.stderr.strip()}")
    report: dict[str, Any] = json.loads(done.stdout.splitlines()[-1])
    return report


@contextmanager
def any_display() -> Iterator[str]:
    """The user's own, or else a virtual one."""
    if display := os.environ.get("DISPLAY"):
        yield display
        return
    if not shutil.which("Xvfb"):
        raise MachineError("there is no display; on Debian or Ubuntu, install xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
