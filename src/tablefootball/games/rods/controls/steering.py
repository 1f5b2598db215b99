"""Sliding and turning by hand: keys, sticks and the mouse become distances and angles."""

from collections.abc import Mapping
from math import copysign, exp
from typing import NamedTuple

from tablefootball.core.match.intent import Intent
from tablefootball.core.maths import Vec2, clamp

_NUDGE = 0.006  # metres, at once, for any press of a slide key
_TAP_SECONDS = 0.12  # a press this short is a tap: it moves the rod little, and angles a kick half as much
_CREEP_SECONDS = 0.1  # for which a key only creeps on from the nudge
_CREEP = 0.02
_RAMP_SECONDS = 0.11
_CROSSING_SECONDS = 0.145  # for a rod's whole travel at a key's full speed
_STICK_CROSSING_SECONDS = 0.24
FINE = 1 / 3

_SHORTEST_TURN = 0.08  # seconds for which even the briefest press of a turn key counts
_DEGREES_PER_METRE = 1200.0
_TURN_DEAD_ZONE = 0.4  # the mouse turns the rod only by what it moves across beyond this share of its slide
_BRISK = 0.003  # metres towards the goal between two frames

_FULL_LEAN = 0.35  # m/s of mouse movement
_LEAN_MEMORY = 0.08
_PACE_MEMORY = 0.01
_FLICK_SECONDS = 0.11  # a slide that is no older than this angles a kick, rather than moves the ball
_PAUSE = 0.03  # seconds without movement that end a slide

_Ways = tuple[str, str, str, str]
_KEYS = ("left", "right", "down", "up")
_SLIDE_STICK = ("slide_left", "slide_right", "slide_down", "slide_up")
_TURN_STICK = ("turn_left", "turn_right", "turn_down", "turn_up")


class Pace(NamedTuple):
    """How a key and a stick slide."""

    key: float  # m/s
    stick: float
    creep: float = _CREEP_SECONDS
    ramp: float = _RAMP_SECONDS


def crossing_pace(travel: float) -> Pace:
    return Pace(travel / _CROSSING_SECONDS, travel / _STICK_CROSSING_SECONDS)


class Steering:
    """Slides are along +y, and turns towards the goal attacked."""

    def __init__(self, forward: int) -> None:
        self._forward = forward
        self.fine = False
        self.push = 0.0  # as `take_turn` last gave it
        self.end_on = False  # the rods run across the screen
        self.screen_up = 1  # the way along y that is up the screen or, end on, to its left
        self._key = self._stick = self._turn_key = self._turn_stick = 0.0
        self._held_for = 0.0
        self._nudged = self._moved = self._dragged = 0.0
        self._turn_tap = self._turn_tap_left = 0.0
        self._mouse_speed = self._mouse_pace = 0.0  # over the last few frames, and just now
        self.sliding_for = self.still_for = 0.0

    @property
    def by_mouse(self) -> bool:
        return not (self._key or self._stick)

    @property
    def flicking(self) -> bool:
        """A slide has only just begun, and is not yet slowing down."""
        under_way = not self.by_mouse or abs(self._mouse_pace) >= abs(self._mouse_speed)
        return bool(self.lean) and under_way and self.sliding_for < _FLICK_SECONDS

    @property
    def lean(self) -> float:
        """How firmly the person is sliding just now, from -1 to 1. It aims a kick."""
        key = self._key * (0.5 + 0.5 * clamp(self._held_for / _TAP_SECONDS - 1, 0.0, 1.0))
        lean = clamp(key + self._stick + self._mouse_speed / _FULL_LEAN, -1.0, 1.0)
        return lean if abs(lean) > 0.15 else 0.0

    def feed(self, intent: Intent, direct: bool) -> None:
        self.fine = "fine" in intent.held
        right_x, right_y = intent.screen_right
        self.end_on = intent.end_on
        self.screen_up = 1 if (-right_y if self.end_on else right_x) > 0 else -1
        self._turn_key, key = self._along_table(intent, intent.held, _KEYS)
        self._stick = self._along_table(intent, intent.held, _SLIDE_STICK)[1]
        self._turn_stick = self._along_table(intent, intent.held, _TURN_STICK)[0]
        turn_press = slide_press = 0.0
        if pressed := intent.pressed:
            presses = {way: float(pressed.count(way)) for way in pressed}
            turn_press, slide_press = self._along_table(intent, presses, _KEYS)
        if slide_press or key != self._key:
            self._held_for = 0.0
        self._key = key
        self._nudged += slide_press * _NUDGE
        if turn_press:
            self._turn_tap, self._turn_tap_left = turn_press, _SHORTEST_TURN
        across, along = intent.motion
        if direct or across * self._forward < max(_BRISK, 2 * abs(along)):  # a push picks no lane by straying
            self._moved += along
        if direct:
            beyond = max(0.0, abs(across) - _TURN_DEAD_ZONE * abs(along))
            self._dragged += copysign(beyond, across) * self._forward * _DEGREES_PER_METRE

    def _along_table(self, intent: Intent, values: Mapping[str, float], ways: _Ways) -> Vec2:
        left, right, down, up = ways
        if not (left in values or right in values or down in values or up in values):
            return 0.0, 0.0
        rightwards, upwards = (
            values.get(right, 0.0) - values.get(left, 0.0),
            values.get(up, 0.0) - values.get(down, 0.0),
        )
        x, y = intent.on_table(rightwards, upwards)
        return round(x, 1) * self._forward, round(y, 1)

    def take_slide(self, seconds: float, pace: Pace) -> float:
        """How far to slide, for the input so far and the time until the next command."""
        self._held_for += seconds
        ramp = clamp((self._held_for - seconds / 2 - pace.creep) / pace.ramp, 0.0, 1.0)
        speed = self._key * (_CREEP + (pace.key - _CREEP) * ramp)
        speed += self._stick * abs(self._stick) * pace.stick
        distance = self._nudged + self._moved + speed * seconds
        self._mouse_speed = self._mouse_speed * exp(-seconds / _LEAN_MEMORY) + self._moved / _LEAN_MEMORY
        if seconds:
            self._mouse_pace += (self._moved / seconds - self._mouse_pace) * (
                1 - exp(-seconds / _PACE_MEMORY)
            )
        self.sliding_for = seconds + self.sliding_for * (self.still_for < _PAUSE)
        self.still_for = 0.0 if distance else self.still_for + seconds
        self._nudged = self._moved = 0.0
        return distance * (FINE if self.fine else 1.0)

    def take_turn(self, seconds: float) -> tuple[float, float]:
        """How far a key or the stick is pushed, from -1 to 1, and the degrees that the mouse has turned."""
        key = self._turn_key or self._turn_tap * (self._turn_tap_left > 0)
        self._turn_tap_left -= seconds
        dragged, self._dragged = self._dragged, 0.0
        self.push = clamp(key + self._turn_stick, -1.0, 1.0)
        return self.push, dragged * (FINE if self.fine else 1.0)
