"""Draws any game's view."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import moderngl

from tablefootball.core.scene import Batch, View
from tablefootball.render.camera import Camera, Rect
from tablefootball.render.canvases import KeepingCanvas, SamplingCanvas
from tablefootball.render.lighting import Quality
from tablefootball.render.programs import Programs
from tablefootball.render.stage import Stage

# Colour is laid over by its opacity; the picture itself stays opaque.
_OVER = (moderngl.SRC_ALPHA, moderngl.ONE_MINUS_SRC_ALPHA, moderngl.ZERO, moderngl.ONE)


class Renderer:
    """It holds the GPU objects of one view at one size, and frees them when given another.

    A target needs a depth buffer. It is left bound, with the depth test, culling and blending off.
    """

    def __init__(self, ctx: moderngl.Context, quality: Quality) -> None:
        self.quality: Quality = quality
        self._ctx = ctx
        self._programs = Programs(ctx, quality)
        self._stage: Stage | None = None
        self._canvas: KeepingCanvas | SamplingCanvas | None = None

    def draw(
        self, target: moderngl.Framebuffer, view: View, camera: Camera, batches: Sequence[Batch]
    ) -> None:
        with self._painting(target, view, camera, batches, Rect(0, 0, *camera.size)) as canvas:
            canvas.paint(target, camera)

    def draw_inset(
        self, target: moderngl.Framebuffer, view: View, camera: Camera, batches: Sequence[Batch]
    ) -> None:
        """Draw only inside the camera's free rectangle."""
        with self._painting(target, view, camera, batches, camera.free) as canvas:
            canvas.paint_inset(target, camera)

    def release(self) -> None:
        self._release_stage()
        self._programs.release()

    @contextmanager
    def _painting(
        self, target: moderngl.Framebuffer, view: View, camera: Camera, batches: Sequence[Batch], area: Rect
    ) -> Iterator[KeepingCanvas | SamplingCanvas]:
        ctx: Any = self._ctx
        ctx.blend_func, ctx.depth_func = _OVER, "<="
        if self._stage is None or self._stage.view is not view:
            self._release_stage()
            self._stage = Stage(ctx, self._programs, view, self.quality)
        if self._canvas is None or self._canvas.size != camera.size:
            self._release_canvas()
            kind = SamplingCanvas if self.quality == "high" else KeepingCanvas
            self._canvas = kind(ctx, self._programs, self._stage, camera.size)
        self._stage.place(batches)
        x, y, width, height = (max(round(part), 0) for part in area)
        target.viewport, target.scissor = (0, 0, *camera.size), (x, y, width, height)
        yield self._canvas
        target.scissor = target.viewport
        ctx.enable_only(moderngl.NOTHING)

    def _release_canvas(self) -> None:
        if self._canvas:
            self._canvas.release()
            self._canvas = None

    def _release_stage(self) -> None:
        self._release_canvas()
        if self._stage:
            self._stage.release()
            self._stage = None
