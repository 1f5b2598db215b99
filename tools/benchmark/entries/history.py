"""The player's statistics and history, when new and when full."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmark.entries.timing import timed
from benchmark.figures import REFERENCE, Figure
from tablefootball.core.match.results import Result
from tablefootball.core.match.session import new_lineup
from tablefootball.core.match.simulation import play_out
from tablefootball.games import TITLES
from tablefootball.profile.history import MOST_MATCHES, History, history_entry
from tablefootball.profile.profile import Profile
from tablefootball.profile.records import record_entry
from tablefootball.profile.results import new_key
from tablefootball.profile.settings import Settings


def measure(quick: bool, folder: Path) -> Iterator[Figure]:
    result = play_out(REFERENCE.game, new_lineup(REFERENCE.game, REFERENCE.setup()), 10).result
    figures = history_entry("rods", "club", result, "red")[History().name]["figures"]
    for matches in (1, MOST_MATCHES):
        History().change(partial(dict.update, matches={game: [figures] * matches for game in TITLES}))
        name = f"history of {matches * len(TITLES)} matches"
        yield timed(f"{name}: open it", lambda: _profile().history.entries("rods"), 5)
        yield timed(f"{name}: a result", partial(_count, _profile(), result), 5)


def _profile() -> Profile:
    return Profile(Settings(print), print)


def _count(profile: Profile, result: Result) -> None:
    entries = record_entry("rods", "club", "won") | history_entry("rods", "club", result, "red")
    profile.count(new_key(), entries)
