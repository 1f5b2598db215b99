"""What an agent does: targets for its rods, or a person's keys. Both are as its own team sees the table."""

import math
import reprlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, Protocol

import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete, Space

from tablefootball.api.keys import KeyControls, Keys
from tablefootball.core.errors import InputError
from tablefootball.core.match.hands import TWO_HANDS
from tablefootball.core.match.intent import CONFIRM
from tablefootball.core.match.options import Value
from tablefootball.core.match.seats import HUMAN, whole_teams
from tablefootball.core.match.setup import Setup
from tablefootball.core.maths import clamp
from tablefootball.core.teams import FORWARD, Team
from tablefootball.core.tuples import new_tuple
from tablefootball.games.rods.commands import Command, RodCommand, moving
from tablefootball.games.rods.controls.controls import RodControls
from tablefootball.games.rods.game import GAME
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.table.layout import ROLES, Table

LIFTED = RodCommand(angle=90.0)
_SLIDES = ((), ("up",), ("down",))
_BUTTONS = ((), *((name,) for name in ("shoot", "pass", "catch", "sideways", "bank", "left", "right")))
KEY_SETS = tuple((*slide, *button) for button, slide in product(_BUTTONS, _SLIDES))
_TWO_HAND_CHOICES = (
    *(
        ((), *((f"{hand}_{name}",) for name in names))
        for hand in ("left", "right")
        for names in (("up", "down"), ("kick", "catch", "left", "right"))
    ),
    ((), ("change_hands",)),
)
_LOWEST_CAP = 0.01  # of the table's limit; a cap of 0 would mean none


class Actions(Protocol):
    @property
    def space(self) -> Space[Any]: ...

    @property
    def held_roles(self) -> tuple[int, ...]: ...

    def command(self, action: Any, now: Snapshot) -> Command: ...


class RodTargets:
    """A slide, an angle and perhaps caps on their speeds, for each rod of `roles`. The others are lifted."""

    def __init__(
        self, table: Table, team: Team, roles: Sequence[int], turn: float, speed_caps: bool = False
    ) -> None:
        self._slides = [(role, FORWARD[team] * table.rod(team, role).travel / 2) for role in roles]
        self.held_roles: tuple[int, ...] = ()
        self._turn, self._has_caps = float(turn), bool(speed_caps)
        self._slide_limit, self._turn_limit = table.build.slide_speed, math.degrees(table.build.turn_rate)
        self._size = (4 if speed_caps else 2) * len(roles)

    @property
    def space(self) -> Box:
        return Box(-1.0, 1.0, (self._size,), np.float32)

    def command(self, action: Any, now: Snapshot) -> Command:
        numbers, rods, at = self._numbers(action), [LIFTED] * len(ROLES), 0
        for role, stop in self._slides:
            slide, angle = (
                clamp(numbers[at], -1.0, 1.0) * stop,
                clamp(numbers[at + 1], -1.0, 1.0) * self._turn,
            )
            slide_cap = _cap(numbers[at + 2], self._slide_limit) if self._has_caps else 0.0
            turn_cap = _cap(numbers[at + 3], self._turn_limit) if self._has_caps else 0.0
            rods[role] = new_tuple(RodCommand, (slide, angle, slide_cap, turn_cap))
            at += 4 if self._has_caps else 2
        return moving(tuple(rods))

    def _numbers(self, action: Any) -> list[float]:
        try:
            array = np.asarray(action, float)
            if array.shape == (self._size,):
                numbers: list[float] = array.tolist()
                if not any(math.isnan(number) for number in numbers):
                    return numbers
        except (TypeError, ValueError):
            pass
        raise InputError(f"an action must be {self._size} numbers, not {reprlib.repr(action)}")


def _cap(number: float, limit: float) -> float:
    share = max(_LOWEST_CAP, (number + 1) / 2)
    return share * limit if share < 1 else 0.0


class PersonsKeys:
    """Keys are held, through the very controls that a person has, with a person's `settings`."""

    def __init__(
        self, table: Table, team: Team, settings: Mapping[str, Value], first_role: int | None = None
    ) -> None:
        controls = RodControls(
            table, team, Setup(GAME.name, 0, whole_teams({"red": HUMAN, "blue": HUMAN}), settings)
        )
        if first_role is not None:
            controls.start_afresh(first_role)
        self._keys = KeyControls(controls, (float(FORWARD[team]), 0.0), afresh=False)
        self._has_two_hands = controls.scheme == TWO_HANDS

    @property
    def space(self) -> Space[Any]:
        if self._has_two_hands:
            return MultiDiscrete([*map(len, _TWO_HAND_CHOICES)])
        return Discrete(len(KEY_SETS))

    @property
    def held_roles(self) -> tuple[int, ...]:
        return self._keys.controls.held_roles

    def command(self, action: Any, now: Snapshot) -> Command:
        keys = _two_hands_keys(action) if self._has_two_hands else _one_hands_keys(action)
        ready = (CONFIRM,) if now.pause else ()
        return self._keys.command(Keys((*keys, *ready)), now)


def _one_hands_keys(action: Any) -> Sequence[str]:
    with suppress(TypeError, ValueError):
        return _chosen(KEY_SETS, action)
    raise InputError(f"an action must be a whole number below {len(KEY_SETS)}, not {reprlib.repr(action)}")


def _two_hands_keys(action: Any) -> Sequence[str]:
    with suppress(TypeError, ValueError):
        return [key for part in zip(_TWO_HAND_CHOICES, action, strict=True) for key in _chosen(*part)]
    sizes = [*map(len, _TWO_HAND_CHOICES)]
    raise InputError(f"an action must be whole numbers below {sizes}, not {reprlib.repr(action)}")


def _chosen(choices: Sequence[Sequence[str]], number: Any) -> Sequence[str]:
    if np.ndim(number) or number not in range(len(choices)):
        raise ValueError(number)
    return choices[int(number)]
