"""A refereed match on the rods."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from tablefootball.core.match.results import Result
from tablefootball.core.match.rules import Call, Rule
from tablefootball.core.match.seats import Seat
from tablefootball.core.shown.hud import Guide, Hud
from tablefootball.core.shown.pose import Pose
from tablefootball.core.teams import TEAM_NAMES, Team
from tablefootball.core.words.message import msg
from tablefootball.games.rods.commands import OWN_RULESET, Command
from tablefootball.games.rods.match.breaks import Pausing, Restarting
from tablefootball.games.rods.match.live_table import LiveTable
from tablefootball.games.rods.match.official import Break, Official, PenaltyShot
from tablefootball.games.rods.match.phase import MatchParts, Next, Phase, Request, snapshot_of
from tablefootball.games.rods.match.playing import Playing
from tablefootball.games.rods.match.score import MatchFormat, Pair, Score
from tablefootball.games.rods.match.score_report import hud_of, summary_of
from tablefootball.games.rods.match.statistics import SINGLES, PartnerNames
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.places import PLACES, left_empty, place_of
from tablefootball.games.rods.referee.findings import Harm, Offence
from tablefootball.games.rods.referee.restarts import kick_off
from tablefootball.games.rods.referee.rulebook import SWITCHING_POSITIONS
from tablefootball.games.rods.referee.ruleset import Ruleset
from tablefootball.games.rods.referee.rulesets import RULESETS
from tablefootball.games.rods.referee.spin import RodRotations
from tablefootball.games.rods.referee.switching import SwitchRequest
from tablefootball.games.rods.referee.terms import seconds
from tablefootball.games.rods.referee.time_outs import TimeOutRequest, objection_to_caller
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.table.layout import Table


class StartingScore(NamedTuple):
    """How far a match has got already when it starts."""

    points: Pair = (0, 0)
    games_won: Pair = (0, 0)
    time_outs: Pair | None = None  # left; None for all that the ruleset gives


NO_SCORE = StartingScore()


class RodsMatch(LiveTable):
    """Steps the physics and the present phase, and passes the teams' requests to that phase."""

    def __init__(
        self,
        table: Table,
        ruleset: Ruleset,
        match_format: MatchFormat,
        first_kickoff: Team,
        world: World | None = None,
        start: StartingScore = NO_SCORE,
        always_offer: bool = False,
        head_start: Pair = (0, 0),
        partners: PartnerNames = SINGLES,
    ) -> None:
        """A world that comes with a ball on it starts in open play, with no kick-off."""
        super().__init__(table, world or World(table))
        self._score = Score(match_format, first_kickoff, start.points, start.games_won, head_start)
        self._official = Official(table, ruleset, self._score, start.time_outs, self.world.rods, partners)
        self._rulesets = {**dict(enumerate(RULESETS.values(), 1)), OWN_RULESET: ruleset}
        self._pairs = self._official.pairs
        if self.world.ball:
            self._pairs.may_switch.clear()
        self._shot: PenaltyShot | None = None  # as it was at the latest break
        self._parts = parts = MatchParts(self, self._official, RodRotations(self.world.rods), always_offer)
        self._phase: Phase = (
            Playing(parts, None)
            if self.world.ball
            else Restarting(parts, kick_off(table, first_kickoff, after_pause=True))
        )
        self._requests: deque[Request] = deque()
        self._live_ticks = 0  # before the present phase
        self._phase_began = 0
        self._pose: Pose | None = None  # the window asks for it several times a tick
        self.over = False

    @property
    def live(self) -> bool:
        return self._phase.live

    @property
    def ruleset(self) -> Ruleset:
        return self._official.ruleset

    @property
    def calls(self) -> Sequence[Call]:
        return self._official.calls

    @property
    def score(self) -> Pair:
        return self._score.points

    def obey(self, team: Team, command: Command) -> None:
        before = self.commands[team]
        super().obey(team, command)
        if self.over:
            return
        if command.next_ruleset != before.next_ruleset and command.next_ruleset in self._rulesets:
            self._official.next_ruleset = self._rulesets[command.next_ruleset]
        if command.choice and command.choice != before.choice:
            self._go_to(self._phase.choose(team, command.choice))
        if command.time_out and not before.time_out and self._official.ruleset.time_outs:
            caller = dict(enumerate(PLACES, 1)).get(command.caller) if team in self._pairs.teams else None
            request = TimeOutRequest(self.ticks, team, caller)
            self._submit(objection_to_caller(request, self._official.penalty_taker) or request)
        if command.switch and not before.switch:
            self._submit(SwitchRequest(self.ticks, team))

    def seated(self, seat: Seat) -> Seat:
        return seat._replace(roles=self._pairs.place_now(seat.team, place_of(seat.roles[0])).roles)

    def declare(self, rule: Rule, against: Team, harm: Harm = "none") -> None:
        """Make a judgement call, as a person who referees would."""
        fact = msg("The referee declared this against {team}.", team=TEAM_NAMES[against])
        self._submit(Offence(self.ticks, rule, against, fact, harm=harm))

    def conclude(self) -> None:
        """Settle whatever is still open, for a match that is about to be abandoned."""
        while not self.over and (following := self._phase.cut_short()):
            self._go_to(following)

    def advance(self, ticks: int) -> None:
        self._pose = None
        world, rotations = self.world, self._parts.rotations
        for tick in range(self.ticks + 1, self.ticks + ticks + 1):
            if self.over:
                break
            events = self.events = world.tick()
            self.ticks = tick
            if events:
                self._notice(events)
            rotations.follow(tick)
            if following := self._phase.tick(tick, events):
                self._go_to(following)

    def pose(self) -> Pose:
        if self._pose is None:
            self._pose = super().pose()
        return self._pose

    def snapshot(self) -> Snapshot:
        return snapshot_of(self._parts, "over") if self.over else self._phase.snapshot()

    def hud(self, humans: Sequence[Team]) -> Hud:
        return hud_of(self._official, Guide() if self.over else self._phase.guide(humans))

    def result(self) -> Result:
        score = self._score
        live_ticks = self._live_ticks + self.live * (self.ticks - self._phase_began)
        statistics = self._official.statistics
        return Result(
            score.winner,
            score.games,
            seconds(live_ticks),
            seconds(self.ticks),
            statistics.teams,
            summary_of(score),
            players=tuple(statistics.players.values()),
        )

    def _submit(self, request: Request) -> None:
        self._requests.append(request)
        self._handle_requests()

    def _handle_requests(self) -> None:
        while self._requests and self._phase.takes_requests and not self.over:
            request = self._requests.popleft()
            if self._is_heard(request):
                self._enter(self._phase.handle(request))

    def _is_heard(self, request: Request) -> bool:
        ruleset = self._official.ruleset
        if isinstance(request, SwitchRequest):
            return ruleset.applies(SWITCHING_POSITIONS) and self._pairs.is_new(request)
        return not isinstance(request, Offence) or ruleset.applies(request.rule)

    def _go_to(self, following: Next) -> None:
        self._enter(following)
        self._handle_requests()

    def _enter(self, following: Next) -> None:
        if following is None:
            return
        self._pose = None
        whistles = self._phase.ends_with_whistle
        self._live_ticks += self.live * (self.ticks - self._phase_began)
        self._phase_began = self.ticks
        if isinstance(following, Break):
            self.over = self._score.winner is not None
            if self.over or (whistles and following.kind in ("ball", "call", "time-out")):
                self.whistle()
            self._seat_partners(following)
            following = Pausing(self._parts, following)
        elif whistles:
            self.whistle()
        if not following.works_restart_rod:
            self.return_rod()
        self._phase = following

    def _seat_partners(self, stoppage: Break) -> None:
        """Any other break leaves the right to switch as it was."""
        official = self._official
        if stoppage.kind in ("point", "game", "time-out") or official.shot is not self._shot:
            self._pairs.allow()
        self._shot = official.shot
        empty = {team: left_empty(team, official.penalty_taker) for team in self._pairs.teams}
        self.leave_unattended(
            tuple(rod.index for rod in self.table.rods if place_of(rod.role) == empty.get(rod.team))
        )
