"""Writes a match to a file as it is played, a page at a time, so that a crash costs one page at most."""

import errno
import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from tablefootball.core.files.printable import visible
from tablefootball.core.files.storage import claimed, reason, write_atomically
from tablefootball.core.game import TICK_RATE, TICKS_PER_DECISION, AnyGame, Match
from tablefootball.core.hud import Hud
from tablefootball.core.options import Setup
from tablefootball.core.replay.blocks import ENDING, HEADER, PAGE, REPLAY, Block, Budget, Contents, LimitError
from tablefootball.core.replay.notes import Ending, Header, Notes
from tablefootball.core.replay.page import Page, Rows, packed, pose_rows, rows_of, sound_row
from tablefootball.core.session import STEPS_PER_UNIT
from tablefootball.core.sounds import Sound
from tablefootball.core.teams import TEAMS, Team

_PAGE_SECONDS_IN_WINDOW = 2
_PAGE_SECONDS_SIMULATED = 4  # fewer, longer pages cost less time
_TICKS_PER_CAPTION = TICK_RATE
_TICKS_PER_GLANCE = TICK_RATE // 10
_SHARP_BEND = 0.25 * STEPS_PER_UNIT  # how far from a straight line any number of a pose strays in a hit
_FINE_FRAMES_PER_PAGE = 8  # bounds the file's size, however much the ball rattles


class Recorder:
    """A session's observer. It never stops a match: when it cannot go on, it says why in `failure`.

    In the window there is time to look at every tick, and to keep them all round the hardest hits, for slow
    motion. There the shell takes the match's sounds, and passes them to `heard`. In a simulation, where
    time counts, a table that stands still gets only a glance now and then, until the next command.
    """

    def __init__(
        self, game: AnyGame, setup: Setup, path: Path, in_window: bool = False, is_its_own: bool = False
    ) -> None:
        """`is_its_own` says that no other copy of the game can know the path, so that it needs no lock."""
        self._is_its_own = is_its_own
        self.path = path
        self.failure: str | None = None
        self.ticks_between = 1 if in_window else TICKS_PER_DECISION
        self._in_window = in_window
        self._ticks_per_page = TICK_RATE * (_PAGE_SECONDS_IN_WINDOW if in_window else _PAGE_SECONDS_SIMULATED)
        self._header = Header.starting_now(setup, game.engine_version)
        self._budget = Budget()
        self._claim = ExitStack()
        self._opening = b""  # how our file starts
        self._size = 0
        self._match: Match[Any, Any] | None = None
        self._closed = self._is_dozing = False
        self._calls_written = self._calls_seen = 0
        self._hud: Hud | None = None
        self._ticks: list[int] = []
        self._poses: list[bytes] = []
        self._commands: dict[Team, list[Sequence[int]]] = {team: [] for team in TEAMS}
        self._sounds: list[Sequence[int]] = []
        self._huds: list[tuple[int, Hud]] = []

    def commanded(self, tick: int, team: Team, steps: Sequence[int]) -> None:
        if self._closed:
            return
        if self._is_dozing and self._match and tick > self._ticks[-1]:
            self._look(self._match)
        self._is_dozing = False
        self._commands[team].append((tick, *steps))

    def heard(self, sounds: Sequence[Sound]) -> None:
        if self._match and not self._closed:
            self._sounds += [sound_row(self._match.ticks, sound) for sound in sounds]

    def advanced(self, match: Match[Any, Any]) -> None:
        if self._closed or (self._is_dozing and match.ticks % _TICKS_PER_GLANCE and not match.over):
            return
        first, self._match = self._match is None, match
        self._look(match)
        if first:
            self._write(Block.of(HEADER, 0, self._header.to_bytes()), self._turn_page(match))
        if match.over:
            self.close()
        elif self._ticks[-1] - self._ticks[0] >= self._ticks_per_page:
            self._write(self._turn_page(match))

    def close(self) -> None:
        match = self._match
        if match and not self._closed:
            if match.ticks > self._ticks[-1]:
                self._look(match)
            self._write(self._turn_page(match), Block.of(ENDING, match.ticks, Ending.of(match).to_bytes()))
        self._stop()

    def _stop(self) -> None:
        self._closed = True
        self._claim.close()

    def _look(self, match: Match[Any, Any]) -> None:
        tick, pose = match.ticks, packed(match.pose())
        if not self._in_window:
            self._is_dozing = self._poses[-1:] == [pose]
            if sounds := match.take_sounds():
                self.heard(sounds)
        self._ticks.append(tick)
        self._poses.append(pose)
        if tick % _TICKS_PER_CAPTION == 0 or len(match.calls) > self._calls_seen:
            self._calls_seen = len(match.calls)
            shown = match.hud(())
            if (hud := Hud(shown.score, shown.notes, shown.caption)) != self._hud:
                self._hud = hud
                self._huds.append((tick, hud))

    def _turn_page(self, match: Match[Any, Any]) -> Block:
        poses = pose_rows(self._ticks, self._poses)
        page = Page(
            _thinned(poses) if self._in_window else poses,
            rows_of(self._commands["red"]),
            rows_of(self._commands["blue"]),
            rows_of(self._sounds),
            Notes(match.calls[self._calls_written :], self._huds).to_bytes(),
        )
        self._calls_written = len(match.calls)
        del self._ticks[:-1], self._poses[:-1]
        self._commands, self._sounds, self._huds = {team: [] for team in TEAMS}, [], []
        return Block.of(PAGE, match.ticks, page.to_bytes())

    def _write(self, *blocks: Block) -> None:
        try:
            for block in blocks:
                self._budget.spend(block)
            if blocks[0].kind == HEADER:
                self._begin(Contents(blocks[0], blocks[1:], None).to_bytes())
            else:
                self._append(b"".join(block.to_bytes() for block in blocks))
        except (OSError, LimitError) as error:
            what = "has stopped" if self._size else "could not start"
            self.failure = f"Recording to {visible(self.path)} {what}: {reason(error)}."
            self._stop()

    def _begin(self, content: bytes) -> None:
        if not self._is_its_own:
            self._claim.enter_context(claimed(self.path))
        write_atomically(self.path, content, REPLAY)
        self._opening, self._size = content, len(content)

    def _append(self, content: bytes) -> None:
        # Not "ab", which would make a file with no header if ours had been deleted meanwhile.
        with self.path.open("r+b") as file:
            if file.read(len(self._opening)) != self._opening or file.seek(0, os.SEEK_END) != self._size:
                raise OSError(errno.EBUSY, "another copy of the game, or another program, has written to it")
            file.write(content)
        self._size += len(content)


def _thinned(poses: Rows) -> Rows:
    """From a pose a tick, keep one a frame, and all of those frames that a straight line fits worst."""
    frames = (len(poses) - 1) // TICKS_PER_DECISION
    covered = frames * TICKS_PER_DECISION
    ends = poses[: covered + 1 : TICKS_PER_DECISION]
    fractions = np.arange(TICKS_PER_DECISION)[:, None] / TICKS_PER_DECISION
    straight = ends[:-1, None] + (ends[1:] - ends[:-1])[:, None] * fractions
    bends = np.abs(poses[:covered].reshape(straight.shape) - straight).max(axis=(1, 2))
    worst = np.argsort(-bends)[:_FINE_FRAMES_PER_PAGE]
    kept = np.ones(len(poses), bool)
    by_frame = kept[:covered].reshape(frames, TICKS_PER_DECISION)
    by_frame[:, 1:] = False
    by_frame[worst[bends[worst] > _SHARP_BEND]] = True
    return poses[kept]
