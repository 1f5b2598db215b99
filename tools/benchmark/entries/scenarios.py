"""The `scenario` command, with a ball that the 5-rods knock about."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmark.entries.timing import command, timed
from benchmark.figures import Figure

_STEPS_A_SECOND = 4


def measure(quick: bool, folder: Path) -> Iterator[Figure]:
    for seconds in (2, 6 if quick else 60):
        path = write_scenario(folder, seconds)
        for flags in ((), ("--trace",)):
            name = f"{' '.join(('scenario', *flags))}: {seconds} s"
            yield timed(name, partial(command, "scenario", path, "--json", *flags), 1 if quick else 3)


def write_scenario(folder: Path, seconds: int) -> Path:
    steps = (
        f'[[step]]\nat = {step / _STEPS_A_SECOND}\nrod = "{team}.midfield"\n'
        f"angle = {40 if step % 2 else -40}\nslide = {0.02 * (step % 3 - 1)}\n"
        for step in range(seconds * _STEPS_A_SECOND)
        for team in ("red", "blue")
    )
    path = folder / f"{seconds}.toml"
    ball = "[ball]\nposition = [0.0, 0.05]\nvelocity = [0.3, 0.5]\n"
    path.write_text(f"version = 1\nseconds = {seconds}\n{ball}{''.join(steps)}")
    return path
