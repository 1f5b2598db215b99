"""Shows which foot of a held rod is beside the ball: a ring on the field under it, pointing as it does."""

import math

import numpy as np

from tablefootball.core.maths import Vec3
from tablefootball.core.scenery import meshes, textures
from tablefootball.core.scenery.kits import PLAYER_COLOURS
from tablefootball.core.scenery.paint import PAINT
from tablefootball.core.scenery.scene import Batch, Material, Model
from tablefootball.core.scenery.transforms import Z, rotation
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.view.held_rods import Hold
from tablefootball.games.rods.view.palette import WHITE

_CLEARANCE = 0.013  # between the foot and its ring
_LEAN = 0.17  # the sine of the least lean backwards that turns the pointer round
_EXTENT, _TEXELS = 2.0, 96  # the mark's picture reaches this many of the ring's radii from its centre


class Footmarks:
    def __init__(self, table: Table) -> None:
        self._table = table
        half = _EXTENT * (table.figure_width / 2 + _CLEARANCE)
        square = meshes.rectangle((-half, -half), (half, half), 4 * PAINT)
        self._models = {
            player: Model(
                square, Material(texture=_drop(colour), glows=True), casts_shadow=False, layer="underlay"
            )
            for player, colour in PLAYER_COLOURS.items()
        }

    def batch(self, hold: Hold, ball: BallState, slide: float, angle: float) -> Batch:
        table, rod, lean = self._table, hold.rod, math.sin(angle)
        x = rod.x + rod.forward * lean * table.foot.below
        y = min((offset + slide for offset in rod.offsets), key=lambda y: abs(y - ball.y))
        heading = 0.0 if (rod.forward > 0) == (lean > -_LEAN) else math.pi
        ground = table.rest_height(x, y) - table.ball_radius
        return Batch(self._models[hold.player], rotation(Z, heading, (x, y, ground))[np.newaxis])


def _drop(colour: Vec3) -> textures.Texture:
    """With its tip towards +x, and a white edge: a red alone is as dark as the grass."""
    x, y = np.meshgrid(*[np.linspace(-_EXTENT, _EXTENT, _TEXELS)] * 2)
    from_ring = np.hypot(x, y) - 1
    from_edge = np.where(x * 0.82 > np.abs(y) * 0.57, 0.57 * x + 0.82 * np.abs(y) - 1, from_ring)
    shape, fill, hollow = (
        np.clip(0.5 - 14 * gap, 0, 1) for gap in (from_edge, from_edge + 0.11, from_ring + 0.3)
    )
    return textures.texture_of(np.dstack([textures.mixed(WHITE, colour, fill), shape - 0.85 * hollow]))
