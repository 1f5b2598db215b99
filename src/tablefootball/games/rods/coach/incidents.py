"""Picks the kicks, goals and fouls out of a match's events, and follows each kick to its end."""

from dataclasses import dataclass
from math import hypot
from typing import Literal, NamedTuple

from tablefootball.core.match.rules import Call
from tablefootball.core.maths import Vec3
from tablefootball.core.teams import OTHER, TEAMS, Team
from tablefootball.games.rods.events import BARE_ROD, Goal, Touch, WallTouch
from tablefootball.games.rods.match.match import RodsMatch
from tablefootball.games.rods.physics.ball import Ball
from tablefootball.games.rods.referee.terms import NEVER, STRIKE_SPEED, ticks
from tablefootball.games.rods.table.layout import DEFENCE, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_KICK_SPEED = 0.4  # m/s forwards; anything slower is a nudge
_RESTING = 0.1  # m/s
_ONE_SWING = ticks(0.1)
_LONGEST_FLIGHT = ticks(2.5)
_KEPT_AFTER = ticks(0.6)  # a ball that is still with the receiver so long after its first touch

Outcome = Literal["scored", "blocked", "wide", "kept", "fumbled", "loose"]


class FirstTouch(NamedTuple):
    """A kicked ball's first touch on a rod."""

    rod: RodLayout
    tick: int
    position: Vec3


@dataclass(slots=True)
class Kick:
    rod: RodLayout
    tick: int
    start: Vec3
    from_rest: bool
    speed: float
    end: Vec3  # where its outcome was decided
    end_tick: int
    outcome: Outcome = "loose"
    blocker: RodLayout | None = None
    receiver: RodLayout | None = None

    @property
    def team(self) -> Team:
        return self.rod.team


class Conceded(NamedTuple):
    team: Team
    tick: int
    position: Vec3
    kick: Kick | None  # the other team's, if one sent it in
    own_goal: bool


class Foul(NamedTuple):
    team: Team
    call: Call


Incident = Kick | Conceded | Foul


class IncidentFinder:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._found: list[Incident] = []
        self._kick: Kick | None = None
        self._blocks: list[FirstTouch] = []
        self._reception: FirstTouch | None = None
        self._furthest = 0.0  # that the kick has got, towards the goal that it attacks
        self._goal: tuple[int, Vec3] | None = None  # until the referee gives it
        self._last_rest = -NEVER
        self._calls = 0
        self._own_goals = dict.fromkeys(TEAMS, 0)

    def begin(self, match: RodsMatch) -> None:
        self._calls = len(match.calls)
        self._own_goals = {team: figures.own_goals for team, figures in match.result().teams.items()}

    def watch(self, match: RodsMatch) -> list[Incident]:
        """Called after each tick. Gives what has come to its end in it."""
        self._found = []
        tick, ball = match.ticks, match.world.ball
        if self._goal and not (ball and abs(ball.x) > self._table.length / 2):
            self._goal = None  # the ball has been taken out of the goal, and it did not count
        if ball and not self._goal and (match.live or self._kick):
            self._read(match, ball)
            if hypot(ball.vx, ball.vy) < _RESTING:
                self._last_rest = tick
        for call in match.calls[self._calls :]:
            self._hear(match, call)
        self._calls = len(match.calls)
        if not (match.live or self._goal):
            self._close()
        elif ball and self._kick and not self._goal:
            self._follow(self._kick, tick, ball)
        return self._found

    def _read(self, match: RodsMatch, ball: Ball) -> None:
        tick = match.ticks
        for event in match.events:
            kick = self._kick
            if isinstance(event, Touch):
                self._touch(event, tick, ball)
            elif isinstance(event, Goal):
                self._goal = (tick, (ball.x, ball.y, ball.z))
            elif isinstance(event, WallTouch) and event.part in ("end", "post") and kick:
                untouched = not self._blocks and kick.outcome == "loose"
                if untouched and ball.x * kick.rod.forward > 0:
                    kick.outcome, kick.end, kick.end_tick = "wide", event.position, tick

    def _touch(self, touch: Touch, tick: int, ball: Ball) -> None:
        rod, kick = self._table.rods[touch.rod], self._kick
        if kick and rod is kick.rod and tick - kick.tick < _ONE_SWING:
            kick.speed = max(kick.speed, hypot(ball.vx, ball.vy))
            return
        swung = touch.foot_speed >= STRIKE_SPEED and touch.figure != BARE_ROD
        struck = swung and ball.vx * rod.forward > _KICK_SPEED
        if kick and kick.outcome == "loose":
            meeting = FirstTouch(rod, tick, touch.position)
            if rod.team != kick.team:
                self._blocks += [] if any(block.rod is rod for block in self._blocks) else [meeting]
            elif rod.role > max(kick.rod.role, DEFENCE) and not self._got_past(kick, rod):
                self._reception = self._reception or meeting
                if struck:
                    self._receive(kick, self._reception, "kept")
        if struck:
            self._close()
            at_rest, speed = tick - self._last_rest < _ONE_SWING, hypot(ball.vx, ball.vy)
            self._kick = Kick(rod, tick, touch.position, at_rest, speed, touch.position, tick)

    def _follow(self, kick: Kick, tick: int, ball: Ball) -> None:
        self._furthest = max(self._furthest, (ball.x - kick.rod.x) * kick.rod.forward)
        if (reception := self._reception) and kick.outcome == "loose":
            if abs(ball.x - reception.rod.x) > self._table.reach + self._table.ball_radius / 4:
                self._receive(kick, reception, "fumbled")
            elif tick - reception.tick >= _KEPT_AFTER:
                self._receive(kick, reception, "kept")
        if tick - kick.tick > _LONGEST_FLIGHT:
            self._close()

    def _receive(self, kick: Kick, reception: FirstTouch, outcome: Outcome) -> None:
        kick.outcome, (kick.receiver, kick.end_tick, kick.end) = outcome, reception

    def _hear(self, match: RodsMatch, call: Call) -> None:
        if call.against:
            self._found.append(Foul(call.against, call))
        if call.scorer and self._goal:
            team, (tick, position) = OTHER[call.scorer], self._goal
            teams = match.result().teams
            own_goals = teams[team].own_goals
            own_goal, self._own_goals[team] = own_goals > self._own_goals[team], own_goals
            kick = self._kick if self._kick and self._kick.team != team and not own_goal else None
            if kick:
                kick.outcome, kick.end, kick.end_tick, kick.receiver = "scored", position, tick, None
                kick.speed = next((s.speed for s in teams[call.scorer].shots[-1:] if s.scored), kick.speed)
            self._found.append(Conceded(team, tick, position, kick, own_goal))
            self._goal = None

    def _close(self) -> None:
        if kick := self._kick:
            # A graze is no block, except at the goal, where it is enough.
            blocks = [b for b in self._blocks if b.rod.role <= DEFENCE or not self._got_past(kick, b.rod)]
            if kick.outcome == "loose" and blocks:
                kick.outcome, (kick.blocker, kick.end_tick, kick.end) = "blocked", blocks[0]
            self._found.append(kick)
        self._kick = self._reception = None
        self._blocks, self._furthest = [], 0.0

    def _got_past(self, kick: Kick, rod: RodLayout) -> bool:
        return self._furthest > abs(rod.x - kick.rod.x) + self._table.reach
