"""Where no figure reaches the ball: the dead bands, and on some tables areas beside them. All are hatched."""

import math
from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from tablefootball.core.maths import Vec3, clamp
from tablefootball.core.scenery import meshes, textures
from tablefootball.core.scenery.paint import PAINT
from tablefootball.core.scenery.scene import Batch, Material, Mesh, Model
from tablefootball.core.scenery.transforms import placed
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.table.dead_areas import DeadArea, dead_areas
from tablefootball.games.rods.table.layout import Table

_HATCH = 0.016  # metres from line to line
_FAINT, _LIT = (0.88, 1.0, 0.88), (1.0, 0.4, 0.08, 0.95)
_CONTRAST = 0.7  # by which a faint line is lighter than the field, whatever its colour
_LUMINANCE = (0.3, 0.59, 0.11)
# Colour and opacity. Shade makes up for the faint lines' light, or a band would look like mown grass.
_BETWEEN_LINES = ((0.0, 0.0, 0.0, 0.7), (1.0, 1.0, 1.0, 0.7))
_LIGHTS_BELOW = 0.2  # m/s
_DYING = 0.7  # how far it lights before the referee's call does the rest
_GRAVITY = 9.81
_AREA_STEP = 6  # every so many slices are drawn
_IN_PLACE = placed((0, 0, 0))


class DeadGround:
    def __init__(self, table: Table, field: Vec3) -> None:
        self._table, self._areas = table, dead_areas(table)
        side = table.width / 2 - (table.side_strip.width if table.side_strip else 0)
        shapes = [meshes.rectangle((low, -side), (high, side)) for low, high in table.dead_bands]
        shapes += map(_filled, self._areas)
        faint, lit = (Material(texture=_hatching(between), glows=True) for between in _BETWEEN_LINES)
        light, hatch = np.dot((field, _FAINT), _LUMINANCE)
        tint = (*_FAINT, _CONTRAST * light / (hatch - light))
        self._faint = [_tinted(_model(meshes.merge(shapes), faint), tint, 1)] if shapes else []
        self._each = [_model(shape, lit) for shape in shapes]

    def batches(self, ball: BallState | None, highlights: Mapping[str, float]) -> list[Batch]:
        shown = highlights.get("dead_bands", 0.0)
        levels = {int(name[5:]): level for name, level in highlights.items() if name.startswith("band.")}
        if shown and ball and (index := self._dying_in(ball)) is not None:
            dying = _DYING * (1 - math.hypot(ball.vx, ball.vy) / _LIGHTS_BELOW)
            levels[index] = max(levels.get(index, 0.0), dying)
        faint = self._faint if shown else []
        return faint + [
            _tinted(model, _LIT, levels[n]) for n, model in enumerate(self._each) if levels.get(n)
        ]

    def _dying_in(self, ball: BallState) -> int | None:
        """The place in which a slow ball will stop, if nothing meets it. Areas are counted after bands."""
        table, speed = self._table, math.hypot(ball.vx, ball.vy)
        if speed >= _LIGHTS_BELOW or not table.rolling_resistance:
            return None
        seconds = speed / (table.rolling_resistance * _GRAVITY)
        x, side = ball.x + ball.vx * seconds / 2, table.width / 2 - table.ball_radius
        y = clamp(ball.y + ball.vy * seconds / 2, -side, side)
        if abs(y) > table.flat_limit(x):  # it will roll off the slope
            return None
        for index, (low, high) in enumerate(table.dead_bands):
            if low < x < high:
                return index
        rod = table.coverage.rod_reaching(x)
        if rod is None or not self._areas or table.coverage.touches(rod, x, y, table.ball_radius):
            return None
        gaps = {n: area.distance(x, y) for n, area in enumerate(self._areas) if area.rod is rod}
        return len(table.dead_bands) + min(gaps, key=gaps.__getitem__) if gaps else None


def _model(shape: Mesh, material: Material) -> Model:
    mesh = meshes.moved(meshes.tiled(shape, (_HATCH, _HATCH)), (0, 0, 2 * PAINT))
    return Model(mesh, material, casts_shadow=False, layer="underlay")


def _tinted(model: Model, colour: tuple[float, float, float, float], level: float) -> Batch:
    return Batch(model, _IN_PLACE, np.array([(*colour[:3], colour[3] * level)], dtype=np.float32))


def _filled(area: DeadArea) -> Mesh:
    slices = (*area.slices[:-1:_AREA_STEP], area.slices[-1])
    corners = [(x, y, 0) for x, *ends in slices for y in ends]
    quads = [(a, b, b + 1, a, b + 1, a + 1) for a, b in pairwise(range(0, len(corners), 2))]
    return meshes.mesh_of(corners, (0, 0, 1), np.zeros((len(corners), 2)), quads)


def _hatching(between_lines: tuple[float, ...]) -> textures.Texture:
    steps = np.arange(32) / 32
    line = np.clip(5 * np.cos(math.tau * np.add.outer(steps, steps)) - 3.7, 0, 1)
    return textures.texture_of(1 - np.subtract(1, between_lines) * (1 - line[..., np.newaxis]))
