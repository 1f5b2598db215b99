"""Time with the ball out of play: a pause, and the stages of the restart that follows (SMR 5 and 7.1)."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tablefootball.core.match.intent import CONFIRM
from tablefootball.core.match.rules import Rule
from tablefootball.core.shown.hud import Guide, Hint, Prompt
from tablefootball.core.teams import OTHER, TEAM_NAMES, TEAM_TITLES, TEAMS, Team
from tablefootball.core.ticks import TICKS_PER_DECISION
from tablefootball.core.words.message import NOTHING, Message, msg
from tablefootball.games.rods.events import Event, Touch
from tablefootball.games.rods.match.choosing import settle
from tablefootball.games.rods.match.official import Break
from tablefootball.games.rods.match.phase import MatchParts, Next, Phase, Request, countdown, snapshot_of
from tablefootball.games.rods.match.playing import Playing
from tablefootball.games.rods.match.restart_rod import RestartRod
from tablefootball.games.rods.match.sanctions import PendingPenalty, play_on
from tablefootball.games.rods.referee import rulebook
from tablefootball.games.rods.referee.findings import Offence, position_of, ring
from tablefootball.games.rods.referee.penalties import MILD
from tablefootball.games.rods.referee.restarts import Placement, StageClock
from tablefootball.games.rods.referee.serve import is_serve_place
from tablefootball.games.rods.referee.switching import SWITCH_TAKES, SwitchRequest, illegal_switch
from tablefootball.games.rods.referee.terms import Ball, is_stationary, seconds, ticks
from tablefootball.games.rods.referee.time_outs import objection_in_break, refusal
from tablefootball.games.rods.referee.zones import team_and_rod
from tablefootball.games.rods.snapshot import (
    Pause,
    PauseKind,
    Restart,
    RestartStage,
    Snapshot,
)


class _Kind(NamedTuple):
    least: float = math.inf  # seconds to take in the call, even with both teams ready
    rule: Rule | None = None  # cited on screen while the teams are waited for
    title: Message = NOTHING


_KINDS: dict[PauseKind, _Kind] = {
    "point": _Kind(1.5, rulebook.BETWEEN_POINTS, msg("Kick-off")),
    "game": _Kind(1.5, rulebook.BETWEEN_GAMES, msg("Next game")),
    "time-out": _Kind(1, rulebook.TIME_OUT, msg("Time-out")),
    "ball": _Kind(),
    "call": _Kind(),
}
_TIME_TO_SWITCH = ticks(3.5)  # the least length of a pause in which partners may


def _handle_in_break(
    parts: MatchParts, request: Request, due: Placement, in_interrupt: bool, said_ready: Team | None = None
) -> Next:
    official = parts.official
    if isinstance(request, SwitchRequest):
        if not (rule := official.ruleset.switch_rule) or official.may_switch(request.team):
            official.switch(request)
            return None
        request = illegal_switch(request, rule, in_play=False)
    elif not isinstance(request, Offence) and official.ruleset.applies(rulebook.TIME_OUT_REFUSED):
        in_time = due.after_pause and request.team != said_ready
        if not (why := refusal(request, official.allowance(request.team), in_time)):
            return official.time_out(request, due)
        official.refuse_time_out(request, why)
        return None
    elif not isinstance(request, Offence):
        objection = objection_in_break(request, official.allowance(request.team), due, in_interrupt)
        if objection is None:
            return official.time_out(request, due)
        request = objection
    if not official.ruleset.applies(request.rule):
        return None
    penalty = official.discipline.charge(request, in_play=False)
    if penalty not in MILD:
        return settle(parts, PendingPenalty(request, penalty, due, in_play=False))
    play_on(official, request, penalty)
    return None


class Pausing(Phase):
    """The ball lies where it is, and whatever it does counts for nothing."""

    def __init__(self, parts: MatchParts, stoppage: Break) -> None:
        super().__init__(parts)
        self._kind, self._due, self._band, carried = stoppage
        ruleset = self.official.ruleset
        values, kind = ruleset.values, self._kind
        most = values.time_outs.seconds if kind == "time-out" else getattr(values.pause_seconds, kind)
        last_chance = self.official.pairs.may_switch and ruleset.switch_rule
        least = max(ticks(min(_KINDS[kind].least, most)), _TIME_TO_SWITCH if last_chance else 0)
        self._length = ticks(most) + carried
        self._earliest = self.live_table.ticks + least
        self._latest = self.live_table.ticks + max(least, self._length)

    def tick(self, tick: int, events: Sequence[Event]) -> Next:
        if tick < self._earliest:
            return None
        commands = self.live_table.commands
        if tick >= self._latest or (commands["red"].ready and commands["blue"].ready):
            return Restarting(self.parts, self._due)
        return None

    def handle(self, request: Request) -> Next:
        if isinstance(request, SwitchRequest):  # they are given a moment to find their new rods
            self._earliest = min(self._latest, max(self._earliest, request.tick + 2 * SWITCH_TAKES))
        in_interrupt = self._kind == "call" or self._due.after_interrupt
        following = _handle_in_break(self.parts, request, self._due, in_interrupt)
        lengthens = self.official.ruleset.applies(rulebook.TIME_OUT_REFUSED)
        if lengthens and isinstance(following, Break) and following.kind == "time-out":
            return following._replace(carried=self._latest - self.live_table.ticks)
        return following

    def snapshot(self) -> Snapshot:
        pause = Pause(self._kind, seconds(self._latest - self.live_table.ticks))
        return snapshot_of(self.parts, "pause", pause=pause)

    def guide(self, humans: Sequence[Team]) -> Guide:
        (_, rule, title), commands = _KINDS[self._kind], self.live_table.commands
        awaited = [team for team in TEAMS if not commands[team].ready]
        may_switch = any(map(self.official.may_switch, humans))
        offers = [Hint(("switch",), msg("Switch places"))] if may_switch else []
        only_now = self._due.after_pause and self.official.ruleset.applies(rulebook.TIME_OUT_REFUSED)
        if only_now and any(self.official.time_outs[team] for team in humans):
            offers.append(Hint(("time_out",), msg("Time-out")))
        if not (rule and awaited):
            highlights = {} if self._band is None else {f"band.{self._band}": 1.0}
            return Guide(highlights=highlights, prompt=Prompt(msg("Wait"), self._due.title, tuple(offers)))
        left = self._latest - self.live_table.ticks
        people = [team for team in awaited if team in humans]
        hints = (Hint((CONFIRM, "shoot", "left_kick", "right_kick"), msg("Ready")),) if people else ()
        if people and len(humans) == 1:
            text = msg(
                "{team:capital} restarts on the {rod} when you are ready.", **team_and_rod(self._due.rod)
            )
        elif len(awaited) == 1:
            text = msg("Waiting for {team}.", team=TEAM_TITLES[awaited[0]])
        else:
            text = msg("Waiting for Red and Blue.")
        return Guide(
            gauges=(countdown(title, left, self._length),),
            prompt=Prompt(
                title, text, (*hints, *offers), small_print=self.official.ruleset.cited(rule).reference
            ),
        )


class Restarting(Phase):
    """From positioning the ball to its first move."""

    works_restart_rod = True

    def __init__(self, parts: MatchParts, due: Placement) -> None:
        super().__init__(parts)
        self.official.begin_restart()
        self._rod = RestartRod(parts, due)
        self._zone = self.official.zones.of_rod[due.rod.index]
        self._stage: RestartStage = "position"
        self._played = False  # the ball has been moved since it was put down

    def tick(self, tick: int, events: Sequence[Event]) -> Next:
        rod, ball = self._rod, self.live_table.world.ball
        if ball is None and rod.automatic:
            self._put_down(tick)
        elif ball is None or not self._zone.low <= ball.x <= self._zone.high:
            if self._played and rod.due.after_time_out and (following := self._premature(tick, ball)):
                return following
            rod.take_stance()  # until it is in play the ball is only being positioned, so it is put back
        elif is_stationary(ball) and not self.official.zones.is_reachable(ball):
            rod.take_stance()
        elif (touch := _move_among(events, ball)) and self._stage != "ask":
            if following := self._first_move(tick, events, touch):
                return following
        else:
            self._played |= touch is not None
            self._go_on(tick, ball)
            if self._stage == "opening" and not self.official.ruleset.has_opening:
                rod.hand_over()
                return Playing(self.parts, rod)
            if self._stage == "opening" and self.official.ruleset.values.clock.from_answer:
                return Playing(self.parts, rod)
        if tick >= rod.clock.due and (case := rod.call_delay(tick, in_play=False)):
            return settle(self.parts, case)
        return None

    def handle(self, request: Request) -> Next:
        asker = self._rod.due.team if self._stage == "answer" else None
        return _handle_in_break(self.parts, request, self._rod.due, in_interrupt=False, said_ready=asker)

    def snapshot(self) -> Snapshot:
        stage = self._stage if self.live_table.world.ball else "position"
        return snapshot_of(self.parts, "restart", Restart(self._rod.due.rod.index, stage))

    def guide(self, humans: Sequence[Team]) -> Guide:
        rod = self._rod
        if self._stage == "opening":
            return Guide(prompt=rod.prompt(humans))
        team = rod.clock.team
        if self._stage == "position" or team not in humans or self.live_table.commands[team].ready:
            return Guide(prompt=rod.waiting_prompt())
        hint = Hint((CONFIRM,), msg("Ask 'Ready?'") if self._stage == "ask" else msg("Answer 'Ready!'"))
        return Guide(prompt=rod.waiting_prompt()._replace(hints=(hint,)))

    def _put_down(self, tick: int) -> None:
        self._played = False
        if self._rod.place_ball() and self._stage == "position":
            self._begin("ask", self._rod.due.team, tick)

    def _premature(self, tick: int, ball: Ball | None) -> Next:
        team, self._played = self._rod.due.team, False
        fact = msg(
            "{team:capital} played the ball off the rod after its time-out, before asking 'Ready?'.",
            team=TEAM_NAMES[team],
        )
        evidence = (ring(position_of(ball)),) if ball else ()
        return self.handle(
            Offence(tick, rulebook.PREMATURE_TRANSITION, team, fact, evidence, role=self._rod.due.rod.role)
        )

    def _go_on(self, tick: int, ball: Ball) -> None:
        rod, team = self._rod, self._rod.due.team
        if rod.automatic and rod.wanted_by_hand:
            rod.hand_over()
        elif not rod.automatic and not rod.wanted_by_hand and is_stationary(ball):
            rod.take_stance()
        elif self._stage == "ask" and self.live_table.commands[team].ready and is_stationary(ball):
            self._ask(tick, ball)
        elif self._stage == "answer" and self.live_table.commands[OTHER[team]].ready:
            self.official.pairs.may_switch.clear()
            rod.due = replace(rod.due, after_pause=False)
            self._begin("opening", team, tick)
        elif self._stage == "opening" and tick % TICKS_PER_DECISION == 0:
            rod.play_opening()

    def _ask(self, tick: int, ball: Ball) -> None:
        """A ball that the team has shifted to where it may not serve is put back first."""
        due, official = self._rod.due, self.official
        is_checked = self._played and official.ruleset.values.restarts.serve_places
        if is_checked and not is_serve_place(official.table, due, ball.x, ball.y):
            self._rod.take_stance()
        else:
            official.pairs.may_switch.discard(due.team)
            self._begin("answer", OTHER[due.team], tick)

    def _begin(self, stage: RestartStage, team: Team, tick: int) -> None:
        self._stage = stage
        self._rod.clock = StageClock(team, stage, tick, self._rod.due, self.official.ruleset)

    def _first_move(self, tick: int, events: Sequence[Event], touch: Touch) -> Next:
        due, ruleset = self._rod.due, self.official.ruleset
        offence = due.wrong_figure(tick, touch) if ruleset.applies(rulebook.WRONG_FIGURE) else None
        if self._stage == "answer" and ruleset.applies(rulebook.FALSE_START):
            team, other = TEAM_NAMES[due.team], TEAM_NAMES[OTHER[due.team]]
            fact = msg(
                "{team:capital} moved the ball before {other} had answered 'Ready!'.", team=team, other=other
            )
            offence = Offence(
                tick, rulebook.FALSE_START, due.team, fact, (ring(touch.position),), role=due.rod.role
            )
        elif self._stage == "answer" and ruleset.values.clock.from_answer:
            self._rod.take_stance()  # play has not begun, so the ball is put back
            return None
        if offence is None:
            self.official.pairs.may_switch.clear()
            playing = Playing(self.parts, self._rod)
            return playing.tick(tick, events) or playing
        penalty = self.official.discipline.charge(offence, in_play=False)
        return settle(self.parts, PendingPenalty(offence, penalty, due, in_play=False))


def _move_among(events: Sequence[Event], ball: Ball) -> Touch | None:
    if events and not is_stationary(ball):
        return next((event for event in events if isinstance(event, Touch)), None)
    return None
