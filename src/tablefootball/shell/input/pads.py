"""Listens to pyglet's gamepads as they come and go, and names their inputs."""

from contextlib import suppress
from typing import Any, Protocol

from tablefootball.shell.input.names import Input

_BUTTONS = {
    "a": "south",
    "b": "east",
    "x": "west",
    "y": "north",
    "back": "back",
    "start": "start",
    "leftshoulder": "left_bumper",
    "rightshoulder": "right_bumper",
    "leftstick": "left_stick_press",
    "rightstick": "right_stick_press",
    "lefttrigger": "left_trigger",  # a plain button on some pads
    "righttrigger": "right_trigger",
}
_STICKS = {"leftstick": "left_stick", "rightstick": "right_stick"}


class Listener(Protocol):
    def change(self, source: Input, level: float) -> None: ...

    def pad_connected(self, pad: int) -> None: ...

    def pad_lost(self, pad: int) -> None: ...


class Pads:
    """The `on_` methods are pyglet's events, from a ControllerManager and from its controllers."""

    def __init__(self, manager: Any, listener: Listener) -> None:
        self._manager = manager
        self._listener = listener
        self._numbers: dict[Any, int] = {}
        manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for controller in manager.get_controllers():
            self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        if controller in self._numbers:
            return
        try:
            controller.open()
        except Exception:  # pyglet's backends raise several unrelated types for a pad that is busy or gone
            return
        # The lowest free number, so that a pad that is plugged back in returns to its seat.
        number = min(set(range(len(self._numbers) + 1)) - set(self._numbers.values()))
        self._numbers[controller] = number
        controller.push_handlers(self)
        self._listener.pad_connected(number)

    def on_disconnect(self, controller: Any) -> None:
        if controller in self._numbers:
            controller.remove_handlers(self)
            with suppress(OSError):
                controller.close()  # it may come back as the same object, and cannot be opened twice
            self._listener.pad_lost(self._numbers.pop(controller))

    def on_button_press(self, controller: Any, button: str) -> None:
        self.on_trigger_motion(controller, button, 1.0)

    def on_button_release(self, controller: Any, button: str) -> None:
        self.on_trigger_motion(controller, button, 0.0)

    def on_trigger_motion(self, controller: Any, trigger: str, level: float) -> None:
        if trigger in _BUTTONS:
            self._change(controller, _BUTTONS[trigger], level)

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        self._point(controller, _STICKS[stick], vector)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        self._point(controller, "dpad", vector)

    def _point(self, controller: Any, part: str, vector: Any) -> None:
        right, up = vector
        for direction, level in (("up", up), ("down", -up), ("left", -right), ("right", right)):
            self._change(controller, f"{part}_{direction}", level)

    def _change(self, controller: Any, name: str, level: float) -> None:
        self._listener.change(Input("pad", name, self._numbers[controller]), min(1.0, max(0.0, level)))
