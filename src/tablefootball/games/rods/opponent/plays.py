"""Watches every ball that the other side plays, and says which plays to expect of the ball as it lies now."""

from collections import deque
from math import ceil, hypot
from typing import NamedTuple

from tablefootball.core.teams import Team
from tablefootball.games.rods.opponent.banks import HARD, Banks, straight_on
from tablefootball.games.rods.opponent.habits import Habits
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.set_plays import Crossings, SetPlays
from tablefootball.games.rods.snapshot import BallState, Snapshot
from tablefootball.games.rods.strokes.hand import DECISION
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, ROLES, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

GOAL = len(ROLES)  # the goal line's place in `Play.crossings`, after our rods

_STRUCK = 0.3  # m/s that a ball gains towards our goal, from one look to the next
_DEFLECTED = 0.2  # of its speed, by which a ball that has met a figure changes course
_BALL_MOVES, _ROD_MOVES = 0.1, 0.25  # m/s sideways
_TO_GET_THERE = 0.2  # seconds before a play in which what it saw could still have sent a rod there
_OVERDUE_AFTER, _OVERDUE = 0.5, 0.4  # seconds past a play's usual moment, and what it then counts for


class Cue:
    """What the other side shows."""

    __slots__ = ("role", "seconds", "set_at", "way", "y")

    def __init__(self, role: int, way: int, y: float, set_at: float, seconds: float) -> None:
        self.role = role  # of their rod that has the ball, or is nearest to it; -1 while the ball is ours
        self.way = way  # in which the ball, or else their 3-rod, moves sideways; 0 if neither does
        self.y = y
        self.set_at = set_at  # the y at which the ball last lay still there, or arrived
        self.seconds = seconds  # for which the ball has been at that rod


class Play(NamedTuple):
    """A shot, a pass or a clearance that it has seen."""

    start: float  # where the ball seemed to be while there was still time to answer, so before a pull
    crossings: Crossings
    set_at: float  # this and the next are as in its cue
    seconds: float
    is_shot: bool
    got_through: bool


def mirrored(play: Play) -> Play:
    crossings = tuple([-y for y in play.crossings])
    return Play(-play.start, crossings, -play.set_at, play.seconds, play.is_shot, play.got_through)


def _unchanged(play: Play) -> Play:
    return play


class Plays:
    """The other side's habits with the ball."""

    def __init__(self, table: Table, team: Team, level: Level, lines: list[float]) -> None:
        """`lines` are the x at which each of our rods meets a ball, and then that of the goal line."""
        self._table, self._team, self._study = table, team, level.study
        self._coverage, self._reach = table.coverage, table.reach
        self._by_the_wall = table.width / 2 - table.ball_diameter
        self._banks = Banks(table)
        self._pass_study = level.pass_study
        self._forward = table.rod(team, 0).forward
        self._lines = lines
        self._theirs = [rod for rod in table.rods if rod.team != team]
        self._from_rest: Habits[Play] = Habits(level.memory, mirrored, level.recall)
        # These are all kept as if moving up.
        self._on_the_move: Habits[Play] = Habits(level.memory, _unchanged, level.recall)
        self.set_plays = SetPlays(level)
        self._unseen = ceil(level.reaction / DECISION)
        self._cues: deque[Cue] = deque(maxlen=self._unseen + ceil(_TO_GET_THERE / DECISION))
        self.cue = Cue(-1, 0, 0.0, 0.0, 0.0)
        self._last: BallState | None = None
        self._shown: list[Cue] = []  # before the play that is under way, if one is
        self._rod_x = 0.0  # from which it was played
        self._crossings = [0.0] * len(self._lines)
        self._blasted = False  # it is a hard shot, which is learnt as one even if it is stopped

    def watch(self, path: BallPath, seen: Snapshot) -> None:
        """Called every decision, with the late sight and the ball as worked out from it."""
        ball, last = seen.ball if seen.phase == "live" else None, self._last
        self._last = ball
        if ball is None:
            past = last is not None and (last.x - self._lines[DEFENCE]) * self._forward < self._reach
            self._finish(True, goal=past)
            self._cues.clear()
        elif last is not None:
            self._follow(ball, last)
        self.cue = self._read(path, seen)
        self._cues.append(self.cue)
        self.set_plays.watch(self.cue.role, self.cue.y)

    def counts(self) -> list[tuple[float, Play]]:
        """The plays that it has seen from a ball like this one. If that moves down, they are mirrored."""
        cue = self.cue
        habits = self._on_the_move if cue.way else self._from_rest
        return habits.counts(cue.role, -cue.y if cue.way < 0 else cue.y)

    def fit(self, play: Play) -> float:
        """A play counts for less once its moment has passed."""
        return _OVERDUE if play.seconds < self.cue.seconds - _OVERDUE_AFTER else 1.0

    def _read(self, path: BallPath, seen: Snapshot) -> Cue:
        ball = path.ball
        holder = self._coverage.rod_reaching(ball.x)
        theirs = holder if holder is not None and holder.team != self._team else None
        role = theirs.role if theirs else -1 if holder else self._their_rod_near(ball.x).role
        # Further back, a rod slides to and fro round the ball, whichever way that is to go.
        sliding = seen.rods[theirs.index].slide_rate if theirs and role == ATTACK else 0.0
        moving = ball.vy if abs(ball.vy) > _BALL_MOVES else sliding if abs(sliding) > _ROD_MOVES else 0.0
        seconds = self.cue.seconds + DECISION if role == self.cue.role and self._last else 0.0
        set_at = self.cue.set_at if moving and seconds and theirs else ball.y
        return Cue(role, 1 if moving > 0 else -1 if moving < 0 else 0, ball.y, set_at, seconds)

    def _their_rod_near(self, x: float) -> RodLayout:
        nearest = self._theirs[0]
        for rod in self._theirs:
            if abs(rod.x - x) < abs(nearest.x - x):
                nearest = rod
        return nearest

    def _follow(self, ball: BallState, last: BallState) -> None:
        coming, came = -ball.vx * self._forward, -last.vx * self._forward
        if coming < UNDER_CONTROL:
            holder = self._coverage.rod_reaching(ball.x)
            self._finish(holder is not None and holder.team != self._team)
            return
        if came < UNDER_CONTROL or coming > came + _STRUCK:
            rod = self._coverage.rod_reaching(last.x)
            if rod and rod.team != self._team and not (self._shown and self._shown[0].role == rod.role):
                self._finish(True)
                self._shown, self._rod_x = self._cues_before(rod.role, last.y), rod.x
                self.set_plays.begin(rod.role)
                self._crossings, self._blasted = [last.y] * len(self._lines), False
        if self._shown and self._is_deflected(ball, last):
            self._finish(False)
        if self._shown:
            self.set_plays.follow(coming, (self._rod_x - ball.x) * self._forward > self._reach)
            # What it has yet to cross is as aimed, which stands if the ball is blocked.
            path = BallPath(self._table, ball)
            for index, x in enumerate(self._lines):
                if (ball.x - x) * self._forward > 0 and coming > HARD:
                    self._crossings[index] = self._banks.bounced(straight_on(ball, x))
                elif (ball.x - x) * self._forward > 0:
                    seconds = path.seconds_to(x)
                    self._crossings[index] = (path.rest() if seconds is None else path.at(seconds))[1]
                elif (last.x - x) * self._forward > 0:
                    self._crossings[index] = last.y + (ball.y - last.y) * (x - last.x) / (ball.x - last.x)
            if coming > HARD and abs(self._crossings[GOAL]) < self._table.goal_width:
                self._blasted = True

    def _is_deflected(self, ball: BallState, last: BallState) -> bool:
        """By one of our figures. A wall's bounce is part of the play."""
        if abs(last.y + last.vy * DECISION) > self._by_the_wall and last.vy * ball.vy < 0:
            return False
        if abs(ball.vx) >= abs(last.vx):
            return False
        turned = hypot(ball.vx - last.vx, ball.vy - last.vy) > _DEFLECTED * abs(last.vx)
        low, high = min(ball.x, last.x) - self._reach, max(ball.x, last.x) + self._reach
        return turned and any(low < x < high for x in self._lines[:GOAL])

    def _cues_before(self, role: int, y: float) -> list[Cue]:
        """For each way, the last cue that came in time, or else the first that came."""
        cues = list(self._cues)
        in_time = [cue for cue in cues[: -self._unseen] if cue.role == role]
        latest = {cue.way: cue for cue in in_time}
        first = [cue for cue in cues if cue.role == role][:1]
        return list(latest.values()) or first or [Cue(role, 0, y, y, 0.0)]

    def _finish(self, got_through: bool, goal: bool = False) -> None:
        if not self._shown:
            return
        weight = 1.0 if got_through else self._study
        is_shot = goal or self._blasted or self._shown[0].role == ATTACK
        if not is_shot:
            weight *= self._pass_study
        self.set_plays.finish(tuple(self._crossings), weight)
        for cue in self._shown:
            play = Play(cue.y, tuple(self._crossings), cue.set_at, cue.seconds, is_shot, got_through)
            if cue.way:
                upwards = play if cue.way > 0 else mirrored(play)
                self._on_the_move.note(cue.role, upwards.start, upwards, weight)
            else:
                self._from_rest.note(cue.role, cue.y, play, weight)
        self._shown = []
