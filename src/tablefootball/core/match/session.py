"""Runs a match: asks the players, rounds their commands, and advances the ticks."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from tablefootball.core.errors import InputError
from tablefootball.core.match.blank import blank
from tablefootball.core.match.engine import AnyEngine, AnyPlayable
from tablefootball.core.match.intent import Intent
from tablefootball.core.match.option_values import checked_options
from tablefootball.core.match.options import Value
from tablefootball.core.match.protocols import Lineup, Match, Player
from tablefootball.core.match.seats import Seat
from tablefootball.core.match.setup import Scrutiny, Setup
from tablefootball.core.teams import TEAMS, Team
from tablefootball.core.ticks import TICKS_PER_DECISION

STEPS_PER_UNIT = 10_000  # commands are rounded to this grid, so that a replay stores them exactly
_GRID = float(STEPS_PER_UNIT)


class Observer(Protocol):
    """Follows a session without changing it: a recorder, a digest."""

    @property
    def ticks_between(self) -> int:
        """How often it wants `advanced`: a divisor or a multiple of TICKS_PER_DECISION."""

    def commanded(self, tick: int, team: Team, steps: Sequence[int]) -> None:
        """A team's command has changed. The match is about to take it, and then to run this tick."""

    def advanced(self, match: Match[Any, Any]) -> None:
        """Called at the start, every `ticks_between` ticks, and at the end."""


def with_defaults(game: AnyEngine, chosen: Mapping[str, Value]) -> dict[str, Value]:
    """Take the game's options from `chosen`, and their defaults where it is silent."""
    return {option.name: chosen.get(option.name, option.default) for option in game.options()}


def new_setup(
    game: AnyEngine,
    seats: Iterable[Seat],
    seed: int,
    chosen: Mapping[str, Value],
    scrutiny: Scrutiny = "advice",
) -> Setup:
    options = with_defaults(game, chosen)
    return Setup(game.name, seed, tuple(seats), options, game.equipment(options, scrutiny))


def checked_setup(game: AnyEngine, stored: Setup) -> Setup:
    """One from a file. An option that is newer than the file takes its default. Raises ValueError."""
    try:
        setup = replace(stored, options=checked_options(game.options(), stored.options))
    except ValueError as error:
        raise ValueError(f"its option {error}") from None
    try:
        game.new_match(setup)  # only the game can judge its equipment
    except (InputError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise ValueError(f"its equipment is wrong ({error})") from None
    return setup


def new_lineup(
    game: AnyPlayable, setup: Setup, programs: Mapping[str, Player[Any, Any]] | None = None
) -> Lineup:
    """`programs` has a player for each seat that holds one, by the seat's id."""
    controls = {seat.id: game.controls(setup, seat) for seat in setup.humans}
    given = {**controls, **(programs or {})}
    players = {
        seat.id: given[seat.id] if seat.id in given else game.computer(setup, seat) for seat in setup.seats
    }
    return Lineup(setup, game.new_match(setup), players, controls)


def command_from_steps(game: AnyEngine, steps: Sequence[int]) -> Any:
    return game.unpack([step / _GRID if step else 0.0 for step in list(steps)])


class _Side:
    """A team's seats, their latest commands, and what the match was last given."""

    def __init__(self, team: Team, seats: Sequence[Seat]) -> None:
        self.team, self.seats, self.seat_ids = team, list(seats), [seat.id for seat in seats]
        self.wished: list[Any] = [None] * len(seats)
        self.obeyed: list[int] = []


class Session:
    """A match with its players, advanced tick by tick."""

    def __init__(self, game: AnyEngine, lineup: Lineup, observers: Sequence[Observer] = ()) -> None:
        self.game = game
        self.setup, self.match, self.controls = lineup.setup, lineup.match, lineup.controls
        self._players = dict(lineup.players)
        self._observers = list(observers)
        self._stride = math.gcd(TICKS_PER_DECISION, *(observer.ticks_between for observer in observers))
        self._sides = [_Side(team, self.setup.seats_of(team)) for team in TEAMS]
        self._fed: dict[str, Player[Any, Any]] = {}
        self._latest: Any = None
        for observer in observers:
            observer.advanced(self.match)

    def snapshot(self) -> Any:
        """The match's, made once for all who look before it next changes."""
        if self._latest is None:
            self._latest = self.match.snapshot()
        return self._latest

    def __reduce__(self) -> tuple[object, ...]:
        """A copy has no observers, so it never writes to this one's recording."""
        state: Any = self.__getstate__()
        return blank, (Session,), {**state, "_observers": [], "_stride": TICKS_PER_DECISION}

    def feed(self, seat_id: str, intent: Intent) -> None:
        """Pass on a person's input. It reaches the table in the next tick."""
        self.controls[seat_id].feed(intent)
        self._fed[seat_id] = self.controls[seat_id]

    def advance(self, ticks: int) -> None:
        match = self.match
        while ticks > 0 and not match.over:
            into_decision = match.ticks % TICKS_PER_DECISION
            if into_decision == 0:
                self._ask(self._players)
            elif self._fed:
                self._ask(self._fed)
            run = min(ticks, self._stride - into_decision % self._stride)
            match.advance(run)
            self._latest = None
            ticks -= run
            for observer in self._observers:
                if match.ticks % observer.ticks_between == 0 or match.over:
                    observer.advanced(match)

    def _ask(self, players: dict[str, Player[Any, Any]]) -> None:
        snapshot = self.snapshot()
        self._latest = None  # a command may change the match
        for side in self._sides:
            wished = side.wished
            changed = len(wished) > 1  # the same wishes make another command once partners have switched
            for place, seat_id in enumerate(side.seat_ids):
                if (player := players.get(seat_id)) is not None:
                    command = player.command(snapshot)
                    if command is not wished[place] and command != wished[place]:
                        wished[place], changed = command, True
            if changed:
                self._obey(side, wished[0] if len(wished) == 1 else self._merged(side))
        if self._fed:
            self._fed.clear()

    def _merged(self, side: _Side) -> Any:
        """Partners' commands are merged before they are recorded, so a replay has one for each team."""
        assert self.game.merge, f"{self.game.name} has no partners"
        return self.game.merge(dict(zip(map(self.match.seated, side.seats), side.wished, strict=True)))

    def _obey(self, side: _Side, command: Any) -> None:
        steps = [round(number * _GRID) if number else 0 for number in list(self.game.pack(command))]
        if steps != side.obeyed:
            side.obeyed = steps
            for observer in self._observers:
                observer.commanded(self.match.ticks, side.team, steps)
            self.match.obey(side.team, command_from_steps(self.game, steps))
