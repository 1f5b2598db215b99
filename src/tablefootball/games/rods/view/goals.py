"""The goals: a frame let into the end wall, and a pocket under a net."""

import math

import numpy as np

from tablefootball.core.scenery import meshes, textures
from tablefootball.core.scenery.paint import PAINT
from tablefootball.core.scenery.scene import Material, Mesh, Model
from tablefootball.core.scenery.transforms import Y, rotation, scaling
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.view.palette import CHARCOAL, WHITE

FRAME = 0.008  # the width of a post
_MESH = 0.011  # of the net
_IN_SHADE = (0.75, 0.75, 0.75)
_POCKET = (0.07, 0.17, 0.11)


def goal_models(table: Table) -> list[Model]:
    end, post = table.length / 2, table.goal_width / 2
    roof = meshes.tiled(meshes.rectangle((0, -post), (table.goal_depth, post)), (_MESH, _MESH))
    roof = meshes.moved(roof, (end, 0, table.goal_height + PAINT))
    back = meshes.rectangle((0, -post), (min(table.goal_height, table.wall_height), post))
    standing = rotation(Y, -math.pi / 2, (end + table.goal_depth - 3 * PAINT, 0, 0))
    back = meshes.coloured(meshes.transformed(meshes.tiled(back, (_MESH, _MESH)), standing), _IN_SHADE)
    return [
        Model(
            _at_both_ends(meshes.merge([*_frame(table), *_pocket(table)])),
            Material(gloss=0.3),
            layer="cabinet",
        ),
        Model(_at_both_ends(meshes.merge([back, roof])), Material(WHITE, 0.1, texture=_net())),
    ]


def _at_both_ends(mesh: Mesh) -> Mesh:
    return meshes.merge([mesh, meshes.transformed(mesh, scaling((-1, 1, 1)))])


def _frame(table: Table) -> list[Mesh]:
    """A goal as high as the wall has no crossbar for the ball to hit, so none is drawn."""
    front, post = table.length / 2 - 2 * PAINT, table.goal_width / 2 - PAINT
    top = table.wall_height + PAINT
    parts = [meshes.box((front, s * post, 0), (front + FRAME, s * (post + FRAME), top)) for s in (-1, 1)]
    if table.wall_height > table.goal_height:
        parts.append(meshes.box((front, -post, table.goal_height), (front + FRAME, post, top)))
    return [meshes.coloured(part, WHITE) for part in parts]


def _pocket(table: Table) -> list[Mesh]:
    end, post = table.length / 2, table.goal_width / 2
    back = end + table.goal_depth
    floor = meshes.rectangle((end, -post), (back, post))
    padding = meshes.box((back - PAINT, -post, 0), (back + FRAME / 2, post, table.wall_height - PAINT))
    return [meshes.coloured(floor, _POCKET), meshes.coloured(padding, CHARCOAL)]


def _net() -> textures.Texture:
    size, cord = 32, 3
    texels = np.ones((size, size, 4))
    texels[cord:, cord:, 3] = 0
    return textures.texture_of(texels)
