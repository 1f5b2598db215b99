"""The score and the course of a match: halves, extra time, the shoot-out and who has won."""

from typing import Literal

from tablefootball.core.periods import MatchClock, ShootOut
from tablefootball.core.rules import Rule
from tablefootball.core.teams import OTHER, TEAMS, Team
from tablefootball.games.flick.layout import BALL_RADIUS, HALF_WIDTH, PITCH, SHOOTING_AREA
from tablefootball.games.flick.referee import rules
from tablefootball.games.flick.referee.placing import CLEAR
from tablefootball.games.flick.referee.state import SetPiece

EXTRA_TIME_SHARE = 10 / 15  # of a half
FORFEIT_GOALS = 3
SHOT_DEPTH = SHOOTING_AREA + BALL_RADIUS + CLEAR
SHOT_LANES = tuple(
    side * y
    for side, y in (
        (1, HALF_WIDTH),
        (1, PITCH.penalty_area[1] / 2),
        (0, 0),
        (-1, PITCH.penalty_area[1] / 2),
        (-1, HALF_WIDTH),
    )
)
MOST_UNTAKEN = 2 * len(SHOT_LANES)  # shots in a row that nobody flicks, before a shoot-out is given up


class Contest:
    def __init__(self, half_seconds: float, knockout: bool, toss: Team) -> None:
        self.clock = MatchClock(half_seconds, [half_seconds * EXTRA_TIME_SHARE] if knockout else [])
        self.score = dict.fromkeys(TEAMS, 0)
        self.shoot_out: ShootOut | None = None
        self.winner: Team | Literal["draw"] | None = None
        self.summary = ""
        self.changed_ends = False  # from the usual ones
        self._knockout = knockout
        self._toss = toss
        self._untaken = 0

    @property
    def caption(self) -> str:
        return self.shoot_out.caption if self.shoot_out else self.clock.caption

    @property
    def opener(self) -> Team:
        """Who flicks off in this period."""
        return OTHER[self._toss] if self.clock.period % 2 else self._toss

    def next_shot(self, shoot_out: ShootOut, end: int) -> SetPiece:
        lane = SHOT_LANES[shoot_out.taken[shoot_out.taker] % len(SHOT_LANES)]
        return SetPiece("shot", shoot_out.taker, (end * SHOT_DEPTH, end * lane))

    def goal(self, scorer: Team) -> None:
        self.score[scorer] += 1
        if self.clock.in_extra_time:
            self.winner, self.summary = scorer, "Won by the first goal of extra time."

    def forfeit(self, loser: Team) -> None:
        self.score = {team: 0 if team == loser else FORFEIT_GOALS for team in TEAMS}
        self.winner, self.summary = OTHER[loser], f"{loser.capitalize()} forfeits for misconduct."

    def shot_taken(self, shoot_out: ShootOut, scored: bool, flicked: bool) -> None:
        shoot_out.record(scored)
        self._untaken = 0 if flicked else self._untaken + 1
        if winner := shoot_out.winner:
            goals = shoot_out.goals
            self.winner, self.summary = winner, f"Won the shoot-out {goals[winner]}:{goals[OTHER[winner]]}."
        elif self._untaken >= MOST_UNTAKEN and len(set(shoot_out.taken.values())) == 1:
            self.winner, self.summary = "draw", "Nobody took the shots of the shoot-out."

    def end_period(self) -> tuple[Rule, str, str]:
        """Move on, and say under which rule, what has ended and what follows."""
        level, ended = len(set(self.score.values())) == 1, f"{self.clock.period_name} is over."
        if self.clock.start_next_period(level):
            self.changed_ends = not self.changed_ends
            if self.clock.in_extra_time:
                return rules.EXTRA_TIME, "Level at full time.", "The first goal wins."
            return rules.MATCH_TIME, "Half time.", "The sides change ends."
        if level and self._knockout:
            self.shoot_out = ShootOut(self._toss)
            return rules.SHOOT_OUT, ended, "Five shots each."
        self.winner = "draw" if level else max(TEAMS, key=self.score.__getitem__)
        return rules.MATCH_TIME, "Full time.", "A draw." if level else f"{self.winner.capitalize()} wins."
