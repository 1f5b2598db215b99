"""Plays a match with no window, and adds up how matches went."""

import math
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tablefootball.core.match.digest import Digest
from tablefootball.core.match.engine import AnyEngine
from tablefootball.core.match.protocols import Lineup, Match
from tablefootball.core.match.results import Result, TeamStatistics
from tablefootball.core.match.session import Observer, Session
from tablefootball.core.match.setup import Setup
from tablefootball.core.teams import TEAMS, Team
from tablefootball.core.ticks import TICK_RATE

if TYPE_CHECKING:
    from tablefootball.core.replay.recorder import Recorder

STALEMATE_SECONDS = 3600  # two idle teams would never finish


@dataclass(frozen=True, slots=True)
class Report:
    """How one simulated match went."""

    seed: int
    result: Result
    calls: Counter[str]  # by the rule's id
    digest: str
    recording_failure: str | None = None

    def as_json(self) -> dict[str, object]:
        return {
            "winner": self.result.winner,
            "games": self.result.games,
            "live_seconds": round(self.result.live_seconds, 3),
            "total_seconds": round(self.result.total_seconds, 3),
            "digest": self.digest,
            "seed": self.seed,
        }


class Totals:
    """The sums over several simulated matches."""

    def __init__(self) -> None:
        self._calls: Counter[str] = Counter()
        self._teams: dict[Team, dict[str, float]] = {team: {} for team in TEAMS}
        self._players: dict[tuple[Team, str], dict[str, float]] = {}

    def add(self, report: Report) -> None:
        self._calls.update(report.calls)
        for team, statistics in report.result.teams.items():
            _add_up(self._teams[team], statistics)
        for player in report.result.players:
            _add_up(self._players.setdefault((player.team, player.place), {}), player)

    def as_json(self) -> dict[str, Any]:
        players = [{"team": team, "place": place, **sums} for (team, place), sums in self._players.items()]
        return {
            "calls": dict(sorted(self._calls.items())),
            "teams": self._teams,
            **({"players": players} if players else {}),
        }


def _add_up(sums: dict[str, float], statistics: TeamStatistics) -> None:
    counts = {
        "goals": statistics.goals,
        "own_goals": statistics.own_goals,
        "shots": len(statistics.shots),
        "passes": statistics.passes,
        "passes_tried": statistics.passes_tried,
        "fouls": sum(statistics.fouls.values()),
    }
    for name, count in counts.items():
        sums[name] = sums.get(name, 0) + count
    sums["top_shot_speed"] = max(sums.get("top_shot_speed", 0.0), round(statistics.top_shot_speed, 3))


def play_out(
    game: AnyEngine, lineup: Lineup, max_seconds: float | None = None, record: Path | None = None
) -> Report:
    """With no `max_seconds`, a match is given up only once nobody has scored for STALEMATE_SECONDS."""
    if record is None:
        return _play_out(game, lineup, max_seconds)
    with closing(new_recorder(game, lineup.setup, record)) as recorder:
        report = _play_out(game, lineup, max_seconds, recorder)
    return replace(report, recording_failure=recorder.failure)


def new_recorder(game: AnyEngine, setup: Setup, path: Path) -> "Recorder":
    from tablefootball.core.replay.recorder import Recorder  # it needs numpy, which is slow to import

    return Recorder(game, setup, path)


def ticks_left(match: Match[Any, Any], max_seconds: float | None) -> int:
    """Until `max_seconds`, or with none, until the match would be given up as a stalemate."""
    last_goal = max((call.time for call in match.calls if call.scorer), default=0.0)
    until = last_goal + STALEMATE_SECONDS if max_seconds is None else max_seconds
    return math.floor(round(until * TICK_RATE, 6)) - match.ticks


def _play_out(game: AnyEngine, lineup: Lineup, max_seconds: float | None, *observers: Observer) -> Report:
    digest = Digest()
    session = Session(game, lineup, [digest, *observers])
    match = session.match
    while not match.over and (ticks := ticks_left(match, max_seconds)) > 0:
        session.advance(ticks)
    calls = Counter(call.rule.id for call in match.calls)
    return Report(lineup.setup.seed, match.result(), calls, digest.finish(match))
