"""Pictures drawn away from the screen."""

from collections.abc import Sequence

import moderngl
from PIL import Image

from tablefootball.core.errors import MachineError
from tablefootball.core.scenery.scene import Batch, View
from tablefootball.render.camera import Camera, Size
from tablefootball.render.canvases import FRAMES_TO_SETTLE
from tablefootball.render.context import headless_context
from tablefootball.render.lighting import Quality
from tablefootball.render.owner import Owner
from tablefootball.render.renderer import Renderer


def photograph(view: View, camera: Camera, batches: Sequence[Batch], quality: Quality) -> Image.Image:
    """One picture, in a context of its own."""
    with headless_context() as ctx:
        try:
            return Offscreen(ctx, quality, camera.size).photograph(view, camera, batches)
        except (moderngl.Error, MemoryError) as error:
            cause = " ".join(str(error).split()) or "out of memory"
            raise MachineError(f"OpenGL failed ({cause}); try a smaller size or low quality") from None


class Offscreen(Owner):
    """A renderer with a target of its own. Release several in the reverse order of their making."""

    def __init__(self, ctx: moderngl.Context, quality: Quality, size: Size) -> None:
        super().__init__()
        longest = min(ctx.info["GL_MAX_RENDERBUFFER_SIZE"], ctx.info["GL_MAX_TEXTURE_SIZE"])
        if max(size) > longest:
            raise MachineError(f"this OpenGL draws at most {longest} pixels a side; choose a smaller size")
        self._bound_before = ctx.fbo
        colours, depths = self.own(ctx.texture(size, 4)), self.own(ctx.depth_renderbuffer(size))
        self.target = self.own(ctx.framebuffer(colours, depths))
        self.renderer = self.own(Renderer(ctx, quality))

    def release(self) -> None:
        self._bound_before.use()  # moderngl keeps returning to the framebuffer last used
        super().release()

    def photograph(self, view: View, camera: Camera, batches: Sequence[Batch]) -> Image.Image:
        """What a window would show once its camera has come to rest."""
        for _ in range(FRAMES_TO_SETTLE if self.renderer.quality == "low" else 1):
            self.renderer.draw(self.target, view, camera, batches)
        return self.image()

    def image(self) -> Image.Image:
        return Image.frombytes("RGB", self.target.size, self.target.read(), "raw", "RGB", 0, -1)
