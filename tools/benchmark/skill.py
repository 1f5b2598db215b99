"""Whether skill decides a match of the rod game: models of people, and cheap tactics, against each level."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmark.figures import REFERENCE, TOURNAMENT, Effort, Figure, percent
from benchmark.habits import PEOPLE, TRICKS
from benchmark.person import Person
from tablefootball.api import Match
from tablefootball.cli.parallel import map_in_order

_GOALS, _TRICK_GOALS, _QUICK_GOALS = 200, 100, 5
_LONGEST_MATCH = 900.0  # seconds

# Who plays whom, and the least and the most of the goals that it should take, in percent.
_TARGETS = (
    ("eyes shut", "novice", None, 35),
    ("blind sweeper", "novice", None, 35),
    ("timid", "novice", 45, 70),
    ("turner", "novice", 30, None),
    ("eyes shut", "club", None, 12),
    ("blind sweeper", "club", None, 12),
    ("masher", "club", None, 25),
    ("decent", "club", 40, 60),
    ("decent", "pro", 10, 30),
)
_MOST_FOR_A_TRICK = {"club": 30, "pro": 15}


class Cell(NamedTuple):
    player: str
    level: str
    table: str
    goals: int


def measure_people(effort: Effort) -> Iterator[Figure]:
    return _figures(list(_TARGETS), _GOALS, effort)


def measure_tricks(effort: Effort) -> Iterator[Figure]:
    rows = [(trick, level, None, most) for trick in TRICKS for level, most in _MOST_FOR_A_TRICK.items()]
    return _figures(list(rows), _TRICK_GOALS, effort)


def play(cell: Cell) -> tuple[int, int]:
    """The goals for and against, over whole matches from seed 0."""
    scored = conceded = 0
    for seed in range(cell.goals):
        match = Match(cell.level, seed=seed, table=cell.table, max_seconds=_LONGEST_MATCH)
        person = Person(match, (PEOPLE | TRICKS)[cell.player], seed)
        while not match.over:
            match.step(person.keys())
        teams = match.result().teams
        scored, conceded = scored + teams["red"].goals, conceded + teams["blue"].goals
        if scored + conceded >= cell.goals:
            break
    return scored, conceded


def _figures(
    rows: list[tuple[str, str, int | None, int | None]], goals: int, effort: Effort
) -> Iterator[Figure]:
    wanted = [
        (Cell(player, level, parts.table, _QUICK_GOALS if effort.quick else goals), least, most)
        for player, level, least, most in rows
        for parts in (REFERENCE, TOURNAMENT)
    ]
    played = map_in_order(play, [cell for cell, _, _ in wanted], effort.jobs)
    for (cell, least, most), (scored, conceded) in zip(wanted, played, strict=True):
        name = f"{cell.table}: {cell.player} v {cell.level}, share of the goals"
        yield Figure(name, percent(scored, scored + conceded), "%", least, most, f"{scored + conceded} goals")
