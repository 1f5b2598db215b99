"""A match's statistics. Any attacking flick but a shot is a pass, complete if it keeps the ball."""

import math

from tablefootball.core.results import Shot, TeamStatistics
from tablefootball.core.rules import Call
from tablefootball.core.teams import FORWARD, OTHER, TEAMS, Team
from tablefootball.games.flick.layout import BALL_RADIUS, HALF_LENGTH, PITCH, SHOOTING_LINE, in_shooting_area
from tablefootball.games.flick.physics.motion import Leg, run_length
from tablefootball.games.flick.referee import rules
from tablefootball.games.flick.referee.rulings import Goal

NEAR_MISS = PITCH.goal_width  # either side of the middle of the goal
QUARTERS = ("Own quarter", "Own midfield", "Far midfield", "Shooting area")


def is_shot(ball: Leg, end: int) -> bool:
    """Whether a ball just struck is on its way to that goal, or nearly, from where it may score."""
    if ball.vx * end <= 0 or not in_shooting_area(ball.x, BALL_RADIUS, end):
        return False
    depth = HALF_LENGTH - ball.x * end
    sideways = ball.vy * depth / abs(ball.vx)
    reaches = run_length(math.hypot(ball.vx, ball.vy)) > math.hypot(depth, sideways)
    return reaches and abs(ball.y + sideways) < NEAR_MISS


class Statistics:
    def __init__(self) -> None:
        self.teams = {team: TeamStatistics(possession=dict.fromkeys(QUARTERS, 0.0)) for team in TEAMS}
        self._passer: Team | None = None
        self._shooter: Team | None = None

    def flicked(self, team: Team) -> None:
        self.next_to_play(team)
        self._passer = team
        self.teams[team].passes_tried += 1

    def next_to_play(self, team: Team | None) -> None:
        if team and team == self._passer:
            self.teams[team].passes += 1
        self._passer = self._shooter = None

    def shot(self, team: Team, ball: Leg, end: int) -> None:
        """The shot map has each side attacking one way throughout."""
        turn = end * FORWARD[team]
        self.teams[team].shots.append(Shot(ball.x * turn, ball.y * turn, math.hypot(*ball[3:6]), False))
        self.teams[team].passes_tried -= self._passer == team
        self._passer, self._shooter = None, team

    def goal(self, goal: Goal, ball: Leg, end: int) -> None:
        """`ball` is the leg on which it was last struck."""
        team = self.teams[goal.scorer]
        team.goals += 1
        if goal.rule is rules.OWN_GOAL:
            self.teams[OTHER[goal.scorer]].own_goals += 1
            return
        if self._shooter != goal.scorer:
            self.shot(goal.scorer, ball, end)
        team.shots[-1] = team.shots[-1]._replace(scored=True)

    def called(self, call: Call) -> None:
        if call.against:
            fouls = self.teams[call.against].fouls
            fouls[call.rule.name] = fouls.get(call.rule.name, 0) + 1

    def held(self, team: Team, depth: float, seconds: float) -> None:
        self.teams[team].possession[
            QUARTERS[(depth > -SHOOTING_LINE) + (depth > 0) + (depth > SHOOTING_LINE)]
        ] += seconds
