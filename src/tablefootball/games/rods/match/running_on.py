"""After an offence the ball runs on, to show where Continue would restart (SMR 7.4.3)."""

from collections.abc import Sequence

from tablefootball.core.shown.hud import Guide, Prompt
from tablefootball.core.teams import OTHER, TEAM_NAMES, Team
from tablefootball.core.words.message import msg
from tablefootball.games.rods.events import Event
from tablefootball.games.rods.match.awards import award_as_ball_runs
from tablefootball.games.rods.match.choosing import settle
from tablefootball.games.rods.match.phase import MatchParts, Next, Phase, snapshot_of
from tablefootball.games.rods.match.possession_report import possession_of
from tablefootball.games.rods.match.sanctions import PendingPenalty
from tablefootball.games.rods.referee.findings import Ending, Missed, Offence, Scored
from tablefootball.games.rods.referee.penalties import Penalty
from tablefootball.games.rods.referee.referee import Referee
from tablefootball.games.rods.referee.restarts import Placement
from tablefootball.games.rods.referee.ruleset import SPINNING_RULES
from tablefootball.games.rods.referee.terms import ticks
from tablefootball.games.rods.snapshot import Snapshot

LONGEST_RUN_ON = ticks(2)


class RunningOn(Phase):
    """Play goes on after an offence, until the ball is controlled, dead or in a goal."""

    live = True
    takes_requests = False

    def __init__(self, parts: MatchParts, referee: Referee, case: PendingPenalty) -> None:
        super().__init__(parts)
        self._referee, self._case = referee, case
        self._deadline = self.live_table.ticks + LONGEST_RUN_ON
        self._spinners: set[Team] = set()  # whose goal would be void, although nothing more is called
        self._award: Placement | None = None  # that the ball has decided

    def tick(self, tick: int, events: Sequence[Event]) -> Next:
        self._referee.watch(tick, events)
        return self.look()

    def look(self) -> Next:
        referee, case = self._referee, self._case
        self._award = self._award or award_as_ball_runs(case.penalty, OTHER[case.offence.team], referee)
        for finding in referee.findings:
            if not isinstance(finding, Offence):
                return self._end(finding)
            if finding.rule in SPINNING_RULES:
                self._spinners.add(finding.team)
        referee.findings.clear()
        if referee.ending is None and (self._has_settled() or self.live_table.ticks >= self._deadline):
            return self.cut_short()
        return None

    def cut_short(self) -> Next:
        referee = self._referee
        if referee.ending:
            return self._end(referee.ending)
        held = referee.possession
        return self._settle(Placement(held.zone.rod) if held else self.official.restart_at(referee.ball.x))

    def snapshot(self) -> Snapshot:
        held = possession_of(self._referee, self.official, self.live_table.ticks)
        return snapshot_of(self.parts, "live", possession=held)

    def guide(self, humans: Sequence[Team]) -> Guide:
        rule, team = self.official.ruleset.cited(self._case.offence.rule), self._case.offence.team
        title = msg("{team:capital}: {offence}", team=TEAM_NAMES[team], offence=rule.headline or rule.title)
        return Guide(prompt=Prompt(title, msg("Play on until the whistle."), (), "warning", rule.reference))

    def _has_settled(self) -> bool:
        """A penalty shot that the defender has spoilt is given its chance to go in."""
        shot, held = self.official.shot, self._referee.possession
        if shot:
            return shot.taker == self._case.offence.team or self._referee.stopped
        return held is not None and held.controlled

    def _end(self, ending: Ending) -> Next:
        if isinstance(ending, Missed):
            return self._settle(None)
        if not isinstance(ending, Scored):
            return self._settle(self.official.restart_after(ending))
        offence = self._case.offence
        if ending.team == offence.team or ending.team in self._spinners:
            return self._settle(None, void_goal=True)
        outcome = msg("The goal for {team} stands.", team=TEAM_NAMES[ending.team])
        self.official.call_against(offence, Penalty.CONTINUE, outcome)
        return self.official.end_play(ending)

    def _settle(self, location: Placement | None, void_goal: bool = False) -> Next:
        self._referee.finish()
        award = self._award or self._case.award
        return settle(self.parts, self._case._replace(location=location, void_goal=void_goal, award=award))
