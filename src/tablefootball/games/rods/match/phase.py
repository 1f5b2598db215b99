"""What all phases of a match have in common. Each hands over to the next, or asks for a break."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from tablefootball.core.shown.hud import Gauge, Guide
from tablefootball.core.teams import Team
from tablefootball.core.tuples import new_tuple
from tablefootball.core.words.message import Message, msg
from tablefootball.games.rods.events import Event
from tablefootball.games.rods.match.live_table import LiveTable
from tablefootball.games.rods.match.official import Break, Official
from tablefootball.games.rods.referee.findings import Offence
from tablefootball.games.rods.referee.spin import RodRotations
from tablefootball.games.rods.referee.switching import SwitchRequest
from tablefootball.games.rods.referee.terms import seconds
from tablefootball.games.rods.referee.time_outs import TimeOutRequest
from tablefootball.games.rods.snapshot import Offer, Partners, Pause, PhaseName, Possession, Restart, Snapshot

# What reaches the referee from outside the table: a team's request, or a declared offence.
Request = TimeOutRequest | SwitchRequest | Offence


class MatchParts(NamedTuple):
    """What lasts from one phase to the next."""

    live_table: LiveTable
    official: Official
    rotations: RodRotations
    always_offer: bool  # even where no option could be better than the listed penalty


def snapshot_of(
    parts: MatchParts,
    phase: PhaseName,
    restart: Restart | None = None,
    possession: Possession | None = None,
    offer: Offer | None = None,
    pause: Pause | None = None,
    barred_rod: int | None = None,
) -> Snapshot:
    """The table and the records as they stand, with what only the phase knows."""
    live_table, official, _, _ = parts
    world, pairs = live_table.world, official.pairs
    partners: tuple[Partners, ...] = ()
    for team in pairs.teams:
        partners += (
            Partners(team, team in pairs.switched, official.may_switch(team), official.time_outs[team]),
        )
    taker = None if phase in ("choice", "over") else official.penalty_taker
    tick, ball, rods = live_table.ticks, world.ball_state(), world.rod_states()
    score, rules = official.score.points, official.ruleset.in_force
    snapshot: Snapshot = new_tuple(
        Snapshot,
        (
            tick,
            ball,
            rods,
            phase,
            restart,
            possession,
            offer,
            taker,
            score,
            pause,
            barred_rod,
            partners,
            rules,
        ),
    )
    return snapshot


class Phase:
    """One state of a match: a pause, a restart, play, the run-on after an offence, or a choice."""

    live = False  # the ball is in play
    ends_with_whistle = False  # unless a goal ends it
    works_restart_rod = False  # the game may be driving a team's rod

    def __init__(self, parts: MatchParts) -> None:
        self.parts = parts
        self.live_table, self.official = parts.live_table, parts.official

    @abstractmethod
    def tick(self, tick: int, events: Sequence[Event]) -> "Next": ...

    @abstractmethod
    def snapshot(self) -> Snapshot: ...

    @abstractmethod
    def guide(self, humans: Sequence[Team]) -> Guide: ...

    @property
    def takes_requests(self) -> bool:
        """While a ruling is being settled, requests wait for it."""
        return True

    def handle(self, request: Request) -> "Next":
        """Only called while `takes_requests`."""
        return None

    def choose(self, team: Team, number: int) -> "Next":
        """A team's choice has changed to this number."""
        return None

    def cut_short(self) -> "Next":
        """Settle any ruling that is still open, as things stand."""
        return None


def countdown(label: Message, ticks_left: int, ticks_in_all: int) -> Gauge:
    return Gauge(label, msg("{seconds} s", seconds=math.ceil(seconds(ticks_left))), ticks_left / ticks_in_all)


Next = Phase | Break | None  # None: the phase goes on
