"""The playing surface, its markings and slopes, and the lining of the walls round it."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tablefootball.core.scenery import meshes, room, textures
from tablefootball.core.scenery.paint import PAINT, painted_lines
from tablefootball.core.scenery.scene import Material, Mesh, Model
from tablefootball.core.scenery.transforms import X, Z, rotation, translation
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.view.cabinet import BEVEL
from tablefootball.games.rods.view.finish import Finish
from tablefootball.games.rods.view.goals import FRAME
from tablefootball.games.rods.view.palette import TEAM_COLOUR

_LINE = 0.0042
_WALL_SHADE, _WALL_SHADE_WIDTH = 0.2, 0.025  # the walls keep some of the room's light off the edges
_WALL_SHADOW, _ROD_SHADOW = 0.24, 0.34
_LINING_LIGHT = (0.98, 1.26)  # at the foot and the top of a wall, where the lamp hardly shines
_STRIP = 0.78  # times the colour of the lines
_RAMP = (1.18, 1.14, 1.18)  # times the field's colour


def field_models(table: Table, finish: Finish) -> list[Model]:
    surface = meshes.rectangle((-table.length / 2, -table.width / 2), (table.length / 2, table.width / 2))
    printed = Material(gloss=0.2, texture=_lining_print(table, finish))
    return [
        Model(
            surface, Material(gloss=0.2, texture=_laminate(table, finish)), casts_shadow=False, layer="field"
        ),
        Model(_lining(table), printed, casts_shadow=False, receives_shadow=False, layer="field"),
        *_slopes(table, finish),
        _markings(table, finish),
    ]


def _laminate(table: Table, finish: Finish) -> textures.Texture:
    rows, columns = 384, 640
    shade = 1 + 0.022 * textures.noise(rows, columns, (2.2, 1))
    for axis, extent in enumerate((table.width, table.length)):
        along = np.linspace(0, extent, shade.shape[axis])
        from_wall = np.minimum(along, extent - along)
        light = 1 - _WALL_SHADE * np.exp(-from_wall / _WALL_SHADE_WIDTH)
        slant = room.TO_LAMP[1 - axis] / room.TO_LAMP[2]
        beyond_shadow = (extent - along if slant > 0 else along) / table.wall_height - abs(slant)
        light *= np.interp(beyond_shadow, (-room.SHADOW_BLUR, room.SHADOW_BLUR), (1 - _WALL_SHADOW, 1))
        shade *= np.expand_dims(light, 1 - axis)
    shade *= _rod_shadows(table, np.linspace(-table.length / 2, table.length / 2, columns))
    x, y = np.meshgrid(np.linspace(-1, 1, columns), np.linspace(-1, 1, rows))
    sheen = np.exp(-2.2 * x**2 - 1.3 * (y - 0.15) ** 2)[..., np.newaxis] * (0.085, 0.07, 0.02)  # of the lamp
    return textures.texture_of(shade[..., np.newaxis] * (finish.field + sheen))


def _lining(table: Table) -> Mesh:
    """Faces that look inwards. The end walls take the print's first or last column: a team's colour."""
    end, side, post = table.length / 2, table.width / 2, table.goal_width / 2 + FRAME - PAINT
    parts = []
    for turn, edge in ((0, 0.004), (math.pi, 0.996)):
        for left, right in ((-end, 0.0), (0.0, end)):
            along = meshes.transformed(_wall_face(table, left, right, side), rotation(Z, turn))
            start = 0.5 * (along.positions[:, 0].mean() > 0)
            parts.append(replace(along, uvs=(along.uvs * (0.5, 1) + (start, 0)).astype("f4")))
        for span in ((-side, -post), (post, side)):
            across = meshes.transformed(_wall_face(table, *span, end), rotation(Z, turn + math.pi / 2))
            parts.append(replace(across, uvs=(across.uvs * (0, 1) + (edge, 0)).astype("f4")))
    lining = meshes.merge(parts)
    return meshes.coloured(lining, np.interp(lining.positions[:, 2:], (0, table.wall_height), _LINING_LIGHT))


def _wall_face(table: Table, left: float, right: float, y: float) -> Mesh:
    face = meshes.rectangle((left, 0), (right, max(table.wall_height - BEVEL, PAINT)))
    return meshes.transformed(face, rotation(X, math.pi / 2) @ translation((0, y - PAINT, 0)))


def _lining_print(table: Table, finish: Finish) -> textures.Texture:
    """Lettering in each half, over a band of the colour of the team that defends it."""
    rows = 80
    half = min(round(rows * table.length / 2 / table.wall_height), 1024)
    letters = np.roll(textures.lettering(finish.lettering, rows, half, 0.44), -rows // 6, axis=0)
    texels = textures.mixed(finish.lining, finish.ink, np.tile(0.8 * letters, 2))
    texels[-12:-6, :half], texels[-12:-6, half:] = TEAM_COLOUR["red"], TEAM_COLOUR["blue"]
    return textures.texture_of((texels[::2] + texels[1::2]) / 2)  # seen from above, a wall is few pixels high


def _slopes(table: Table, finish: Finish) -> list[Model]:
    colours = {"ramp": np.multiply(finish.field, _RAMP), "strip": np.multiply(finish.lines, _STRIP)}
    faces = [
        meshes.coloured(meshes.facet(face), colours[slope.part])
        for slope in table.slopes
        for face in slope.faces
    ]
    return [Model(meshes.merge(faces), Material(gloss=0.5), casts_shadow=False)] if faces else []


def _rod_shadows(table: Table, xs: NDArray[np.float64]) -> NDArray[np.float64]:
    """Painted, so that they are soft at any quality and are never taken for dead bands."""
    height, radius = table.build.height, table.build.radius
    middles = [rod.x - height * room.TO_LAMP[0] / room.TO_LAMP[2] for rod in table.rods]
    apart = np.abs(np.subtract.outer(xs, middles)).min(axis=1)
    width = math.hypot(radius, room.SHADOW_BLUR * height)
    return np.asarray(1 - _ROD_SHADOW * radius / width * np.exp(-((apart / width) ** 2)))


def _markings(table: Table, finish: Finish) -> Model:
    """A football pitch's, in proportion to this table. They are decoration: no rule refers to them."""
    end, side, post = table.length / 2, table.width / 2, table.goal_width / 2
    radius = 0.135 * min(table.width, table.length)
    box_depth = min(0.16 * table.length, 2.2 * radius)
    spot = end - box_depth + radius / 2  # so the arc round it meets the box at 60 degrees
    one_end = [
        [(end - _LINE / 2, s * post) for s in (-1, 1)],
        meshes.circle((spot, 0), radius, 120, 240, segments=24),
    ]
    for depth, share in ((box_depth / 2, 0.15), (box_depth, 0.45)):
        half = post + share * (side - post)
        one_end.append([(end, -half), (end - depth, -half), (end - depth, half), (end, half)])
    one_end += [meshes.circle((end, s * side), radius / 3, 180, 180 + s * 90, segments=12) for s in (-1, 1)]
    other_end = [[(-x, y) for x, y in path] for path in one_end]
    middle = [[(0.0, -side), (0.0, side)], meshes.circle((0, 0), radius, segments=72)]
    spots = [((x, 0.0), 1.3 * _LINE) for x in (-spot, 0, spot)]
    return painted_lines((*middle, *one_end, *other_end), _LINE, spots, finish.lines)
