"""Measures one side against another, on like terms."""

import math
from collections.abc import Mapping
from contextlib import suppress
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from tablefootball.api.arguments import File, check_seed, checked_setup, lineup_of
from tablefootball.api.players import Player, Side, seats_of
from tablefootball.core.errors import InputError
from tablefootball.core.match.delay import DelayLine
from tablefootball.core.match.protocols import Lineup
from tablefootball.core.match.seats import IDLE, PROGRAM
from tablefootball.core.match.session import Session
from tablefootball.core.match.setup import Setup
from tablefootball.core.teams import TEAMS, Team
from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.commands import Command
from tablefootball.games.rods.game import GAME
from tablefootball.games.rods.opponent.opponent import Opponent
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.table.file import DEFAULT_TABLE, table_of
from tablefootball.games.rods.tour.roster import level_of

_GOALS_A_MATCH = 25  # about those of a real one, so that the computer has as long to learn
_GIVEN_UP_AFTER = 600 * TICK_RATE  # ticks with no goal
_STRIDE = TICK_RATE // 4  # too short for two goals
_LONGEST_DELAY = 1.0  # seconds
_Z = NormalDist().inv_cdf(0.975)


class Verdict(NamedTuple):
    """The first side's share of the goals, with its 95% interval."""

    share: float
    low: float
    high: float
    scored: int
    conceded: int
    delay: float | None  # None where the computer played first with its own reaction time


def evaluate(
    first: Side,
    second: Side = "club",
    goals: int = 100,
    table: File = DEFAULT_TABLE,
    seed: int = 0,
    delay: float | None = None,
) -> Verdict:
    """Play for so many goals, half from each end. The first side sees the table `delay` seconds late.

    With no `delay`, a plugged-in first side is as late as the second, and the computer as late as ever.
    """
    seats_of("red", first, "first")
    rivals = [seat.occupant for seat in seats_of("blue", second, "second")]
    _check(goals, delay)
    check_seed(seed)
    if delay is None and callable(first):
        delay = min((level_of(who).reaction for who in rivals if who not in (IDLE, PROGRAM)), default=0.0)
    matches, seeds = 2 * math.ceil(goals / (2 * _GOALS_A_MATCH)), Random(str(seed))
    scored = conceded = 0
    for number in range(min(matches, goals)):
        team, other = TEAMS[number % 2], TEAMS[1 - number % 2]
        sides = {team: first, other: second}
        setup = checked_setup(sides, seeds.getrandbits(32), table, {"games_to_win": 99})
        lineup = lineup_of(setup, sides) if delay is None else _delayed(setup, sides, team, float(delay))
        scorers = _scorers(lineup, len(range(number, goals, matches)))
        scored, conceded = scored + scorers.count(team), conceded + scorers.count(other)
    return Verdict(*wilson(scored, scored + conceded), scored, conceded, delay)


def wilson(hits: int, tries: int) -> tuple[float, float, float]:
    """The share, and the ends of its 95% interval."""
    if not tries:
        return 0.5, 0.0, 1.0
    share, weight = hits / tries, tries + _Z**2
    middle = (hits + _Z**2 / 2) / weight
    half = _Z * math.sqrt(hits * (1 - share) + _Z**2 / 4) / weight
    return share, middle - half if hits else 0.0, middle + half if hits < tries else 1.0


def _check(goals: int, delay: float | None) -> None:
    if isinstance(goals, bool) or not isinstance(goals, int) or goals < 1:
        raise InputError(f"goals is {goals!r}; it must be a whole number above 0")
    with suppress(TypeError, ValueError):
        if delay is None or 0 <= delay <= _LONGEST_DELAY:
            return
    raise InputError(f"delay is {delay!r}; it must be from 0 to {_LONGEST_DELAY:g} seconds, or None")


class _Late:
    def __init__(self, player: Player, seconds: float) -> None:
        self._player, self._seconds = player, seconds
        self._sight: DelayLine[Snapshot] = DelayLine()

    def command(self, snapshot: Snapshot) -> Command:
        seen = self._sight.exchange(snapshot.tick, snapshot, self._seconds)
        return Command() if seen is None else self._player.command(seen)


def _delayed(setup: Setup, sides: Mapping[Team, Side], team: Team, seconds: float) -> Lineup:
    """The computer has the delay in place of its own reaction time, and not on top of it."""
    seats, computers = setup.seats_of(team), {}
    for seat in seats:
        if seat.occupant not in (IDLE, PROGRAM):
            level = level_of(seat.occupant)._replace(reaction=seconds)
            computers[seat.id] = Opponent(table_of(setup), team, level, setup.seed, seat.roles)
    lineup = lineup_of(setup, sides, **computers)
    late = {seat.id: _Late(lineup.players[seat.id], seconds) for seat in seats if seat.id not in computers}
    return lineup._replace(players={**lineup.players, **late})


def _scorers(lineup: Lineup, goals: int) -> list[Team]:
    session, match = Session(GAME, lineup), lineup.match
    scorers: list[Team] = []
    read = last_goal = 0
    while len(scorers) < goals and match.ticks - last_goal < _GIVEN_UP_AFTER and not match.over:
        session.advance(_STRIDE)
        if new := [call.scorer for call in match.calls[read:] if call.scorer]:
            scorers, last_goal = scorers + new, match.ticks
        read = len(match.calls)
    return scorers
