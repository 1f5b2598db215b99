"""Runs the chosen parts and prints their figures."""

import argparse
import os
import platform
import random
from collections.abc import Callable, Iterable, Iterator

from benchmark import (
    blind_drills,
    doubles,
    opponents,
    rulesets,
    scaling,
    skill,
    soak,
    sound,
    speed,
    tables,
    tour,
    weaknesses,
    window,
)
from benchmark.entries import part as entries
from benchmark.figures import Effort, Figure
from tablefootball import __version__
from tablefootball.cli.arguments import add_json, number, one_of, whole
from tablefootball.cli.output import print_json
from tablefootball.cli.parallel import usable_cores
from tablefootball.core.errors import MachineError

PARTS: dict[str, Callable[[Effort], Iterable[Figure]]] = {
    "speed": speed.measure,
    "recording": speed.measure_recording,
    "scaling": scaling.measure,
    "entries": entries.measure,
    "window": window.measure,
    "rest": window.measure_rest,
    "sound": sound.measure,
    "leaks": window.measure_leaks,
    "rods": opponents.measure_rods,
    "skill": skill.measure_people,
    "search": skill.measure_routines,
    "drills": blind_drills.measure,
    "tables": tables.measure,
    "rulesets": rulesets.measure,
    "doubles": doubles.measure,
    "tour": tour.measure,
    "weaknesses": weaknesses.measure,
    "sisters": opponents.measure_sisters,
    "soak": soak.measure,
}
_ONLY_WHEN_NAMED = ("leaks", "soak")
_SEEDS = 1_000_000
_SOAK_HOURS, _QUICK_SOAK_HOURS = 10.0, 0.05


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the game; idle threads would count as CPU time
    args = _arguments()
    hours = args.hours or (_QUICK_SOAK_HOURS if args.quick else _SOAK_HOURS)
    effort = Effort(args.quick, hours, args.jobs, args.table or skill.TABLES, args.seed)
    machine = f"{platform.platform()}, {usable_cores()} cores, Python {platform.python_version()}"
    if not args.json:
        print(f"Table Football {__version__} on {machine}")
    figures = []
    for part in args.parts or [part for part in PARTS if part not in _ONLY_WHEN_NAMED]:
        for figure in _figures(part, effort):
            figures.append({"part": part, **figure._asdict(), "met": figure.met})
            if not args.json:
                print(f"{part:11}{_line(figure)}", flush=True)
    missed = sum(figure["met"] is False for figure in figures)
    if args.json:
        print_json({"release": __version__, "machine": machine, "quick": args.quick, "figures": figures})
    else:
        print(f"Targets missed: {missed}")


def _figures(part: str, effort: Effort) -> Iterator[Figure]:
    try:
        yield from PARTS[part](effort)
    except MachineError as error:
        yield Figure("not measured", None, note=str(error))


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Measure the game against its targets.")
    parts = f"any of: {', '.join(PARTS)} (default: all but {' and '.join(_ONLY_WHEN_NAMED)}, which take long)"
    parser.add_argument("parts", nargs="*", type=one_of(PARTS), metavar="PART", help=parts)
    parser.add_argument("--quick", action="store_true", help="short runs, too noisy to quote")
    hours = f"of the soak, for each game and table (default: {_SOAK_HOURS:g})"
    parser.add_argument("--hours", type=number(0.001, 10_000), help=hours)
    jobs = "processes for the parts that are not timed (default: one for each core)"
    parser.add_argument("--jobs", type=whole(1, 61), default=usable_cores(), help=jobs)
    table = f"of skill and search; may be repeated (default: {', '.join(skill.TABLES)})"
    parser.add_argument("--table", action="append", type=one_of(skill.TABLES), help=table)
    seed = "of the search, to repeat one (default: a new one)"
    parser.add_argument("--seed", type=whole(0, _SEEDS), default=random.randrange(_SEEDS), help=seed)
    add_json(parser)
    return parser.parse_args()


def _line(figure: Figure) -> str:
    value = "-" if figure.value is None else f"{figure.value:.4g} {figure.unit}"
    bounds = (("at least", figure.at_least), ("at most", figure.at_most))
    target = " and ".join(f"{word} {bound:g}" for word, bound in bounds if bound is not None)
    verdict = {None: "", True: f"ok ({target})", False: f"MISSED ({target})"}[figure.met]
    return f"{figure.name:72} {value:20} {verdict} {figure.note}".rstrip()
