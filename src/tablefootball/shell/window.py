"""The real window: hands pyglet's events to the app, and draws its frames."""

import signal
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

import pyglet

from tablefootball.render.context import is_software
from tablefootball.shell import preferences
from tablefootball.shell.app import App
from tablefootball.shell.display import open_display
from tablefootball.shell.input.names import Input, changes_with_shift, exists, key_name
from tablefootball.shell.input.pads import Pads
from tablefootball.shell.painter import Painter
from tablefootball.shell.sound.device import has_audio_device

_FASTEST_RATE = 240  # frames a second, where nothing waits for the monitor
_SOFTWARE_RATE = 60
_HIDDEN_REST = 0.05  # seconds between frames while nothing can be seen
_MOUSE_BUTTONS = {1: "left", 2: "middle", 4: "right", 8: "mouse4", 16: "mouse5"}


class Window:
    """The `on_` methods are pyglet's events."""

    def __init__(self, app: App, size: tuple[int, int] | None = None) -> None:
        self.app = app
        self.native, context = open_display(size)
        self.painter = Painter(context)
        self.native.push_handlers(self)
        self._shortest_frame = 1 / (_SOFTWARE_RATE if is_software(context) else _FASTEST_RATE)
        self._after = ExitStack()
        self._pads: Pads | None = None
        self._has_had_focus = False
        self._is_hidden = False
        self._captures_mouse = False
        self._is_told_to_end = False

    def run(self, after_frame: Callable[[], None] | None = None) -> None:
        """Until the app's last screen closes. The event loop is ours so that input is read last of all."""
        loop = pyglet.app.platform_event_loop
        with self._after:
            self._after.callback(self.native.close)
            self._after.callback(self.app.quit)
            self._after.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, self._end))
            loop.start()
            self._after.callback(loop.stop)
            self.frame(0.0)
            self._attach_devices()  # after the first frame, which need not wait for them
            last = time.perf_counter()
            while self.app.screens and not self._is_told_to_end:
                if after_frame:
                    after_frame()
                rest = _HIDDEN_REST if self._is_hidden else self._shortest_frame
                time.sleep(max(0.0, last + rest - time.perf_counter()))
                self.take_events()
                now = time.perf_counter()
                self.frame(now - last)
                last = now

    def take_events(self) -> None:
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.step(0)
        self.native.dispatch_events()

    def frame(self, seconds: float) -> None:
        self.draw(seconds)
        if not self._is_hidden:
            self.native.flip()

    def draw(self, seconds: float) -> None:
        app, native = self.app, self.native
        if bool(app.settings.get(preferences.FULLSCREEN)) != native.fullscreen:
            self._switch_fullscreen()
        picture = app.frame(seconds, (0, 0) if self._is_hidden else native.get_framebuffer_size())
        if app.screen.captures_mouse != self._captures_mouse:
            self._captures_mouse = not self._captures_mouse
            native.set_exclusive_mouse(self._captures_mouse)
        if app.canvas.quads:
            quality = str(app.settings.get(preferences.QUALITY))
            self.painter.paint(self.painter.context.screen, picture, app.canvas, quality)

    def _switch_fullscreen(self) -> None:
        self._has_had_focus = False  # the window may be made anew, which is no reason to pause
        self.native.set_fullscreen(not self.native.fullscreen)
        self._forget_keys()
        self.app.devices.let_go(lambda source: source.kind != "pad")

    def _attach_devices(self) -> None:
        with suppress(OSError):  # no /dev/input, as in a container
            self._pads = Pads(pyglet.input.ControllerManager(), self.app)
        if has_audio_device():
            from tablefootball.shell.sound.speakers import PygletSpeakers  # it would open the driver

            self.app.mixer.speakers = found = PygletSpeakers()
            self._after.callback(found.close)

    def _end(self, *_: object) -> None:
        self._is_told_to_end = True

    def _forget_keys(self) -> None:
        """On X11 a key that is let go elsewhere would lose its next press."""
        getattr(self.native, "pressed_keys", set()).clear()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self.app.change(_key(symbol), 1.0)
        return True  # or Esc would close the window

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        source, held = _key(symbol), self.app.devices.levels
        if source in held:
            self.app.change(source, 0.0)
            return
        # On X11 a key that went down as "1" comes up as "!" if Shift has joined it, and would stay held.
        self._forget_keys()
        for stuck in list(filter(changes_with_shift, held)):
            self.app.change(stuck, 0.0)

    def on_text(self, text: str) -> None:
        self.app.screen.write(text)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        ratio = self.native.get_framebuffer_size()[0] / max(1, self.native.width)
        self.app.move((x * ratio, y * ratio), dx, dy)

    def on_mouse_leave(self, x: float, y: float) -> None:
        # On X11, capturing the mouse counts as its leaving, and pyglet would drop its next movement.
        if self._captures_mouse:
            self.native._mouse_in_window = True

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        if button in _MOUSE_BUTTONS:
            self.app.change(Input("mouse", _MOUSE_BUTTONS[button]), 1.0)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _MOUSE_BUTTONS:
            self.app.change(Input("mouse", _MOUSE_BUTTONS[button]), 0.0)

    def on_mouse_scroll(self, x: float, y: float, sideways: float, notches: float) -> None:
        self.on_mouse_motion(x, y, 0, 0)
        held = self.app.devices.levels
        self.app.scroll(notches, tilts=any(Input("keyboard", name) in held for name in ("lctrl", "rctrl")))

    def on_activate(self) -> None:
        self._has_had_focus = True

    def on_deactivate(self) -> None:
        # With no window manager, the first gain of focus comes with a loss just before it.
        if self._has_had_focus:
            self._forget_keys()
            self.app.lose_focus()

    def on_hide(self) -> None:
        self._is_hidden = True

    def on_show(self) -> None:
        self._is_hidden = False

    def on_resize(self, width: int, height: int) -> bool:
        return True  # every frame reads the size, and pyglet's own projection is not used

    def on_close(self) -> bool:
        self._end()
        return True


def _key(symbol: int) -> Input:
    name = key_name(pyglet.window.key.symbol_string(symbol))
    return Input("keyboard", name if exists("keyboard", name) else f"key_{symbol:x}")
