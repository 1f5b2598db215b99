"""Opens a window with OpenGL 3.3, or says plainly what the machine lacks."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import moderngl
import pyglet
from PIL import Image

from tablefootball.core.errors import MachineError
from tablefootball.core.storage import shipped
from tablefootball.render.camera import DEFAULT_SIZE
from tablefootball.render.context import OPENGL_VERSION, no_opengl

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

TITLE = "Table Football"
LEAST_SIZE = (640, 480)
_ICON_SIDE = 64
_MOST_OF_THE_SCREEN = 0.9

_NO_DISPLAY = (
    "there is no display to open a window on.\n"
    "Start it from a desktop, or set DISPLAY. 'simulate', 'scenario' and 'screenshot' need no display."
)
_PACKAGES = "libgl1 libgl1-mesa-dri libx11-6"


def open_display(size: tuple[int, int] | None) -> tuple[BaseWindow, moderngl.Context]:
    pyglet.options.shadow_window = False  # or the import of pyglet.window opens one, and fails there
    pyglet.options.debug_gl = False
    try:
        window = _open_window(size)
        context = moderngl.create_context(require=OPENGL_VERSION)
    except Exception as error:  # each platform and library has its own unrelated types for these failures
        if type(error).__name__ == "NoSuchDisplayException":
            raise MachineError(_NO_DISPLAY) from None
        raise no_opengl("the window", error, _PACKAGES) from None
    return window, context


def _open_window(size: tuple[int, int] | None) -> BaseWindow:
    screen = pyglet.display.get_display().get_default_screen()
    if size is None:
        fits = screen.width >= DEFAULT_SIZE[0] and screen.height >= DEFAULT_SIZE[1]
        shrunk = (int(screen.width * _MOST_OF_THE_SCREEN), int(screen.height * _MOST_OF_THE_SCREEN))
        size = DEFAULT_SIZE if fits else shrunk
    config = pyglet.gl.Config(  # type: ignore[abstract]  # pyglet swaps in the platform's own
        major_version=3, minor_version=3, forward_compatible=True, double_buffer=True, depth_size=24
    )
    window: BaseWindow = pyglet.window.Window(*size, caption=TITLE, resizable=True, config=config)
    window.set_minimum_size(*map(min, size, LEAST_SIZE))
    with suppress(OSError):
        _set_icon(window)
    return window


def _set_icon(window: BaseWindow) -> None:
    with Image.open(shipped("assets/art/icon.png")) as file:
        icon = (
            file.convert("RGBA").resize((_ICON_SIDE, _ICON_SIDE)).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        )
    window.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes()))
