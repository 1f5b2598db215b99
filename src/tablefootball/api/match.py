"""A match that its caller steps through, one decision at a time."""

import copy
import reprlib
from functools import cached_property
from typing import Any, Self

from tablefootball.api.arguments import File, check_seconds, checked_setup, lineup_of, record_path
from tablefootball.api.keys import KeyControls, Keys
from tablefootball.api.players import Side, SteppedPlayer, checked_command
from tablefootball.api.saving import Saved
from tablefootball.core.errors import InputError, MachineError
from tablefootball.core.match.options import Value
from tablefootball.core.match.results import Result
from tablefootball.core.match.session import Session
from tablefootball.core.match.simulation import new_recorder, ticks_left
from tablefootball.core.teams import Team
from tablefootball.core.ticks import TICKS_PER_DECISION
from tablefootball.games.rods.commands import Command
from tablefootball.games.rods.controls.controls import RodControls
from tablefootball.games.rods.game import GAME
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.table.file import DEFAULT_TABLE, table_of


class MatchState(Saved):
    """A moment of a match, for `Match.restore`."""


class Match:
    """The caller plays red, and `blue` is any side of `play_match`, whose keywords this takes too.

    With `scenario`, it starts from that file's position, on its table and under its rules.
    """

    def __init__(
        self,
        blue: Side = "club",
        *,
        seed: int = 0,
        table: File = DEFAULT_TABLE,
        max_seconds: float | None = None,
        record: File | None = None,
        scenario: File | None = None,
        **options: Value,
    ) -> None:
        check_seconds(max_seconds)
        path = record_path(record)
        self._red = SteppedPlayer()
        sides: dict[Team, Side] = {"red": lambda *_: self._red, "blue": blue}
        setup = checked_setup(sides, seed, table, options, scenario)
        self.table = table_of(setup)
        lineup = lineup_of(setup, {"blue": blue}, red=self._red)
        self._recorder = new_recorder(GAME, setup, path) if path else None
        self._session = Session(GAME, lineup, [self._recorder] if self._recorder else [])
        self._match = lineup.match
        self._max_seconds = max_seconds
        self._last_tick = ticks_left(self._match, max_seconds)
        self._is_closed = False

    @property
    def snapshot(self) -> Snapshot:
        """The table as it stands now."""
        snapshot: Snapshot = self._session.snapshot()
        return snapshot

    @property
    def over(self) -> bool:
        return self._is_closed or self._match.over or self._match.ticks >= self._last_tick

    @property
    def active_role(self) -> int:
        """The rod that Keys work: from 0, the keeper, to 3, the attack. Of two, the one nearer the ball."""
        return self._keys.controls.active_role

    @property
    def held_roles(self) -> tuple[int, ...]:
        """The left hand's rod and the right hand's. With one hand, only the active rod."""
        return self._keys.controls.held_roles

    @cached_property
    def _keys(self) -> KeyControls:
        """Made only when needed, so that a match of Commands has less to save."""
        return KeyControls(RodControls(self.table, "red", self._session.setup))

    def step(self, move: Keys | Command) -> None:
        """Play one decision, 1/60 s. Once the match is over, this does nothing."""
        if self.over:
            return
        if isinstance(move, Keys):
            self._red.answer = self._keys.command(move, self.snapshot)
        else:
            self._red.answer = checked_command(move)
            if "_keys" in vars(self):
                self._keys.let_go()
        self._session.advance(min(TICKS_PER_DECISION, self._last_tick - self._match.ticks))
        if self._match.ticks >= self._last_tick:  # a goal since the last look puts a stalemate off
            self._last_tick += ticks_left(self._match, self._max_seconds)
        if self.over:
            self.close()

    def result(self) -> Result:
        """How it has gone so far."""
        return copy.deepcopy(self._match.result())

    def save(self) -> MatchState:
        """This moment, to restore any number of times. It can be pickled."""
        return MatchState({**vars(self), "_recorder": None})

    @classmethod
    def restore(cls, state: MatchState) -> Self:
        """A new match that goes on from a saved moment. It is not recorded."""
        if not isinstance(state, MatchState):
            raise InputError(f"state is {reprlib.repr(state)}; it must come from a match's save()")
        match = cls.__new__(cls)
        vars(match).update(state.load())
        return match

    def __reduce__(self) -> tuple[Any, ...]:
        return self.restore, (self.save(),)

    def __deepcopy__(self, memo: object) -> Self:
        return self.restore(self.save())

    def close(self) -> None:
        """End the match where it stands, and finish its recording."""
        self._is_closed = True
        recorder, self._recorder = self._recorder, None
        if recorder:
            recorder.close()
            if recorder.failure:
                raise MachineError(recorder.failure)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
