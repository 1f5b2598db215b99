"""OpenGL contexts: making one without a window, and telling what stands behind one."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import moderngl

from tablefootball.core.errors import MachineError

_OPENGL_VERSION = 330
_LINUX_ADVICE = "On Debian or Ubuntu, install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri."
_OTHER_ADVICE = "Update the graphics driver."
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")


def is_software(ctx: moderngl.Context) -> bool:
    return any(name in ctx.info["GL_RENDERER"].lower() for name in _SOFTWARE_RENDERERS)


@contextmanager
def headless_context() -> Iterator[moderngl.Context]:
    ctx = _create()
    ctx.simple_framebuffer((1, 1)).use()  # stands in for the screen, as the framebuffer to return to
    try:
        yield ctx
    finally:
        ctx.release()


def _create() -> moderngl.Context:
    linux = sys.platform.startswith("linux")
    # EGL needs no display; the default backend serves a desktop that lacks EGL.
    attempts: list[dict[str, Any]] = [{"backend": "egl"}, {}] if linux else [{}]
    causes = []
    for settings in attempts:
        try:
            return moderngl.create_context(_OPENGL_VERSION, standalone=True, **settings)
        except Exception as error:  # the backends raise plain Exception
            causes.append(" ".join(str(error).split()))
    advice = _LINUX_ADVICE if linux else _OTHER_ADVICE
    raise MachineError(f"drawing needs OpenGL 3.3, which could not be started ({causes[0]}).\n{advice}")
