"""Who a flag says is to play: an opponent or a class of the player's own, alone or with a partner."""

import runpy
import sys
import traceback
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, cast

from tablefootball.core.errors import InputError
from tablefootball.core.files.printable import plain, visible
from tablefootball.core.game import AnyGame
from tablefootball.core.match.protocols import Player
from tablefootball.core.match.seats import LEVELS, PROGRAM, OpponentCard, Seat, split_partners, team_seats
from tablefootball.core.match.setup import Setup
from tablefootball.core.teams import Team
from tablefootball.core.words.message import msg

_ROD_GAME = "rods"


def names_a_class(side: str) -> bool:
    return ":" in side


def occupant(game: AnyGame, flag: str, side: str, more: Sequence[str] = ()) -> str:
    """`more` are names that this flag takes besides the opponents'."""
    if names_a_class(side):
        if game.name != _ROD_GAME:
            raise InputError(f"argument {flag}: only the rod game takes a class of your own")
        load_class(side)
        return PROGRAM
    names = tuple(dict.fromkeys((*LEVELS, *more, *(card.id for card in game.opponents()))))
    if side.strip().lower() not in names:
        allowed = f"one of: {', '.join(names)}"
        raise InputError(f"argument {flag}: is {plain(side, 200)!r}; it must be {allowed}; or FILE.py:CLASS")
    return side.strip().lower()


def seats_for(game: AnyGame, team: Team, flag: str, side: str, more: Sequence[str] = ()) -> dict[Seat, str]:
    """A team's seats, each with its part of the flag. Partners are joined by a plus sign."""
    parts = split_partners(side, _names_a_file)
    if len(parts) not in (1, len(game.places)):
        order = "+".join(str(place.title).upper() for place in game.places)
        allowed = f"a team is one player, or {order}" if order else f"{game.name} has no doubles"
        raise InputError(f"argument {flag}: is {plain(side, 200)!r}, but {allowed}")
    occupants = [occupant(game, flag, part, more) for part in parts]
    return dict(zip(team_seats(team, occupants, game.places), parts, strict=True))


def _names_a_file(side: str) -> bool:
    with suppress(OSError):
        return Path(side.rpartition(":")[0]).is_file()
    return False


@cache
def load_class(side: str) -> Any:
    """From "FILE.py:CLASS" or "MODULE:CLASS". This runs the player's code, so only a flag may name one."""
    source, _, name = side.rpartition(":")
    try:
        if source.lower().endswith(".py"):
            sys.path.append(str(Path(source).resolve().parent))  # for the files beside it
            found = runpy.run_path(source)
        else:
            sys.path.append(str(Path.cwd()))
            found = vars(import_module(source))
    except BaseException as error:
        raise InputError(f"{visible(source)}: cannot be loaded ({_in_brief(error)})") from None
    if not callable(found.get(name)):
        raise InputError(f"{visible(source)}: has no class {plain(name)!r}")
    return found[name]


def with_classes(game: AnyGame, sides: Mapping[Seat, str]) -> AnyGame:
    """The same game, in which a seat that holds a program is played by the class that its side names."""
    classes = {seat.id: side for seat, side in sides.items() if names_a_class(side)}
    return cast(AnyGame, _WithClasses(game, classes)) if classes else game


class _WithClasses:
    def __init__(self, game: AnyGame, classes: dict[str, str]) -> None:
        self._game, self._classes = game, classes

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def opponents(self) -> Sequence[OpponentCard]:
        return (*self._game.opponents(), OpponentCard(PROGRAM, msg("Your program"), 0.0))

    def computer(self, setup: Setup, seat: Seat) -> Player[Any, Any]:
        if seat.occupant != PROGRAM:
            return self._game.computer(setup, seat)
        return _OwnPlayer(self._classes.get(seat.id) or next(iter(self._classes.values())), setup, seat.team)


class _OwnPlayer:
    """Its exceptions are its author's to mend, and no fault of the game's."""

    def __init__(self, side: str, setup: Setup, team: Team) -> None:
        from tablefootball.api.players import CheckedPlayer
        from tablefootball.games.rods.table.file import table_of

        self._side = side
        try:
            self._player = CheckedPlayer(load_class(side)(table_of(setup), team))
        except BaseException as error:
            raise self._blamed(error) from None

    def command(self, snapshot: Any) -> Any:
        try:
            return self._player.command(snapshot)
        except BaseException as error:
            raise self._blamed(error) from None

    def _blamed(self, error: BaseException) -> InputError:
        return InputError(f"{visible(self._side)}: {_in_brief(error)}")


def _in_brief(error: BaseException) -> str:
    """Even `sys.exit()` is a fault of the player's code. Only Ctrl-C is not, and is raised again."""
    if isinstance(error, KeyboardInterrupt):
        raise error
    if isinstance(error, InputError):
        return str(error)
    what = ": ".join(filter(None, (type(error).__name__, plain(str(error), 300))))
    if isinstance(error, ImportError | OSError | SyntaxError):
        return what
    last = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename[:1] != "<"][-1]
    return f"{what}, in {Path(last.filename).name} line {last.lineno}"
