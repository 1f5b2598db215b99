"""Shows which rod is in hand: its shaft shines, and a marker on each wall points along it."""

from collections.abc import Mapping

import numpy as np

from tablefootball.core import meshes
from tablefootball.core.scene import Batch, Floats, Material, Mesh, Model
from tablefootball.core.transforms import placed
from tablefootball.games.rods.view.cabinet import BOARD, PAINT, Cabinet
from tablefootball.games.rods.view.palette import RUBBER

_BRIGHT, _BRIGHT_FLANK = (1.0, 1.0, 0.96), (1.0, 0.84, 0.5)
_SHINES_FROM = 0.5  # a rod that is lit less than this has markers only
_OUTLINE = BOARD / 9


class RodLights:
    def __init__(self, cabinet: Cabinet, shaft: Model) -> None:
        self._names = [rod.name for rod in cabinet.table.rods]
        light = Material(glows=True)
        self._shaft = Model(
            _shining(shaft.mesh), light, casts_shadow=False, fine=_shining(shaft.fine or shaft.mesh)
        )
        self._markers = Model(_markers(cabinet), light, casts_shadow=False)
        self._marker_places = placed([(rod.x, 0, cabinet.top_at_rods + PAINT) for rod in cabinet.table.rods])

    def batches(self, shafts: Floats, highlights: Mapping[str, float]) -> list[Batch]:
        levels = [highlights.get(name, 0.0) for name in self._names]
        shine = [(level - _SHINES_FROM) / (1 - _SHINES_FROM) for level in levels]
        return _lit(self._shaft, shafts, shine) + _lit(self._markers, self._marker_places, levels)


def _lit(model: Model, transforms: Floats, levels: list[float]) -> list[Batch]:
    rods = [rod for rod, level in enumerate(levels) if level > 0]
    if not rods:
        return []
    return [Batch(model, transforms[rods], np.array([(1, 1, 1, levels[rod]) for rod in rods], np.float32))]


def _shining(shaft: Mesh) -> Mesh:
    """Warmer down its sides, so that it still looks round."""
    upward = np.maximum(shaft.normals[:, 2:], 0)
    return meshes.coloured(shaft, np.add(_BRIGHT_FLANK, upward * np.subtract(_BRIGHT, _BRIGHT_FLANK)))


def _markers(cabinet: Cabinet) -> Mesh:
    """White on black, to stand out on any wood."""
    parts = []
    for side in (-1, 1):
        for colour, inset, z in ((RUBBER, 0.0, 0.0), (_BRIGHT, _OUTLINE, PAINT)):
            tip, base = cabinet.half_width - BOARD + 1.4 * inset, cabinet.half_width - inset
            half = 0.9 * (base - tip)
            triangle = meshes.polygon([(0, side * tip), (half, side * base), (-half, side * base)], z)
            parts.append(meshes.coloured(triangle, colour))
    return meshes.merge(parts)
