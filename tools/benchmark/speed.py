"""Speeds as multiples of real time, from CPU time on one core: the best of three runs."""

import copy
import importlib.util
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean

import tomlkit

from benchmark import physics
from benchmark.figures import (
    FLICK,
    PUSH_KICK,
    VENUES,
    Effort,
    Figure,
    MatchParts,
    cpu_timed,
    percent,
)
from tablefootball.api import Command, Keys, Match, play_match
from tablefootball.cli.doctor import is_compiled
from tablefootball.core.match.session import Session, new_lineup
from tablefootball.core.match.simulation import play_out
from tablefootball.core.replay.recorder import Recorder
from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.table.file import find_table, load_table

_SPEED = "x real time"
_RUNS = 3
_STEPS = TICK_RATE // TICKS_PER_DECISION  # a second
# Over MuJoCo's physics: plain, and compiled.
_TARGETS = {"whole match": (0.5, 2), "Match-v0": (None, 4), "Match with Keys v club": (None, 1.2)}
# The most that a table file allows: the solver then needs the most passes.
_AWKWARD: dict[str, dict[str, float]] = {
    "rod": {"mass": 5, "inertia": 0.005},
    "figure": {"friction": 1},
    "wall": {"friction": 1},
    "field": {"friction": 0.6},
}


def measure(effort: Effort) -> Iterator[Figure]:
    seconds = 15 if effort.quick else 180
    for parts in VENUES:
        whole = _speed(seconds, partial(_play, parts, seconds))
        yield Figure(f"{parts}: whole match, club v club", whole, _SPEED)
        if parts.table:
            yield from _rod_physics(parts, seconds, whole)
            yield _awkward(parts, seconds)
        else:
            work = {PUSH_KICK: physics.run_push_kick, FLICK: physics.run_flick}[parts]
            yield Figure(
                f"{parts}: physics alone, never at rest", _speed(seconds, partial(work, seconds)), _SPEED
            )
    yield from _saving(seconds)


def measure_recording(effort: Effort) -> Iterator[Figure]:
    for parts in VENUES:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "match"
            for in_window in (False, True):
                plain, recorded, seconds = _side_by_side(parts, path, in_window, 20 if effort.quick else 3600)
                if not in_window:
                    yield Figure(
                        f"{parts}: recording adds", percent(recorded - plain, plain), "%", at_most=10
                    )
                name = f"{parts}: replay of a {'window' if in_window else 'simulated'} match"
                yield Figure(name, path.stat().st_size / 1e6, "MB", at_most=5, note=f"for {seconds:.0f} s")


def _rod_physics(parts: MatchParts, seconds: int, whole: float) -> Iterator[Figure]:
    table, stretches = load_table(parts.table), physics.live_stretches(parts, seconds)
    yield Figure(
        f"{parts}: physics alone", _speed(seconds, partial(physics.run_rods, table, stretches)), _SPEED
    )
    name = f"{parts}: MuJoCo's physics at 1 kHz"
    if not importlib.util.find_spec("mujoco"):
        yield Figure(name, None, note='needs MuJoCo: .venv/bin/pip install -e ".[bench]"')
        return
    from benchmark.peer import Peer

    peer = _speed(seconds, Peer(table, stretches).run)
    yield Figure(name, peer, _SPEED)
    from benchmark.learning import random_steps

    stepped = _speed(seconds, random_steps(parts.table, seconds))
    yield Figure(f"{parts}: Match-v0, random actions, idle opponent", stepped, _SPEED)
    keyed = _speed(seconds, partial(_play_keys, parts.table, _random_keys(seconds)))
    yield Figure(f"{parts}: Match with random Keys v club", keyed, _SPEED)
    compiled = is_compiled()
    for (name, targets), speed in zip(_TARGETS.items(), (whole, stepped, keyed), strict=True):
        note = "compiled" if compiled else "plain"
        yield Figure(f"{parts}: {name} over MuJoCo's physics", speed / peer, "", targets[compiled], note=note)


def _random_keys(seconds: int) -> list[Keys]:
    """Each is held for a twentieth to a third of a second."""
    dice, steps = random.Random(0), list[Keys]()
    while len(steps) < seconds * _STEPS:
        held = {dice.choice(("up", "down", "")), dice.choice(("shoot", "pass", "catch", "sideways", "", ""))}
        steps += [Keys(held - {""} | {"confirm"} if dice.random() < 0.1 else held - {""})] * dice.randint(
            3, 20
        )
    return steps[: seconds * _STEPS]


def _play_keys(table: str, steps: list[Keys]) -> None:
    match = Match("club", seed=1, table=table, games_to_win=99)
    for keys in steps:
        match.step(keys)


def _awkward(parts: MatchParts, seconds: int) -> Figure:
    document = tomlkit.parse(find_table(parts.table).read_text("utf-8"))
    for section, values in _AWKWARD.items():
        document[section] = {**document.unwrap()[section], **values}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "awkward.toml"
        path.write_text(tomlkit.dumps(document), "utf-8")
        awkward, usual = (
            _speed(
                seconds,
                partial(play_match, "club", "club", table=table, max_seconds=seconds, games_to_win=99),
            )
            for table in (str(path), parts.table)
        )
    return Figure(f"{parts}: cost with the heaviest rods and most friction", usual / awkward, "x", at_most=2)


def _saving(seconds: int) -> Iterator[Figure]:
    """Once a second in open play, against the mean step of the same match."""
    for blue, by_keys in product(("club", "idle"), (True, False)):
        match = Match(blue, seed=1, games_to_win=99)
        stepping, saving = 0.0, []
        for _ in range(seconds):
            stepping += cpu_timed(partial(_step_a_second, match, by_keys))[0]
            if match.snapshot.phase == "live":
                saving.append(cpu_timed(partial(copy.deepcopy, match))[0])
        name = f"Match with {'Keys' if by_keys else 'Commands'} v {blue}: save and restore"
        steps = fmean(saving) / (stepping / seconds / _STEPS)
        yield Figure(name, steps, "steps", at_most=10, note=f"{1000 * fmean(saving):.2f} ms")


def _step_a_second(match: Match, by_keys: bool) -> None:
    for step in range(_STEPS):
        match.step(Keys(("shoot",) if step == 0 else ()) if by_keys else Command())


def _speed(seconds: float, work: Callable[[], object]) -> float:
    return seconds / min(cpu_timed(work)[0] for _ in range(_RUNS))


def _play(parts: MatchParts, seconds: float) -> None:
    play_out(parts.game, new_lineup(parts.game, parts.setup(games_to_win=99)), seconds)


def _side_by_side(
    parts: MatchParts, path: Path, in_window: bool, most_seconds: int
) -> tuple[float, float, float]:
    """CPU time for one match without and with a recorder, and its length.

    The two take turns, a second at a time, so that a change in the machine's load falls on both alike.
    """
    game, setup = parts.game, parts.setup()
    recorder = Recorder(game, setup, path, in_window)
    sessions = [Session(game, new_lineup(game, setup), observers) for observers in ([], [recorder])]
    match, spent = sessions[1].match, [0.0, 0.0]
    while not match.over and match.ticks < most_seconds * TICK_RATE:
        # Whichever goes second finds the processor's caches warm, so they swap.
        for index in (0, 1) if match.ticks // TICK_RATE % 4 < 2 else (1, 0):
            start = time.process_time()
            sessions[index].advance(TICK_RATE)
            spent[index] += time.process_time() - start
        recorder.heard(match.take_sounds())
    recorder.close()
    return spent[0], spent[1], match.ticks / TICK_RATE
