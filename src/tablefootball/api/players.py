"""Plugged-in players. Their mistakes are named where they are made, not deep in the physics."""

import reprlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

from tablefootball.core.errors import InputError
from tablefootball.core.match.seats import IDLE, LEVELS, PROGRAM, Seat, split_partners, team_seats
from tablefootball.core.teams import Team
from tablefootball.games.rods.commands import Command, RodCommand
from tablefootball.games.rods.game import GAME
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.table.layout import Table

_LARGEST_NUMBER = 1e9  # in a command; a replay stores no more
_SHAPE = [len(RodCommand())] * len(Command().rods)


class Player(Protocol):
    def command(self, snapshot: Snapshot) -> Command:
        """Asked 60 times a second of match time. The answer holds until the next one."""


Side = str | Callable[[Table, Team], Player]


def seats_of(team: Team, side: Side, keyword: str = "") -> tuple[Seat, ...]:
    """Partners are joined by a plus sign, goalie first."""
    if callable(side):
        return (Seat(team, PROGRAM),)
    names = tuple(dict.fromkeys((*LEVELS, IDLE, *(card.id for card in GAME.opponents()))))
    partners = split_partners(side) if isinstance(side, str) else []
    if len(partners) not in (1, len(GAME.places)) or not set(partners) <= set(names):
        raise InputError(
            f"{keyword or team} is {side!r:.200}; it must be a player's class, or one of: {', '.join(names)};"
            " or two of those names as GOALIE+FORWARD"
        )
    return team_seats(team, partners, GAME.places)


class SteppedPlayer:
    """For a caller who gives each command before the step, and is not asked."""

    answer = Command()

    def command(self, snapshot: Snapshot) -> Command:
        return self.answer


class CheckedPlayer:
    """Stands round a plugged-in player, and checks each of its commands."""

    def __init__(self, player: Player) -> None:
        if not callable(getattr(player, "command", None)):
            raise InputError(
                f"a player must have a method command(snapshot); {reprlib.repr(player)} has none"
            )
        self._player = player

    def command(self, snapshot: Snapshot) -> Command:
        return checked_command(self._player.command(snapshot))


def checked_command(command: object) -> Command:
    """A copy, so that a list which the player changes later still counts as a new command."""
    if not isinstance(command, Command) or _lengths(command.rods) != _SHAPE:
        raise InputError(f"a player must answer with a Command for four rods, not {command!r:.200}")
    keeper, defence, midfield, attack = command.rods
    numbers = finite_numbers((*keeper, *defence, *midfield, *attack, *command[1:]))
    if numbers is None:
        raise InputError(
            f"a command's numbers must be finite and at most {_LARGEST_NUMBER:g}: {command!r:.400}"
        )
    rods = tuple(RodCommand(*numbers[start : start + 4]) for start in range(0, 16, 4))
    requests = (type(usual)(number) for usual, number in zip(Command()[1:], numbers[16:], strict=True))
    return Command._make((rods, *requests))


def finite_numbers(values: Any) -> list[float] | None:
    """None unless each is a number of any type, and not too large. Text is no number, even "1"."""
    with suppress(TypeError, ValueError, ArithmeticError):
        if all([abs(value) <= _LARGEST_NUMBER for value in values]):  # noqa: C419 - a list is faster
            return list(map(float, values))
    return None


def _lengths(rods: Any) -> list[int] | None:
    with suppress(TypeError):
        return list(map(len, rods)) if len(rods) == len(_SHAPE) else None
    return None
