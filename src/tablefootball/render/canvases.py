"""The two ways to a smooth picture: keep what stands still (low), or take several samples a pixel (high)."""

import moderngl

from tablefootball.render.camera import Camera, Size
from tablefootball.render.owner import Owner
from tablefootball.render.programs import PATTERN_UNIT, Programs
from tablefootball.render.stage import Stage

_SAMPLES = 4
_NUDGES = ((0.0, 0.0), (0.2, 0.4), (-0.2, -0.4), (0.4, -0.2), (-0.4, 0.2))  # pixels; a rotated grid

FRAMES_TO_SETTLE = 1 + len(_NUDGES)


class _Canvas(Owner):
    def __init__(self, ctx: moderngl.Context, programs: Programs, stage: Stage, size: Size) -> None:
        super().__init__()
        self.size = size
        self._ctx, self._programs, self._stage = ctx, programs, stage
        self._copier = self.own(ctx.vertex_array(programs.copy.gl, []))

    def _copy(self, texture: moderngl.Texture, opacity: float) -> None:
        """Lay a picture over the bound framebuffer."""
        self._ctx.enable_only(moderngl.BLEND if opacity < 1 else moderngl.NOTHING)
        self._programs.copy.set(opacity=opacity)
        texture.use(PATTERN_UNIT)
        self._copier.render(vertices=3)


class KeepingCanvas(_Canvas):
    """While the camera rests, the fixed models are copied from a kept picture instead of being shaded.

    The first few frames of a rest each add a slightly moved picture to the average, which smooths its edges.
    """

    def __init__(self, ctx: moderngl.Context, programs: Programs, stage: Stage, size: Size) -> None:
        super().__init__(ctx, programs, stage, size)
        self._camera: Camera | None = None
        self._passes = 0
        self._kept = self.own(
            ctx.framebuffer(self.own(ctx.texture(size, 4)), self.own(ctx.depth_renderbuffer(size)))
        )
        self._draft_colours = self.own(ctx.texture(size, 4))
        self._draft = self.own(ctx.framebuffer(self._draft_colours, self.own(ctx.depth_renderbuffer(size))))
        self._finished = self.own(ctx.framebuffer(self._draft_colours))

    def paint(self, target: moderngl.Framebuffer, camera: Camera) -> None:
        if camera != self._camera:
            self._camera, self._passes = camera, 0
            self.paint_inset(target, camera)
            return
        if self._passes < len(_NUDGES):
            self._refine(camera)
        # A window's depth may be of another format, so only the finished colours are copied to it.
        self._ctx.copy_framebuffer(self._draft, self._kept)
        self._draft.use()
        self._stage.draw_rest(self._draft, camera)
        target.use()
        self._ctx.copy_framebuffer(target, self._finished)

    def paint_inset(self, target: moderngl.Framebuffer, camera: Camera) -> None:
        target.use()
        self._stage.draw_fixed(target, camera)
        self._stage.draw_rest(target, camera)

    def _refine(self, camera: Camera) -> None:
        sheet = self._draft if self._passes else self._kept
        sheet.use()
        self._stage.draw_fixed(sheet, camera, _NUDGES[self._passes])
        self._passes += 1
        if sheet is self._draft:
            self._kept.use()
            self._copy(self._draft_colours, 1 / self._passes)


class SamplingCanvas(_Canvas):
    def __init__(self, ctx: moderngl.Context, programs: Programs, stage: Stage, size: Size) -> None:
        super().__init__(ctx, programs, stage, size)
        count = min(_SAMPLES, ctx.max_samples)
        samples = self.own(ctx.renderbuffer(size, samples=count))
        self._sampled = self.own(
            ctx.framebuffer(samples, self.own(ctx.depth_renderbuffer(size, samples=count)))
        )
        self._sampled_colours = self.own(ctx.framebuffer(samples))
        self._colours = self.own(ctx.texture(size, 4))
        self._resolved = self.own(ctx.framebuffer(self._colours))

    def paint(self, target: moderngl.Framebuffer, camera: Camera) -> None:
        self._sampled.scissor = target.scissor
        self._sampled.use()
        self._stage.draw_fixed(self._sampled, camera)
        self._stage.draw_rest(self._sampled, camera)
        self._ctx.copy_framebuffer(self._resolved, self._sampled_colours)
        target.use()
        self._copy(self._colours, 1.0)

    paint_inset = paint
