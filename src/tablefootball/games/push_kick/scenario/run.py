"""Plays a scenario's steps as commands, and reports what came of them."""

import math
from collections import deque
from collections.abc import Sequence
from typing import Any

from tablefootball.core.game import TICK, TICK_RATE
from tablefootball.core.options import IDLE, Setup
from tablefootball.core.periods import HALF_SECONDS, KNOCKOUT, SLOW_MOTION
from tablefootball.core.rules import Rule
from tablefootball.core.teams import OTHER, TEAMS, Team
from tablefootball.games.push_kick.ball import BallState
from tablefootball.games.push_kick.commands import Command, KeeperCommand, Wall
from tablefootball.games.push_kick.events import Event, Exit, Kick, Touch
from tablefootball.games.push_kick.match.match import PushKickMatch
from tablefootball.games.push_kick.opponent.kicks import Plan
from tablefootball.games.push_kick.scenario.file import Scenario, Step, is_lying


class Script:
    """Both teams' hands. A kick waits until the ball may be kicked, and a wall is used for one turn."""

    def __init__(self, scenario: Scenario) -> None:
        self.match = start_match(scenario)
        self._refereed = scenario.refereed
        self._steps = deque(scenario.steps)
        self._kicks: deque[Step] = deque()
        self._commands = dict.fromkeys(TEAMS, Command())
        for team, (slide, reach, tilt) in scenario.keepers.items():
            dive = (tilt > 0) - (tilt < 0)
            self._change(team, keeper=KeeperCommand(slide, reach, dive))
        if scenario.wall and self.match.phase == "defence":
            self._change(OTHER[scenario.turn.team], wall=scenario.wall)

    def tick(self, time: float) -> list[Event]:
        while self._steps and self._steps[0].at <= time + TICK / 2:
            self._take(self._steps.popleft())
        return self._tick_match() if self._refereed else self._tick_physics()

    def _change(self, team: Team, **changes: Any) -> None:
        self._commands[team] = self._commands[team]._replace(**changes)
        self.match.obey(team, self._commands[team])

    def _take(self, step: Step) -> None:
        match step.action:
            case KeeperCommand():
                self._change(step.team, keeper=step.action)
            case Wall() if self._refereed:
                self._change(step.team, wall=step.action)
            case Wall():
                self.match.world.place_wall(step.action, step.team)
            case Rule() if self._refereed:
                self.match.report(step.action, step.team)
            case Plan():
                self._kicks.append(step)

    def _tick_match(self) -> list[Event]:
        match, defender = self.match, OTHER[self.match.turn.team]
        was_placing = match.phase == "defence"
        kicker = None
        if self._kicks and was_placing:
            self._change(defender, ready=True)
        elif self._kicks and match.phase == "attack":
            _, kicker, plan = self._kicks.popleft()
            assert isinstance(plan, Plan)
            self._change(kicker, stance=plan.stance, power=plan.power)
        events = match.tick()
        if kicker:
            self._change(kicker, power=0.0)
        if was_placing and match.phase != "defence":
            self._change(defender, wall=None, ready=False)
        return events

    def _tick_physics(self) -> list[Event]:
        world = self.match.world
        world.keepers_spare_ball = False
        if self._kicks and world.resting and (world.swing is None or world.swing.spent):
            _, team, plan = self._kicks.popleft()
            assert isinstance(plan, Plan)
            world.kick(team, *plan)
        events = world.tick()
        for event in events:
            if isinstance(event, Exit) and event.line == "goal":
                self.match.statistics.teams[OTHER[world.sides.defender_at(event.position[0])]].goals += 1
        return events


def start_match(scenario: Scenario) -> PushKickMatch:
    options = {
        HALF_SECONDS.name: scenario.half_seconds,
        KNOCKOUT.name: scenario.knockout,
        SLOW_MOTION.name: False,
    }
    match = PushKickMatch(Setup("push-kick", 0, dict.fromkeys(TEAMS, IDLE), options), toss_winner="red")
    if scenario.sides.swapped:
        match.clock.start_next_period(level=True)
    match.sides = scenario.sides
    match.referee.warned.update(scenario.warned)
    for team, goals in zip(TEAMS, scenario.score, strict=True):
        match.statistics.teams[team].goals = goals
    turn, ball = scenario.turn, scenario.ball
    if ball is None:
        match.set_up(turn)
        match.world.keepers = scenario.keepers
        return match
    match.lay_out(ball, scenario.keepers)
    if is_lying(ball):
        match.world.assume_rest()
        match.go_on(turn)
    else:
        match.referee.begin(match.sides, turn, kicked=True)
        match.let_run()
    match.referee.play.last_touch = scenario.last_touch
    if scenario.wall and (match.phase == "live" or not scenario.refereed):
        match.world.place_wall(scenario.wall, OTHER[turn.team])
    return match


def run_scenario(scenario: Scenario, trace: bool) -> dict[str, Any]:
    script = Script(scenario)
    match = script.match
    contacts: list[dict[str, Any]] = []
    traced = [_moment(0.0, match)] if trace else []
    for tick in range(round(scenario.seconds * TICK_RATE)):
        if match.over:
            break
        events = script.tick(tick * TICK)
        time = round((tick + 1) * TICK, 6)
        contacts += ({"time": time, "with": name} for name in _touched(events))
        if trace:
            traced.append(_moment(time, match))
    report: dict[str, Any] = {
        "score": dict(zip(TEAMS, match.statistics.score, strict=True)),
        "calls": [call.as_json() for call in match.calls],
        "contacts": contacts,
        "ball": _ball(match.world.ball.state()),
    }
    if scenario.refereed:
        team, kind, _, kicks = match.following if match.phase == "pause" else match.turn
        report |= {"turn": {"team": team, "kind": kind, "kicks": kicks}, "winner": match.result().winner}
    return report | {"trace": traced} if trace else report


def _touched(events: Sequence[Event]) -> list[str]:
    names = []
    for event in events:
        if isinstance(event, Kick):
            names.append(f"{event.team}.foot")
        elif isinstance(event, Touch) and event.part != "felt":
            names.append(f"{event.team}.{event.part}" if event.team else event.part)
    return names


def _ball(ball: BallState) -> dict[str, Any]:
    return {name: list(numbers) for name, numbers in ball._asdict().items()} | {"up": ball.colour_up}


def _moment(time: float, match: PushKickMatch) -> dict[str, Any]:
    keepers = {
        team: {"slide": state.slide, "reach": state.reach, "tilt": math.degrees(state.tilt)}
        for team, state in match.world.keepers.items()
    }
    return {"time": time, **_ball(match.world.ball.state()), "keepers": keepers}
