"""A person's keys, sticks and mouse, for a program."""

import reprlib
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from tablefootball.api.players import finite_numbers
from tablefootball.api.saving import Saved
from tablefootball.core.errors import InputError
from tablefootball.core.match.hands import ONE_HAND
from tablefootball.core.match.intent import CONFIRM, Intent
from tablefootball.core.maths import Vec2
from tablefootball.games.rods.commands import Command
from tablefootball.games.rods.controls.actions import ACTIONS, TWO_HAND_ACTIONS
from tablefootball.games.rods.controls.controls import RodControls
from tablefootball.games.rods.snapshot import Snapshot

# In the order of the bindings, so that presses in one step never depend on the order of a set.
_NAMES = tuple(dict.fromkeys((*(action.name for action in (*ACTIONS, *TWO_HAND_ACTIONS)), CONFIRM)))
_KNOWN = frozenset(_NAMES)
_ONE_HAND_STICKS = {"left": "slide", "right": "turn"}  # as on a pad
_STEPS_A_CHECKPOINT, _STEPS_IF_NEVER_SAVED = 30, 300
_STILL = (0.0, 0.0)

_Step = tuple[Intent, bool, Snapshot]


class Keys(NamedTuple):
    """What is held during one step. An action that was not held in the step before is a press."""

    held: Collection[str] = frozenset()
    mouse: tuple[float, float] = _STILL  # this step's movement, right and up, in metres of slide
    left: tuple[float, float] = _STILL  # each stick, right and up, from -1 to 1
    right: tuple[float, float] = _STILL


class KeyControls:
    """Turns Keys into commands, and can be pickled at any moment.

    A stroke cannot, so in mid-stroke a copy goes back to a checkpoint, and is given the same steps again.
    Saving one moves its checkpoint up and makes them more frequent, so that the next save is cheaper.
    """

    def __init__(self, controls: RodControls, screen_right: Vec2 = (1.0, 0.0), afresh: bool = True) -> None:
        """Unless `afresh`, nothing else has moved the rods, and the first step keeps the rod that is held."""
        self.controls, self._screen_right = controls, screen_right
        self._held: tuple[str, ...] | None = None if afresh else ()  # None unless the last step was by Keys
        self._checkpoint: Saved | None = None
        self._steps: list[_Step] = []  # since then
        self._before_stroke = 0  # how many of those came before the stroke that is under way
        self._most_steps = _STEPS_IF_NEVER_SAVED

    def command(self, keys: Keys, snapshot: Snapshot) -> Command:
        intent = intent_of(keys, self._held or (), self.controls.scheme, self._screen_right)
        if not self.controls.in_stroke:
            if self._checkpoint is None or len(self._steps) >= self._most_steps:
                self._checkpoint, self._steps = Saved(self.controls), []
            self._before_stroke = len(self._steps)
        afresh, self._held = self._held is None, tuple(intent.held)
        self._steps.append((intent, afresh, snapshot))
        return _play(self.controls, intent, afresh, snapshot)

    def let_go(self) -> None:
        """Something else moves the rods in this step."""
        self._held = None

    def __getstate__(self) -> dict[str, Any]:
        self._most_steps = _STEPS_A_CHECKPOINT
        if not (self._checkpoint and self.controls.in_stroke):
            return {**vars(self), "_checkpoint": None, "_steps": [], "_before_stroke": 0}
        if count := self._before_stroke:  # done here once, and not by every copy
            self._checkpoint = Saved(_played(self._checkpoint, self._steps[:count]))
            self._steps, self._before_stroke = self._steps[count:], 0
        return {**vars(self), "controls": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if self._checkpoint:
            self.controls = _played(self._checkpoint, self._steps)


def _play(controls: RodControls, intent: Intent, afresh: bool, snapshot: Snapshot) -> Command:
    if afresh:
        controls.start_afresh(controls.active_role)
    controls.feed(intent)
    return controls.command(snapshot)


def _played(checkpoint: Saved, steps: list[_Step]) -> RodControls:
    controls: RodControls = checkpoint.load()
    for step in steps:
        _play(controls, *step)
    return controls


def intent_of(
    keys: Keys, before: Collection[str], scheme: str = ONE_HAND, screen_right: Vec2 = (1.0, 0.0)
) -> Intent:
    """By default as seen from the side, where right and up on the screen are the table's x and y."""
    names, mouse, left, right = _checked_names(keys.held), keys.mouse, keys.left, keys.right
    left = _STILL if left is _STILL else _checked_stick("left", left)
    right = _STILL if right is _STILL else _checked_stick("right", right)
    intent = _without_mouse(names, left, right, tuple(before), scheme, screen_right)
    if mouse is _STILL or (motion := _checked_mouse(mouse)) == _STILL:
        return intent
    return Intent(intent.held, intent.pressed, intent.released, motion, None, screen_right)


@lru_cache(maxsize=256)
def _without_mouse(
    names: frozenset[str], left: Vec2, right: Vec2, before: tuple[str, ...], scheme: str, screen_right: Vec2
) -> Intent:
    held = dict.fromkeys(names, 1.0)
    for side, (rightwards, up) in (("left", left), ("right", right)):
        name = _ONE_HAND_STICKS[side] if scheme == ONE_HAND else f"{side}_stick"
        pushes = {"right": rightwards, "left": -rightwards, "up": up, "down": -up}
        held |= {f"{name}_{way}": push for way, push in pushes.items() if push > 0}
    held = {name: held[name] for name in _NAMES if name in held}
    pressed = tuple(name for name in held if name not in before)
    return Intent(
        held, pressed, tuple(name for name in before if name not in held), screen_right=screen_right
    )


def _checked_names(held: Collection[str]) -> frozenset[str]:
    try:
        if not isinstance(held, str) and (names := frozenset(held)) <= _KNOWN:
            return names
    except TypeError:
        pass
    raise InputError(f"held is {reprlib.repr(held)}; it must be a set of these names: {', '.join(_NAMES)}")


def _checked_stick(side: str, stick: tuple[float, float]) -> tuple[float, float]:
    match finite_numbers(stick):
        case [right, up] if max(abs(right), abs(up)) <= 1:
            return right, up
    raise InputError(f"{side} is {reprlib.repr(stick)}; it must be two numbers from -1 to 1: right and up")


def _checked_mouse(mouse: tuple[float, float]) -> tuple[float, float]:
    match finite_numbers(mouse):
        case [right, up]:
            return right, up
    raise InputError(
        f"mouse is {reprlib.repr(mouse)}; it must be two finite numbers: right and up, in metres"
    )
