"""The playing surface, its markings, and the bands in which no figure reaches the ball."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from tablefootball.core import meshes, room, textures
from tablefootball.core.scene import Batch, Material, Mesh, Model
from tablefootball.core.transforms import placed, scaling
from tablefootball.games.rods.table import Table
from tablefootball.games.rods.view.cabinet import PAINT
from tablefootball.games.rods.view.palette import WHITE

_GREEN = (0.15, 0.54, 0.22)
_LINE = 0.005
_WALL_SHADE, _WALL_SHADE_WIDTH = 0.2, 0.022  # the walls keep some of the room's light off the edges

_ROD_SHADOW = 0.3

_FAINT_BAND = (0.0, 0.1, 0.04, 0.15)
_LIT_BAND = (1.0, 0.45, 0.12, 0.62)


def field_models(table: Table) -> list[Model]:
    surface = meshes.rectangle((-table.length / 2, -table.width / 2), (table.length / 2, table.width / 2))
    return [
        Model(surface, Material(gloss=0.2, texture=_laminate(table)), casts_shadow=False),
        Model(_markings(table), Material(WHITE, gloss=0.2), casts_shadow=False),
    ]


class Bands:
    def __init__(self, table: Table) -> None:
        strip = meshes.rectangle((0, -table.width / 2), (1, table.width / 2), PAINT / 2)
        self._model = Model(strip, Material(glows=True), casts_shadow=False)
        self._transforms = placed([(low, 0, 0) for low, _ in table.dead_bands])
        self._transforms[:, 0, 0] = [high - low for low, high in table.dead_bands]
        self._names = [f"band.{index}" for index in range(len(table.dead_bands))]
        self._levels: list[float] = []
        self._batch = Batch(self._model, self._transforms[:0])

    def batch(self, highlights: Mapping[str, float]) -> Batch:
        levels = [highlights.get(name, 0.0) for name in ("bands", *self._names)]
        if levels != self._levels:
            self._levels = levels
            faint = np.multiply(_FAINT_BAND, (1, 1, 1, levels[0]))
            tints = faint + np.outer(levels[1:], _LIT_BAND - faint)
            seen = tints[:, 3] > 0
            self._batch = Batch(self._model, self._transforms[seen], tints[seen].astype(np.float32))
        return self._batch


def _laminate(table: Table) -> textures.Texture:
    rows, columns = 256, 512
    shade = (
        1 + 0.012 * textures.noise(rows, columns, (1, 1)) + 0.008 * textures.noise(rows, columns, (50, 50))
    )
    for axis, extent in enumerate((table.width, table.length)):
        along = np.linspace(0, extent, shade.shape[axis])
        from_wall = np.minimum(along, extent - along)
        shade *= np.expand_dims(1 - _WALL_SHADE * np.exp(-from_wall / _WALL_SHADE_WIDTH), 1 - axis)
    shade *= _rod_shadows(table, np.linspace(-table.length / 2, table.length / 2, columns))
    return textures.texture_of(shade[..., np.newaxis] * _GREEN)


def _rod_shadows(table: Table, xs: NDArray[np.float64]) -> NDArray[np.float64]:
    """Painted, so that they are soft at any quality and are never taken for dead bands."""
    height, radius = table.build.height, table.build.radius
    middles = [rod.x - height * room.TO_LAMP[0] / room.TO_LAMP[2] for rod in table.rods]
    apart = np.abs(np.subtract.outer(xs, middles)).min(axis=1)
    width = math.hypot(radius, room.SHADOW_BLUR * height)
    return np.asarray(1 - _ROD_SHADOW * radius / width * np.exp(-((apart / width) ** 2)))


def _markings(table: Table) -> Mesh:
    """A football pitch's, in proportion to this table. They are decoration: no rule refers to them."""
    side, radius = table.width / 2, 0.135 * min(table.width, table.length)
    parts = [
        meshes.strip([(0, -side), (0, side)], _LINE, PAINT),
        meshes.ring((0, 0), radius, _LINE, PAINT, segments=72),
        meshes.disc((0, 0), 1.6 * _LINE, PAINT),
    ]
    one_end = _end_markings(table, radius)
    return meshes.merge([*parts, one_end, meshes.transformed(one_end, scaling((-1, 1, 1)))])


def _end_markings(table: Table, radius: float) -> Mesh:
    end, side, post = table.length / 2, table.width / 2, table.goal_width / 2
    box_depth = min(0.16 * table.length, 2.2 * radius)
    spot = (end - box_depth + radius / 2, 0.0)
    arc_half = math.degrees(math.acos(1 / 2))
    paths = [[(end + _LINE / 2, -post), (end + _LINE / 2, post)]]
    paths.append(meshes.circle(spot, radius, 180 - arc_half, 180 + arc_half, segments=24))
    for depth, share in ((box_depth / 2, 0.15), (box_depth, 0.45)):
        half = post + share * (side - post)
        paths.append([(end, -half), (end - depth, -half), (end - depth, half), (end, half)])
    for sign in (-1, 1):
        paths.append(meshes.circle((end, sign * side), radius / 3, 180, 180 + sign * 90, segments=12))
    lines = [meshes.strip(path, _LINE, PAINT) for path in paths]
    return meshes.merge([*lines, meshes.disc(spot, _LINE, PAINT)])
