"""Verifying, opening and seeking in replays. A long one is a real recording, repeated end to end."""

import statistics
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from benchmark.entries.timing import command, cpu, in_milliseconds, timed
from benchmark.figures import REFERENCE, Figure, cpu_timed
from benchmark.launch import run_probe
from tablefootball.core.match.session import Session, new_lineup
from tablefootball.core.replay.blocks import MAX_HOURS, PAGE, Block, read_contents
from tablefootball.core.replay.notes import Notes
from tablefootball.core.replay.page import Page
from tablefootball.core.replay.reader import Replay, open_replay
from tablefootball.core.replay.recorder import Recorder
from tablefootball.core.ticks import TICK, TICK_RATE, TICKS_PER_DECISION
from tablefootball.games import load_game

_SEEKS = 300
_FRAME = 1 / 60
_SKIP = 3.0  # seconds, as the viewer's


def measure(quick: bool, folder: Path) -> Iterator[Figure]:
    played = 20 if quick else 240
    for seconds in (10, played):
        short = _record(folder / f"{seconds}.tfreplay", seconds)
        verify = partial(command, "replay", short, "--verify")
        yield timed(f"replay --verify: {seconds} s", verify, 1 if quick else 3)
    long = _repeated(short, folder / "long.tfreplay", 15 if quick else MAX_HOURS * 3600 // played)
    for path in (short, long):
        opening, replay = cpu_timed(partial(open_replay, path, load_game))
        name, chance = f"replay of {replay.end / 60:.3g} min", Random(1)
        yield in_milliseconds(f"{name}: open", opening)
        for way, times in {
            "a frame forwards": (replay.end / 2 + step * _FRAME for step in range(_SEEKS)),
            "a skip backwards": (-step * _SKIP % replay.end for step in range(_SEEKS)),
            "a far jump": (chance.uniform(0, replay.end) for _ in range(_SEEKS)),
        }.items():
            yield in_milliseconds(f"{name}: {way}", _mean_seek(replay, times))
        memory = run_probe("replay", str(path))["peak_megabytes"]
        yield Figure(f"{name}: peak memory", memory, "MB", note=f"file: {path.stat().st_size / 1e6:.1f} MB")


def _record(path: Path, seconds: int) -> Path:
    """Club against club, as the window records it."""
    game, setup = REFERENCE.game, REFERENCE.setup(games_to_win=99)
    with closing(Recorder(game, setup, path, in_window=True)) as recorder:
        session = Session(game, new_lineup(game, setup), [recorder])
        for _ in range(seconds * TICK_RATE // TICKS_PER_DECISION):
            session.advance(TICKS_PER_DECISION)
            recorder.heard(session.match.take_sounds())
    return path


def _repeated(source: Path, path: Path, times: int) -> Path:
    """It can be watched, but not verified."""
    contents = read_contents(source)
    length = contents.pages[-1].tick
    pages = [Page.from_bytes(block.content()) for block in contents.pages]
    notes = [Notes.from_bytes(page.notes) for page in pages]
    # Without the pages that take no time, such as the first.
    lasting = [(page, own) for page, own in zip(pages, notes, strict=True) if len(page.poses) > 1]
    blocks = [_later(page, own, lap * length) for lap in range(times) for page, own in lasting]
    path.write_bytes(contents._replace(pages=blocks, ending=None).to_bytes())
    return path


def _later(page: Page, notes: Notes, ticks: int) -> Block:
    poses, red, blue, sounds = tables = [rows.copy() for rows in page[:4]]
    for rows in tables:
        rows[:, 0] += ticks
    calls = [call.later_by(ticks * TICK) for call in notes.calls]
    later = Notes(calls, [(tick + ticks, hud) for tick, hud in notes.huds])
    return Block.of(PAGE, int(poses[-1, 0]), Page(poses, red, blue, sounds, later.to_bytes()).to_bytes())


def _mean_seek(replay: Replay, times: Iterable[float]) -> float:
    blend = replay.game.view(replay.setup).blend

    def show(time: float) -> object:
        return replay.sounds_between(time - _FRAME, time), replay.pose_at(time, blend), replay.hud_at(time)

    return statistics.fmean(cpu(partial(show, time)) for time in times)
