"""Flick, as the Game protocol presents it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tablefootball.core.game import Game, Player
from tablefootball.core.options import IDLE, Option, Setup, Value
from tablefootball.core.rules import Rule
from tablefootball.core.teams import Team
from tablefootball.games.flick import commands
from tablefootball.games.flick.commands import Command
from tablefootball.games.flick.computer.levels import LEVELS
from tablefootball.games.flick.computer.player import Computer, Idle
from tablefootball.games.flick.match.match import FlickMatch
from tablefootball.games.flick.options import OPTIONS
from tablefootball.games.flick.referee.rules import RULES
from tablefootball.games.flick.snapshot import Snapshot

if TYPE_CHECKING:
    pass


class FlickGame:
    name = "flick"
    engine_version = 1

    def options(self) -> Sequence[Option]:
        return OPTIONS

    def equipment(self, options: Mapping[str, Value]) -> Mapping[str, Any]:
        return {}

    def rules(self, options: Mapping[str, Value]) -> Sequence[Rule]:
        return RULES

    def new_match(self, setup: Setup) -> FlickMatch:
        return FlickMatch(setup)

    def computer(self, setup: Setup, team: Team) -> Player[Snapshot, Command]:
        seat = setup.seats[team]
        return Idle(team) if seat == IDLE else Computer(team, LEVELS[seat], setup.seed)

    def pack(self, command: Command) -> Sequence[float]:
        return commands.pack(command)

    def unpack(self, numbers: Sequence[float]) -> Command:
        return commands.unpack(numbers)


# REST
GAME: Game[Snapshot, Command] = FlickGame()
