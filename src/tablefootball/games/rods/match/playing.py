"""Active play, from the first move of the opening sequence."""

from collections.abc import Sequence
from dataclasses import replace

from tablefootball.core.match.intent import CONFIRM
from tablefootball.core.shown.hud import Guide, Hint, Prompt
from tablefootball.core.teams import OTHER, Team
from tablefootball.core.ticks import TICKS_PER_DECISION
from tablefootball.core.words.message import NOTHING, in_context, msg
from tablefootball.games.rods.events import Event
from tablefootball.games.rods.match import possession_report
from tablefootball.games.rods.match.awards import award_at_offence
from tablefootball.games.rods.match.choosing import settle
from tablefootball.games.rods.match.phase import MatchParts, Next, Phase, Request, snapshot_of
from tablefootball.games.rods.match.restart_rod import RestartRod
from tablefootball.games.rods.match.running_on import LONGEST_RUN_ON, RunningOn
from tablefootball.games.rods.match.sanctions import PendingPenalty, play_on
from tablefootball.games.rods.referee.findings import Offence, Scored, position_of
from tablefootball.games.rods.referee.penalties import (
    BY_THE_BALL,
    DISTRACTIONS,
    MILD,
    OUTRIGHT,
    RESETS,
    Penalty,
)
from tablefootball.games.rods.referee.possession import TrackedPossession
from tablefootball.games.rods.referee.referee import Referee
from tablefootball.games.rods.referee.restarts import Placement
from tablefootball.games.rods.referee.rulebook import DOUBLE_TIME_OUT, NO_OPENING_TRANSFER, TIME_OUT_REFUSED
from tablefootball.games.rods.referee.switching import SwitchRequest, illegal_switch
from tablefootball.games.rods.referee.terms import NEVER, ticks
from tablefootball.games.rods.referee.time_outs import (
    TimeOutRequest,
    may_begin,
    objection_in_play,
    played_on,
    refusal,
)
from tablefootball.games.rods.snapshot import Restart, Snapshot

_PLAY_SHOWN = ticks(0.8)


class Playing(Phase):
    """The referee watches, and each finding is ruled on as it comes."""

    live = True
    ends_with_whistle = True
    works_restart_rod = True

    def __init__(self, parts: MatchParts, restart: RestartRod | None) -> None:
        """With no restart, the ball is in play already."""
        super().__init__(parts)
        official, tick, ball = self.official, self.live_table.ticks, self.live_table.world.ball
        assert ball
        referee = self._referee = Referee(
            official.table, official.zones, official.ruleset, ball, parts.rotations, official.statistics
        )
        if restart:
            referee.begin_restart(tick, restart.due, penalty_shot=official.shot is not None)
        else:
            referee.begin_open_play(tick)
        self._restart = restart  # until the opening is over
        self._served_by = restart
        self._opened = -NEVER
        self._after_time_out = referee.possession if restart and restart.due.after_time_out else None
        self._asked: tuple[TimeOutRequest, TrackedPossession] | None = (
            None  # a time-out that waits for the ball to stop
        )
        self._distraction: Offence | None = None  # a first one, which is harmless unless its team now scores

    @property
    def takes_requests(self) -> bool:
        return self._referee.ending is None

    def tick(self, tick: int, events: Sequence[Event]) -> Next:
        referee = self._referee
        referee.watch(tick, events)
        if referee.findings:
            return self._rule()
        if self._distraction:
            self._follow_distraction(self._distraction, tick)
        if self._restart and (following := self._follow_opening(self._restart, tick)):
            return following
        return self._follow_request(self._asked[0], self._asked[1], tick) if self._asked else None

    def handle(self, request: Request) -> Next:
        if isinstance(request, Offence):
            return self._punish(request)
        if isinstance(request, SwitchRequest):
            if not (rule := self.official.ruleset.switch_rule) or self.official.may_switch(request.team):
                self.official.switch(request)
                return None
            self.official.pairs.switch(request)
            return self._punish(illegal_switch(request, rule, in_play=True))
        held, left = self._referee.possession, self.official.allowance(request.team)
        if self.official.ruleset.applies(TIME_OUT_REFUSED) and (why := refusal(request, left, in_time=False)):
            self.official.refuse_time_out(request, why)
            return None
        holder = held.zone.team if held else None
        just_had_one = held is self._after_time_out and self.official.ruleset.applies(DOUBLE_TIME_OUT)
        if objection := objection_in_play(request, left, holder, just_had_one):
            return self._punish(objection)
        assert held
        self._asked = self._asked or (request, held)
        return self._follow_request(*self._asked, self.live_table.ticks)

    def choose(self, team: Team, number: int) -> Next:
        held = self._referee.possession
        if held and held.zone.team == team and possession_report.is_precarious(self._referee, self.official):
            self._stop()
            return self.official.give_up(self.live_table.ticks, team, position_of(self._referee.ball))
        if (
            held
            and held.zone.team == team
            and possession_report.is_stuck(self._referee, self.live_table.ticks)
        ):
            self._stop()
            return self.official.give_up_stuck(self.live_table.ticks, team, position_of(self._referee.ball))
        return None

    def cut_short(self) -> Next:
        if self._referee.ending:
            self._referee.findings.append(self._referee.ending)
            return self._rule()
        self._warn_for_distraction()
        return None

    def snapshot(self) -> Snapshot:
        referee = self._referee
        restart = Restart(self._restart.due.rod.index, "opening") if self._restart else None
        held = possession_report.possession_of(referee, self.official, self.live_table.ticks)
        barred = possession_report.barred_rod(referee)
        return snapshot_of(self.parts, "restart" if restart else "live", restart, held, barred_rod=barred)

    def guide(self, humans: Sequence[Team]) -> Guide:
        referee, tick = self._referee, self.live_table.ticks
        held = referee.possession
        ours = held is not None and held.zone.team in humans
        precarious = ours and (
            possession_report.is_precarious(referee, self.official)
            or possession_report.is_stuck(referee, tick)
        )
        has_clock = referee.clock and referee.clock.limit
        gives_up = CONFIRM if has_clock or self.official.ruleset.time_outs else "time_out"
        return Guide(
            gauges=possession_report.gauges(referee, tick),
            hints=(Hint((gives_up,), msg("Give up the ball")),) if precarious else (),
            markers=possession_report.ball_marks(referee, tick) if ours else (),
            prompt=self._prompt(humans) or (possession_report.ball_warning(referee, tick) if ours else None),
        )

    def _prompt(self, humans: Sequence[Team]) -> Prompt | None:
        if (serve := self._referee.serve) and serve.from_wrong_figure:
            return Prompt(
                msg("Wrong figure"), msg("That figure may not serve, so this serve cannot count."), tone="bad"
            )
        if self._restart:
            return self._restart.prompt(humans)
        if self._asked and self._asked[0].team in humans:
            return Prompt(msg("Time-out asked for"), msg("Stop the ball on this rod."), tone="warning")
        if self.live_table.ticks - self._opened < _PLAY_SHOWN:
            return Prompt(
                in_context("the ball is live", "Play"),
                msg("Penalty shot") if self.official.shot else NOTHING,
                tone="good",
            )
        return None

    def _rule(self) -> Next:
        """Deal with the first finding; the rest are left for the run-on."""
        findings, distraction = self._referee.findings, self._distraction
        finding = findings[0]
        if isinstance(finding, Offence):
            del findings[0]
            return self._punish(finding)
        if distraction and isinstance(finding, Scored) and finding.team == distraction.team:
            self._distraction = None
            return self._run_on(distraction, Penalty.FIVE_ROD)
        self._stop()
        return self.official.end_play(finding)

    def _punish(self, offence: Offence) -> Next:
        if not self.official.ruleset.applies(offence.rule):
            return None
        self._warn_for_distraction()
        replays, held = self._served_by.due.replays if self._served_by else 0, self._referee.possession
        penalty = self.official.discipline.charge(offence, in_play=True, in_restart=replays)
        if penalty not in MILD:
            return self._run_on(offence, penalty)
        if offence.rule in DISTRACTIONS:
            self._distraction = offence
            self._follow_distraction(offence, self.live_table.ticks)
            return None
        if penalty in RESETS and held and held.zone.team != offence.team:
            self._referee.reset()
        self._referee.start_clock_again()
        play_on(self.official, offence, penalty)
        return None

    def _run_on(self, offence: Offence, penalty: Penalty) -> Next:
        self.live_table.return_rod()
        case = PendingPenalty(offence, penalty, self.official.restart_at(self._referee.ball.x), in_play=True)
        if penalty in OUTRIGHT:
            self._stop()
            return settle(self.parts, case)
        if penalty is Penalty.REPLAY and offence.rule == NO_OPENING_TRANSFER and self._served_by:
            due = self._served_by.due
            case = case._replace(award=replace(due, replays=due.replays + 1))
        elif penalty in BY_THE_BALL:
            case = case._replace(
                award=award_at_offence(penalty, OTHER[offence.team], self._referee, self.official.table)
            )
        running_on = RunningOn(self.parts, self._referee, case)
        return running_on.look() or running_on

    def _follow_distraction(self, offence: Offence, tick: int) -> None:
        held = self._referee.possession
        other_side_has_it = held is not None and held.controlled and held.zone.team != offence.team
        if self.takes_requests and (other_side_has_it or tick - offence.tick >= LONGEST_RUN_ON):
            self._warn_for_distraction()

    def _warn_for_distraction(self) -> None:
        if self._distraction:
            play_on(self.official, self._distraction, Penalty.WARNING)
            self._distraction = None

    def _follow_opening(self, restart: RestartRod, tick: int) -> Next:
        referee = self._referee
        if tick % TICKS_PER_DECISION == 0:
            restart.play_opening()
        if not (restart.automatic or referee.opening or referee.serve):
            self._restart, self._opened = None, tick
        elif tick >= restart.clock.due and referee.awaits_second_figure:
            self._warn_for_distraction()
            if case := restart.call_delay(tick, in_play=True):
                self._stop()
                return settle(self.parts, case)
        return None

    def _follow_request(self, request: TimeOutRequest, asked_in: TrackedPossession, tick: int) -> Next:
        referee = self._referee
        if referee.ending:
            return None
        offence = played_on(request, tick, asked_in, referee.possession)
        # The touches of an opening that the game plays for a team are not that team playing on.
        if offence and not (self._restart and self._restart.automatic and referee.possession is asked_in):
            self._asked = None
            return self._punish(offence)
        if not (referee.stopped and may_begin(request, tick, asked_in)):
            return None
        self._stop()
        return self.official.time_out(
            TimeOutRequest(tick, request.team), Placement(asked_in.zone.rod, after_time_out=True)
        )

    def _stop(self) -> None:
        self._warn_for_distraction()
        self._referee.finish()
