"""The real window: hands pyglet's events to the app, and draws its frames."""

import time
from contextlib import ExitStack

import pyglet

from tablefootball.core.maths import Vec2
from tablefootball.render.context import is_software
from tablefootball.shell import preferences
from tablefootball.shell.app import App
from tablefootball.shell.input.names import Input, exists, key_name
from tablefootball.shell.sound.speakers import Speakers
from tablefootball.shell.window.display import open_display
from tablefootball.shell.window.loop import USUAL_RATE, Loop, screen_rate
from tablefootball.shell.window.pace import Pace, WakingPads
from tablefootball.shell.window.pads import watch_pads
from tablefootball.shell.window.painter import Painter
from tablefootball.shell.window.screen_saver import ScreenSaver
from tablefootball.shell.window.thumbnail_renderer import ThumbnailRenderer

_LAYOUT_SECONDS = 0.5  # between looks at the keyboard's layout, whose change not every system announces
_MOUSE_BUTTONS = {1: "left", 2: "middle", 4: "right", 8: "mouse4", 16: "mouse5"}
_WAKING_EVENTS = (
    *("on_key_press", "on_key_release", "on_text", "on_activate", "on_deactivate", "on_close"),
    *("on_mouse_motion", "on_mouse_drag", "on_mouse_press", "on_mouse_release", "on_mouse_scroll"),
    *("on_show", "on_hide", "on_expose", "on_resize"),
)


class Window:
    """The game's window. `on_` methods are pyglet's events. A size that it is given is not remembered."""

    def __init__(self, app: App, size: tuple[int, int] | None = None) -> None:
        self.app = app
        width, height = (int(app.settings.number(side)) for side in preferences.WINDOW_SIZE)
        self.native, context = open_display(size, (width, height))
        self.painter = Painter(context, app.notices.warn)
        self._thumbnail_renderer = ThumbnailRenderer(context, app.games)
        self._screen_saver = ScreenSaver()
        rate = min(screen_rate(), USUAL_RATE) if is_software(context) else screen_rate()
        self._pace = Pace(rate, time.perf_counter())
        self._loop = Loop(self._tick, rate, self.native.next_frame_in)
        events = (name for name in dir(self) if name.startswith("on_"))
        self.native.push_handlers(**{name: self._loop.guarded(getattr(self, name)) for name in events})
        self.native.push_handlers(**dict.fromkeys(_WAKING_EVENTS, self._wake))
        self._remembers_size = size is None
        self._size = self.native.get_framebuffer_size()
        self._wants_fullscreen = self._is_fullscreen = False
        self._takes_text: bool | None = None
        self._is_exposed = True  # the system may have lost what was painted
        self._after = ExitStack()
        self._drawn_at: float | None = None
        self._has_painted = self._has_devices = False
        self._has_had_focus = False
        self._is_hidden = False
        self._captures_mouse: bool | None = False  # None when the system may have changed it
        self._last_pointer: Vec2 | None = None
        self._read_layout(0.0)

    def run(self) -> None:
        """Until the app's last screen closes."""
        with self._after:
            self._after.callback(self.native.close)
            self._after.callback(self.app.quit)
            self._after.callback(pyglet.clock.unschedule, self._read_layout)
            pyglet.clock.schedule_interval(self._read_layout, _LAYOUT_SECONDS)
            self._loop.run()

    def _tick(self) -> None:
        start = time.perf_counter()
        self.native.switch_to()
        if self.frame(self._elapsed()):
            self.native.flip()
            self._pace.painted_at = time.perf_counter()
        if not self._has_devices:  # after the first frame, which need not wait for them
            self._attach_devices()
        is_title = len(self.app.host.screens) == 1 and not self.app.host.screen.is_running
        now = time.perf_counter()
        self._loop.rate = self._pace.rate(now, is_title, now - start)
        if not self.app.host.screens:
            self._loop.end()

    def _elapsed(self) -> float:
        before, self._drawn_at = self._drawn_at, time.perf_counter()
        return 0.0 if before is None else self._drawn_at - before

    def _wake(self, *_: object) -> None:
        now = self._pace.woken_at = time.perf_counter()
        if self._loop.rate < self._pace.full_rate:
            self._drawn_at = now  # what this sets going must not be moved on by the time spent at rest
            self._loop.hurry(self._pace.full_rate)

    def on_refresh(self, _: float) -> None:
        """pyglet asks for frames of its own while the window is dragged, and flips after each."""
        self._is_exposed = True
        self.frame(self._elapsed())

    def frame(self, seconds: float) -> bool:
        """True if it has painted. While nothing can be seen it does not, as a flip might wait for ever."""
        app, canvas = self.app, self.app.host.canvas
        self._follow_fullscreen()
        size = (0, 0) if self._is_hidden else self.native.get_framebuffer_size()
        picture = app.frame(seconds, size)
        is_running = app.host.screen.is_running and app.router.has_focus and bool(canvas.quads)
        self._screen_saver.hold_off(is_running)
        self._suit_devices()
        if not canvas.quads:
            return False
        self._remember(size)
        if self._has_painted:  # a picture takes half a second, for which the first screen need not wait
            self._thumbnail_renderer.work(canvas.thumbnails)
        quality = str(app.settings.get(preferences.QUALITY))
        if not (is_running or self._is_exposed) and self.painter.has_painted(picture, canvas, quality):
            return False
        self._is_exposed, self._has_painted = False, True
        if is_running:
            self.painter.note_pace(seconds, 1 / min(self._pace.full_rate, USUAL_RATE))
        self.painter.paint(self.painter.context.screen, picture, canvas, quality)
        return True

    def _suit_devices(self) -> None:
        screen = self.app.host.screen
        captures = screen.captures_mouse and bool(self.app.settings.get(preferences.CAPTURE_MOUSE))
        if captures != self._captures_mouse:
            self._captures_mouse, self._last_pointer = captures, None
            self.native.set_exclusive_mouse(captures)
        if screen.takes_text != self._takes_text:
            self._takes_text = screen.takes_text
            self.native.allow_input_method(screen.takes_text)

    def _remember(self, size: tuple[int, int]) -> None:
        if self._remembers_size and size != self._size and not self.native.fullscreen:
            self._size = size
            for option, side in zip(preferences.WINDOW_SIZE, size, strict=True):
                self.app.settings.set(option, side)

    def _follow_fullscreen(self) -> None:
        """The window follows the setting, and the setting follows macOS's green button."""
        wanted = bool(self.app.settings.get(preferences.FULLSCREEN))
        if wanted != self._wants_fullscreen:
            self._wants_fullscreen = wanted
            self._has_had_focus = False  # the window may be made anew, which is no reason to pause
            self.native.fill_screen(wanted)
            self._captures_mouse = None
            self.app.devices.let_go(lambda source: source.kind != "pad")
        elif self._is_fullscreen == wanted != self.native.fullscreen:
            self._wants_fullscreen = not wanted
            self.app.settings.set(preferences.FULLSCREEN, not wanted)
        self._is_fullscreen = self.native.fullscreen

    def _attach_devices(self) -> None:
        self._has_devices = True
        self._screen_saver.start()
        self._after.callback(self._screen_saver.hold_off, False)
        if pads := watch_pads(WakingPads(self.app, self._wake)):
            self._after.callback(pads.close)
        self.app.stage.mixer.speakers = speakers = Speakers()
        self._after.callback(speakers.close)

    def _read_layout(self, _: float) -> None:
        self.app.router.set_layout(self.native.keyboard_layout())

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        if symbol:
            self.app.router.change(_key(symbol), 1.0)
        return True  # or Esc would close the window

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol:
            self.app.router.change(_key(symbol), 0.0)

    def on_text(self, text: str) -> None:
        self.app.host.screen.write(text)

    def on_mouse_motion(self, x: float, y: float, right: float, up: float) -> None:
        if not self._captures_mouse:  # a pen or a remote desktop tells only where it is
            last_x, last_y = self._last_pointer or (x, y)
            right, up, self._last_pointer = x - last_x, y - last_y, (x, y)
        self.app.router.move((x, y), right, up)

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._last_pointer = None

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.app.router.move((x, y), 0, 0)
        if button in _MOUSE_BUTTONS:
            self.app.router.change(Input("mouse", _MOUSE_BUTTONS[button]), 1.0)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _MOUSE_BUTTONS:
            self.app.router.change(Input("mouse", _MOUSE_BUTTONS[button]), 0.0)

    def on_mouse_scroll(self, x: float, y: float, sideways: float, notches: float) -> None:
        self.app.router.move((x, y), 0, 0)
        holds_ctrl = any(Input("keyboard", name) in self.app.devices.levels for name in ("lctrl", "rctrl"))
        self.app.router.scroll(notches, tilts=holds_ctrl)

    def on_activate(self) -> None:
        self._has_had_focus = self.app.router.has_focus = True
        self._captures_mouse = None  # macOS captures it again by itself, even for a pause menu

    def on_deactivate(self) -> None:
        # With no window manager, the first gain of focus comes with a loss just before it.
        if self._has_had_focus:
            self.app.router.lose_focus()

    def on_hide(self) -> None:
        self._is_hidden = True

    def on_show(self) -> None:
        self._is_hidden, self._is_exposed = False, True

    def on_expose(self) -> None:
        self._is_exposed = True

    def on_resize(self, width: int, height: int) -> bool:
        self._is_exposed = True
        return True  # every frame reads the size, and pyglet's own projection is not used

    def on_close(self) -> bool:
        self.app.quit()  # now, since macOS may end the process as soon as this returns
        return True


def _key(symbol: int) -> Input:
    name = key_name(pyglet.window.key.symbol_string(symbol))
    return Input("keyboard", name if exists("keyboard", name) else f"key_{symbol:x}")
