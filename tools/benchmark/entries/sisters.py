"""Whole matches of Push-kick and Flick, and the longest that an opponent holds up a frame."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmark.entries.timing import in_milliseconds
from benchmark.figures import FLICK, PUSH_KICK, Figure, cpu_timed
from tablefootball.core.match.protocols import Player
from tablefootball.core.match.session import new_lineup
from tablefootball.core.match.simulation import play_out


class _Watched:
    def __init__(self, player: Player[Any, Any]) -> None:
        self._player = player
        self.longest = 0.0

    def command(self, snapshot: Any) -> Any:
        start = time.process_time()
        command = self._player.command(snapshot)
        self.longest = max(self.longest, time.process_time() - start)
        return command


def measure(quick: bool, folder: Path) -> Iterator[Figure]:
    for parts in (PUSH_KICK, FLICK):
        for level in ("novice", "pro"):
            lineup = new_lineup(parts.game, parts.setup(level, level))
            watched = {seat: _Watched(player) for seat, player in lineup.players.items()}
            lineup = lineup._replace(players=watched)
            seconds, report = cpu_timed(partial(play_out, parts.game, lineup, 30 if quick else None))
            name, length = f"{parts}, {level} v {level}", f"for {report.result.total_seconds:.0f} s"
            yield in_milliseconds(f"{name}: whole match", seconds)._replace(note=length)
            yield in_milliseconds(f"{name}: longest decision", max(one.longest for one in watched.values()))
