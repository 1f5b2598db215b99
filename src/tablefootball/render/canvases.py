"""The two ways to a smooth picture: keep what stands still (low), or take several samples a pixel (high)."""

import moderngl

from tablefootball.render.camera import Camera, Size
from tablefootball.render.context import is_software
from tablefootball.render.owner import Owner
from tablefootball.render.programs import PATTERN_UNIT, Programs
from tablefootball.render.stage import Stage

_SAMPLES = 4
_NUDGES = ((0.2, 0.4), (-0.2, -0.4), (0.4, -0.2), (-0.4, 0.2))  # pixels; a rotated grid round the centre
_STRIPS = 3  # a nudged picture is spread over this many frames
_HASTY_SCALE = 0.7  # of the resolution, while software OpenGL follows a moving camera

FRAMES_TO_SETTLE = 2 + _STRIPS * len(_NUDGES)


class _Canvas(Owner):
    def __init__(self, ctx: moderngl.Context, programs: Programs, stage: Stage, size: Size) -> None:
        super().__init__()
        self.size = size
        self._ctx, self._programs, self._stage = ctx, programs, stage
        self._colours = self.own(ctx.texture(size, 4))
        self._colours.repeat_x = self._colours.repeat_y = False
        self._finished = self.own(ctx.framebuffer(self._colours))
        self._copier = self.own(ctx.vertex_array(programs.copy.gl, []))

    def _copy(self, opacity: float = 1.0, part: Size | None = None) -> None:
        """Lay `_colours`, or a part from its corner, over the bound framebuffer."""
        (width, height), (columns, rows) = self.size, part or self.size
        self._ctx.enable_only(moderngl.BLEND if opacity < 1 else moderngl.NOTHING)
        self._programs.copy.set(opacity=opacity, step_size=(columns / width**2, rows / height**2))
        self._colours.use(PATTERN_UNIT)
        self._copier.render(vertices=3)


class KeepingCanvas(_Canvas):
    """While the camera rests, the fixed models are copied from a kept picture instead of being shaded.

    In the first frames of a rest, slightly moved pictures are averaged into it, which smooths its edges.
    """

    def __init__(self, ctx: moderngl.Context, programs: Programs, stage: Stage, size: Size) -> None:
        super().__init__(ctx, programs, stage, size)
        self._camera: Camera | None = None
        self._frames_at_rest = 0
        self._kept, self._draft = (
            self.own(ctx.framebuffer(colours, self.own(ctx.depth_renderbuffer(size))))
            for colours in (self.own(ctx.texture(size, 4)), self._colours)
        )
        scale = _HASTY_SCALE if is_software(ctx) else 1.0
        self._hasty_size = (max(round(size[0] * scale), 1), max(round(size[1] * scale), 1))

    def paint(self, target: moderngl.Framebuffer, camera: Camera) -> None:
        if camera == self._camera:
            self._frames_at_rest += 1
            self._paint_at_rest(target, camera)
        else:
            self._camera, self._frames_at_rest = camera, 0
            self._paint_in_haste(target, camera)

    def paint_inset(self, target: moderngl.Framebuffer, camera: Camera) -> None:
        target.use()
        self._stage.draw_fixed(target, camera)
        self._stage.draw_rest(target, camera)

    def _paint_in_haste(self, target: moderngl.Framebuffer, camera: Camera) -> None:
        self._draft.viewport = (0, 0, *self._hasty_size)
        self.paint_inset(self._draft, camera)
        self._draft.viewport = (0, 0, *self.size)
        target.use()
        self._copy(part=self._hasty_size)

    def _paint_at_rest(self, target: moderngl.Framebuffer, camera: Camera) -> None:
        if self._frames_at_rest == 1:
            self._kept.use()
            self._stage.draw_fixed(self._kept, camera)
        elif self._frames_at_rest < FRAMES_TO_SETTLE:
            self._refine(camera, *divmod(self._frames_at_rest - 2, _STRIPS))
        self._draft.use()
        self._ctx.copy_framebuffer(self._draft, self._kept)
        self._stage.draw_rest(self._draft, camera)
        # A window's depth may be of another format, so only the finished colours are copied to it.
        target.use()
        self._ctx.copy_framebuffer(target, self._finished)

    def _refine(self, camera: Camera, nudge: int, strip: int) -> None:
        width, height = self.size
        bottom, top = (edge * height // _STRIPS for edge in (strip, strip + 1))
        self._draft.scissor = self._kept.scissor = (0, bottom, width, top - bottom)
        self._draft.use()
        self._stage.draw_fixed(self._draft, camera, _NUDGES[nudge])
        self._kept.use()
        self._copy(opacity=1 / (nudge + 2))
        self._draft.scissor = self._kept.scissor = (0, 0, width, height)


class SamplingCanvas(_Canvas):
    def __init__(self, ctx: moderngl.Context, programs: Programs, stage: Stage, size: Size) -> None:
        super().__init__(ctx, programs, stage, size)
        count = min(_SAMPLES, ctx.max_samples)
        samples = self.own(ctx.renderbuffer(size, samples=count))
        depths = self.own(ctx.depth_renderbuffer(size, samples=count))
        self._sampled = self.own(ctx.framebuffer(samples, depths))
        self._sampled_colours = self.own(ctx.framebuffer(samples))

    def paint(self, target: moderngl.Framebuffer, camera: Camera) -> None:
        self._sampled.scissor = target.scissor
        self._sampled.use()
        self._stage.draw_fixed(self._sampled, camera)
        self._stage.draw_rest(self._sampled, camera)
        self._ctx.copy_framebuffer(self._finished, self._sampled_colours)
        target.use()
        self._copy()

    paint_inset = paint
