"""The official at the table: keeps the match's records, and turns each finding into a call and a break."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tablefootball.core.match.rules import Call, Rule
from tablefootball.core.maths import Vec3
from tablefootball.core.shown.markers import Marker
from tablefootball.core.teams import OTHER, TEAM_NAMES, TEAMS, Team
from tablefootball.core.words.message import NOTHING, Message, joined, msg, plural, verbatim
from tablefootball.games.rods.match.score import Score
from tablefootball.games.rods.match.statistics import PartnerNames, RodsStatistics
from tablefootball.games.rods.motion import MovingRod
from tablefootball.games.rods.referee import rulebook
from tablefootball.games.rods.referee.findings import Dead, Ending, Missed, NoGoal, Offence, Out, Scored, ring
from tablefootball.games.rods.referee.penalties import Discipline, Penalty
from tablefootball.games.rods.referee.restarts import (
    Placement,
    dead_ball_restart,
    goalie_restart,
    kick_off,
    restart_at,
)
from tablefootball.games.rods.referee.ruleset import Ruleset
from tablefootball.games.rods.referee.switching import Partnerships, SwitchRequest
from tablefootball.games.rods.referee.terms import seconds
from tablefootball.games.rods.referee.time_outs import Allowance, TimeOutRequest
from tablefootball.games.rods.referee.zones import Zones, dead_place_at
from tablefootball.games.rods.snapshot import PauseKind
from tablefootball.games.rods.table.layout import ATTACK, Table


class Break(NamedTuple):
    """A stoppage, and the restart that will end it."""

    kind: PauseKind
    due: Placement
    band: int | None = None  # or area, in which the ball died
    carried: int = 0  # ticks left of a pause that it lengthens


class PenaltyShot(NamedTuple):
    taker: Team
    if_missed: Placement


class Official:
    """Keeps the score, time-outs, offences and calls. The `Referee` only watches the ball."""

    def __init__(
        self,
        table: Table,
        ruleset: Ruleset,
        score: Score,
        time_outs: tuple[int, int] | None,
        rods: Sequence[MovingRod],
        partners: PartnerNames,
    ) -> None:
        self.table = table
        self.zones = Zones(table)
        self.ruleset = ruleset
        self.next_ruleset = ruleset
        self.score = score
        self.time_outs = dict(zip(TEAMS, time_outs or (ruleset.time_outs,) * 2, strict=True))  # left
        self.discipline = Discipline(ruleset.ladders, ruleset.given(Penalty.PENALTY_SHOT))
        self.pairs = Partnerships(partners)
        self.statistics = RodsStatistics(table, rods, self.pairs, partners)
        self.shot: PenaltyShot | None = None
        self.calls: list[Call] = []

    @property
    def penalty_taker(self) -> Team | None:
        return self.shot.taker if self.shot else None

    def allowance(self, team: Team) -> Allowance:
        return Allowance(self.time_outs[team], self.ruleset.time_outs)

    def time_outs_at_restart(self) -> dict[Team, int]:
        """Those left. A new game may have other rules, and any that was taken before it is one of its own."""
        more = (self.next_ruleset.time_outs - self.ruleset.time_outs) * self.score.between_games
        return {team: max(0, left + more) for team, left in self.time_outs.items()}

    def begin_restart(self) -> None:
        if self.score.between_games:
            self.time_outs = self.time_outs_at_restart()
            self.score.begin_game()
            self.ruleset = self.next_ruleset
            self.discipline.follow(self.ruleset.ladders, self.ruleset.given(Penalty.PENALTY_SHOT))

    def restart_at(self, x: float) -> Placement:
        return restart_at(self.table, self.zones, x, self.score.kicker)

    def restart_after(self, ending: NoGoal | Dead | Out) -> Placement:
        if isinstance(ending, NoGoal):
            return goalie_restart(self.table, ending.defender)
        if isinstance(ending, Out):
            return goalie_restart(self.table, OTHER[ending.responsible])
        return dead_ball_restart(self.table, ending.position[0], self.score.kicker)

    def end_play(self, ending: Ending) -> Break:
        if isinstance(ending, Scored):
            return self._point(ending)
        if isinstance(ending, NoGoal):
            return self._no_goal(ending)
        tick, position = ending.tick, ending.position
        if isinstance(ending, Missed):
            return self._missed(tick, position, ending.fact)
        if self.shot:
            return self._missed(tick, position, msg("The ball went dead or left the table."))
        due = self.restart_after(ending)
        if isinstance(ending, Out):
            team = TEAM_NAMES[ending.responsible]
            fact = msg("The ball left the table; {team} was the last to control it.", team=team)
            self._announce(tick, rulebook.BALL_OFF_TABLE, fact, due, ring(position, msg("out"), "warning"))
            return Break("ball", due)
        fact = msg("The ball stopped where no figure can reach it.")
        self._announce(tick, rulebook.DEAD_BALL, fact, due, ring(position, msg("out of reach"), "warning"))
        return Break("ball", due, dead_place_at(self.table, *position[:2]))

    def time_out(self, request: TimeOutRequest, due: Placement) -> Break:
        tick, team, _ = request
        self.time_outs[team] -= 1
        name, left = TEAM_NAMES[team], self.time_outs[team]
        fact = plural(
            "{team:capital} takes a time-out, and has {count} left in this game.",
            "{team:capital} takes a time-out, and has {count} left in this game.",
            left,
            team=name,
        )
        self._announce(tick, rulebook.TIME_OUT, fact, due)
        return Break("time-out", replace(due, after_interrupt=False))

    def refuse_time_out(self, request: TimeOutRequest, fact: Message) -> None:
        """That is no foul, so the statistics do not hear of it."""
        time, outcome = seconds(request.tick), msg("No time-out is given, and none is spent.")
        self._record(
            Call(time, rulebook.TIME_OUT_REFUSED, request.team, Penalty.REFUSAL.value, None, fact, outcome)
        )

    def may_switch(self, team: Team) -> bool:
        if self.ruleset.switch_rule:
            return team in self.pairs.may_switch
        return team in self.pairs.teams and self.ruleset.applies(rulebook.SWITCHING_POSITIONS)

    def switch(self, wish: SwitchRequest) -> None:
        self.pairs.switch(wish)
        fact = msg("{team:capital}'s goalie and forward take each other's rods.", team=TEAM_NAMES[wish.team])
        self._record(Call(seconds(wish.tick), rulebook.SWITCHING_POSITIONS, fact=fact))

    def give_up(self, tick: int, team: Team, position: Vec3) -> Break:
        """This is a player interrupt (SMR 6.1, 7.4.1), and no dead ball."""
        due = replace(kick_off(self.table, OTHER[team]), after_interrupt=True)
        fact = msg("{team:capital} gave up a ball that had stopped in its goal mouth.", team=TEAM_NAMES[team])
        self._announce(
            tick, rulebook.PRECARIOUS_BALL, fact, due, ring(position, msg("precarious"), "warning")
        )
        return Break("ball", due)

    def give_up_stuck(self, tick: int, team: Team, position: Vec3) -> Break:
        fact = msg("{team:capital} gave up a ball that it could not play.", team=TEAM_NAMES[team])
        if self.shot:
            return self._missed(tick, position, fact)
        due = kick_off(self.table, OTHER[team])
        rule = replace(rulebook.DEAD_BALL, headline=rulebook.PRECARIOUS_BALL.headline)
        self._announce(tick, rule, fact, due, ring(position, msg("stuck"), "warning"))
        return Break("ball", due)

    def call_against(
        self, offence: Offence, penalty: Penalty, outcome: Message, due: Placement | None = None
    ) -> None:
        tick, rule, team, fact, evidence, _, _ = offence
        self.statistics.fouled(offence)
        restart = verbatim(due.rod.name) if due else None
        self._record(
            Call(seconds(tick), rule, team, penalty.value, restart, fact, outcome, evidence=evidence)
        )

    def shot_restart(self, taker: Team) -> Placement:
        return Placement(self.table.rod(taker, ATTACK))

    def settle_outright(self, offence: Offence, penalty: Penalty, lead: Message = NOTHING) -> Break:
        """The offence costs a point, the game or the match."""
        if penalty is Penalty.POINT:
            self.score.begin_game()
            self.score.add_points(OTHER[offence.team])
        elif penalty is Penalty.FORFEIT_MATCH:
            self.score.forfeit_match(offence.team)
        else:
            self.score.forfeit_game(offence.team)
        stoppage, outcome = self._after_score(OTHER[offence.team])
        self.call_against(
            offence, penalty, joined(" ", lead, outcome), None if self.score.winner else stoppage.due
        )
        return stoppage

    def _point(self, goal: Scored) -> Break:
        self.score.add_points(goal.team, goal.worth)
        self.statistics.scored(goal)
        stoppage, outcome = self._after_score(goal.team)
        if goal.worth > 1:
            outcome = joined(" ", msg("A keeper's goal counts {worth}.", worth=goal.worth), outcome)
        restart = None if self.score.winner else verbatim(stoppage.due.rod.name)
        time, rule = seconds(goal.tick), rulebook.POINT_SCORED
        self._record(Call(time, rule, None, None, restart, goal.fact, outcome, goal.team, goal.evidence))
        return stoppage

    def _no_goal(self, ending: NoGoal) -> Break:
        tick, rule, _, fact, evidence = ending
        due, self.shot = self.restart_after(ending), None
        outcome = joined(" ", msg("The goal does not count."), due.sentence)
        self._record(
            Call(seconds(tick), rule, None, None, verbatim(due.rod.name), fact, outcome, None, evidence)
        )
        return Break("call", due)

    def _after_score(self, gainer: Team) -> tuple[Break, Message]:
        score, due = self.score, kick_off(self.table, self.score.kicker, after_pause=True)
        self.shot = None
        kicks_off = msg("{team:capital} kicks off.", team=TEAM_NAMES[due.team])
        if not score.between_games:
            self.discipline.new_point()
            return Break("point", due), kicks_off
        self.discipline.new_game()
        self.time_outs = dict.fromkeys(TEAMS, self.ruleset.time_outs)
        if score.winner:
            return Break("game", due), msg("{team:capital} wins the match.", team=TEAM_NAMES[gainer])
        won = msg("{team:capital} wins game {number}.", team=TEAM_NAMES[gainer], number=score.game_number)
        return Break("game", due), joined(" ", won, kicks_off)

    def _missed(self, tick: int, position: Vec3, fact: Message) -> Break:
        assert self.shot
        due, self.shot = self.shot.if_missed, None
        self._announce(tick, rulebook.PENALTY_SHOT, fact, due, ring(position, msg("missed"), "warning"))
        return Break("call", due)

    def _announce(self, tick: int, rule: Rule, fact: Message, due: Placement, *evidence: Marker) -> None:
        restart = verbatim(due.rod.name)
        self._record(Call(seconds(tick), rule, None, None, restart, fact, due.sentence, evidence=evidence))

    def _record(self, call: Call) -> None:
        """What had to wait for another ruling, as a goal does for a spin, is dated no earlier than that."""
        call = replace(call, rule=self.ruleset.cited(call.rule))
        if self.calls and call.time < self.calls[-1].time:
            call = replace(call, time=self.calls[-1].time)
        self.calls.append(call)
        self.statistics.called(call)
