"""The rods, and all that slides with them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from tablefootball.core.maths import Vec2, clamp
from tablefootball.core.scenery import meshes, textures
from tablefootball.core.scenery.kits import DEFAULT_KITS, TEAM_COLOUR, Kit, Kits
from tablefootball.core.scenery.scene import Batch, Floats, Material, Model
from tablefootball.core.scenery.transforms import placed, pointing
from tablefootball.core.teams import TEAMS, Team
from tablefootball.games.rods.table.layout import KEEPER, Table
from tablefootball.games.rods.table.rod_layout import RodLayout
from tablefootball.games.rods.view.bodies import body_of
from tablefootball.games.rods.view.cabinet import BEARING_LIP, Cabinet
from tablefootball.games.rods.view.figures import SLEEVE, figure_models
from tablefootball.games.rods.view.finish import Finish
from tablefootball.games.rods.view.palette import CHROME, RUBBER
from tablefootball.games.rods.view.shirts import SQUAD

_COARSE, _FINE = 8, 24  # segments
_STOP = 0.012  # the length of the rubber ring that meets the bearing at full slide
_BUMPER = 0.003  # how far rubber stands off the rod
_SHORTEST_BUMPER, _LONGEST_BUMPER = 0.002, 0.04
_COILS = 7


class _Parts:
    """Instances of a model, each carried by a rod. A slide moves row 3 of a transform, or stretches row 1."""

    def __init__(
        self, model: Model, places: Sequence[tuple[RodLayout, float]], height: float, sliding_row: int = 3
    ) -> None:
        self._sliding_row = sliding_row
        self.model = model
        self.rods = np.array([rod.index for rod, _ in places], dtype=np.intp)
        self.centred = placed([(rod.x, y, height) for rod, y in places])
        self.shifts: Floats | None = None

    def slid(self, slides: Floats) -> Batch:
        transforms = self.centred.copy()
        transforms[:, self._sliding_row, 1] += slides[self.rods]
        return Batch(self.model, transforms, None, self.shifts)


class _Squad:
    """A team's figures, numbered from its goal."""

    def __init__(self, table: Table, team: Team, models: tuple[Model, Model]) -> None:
        self._figure, self._legs = models
        rods = sorted((rod for rod in table.rods if rod.team == team), key=lambda rod: rod.role)
        places = [(rod, y) for rod in rods for y in rod.offsets]
        self._rods = np.array([rod.index for rod, _ in places], dtype=np.intp)
        self._centres = np.array([(rod.x, y, table.build.height) for rod, y in places], dtype=np.float32)
        self._spans = {
            rod.index: slice(first := places.index((rod, rod.offsets[0])), first + rod.figures)
            for rod in rods
        }
        keeper = rods[KEEPER].figures // 2
        numbers = [0 if n == keeper else 1 + (n - (n > keeper)) % (SQUAD - 1) for n in range(len(places))]
        self._shifts = np.divide(numbers, SQUAD, dtype=np.float32)

    def batches(self, slides: Floats, turns: Floats, watched: Collection[int]) -> Iterator[Batch]:
        transforms = placed(self._centres, turns[self._rods], axis=1)
        transforms[:, 3, 1] += slides[self._rods]
        yield Batch(self._figure, transforms, None, self._shifts)
        for span in (self._spans[rod] for rod in watched if rod in self._spans):
            yield Batch(self._legs, transforms[span])


class Rods:
    def __init__(self, cabinet: Cabinet, finish: Finish) -> None:
        self._cabinet, table = cabinet, cabinet.table
        # A right-handed turn about +y swings the feet towards -x.
        self._turn_signs = np.array([-rod.forward for rod in table.rods], dtype=np.float32)
        self._body = body_of(table, cabinet.style.men)
        self._squads = cache(self._squads_in)
        self._hardware = [self._shaft_ends(), self._handles(finish), self._rubber()]

    def _squads_in(self, *kits: Kit) -> list[_Squad]:
        table = self._cabinet.table
        figures = figure_models(table, self._body, self._cabinet.style.men, kits)
        return [_Squad(table, team, figures[team]) for team in TEAMS]

    def shafts(self) -> Model:
        """Between the walls a sliding shaft always looks the same, so there it counts as fixed."""
        table, y = self._cabinet.table, self._cabinet.half_width
        z, radius = table.build.height, table.build.radius
        coarse, fine = (
            meshes.merge(meshes.cylinder((rod.x, -y, z), (rod.x, y, z), radius, n) for rod in table.rods)
            for n in (_COARSE, _FINE)
        )
        return Model(coarse, CHROME, casts_shadow=False, fine=fine)

    def batches(
        self,
        slides: Sequence[float],
        angles: Sequence[float],
        kits: Kits = DEFAULT_KITS,
        watched: Collection[int] = (),
    ) -> list[Batch]:
        """The legs on the `watched` rods show through what hides them."""
        shifts, turns = np.array(slides, dtype=np.float32), np.multiply(angles, self._turn_signs)
        squads = self._squads(kits["red"], kits["blue"])
        figures = [batch for squad in squads for batch in squad.batches(shifts, turns, watched)]
        return figures + [parts.slid(shifts) for parts in self._hardware]

    def _half_length(self, rod: RodLayout) -> float:
        """At full slide, what is beyond this much of the rod meets the bearing."""
        return self._cabinet.half_width + BEARING_LIP + rod.travel / 2

    def _shaft_ends(self) -> _Parts:
        """What sticks out of the cabinet on either side, stretched as the rod slides."""
        cabinet, table = self._cabinet, self._cabinet.table
        model = _turned_part([(table.build.radius, 0), (table.build.radius, 1)], CHROME)
        places = [(rod, side * cabinet.half_width) for rod in table.rods for side in (-1, 1)]
        ends = _Parts(model, places, table.build.height, sliding_row=1)
        for transform, (rod, y) in zip(ends.centred, places, strict=True):
            transform[0, 0] = np.sign(y)
            transform[1, 1] = np.sign(y) * self._half_length(rod) - y
        return ends

    def _handles(self, finish: Finish) -> _Parts:
        """A team stands on the side from which it attacks to its right."""
        table, style = self._cabinet.table, self._cabinet.style.handles
        grip = zip(style.radii, np.linspace(0, 0.94 * style.length, len(style.radii)).tolist(), strict=True)
        profile = [(0, 0), *grip, (0.7 * style.radii[-1], style.length), (0, style.length)]
        paint = Material(gloss=0.4 if style.ribs else 0.75, texture=_handle_paint(finish, style.ribs))
        model = _turned_part(profile, paint, _COARSE if style.faceted else _FINE)
        places = [(rod, -rod.forward * self._half_length(rod)) for rod in table.rods]
        handles = _Parts(model, places, table.build.height)
        for transform, rod in zip(handles.centred, table.rods, strict=True):
            transform[0, 0] = transform[1, 1] = -rod.forward
        handles.shifts = np.array([TEAMS.index(rod.team) / 2 for rod in table.rods], dtype=np.float32)
        return handles

    def _rubber(self) -> _Parts:
        """A stop on each rod's far end, and bumpers beside the outer figures if the table leaves room."""
        table = self._cabinet.table
        build, body = table.build, self._body.half_width if self._body.is_moulded else table.leg.radius
        rings = [(rod, rod.forward * (self._half_length(rod) + _STOP / 2), _STOP) for rod in table.rods]
        for rod in table.rods:
            if (room := table.width / 2 - rod.outermost - body) >= _SHORTEST_BUMPER:
                length = min(room, _LONGEST_BUMPER)
                rings += [(rod, s * (rod.offsets[-1] + body + room - length / 2), length) for s in (-1, 1)]
        # A ball that rolls under the bare rod must clear the bumpers too.
        radius = clamp(build.height - table.ball_diameter, build.radius + 2 * SLEEVE, build.radius + _BUMPER)
        profile = [(0, -0.5), (radius, -0.5), (radius, 0.5), (0, 0.5)]
        springs = self._cabinet.style.handles.springs
        model = _turned_part(
            profile, Material(gloss=0.7, texture=_coils()) if springs else Material(RUBBER, 0.35)
        )
        rubber = _Parts(model, [(rod, y) for rod, y, _ in rings], build.height)
        rubber.centred[:, 1, 1] = [length for _, _, length in rings]
        return rubber


def _handle_paint(finish: Finish, ribs: int) -> textures.Texture:
    """Red's in the left half and blue's in the right: a grip between two ends in the team's colour."""
    texels = np.repeat([[TEAM_COLOUR[team] for team in TEAMS for _ in range(32)]], 64, axis=0)
    texels[15:54] = finish.grips
    texels[15:54][np.linspace(0, ribs, 39) % 1 > 0.6] += 0.16
    return textures.texture_of(texels)


def _coils() -> textures.Texture:
    shine = np.abs(np.sin(np.linspace(0, _COILS * np.pi, 64)))[:, np.newaxis].repeat(2, axis=1)
    return textures.texture_of(textures.mixed(RUBBER, CHROME.colour, shine))


def _turned_part(profile: Sequence[Vec2], material: Material, sides: int = _FINE) -> Model:
    """Turned about the y axis, as the rods lie. It takes one column of a texture, a quarter of the way in."""
    along_y = pointing((0, 0, 0), (0, 1, 0))
    turned = (meshes.transformed(meshes.lathe(profile, n), along_y) for n in (_COARSE, sides))
    coarse, fine = (replace(mesh, uvs=(mesh.uvs * (0, 1) + (0.25, 0)).astype("f4")) for mesh in turned)
    return Model(coarse, material, casts_shadow=False, fine=fine)
