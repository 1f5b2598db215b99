"""How the computer plays doubles: a pair against one player, and against a weaker pair."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmark.figures import REFERENCE, TOURNAMENT, Effort, Figure, MatchParts, percent, ratio
from tablefootball.cli.parallel import map_in_order
from tablefootball.core.match.results import Result
from tablefootball.core.match.seats import split_partners, team_seats
from tablefootball.core.match.session import new_lineup, new_setup
from tablefootball.core.match.simulation import play_out
from tablefootball.core.teams import OTHER, TEAMS, Team

_SHARES = {("club+club", "club"): (35, 65), ("pro+pro", "club+club"): (55, None)}  # of the first's goals


class _Job(NamedTuple):
    parts: MatchParts
    sides: tuple[str, str]
    team: Team  # of the first side
    seconds: float


def measure(effort: Effort) -> Iterator[Figure]:
    for parts in (REFERENCE, TOURNAMENT):
        for sides, (least, most) in _SHARES.items():
            jobs = [_Job(parts, sides, team, 30 if effort.quick else 900) for team in TEAMS]
            results = dict(zip(TEAMS, map_in_order(_play, jobs, effort.jobs), strict=True))
            own = sum(result.teams[team].goals for team, result in results.items())
            goals = sum(side.goals for result in results.values() for side in result.teams.values())
            minutes = sum(result.live_seconds for result in results.values()) / 60
            name, basis = f"{parts}: {sides[0]} v {sides[1]}", f"{goals} goals in {minutes:.0f} live min"
            yield Figure(f"{name}, the first's share", percent(own, goals), "%", least, most, basis)
            yield Figure(f"{name}, goals a minute of live play", ratio(goals, minutes), "", 2, note=basis)


def _play(job: _Job) -> Result:
    game, sides = job.parts.game, dict(zip((job.team, OTHER[job.team]), job.sides, strict=True))
    seats = [seat for team in TEAMS for seat in team_seats(team, split_partners(sides[team]), game.places)]
    setup = new_setup(game, seats, 1, {"table": job.parts.table, "games_to_win": 99})
    return play_out(game, new_lineup(game, setup), job.seconds).result
