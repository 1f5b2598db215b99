"""Freezes the objects of a match as they stand, to be brought back any number of times."""

import copy
import io
import pickle
from collections import deque
from collections.abc import Callable
from functools import cache
from importlib import import_module
from inspect import isfunction
from operator import attrgetter
from random import Random
from typing import Any, Self

from tablefootball import __version__
from tablefootball.api.players import CheckedPlayer
from tablefootball.core.errors import InputError
from tablefootball.core.match.intent import Intent
from tablefootball.core.match.results import Shot
from tablefootball.core.match.rules import Call, Rule
from tablefootball.core.match.seats import Seat
from tablefootball.core.match.setup import Setup
from tablefootball.core.shown.sounds import Sound
from tablefootball.core.words.message import Message
from tablefootball.games.rods.commands import Command, RodCommand
from tablefootball.games.rods.events import Touch
from tablefootball.games.rods.game import RodsGame
from tablefootball.games.rods.match.score import MatchFormat
from tablefootball.games.rods.opponent.habits import Noted
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.plays import Cue, Play
from tablefootball.games.rods.physics.colliders import CabinetCollider, FigureCollider
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.referee.penalties import Penalty, Tariff
from tablefootball.games.rods.referee.restarts import Placement
from tablefootball.games.rods.referee.ruleset import Ruleset, TimeLimit, TurnLimit
from tablefootball.games.rods.referee.zones import Zone, Zones
from tablefootball.games.rods.snapshot import BallState, RodState, RulesInForce, Snapshot
from tablefootball.games.rods.strokes.footwork import Footwork
from tablefootball.games.rods.strokes.lane_pass import Wing
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.coverage import Coverage
from tablefootball.games.rods.table.layout import Surface, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_BUILD = __version__ if isfunction(World.tick) else f"{__version__} (compiled)"  # they pickle differently

# These never change, so a state only refers to them. That is most of a match, and makes saving quick.
_UNCHANGING: tuple[type, ...] = (
    *(Table, RodLayout, Footwork, Zones, Zone, Setup, Seat, Level, Ruleset, Rule),
    *(Surface, FigureCollider, CabinetCollider, Penalty, Play, Touch),
    *(Snapshot, BallState, RodState, BallPath, Command, RodCommand, Intent, Call, Message, Shot, Sound),
    *(
        Coverage,
        RulesInForce,
        Tariff,
        TimeLimit,
        TurnLimit,
        Placement,
        MatchFormat,
        RodsGame,
        Cue,
        Noted,
        Wing,
    ),
)
# These change, but hold nothing that does, so a shallow copy is a whole one.
_SHALLOW: tuple[type, ...] = (deque, Random)


def _kept(index: int) -> object:
    """Stands in the pickle for a look-up, which `_Unpickler` supplies."""
    raise NotImplementedError


@cache
def _named(module: str, name: str) -> Any:
    return attrgetter(name)(import_module(module))


class _Unpickler(pickle.Unpickler):
    kept: Callable[[int], object]

    def find_class(self, module: str, name: str) -> Any:
        return self.kept if name == _kept.__name__ else _named(module, name)


class Saved:
    """Anything that holds a session, without its observers. Plugged-in players are deep-copied."""

    def __init__(self, root: object) -> None:
        kept: list[object] = []
        players: dict[int, CheckedPlayer] = {}
        shallow: list[int] = []

        def keep(thing: object) -> tuple[Any, ...]:
            kept.append(thing)
            return _kept, (len(kept) - 1,)

        def keep_player(player: CheckedPlayer) -> tuple[Any, ...]:
            players[len(kept)] = _copy_of(player)
            return keep(None)

        def keep_copy(thing: object) -> tuple[Any, ...]:
            shallow.append(len(kept))
            return keep(copy.copy(thing))

        file = io.BytesIO()
        pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
        pickler.dispatch_table = {
            **dict.fromkeys((*_UNCHANGING, Saved), keep),
            **dict.fromkeys(_SHALLOW, keep_copy),
            CheckedPlayer: keep_player,
        }
        pickler.dump(root)
        self._data, self._kept, self._shallow, self._players = file.getvalue(), kept, shallow, players

    def load(self) -> Any:
        kept = self._kept.copy()
        for index in self._shallow:
            kept[index] = copy.copy(kept[index])
        for index, player in self._players.items():
            kept[index] = _copy_of(player)
        unpickler = _Unpickler(io.BytesIO(self._data))
        unpickler.kept = kept.__getitem__
        return unpickler.load()

    def __reduce__(self) -> tuple[Any, ...]:
        # Wrapped, so that the version is checked before any class of ours is looked for.
        return self._unpickled, (_BUILD, pickle.dumps((self._data, self._kept, self._shallow)), self._players)

    @classmethod
    def _unpickled(cls, version: str, wrapped: bytes, players: dict[int, CheckedPlayer]) -> Self:
        if version != _BUILD:
            raise InputError(f"this state was saved by version {version}, and this is {_BUILD}")
        saved = cls.__new__(cls)
        (saved._data, saved._kept, saved._shallow), saved._players = pickle.loads(wrapped), players
        return saved


def _copy_of(player: CheckedPlayer) -> CheckedPlayer:
    try:
        return copy.deepcopy(player)
    except (TypeError, copy.Error) as error:
        raise InputError(f"a player must allow copy.deepcopy for its match to be saved: {error}") from error
