"""A model or a routine plays single games, each against a computer that has yet to learn anything."""

from functools import partial
from typing import NamedTuple

from benchmark.people.club_player import CLUB_PLAYER
from benchmark.people.expert import EXPERT
from benchmark.people.habits import PEOPLE
from benchmark.people.person import Person
from benchmark.people.player import RATE
from benchmark.people.routines import Routine
from benchmark.people.thumbs import TwoHanded
from tablefootball.api import Match

TWO_HANDED = "two-handed"
_MODELS = PEOPLE | {"expert": EXPERT}
_LONGEST_GAME = 300.0  # seconds
# A cell in which goals are rarer than this is given up. The search gives up sooner: many routines only stall.
_SECONDS_A_GOAL, _SECONDS_A_TRIAL_GOAL = 200, 75


class Cell(NamedTuple):
    player: str | Routine
    level: str
    table: str
    goals: int
    first_seed: int = 0
    whole_games: bool = True  # if not, the last game is cut short at the goal that fills the cell


class Goals(NamedTuple):
    scored: int = 0
    conceded: int = 0

    @property
    def total(self) -> int:
        return self.scored + self.conceded

    def plus(self, other: "Goals") -> "Goals":
        return Goals(self.scored + other.scored, self.conceded + other.conceded)


def seat(cell: Cell, seed: int) -> tuple[Match, Person | TwoHanded]:
    game = partial(Match, cell.level, seed=seed, table=cell.table, games_to_win=1, max_seconds=_LONGEST_GAME)
    if cell.player == TWO_HANDED:
        match = game(controls="two-hands")
        return match, TwoHanded(match, CLUB_PLAYER, seed)
    habits = _MODELS[cell.player] if isinstance(cell.player, str) else cell.player.habits
    match = game(keeper=habits.keeper)
    return match, Person(match, habits, seed)


def play(cell: Cell) -> Goals:
    seconds = cell.goals * (_SECONDS_A_GOAL if cell.whole_games else _SECONDS_A_TRIAL_GOAL)
    goals, seed, steps_left = Goals(), cell.first_seed, seconds * RATE
    while goals.total < cell.goals and steps_left:
        match, person = seat(cell, seed)
        while steps_left and not match.over:
            match.step(person.keys())
            steps_left -= 1
            if not cell.whole_games and goals.total + sum(person.seen.score) >= cell.goals:
                break
        teams = match.result().teams
        goals, seed = goals.plus(Goals(teams["red"].goals, teams["blue"].goals)), seed + 1
    return goals
