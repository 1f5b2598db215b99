"""One situation of the rod game, played again and again by a model of a person against a tour opponent."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from benchmark.people.habits import PEOPLE
from benchmark.people.person import Habit, Person, nothing
from benchmark.people.player import RATE
from tablefootball.api import Match
from tablefootball.core.teams import Team
from tablefootball.core.ticks import TICKS_PER_DECISION
from tablefootball.games.rods.commands import Command
from tablefootball.games.rods.opponent.opponent import Opponent
from tablefootball.games.rods.snapshot import BallState, Snapshot
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.table.file import BUILT_IN, load_table
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.tour.roster import rivals

_TRIES_A_MATCH = 10  # for so many, the opponent remembers how it was beaten
_LONGEST_TRY = 12.0  # seconds
_SINKING_IN = 0.6  # seconds in which any opponent has seen a goal, or a new ball
_WOUND_BACK = -60  # degrees, at which the feet are clear of that ball
_HELD_SPEED, _HELD_STEPS = 0.2, 15  # a ball that stays so slow at a rod for so long is that rod's

Outcome = Literal["scored", "conceded", "kept", "lost", "nothing"]  # for the person, who plays red


class Situation(NamedTuple):
    """The ball lies at a rod. The try ends with a goal, or once it has been played and a rod holds it."""

    team: Team
    role: int
    across: tuple[float, float]  # the least and the most from the middle, in widths of the goal
    good: tuple[Outcome, ...]
    plays_on: bool = False  # for as long as that team has the ball


class Answer(NamedTuple):
    """How the person plays it. In all else it is the decent model."""

    with_ball: Habit = nothing
    otherwise: Habit = nothing
    stand: Callable[[BallState], float] | None = None  # the y to guard, while their rod has the ball


class Trial(NamedTuple):
    opponent: str
    situation: Situation
    answer: Answer
    tries: int


class Answerer(Person):
    def __init__(self, match: Match, answer: Answer, seed: int) -> None:
        habits = PEOPLE["decent"]._replace(with_ball=answer.with_ball, otherwise=answer.otherwise)
        super().__init__(match, habits, seed)
        self._stand = answer.stand

    def _place_to_stand(self, ball: BallState) -> float:
        holder = self.table.coverage.rod_reaching(ball.x)
        if self._stand and holder and holder.team == "blue":
            return self._stand(ball)
        return super()._place_to_stand(ball)


class _Regular:
    """An opponent to whom a row of tries looks like one match, with one clock and one score."""

    def __init__(self, table: Table, opponent: str, seed: int) -> None:
        self._player = Opponent(table, "blue", rivals()[opponent].level, seed)
        self._tick = self.conceded = 0

    def look_at(self, start: Snapshot) -> None:
        for _ in range(round(_SINKING_IN * RATE)):
            self.command(start._replace(phase="pause"))

    def command(self, snapshot: Snapshot) -> Command:
        self._tick += TICKS_PER_DECISION
        score = (self.conceded + snapshot.score[0], 0)
        return self._player.command(snapshot._replace(tick=self._tick, score=score))


def successes(trial: Trial) -> int:
    """At the opponent's own venue. Every answer meets the same balls."""
    options = rivals()[trial.opponent].card.options
    name, rules = str(options["table"]).removeprefix(BUILT_IN), str(options["rules"])
    table, outcomes = load_table(name), []
    with TemporaryDirectory() as folder:
        file = Path(folder) / "try.toml"
        for seed in range(trial.tries):
            if seed % _TRIES_A_MATCH == 0:
                regular = _Regular(table, trial.opponent, seed)
            start = _start(table, trial.situation, Random(seed))
            file.write_text(f'version = 1\nseconds = 1\ntable = "{name}"\nrules = "{rules}"\n{start}')
            match = Match(_seating(regular), scenario=file)
            regular.look_at(match.snapshot)
            outcome = _play(match, Answerer(match, trial.answer, seed), trial.situation)
            outcomes.append(outcome)
            if outcome == "scored":
                for _ in range(round(_SINKING_IN * RATE)):
                    match.step(Command())
                regular.conceded += 1
    return sum(outcome in trial.situation.good for outcome in outcomes)


def _seating(regular: _Regular) -> Callable[[Table, Team], _Regular]:
    return lambda table, team: regular


def _start(table: Table, situation: Situation, chance: Random) -> str:
    rod = table.rod(situation.team, situation.role)
    x = rod.x + rod.forward * footwork(table).easy_spot
    y = chance.choice((-1, 1)) * chance.uniform(*situation.across) * table.goal_width
    return f"[ball]\nposition = [{x}, {y}]\n[rods]\n'{rod.name}' = {{ angle = {_WOUND_BACK} }}\n"


def _play(match: Match, person: Person, situation: Situation) -> Outcome:
    first, held = match.table.rod(situation.team, situation.role), 0
    played = False
    for _ in range(round(_LONGEST_TRY * RATE)):
        match.step(person.keys())
        now = match.snapshot
        if any(now.score):
            return "scored" if now.score[0] else "conceded"
        if now.phase != "live" or now.ball is None:
            break
        rod = match.table.coverage.rod_reaching(now.ball.x)
        played |= rod is not first
        goes_on = rod is None or not played or (situation.plays_on and rod.team == first.team)
        held = 0 if goes_on or abs(now.ball.vx) > _HELD_SPEED else held + 1
        if rod and held == _HELD_STEPS:
            return "kept" if rod.team == "red" else "lost"
    return "nothing"
