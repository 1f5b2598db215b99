"""Marks the rods that people hold: the shaft shines, and its badges have the holder's colour and shape.

With two hands, each rod has a hand on its player's side, and the left hand's shaft has dark rings.
"""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tablefootball.core.maths import Vec2, Vec3
from tablefootball.core.scenery import meshes
from tablefootball.core.scenery.kits import PLAYER_COLOURS
from tablefootball.core.scenery.paint import PAINT
from tablefootball.core.scenery.scene import Batch, DrawOptions, Material, Mesh, Model
from tablefootball.core.scenery.transforms import placed, pointing, scaling
from tablefootball.core.teams import Team
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout
from tablefootball.games.rods.view.cabinet import Cabinet
from tablefootball.games.rods.view.hand_shapes import LENGTH, hand_mesh
from tablefootball.games.rods.view.palette import RUBBER, WHITE

_HELD_FROM = 0.5  # a rod that is lit less than this is only next in line, and has small badges alone
_BADGE = 0.014  # its radius
_HANDS = ("left", "right")
_LIFT = 0.002  # of a hand above the wall
_REACH = 0.04  # how far out a hand waits, before it takes its rod
_RING, _RINGS_APART = 0.004, 0.018
_HALO = 0.0003
_SHINE = Material((1.04, 0.98, 0.78), gloss=0.4)  # far from both teams' colours
_OUTLINES = ((RUBBER, 1.25), (WHITE, 1.08))
_SHAPES: dict[tuple[Team, bool], list[Vec2]] = {
    ("red", False): [(0, -1), (1.1, 0.75), (-1.1, 0.75)],
    ("red", True): [(0, -1), (1.2, 0), (0, 1), (-1.2, 0)],
    ("blue", False): meshes.circle((0, 0), 0.95, segments=16)[:-1],
    ("blue", True): [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
}


class Hold(NamedTuple):
    rod: RodLayout
    level: float
    is_partner: bool
    hand: str = ""  # "left" or "right", with two

    @property
    def player(self) -> tuple[Team, bool]:
        return (self.rod.team, self.is_partner)

    @property
    def in_hand(self) -> bool:
        return self.level > _HELD_FROM


def holds_of(table: Table, how: DrawOptions) -> list[Hold]:
    return [
        Hold(rod, level, rod.name in how.held_by_partner, _hand_on(rod, how))
        for rod in table.rods
        if (level := how.highlights.get(rod.name, 0.0))
    ]


def _hand_on(rod: RodLayout, how: DrawOptions) -> str:
    return next((hand for hand in _HANDS if f"{rod.name}.{hand}" in how.highlights), "")


class HeldRods:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet, light = cabinet, Material(glows=True)
        flat = partial(Model, casts_shadow=False, receives_shadow=False, layer="underlay")
        self._shaft = flat(_sleeve(cabinet.table, -cabinet.table.width / 2, cabinet.table.width / 2), _SHINE)
        self._rings = flat(_rings(cabinet.table), _SHINE)
        self._hands = {hand: flat(hand_mesh(hand), light) for hand in _HANDS}
        self._badges = {
            player: Model(_badge(_SHAPES[player], colour), light, casts_shadow=False, layer="underlay")
            for player, colour in PLAYER_COLOURS.items()
        }
        self._holds: list[Hold] = []
        self._laid: list[Batch] = []

    def batches(self, holds: list[Hold]) -> list[Batch]:
        if holds != self._holds:
            marks = (batch for hold in holds for batch in self._marks_of(hold))
            badges = [*self._badges.values()]  # they are painted last, on top of the hands
            self._holds, self._laid = holds, sorted(marks, key=lambda batch: batch.model in badges)
        return self._laid

    def _marks_of(self, hold: Hold) -> Iterator[Batch]:
        table, rod, size = self._cabinet.table, hold.rod, _BADGE * (0.4 + 0.6 * hold.level)
        y, z = table.width / 2 + _BADGE, self._cabinet.top_at_rods + 3 * PAINT
        ends = {side: (rod.x, side * y, z) for side in (1, -1)}
        if hold.in_hand:
            shaft = placed([(rod.x, 0, table.build.height)])
            yield Batch(self._shaft, shaft)
            if hold.hand == "left":
                yield Batch(self._rings, shaft)
        if hold.hand:  # it comes in from the player's side, and the badge lies on its back
            away = table.width / 2 + LENGTH * size + (1 - hold.level) * _REACH
            palm = ends[-rod.forward] = (rod.x, -rod.forward * away, z + _LIFT)
            turn = 0 if rod.forward > 0 else math.pi
            yield Batch(self._hands[hold.hand], scaling((size, size, 1)) @ placed([palm], (turn,)))
        badges = placed([*ends.values()], (0, math.pi))
        yield Batch(self._badges[hold.player], scaling((size, size, 1)) @ badges)


def _sleeve(table: Table, start: float, end: float, halo: float = _HALO) -> Mesh:
    """Just over the rod."""
    segments = 10
    radius = table.build.radius / math.cos(math.pi / segments) + halo
    return meshes.transformed(
        meshes.lathe([(radius, start), (radius, end)], segments), pointing((0, 0, 0), (0, 1, 0))
    )


def _rings(table: Table) -> Mesh:
    starts = (_RINGS_APART * number - table.width / 2 for number in range(1, int(table.width / _RINGS_APART)))
    return meshes.merge(meshes.coloured(_sleeve(table, y, y + _RING, 2 * _HALO), RUBBER) for y in starts)


def _badge(shape: list[Vec2], colour: Vec3) -> Mesh:
    """Outlined in white and black, to stand out on any wood."""
    return meshes.merge(
        meshes.coloured(meshes.polygon([(size * x, size * y) for x, y in shape]), paint)
        for paint, size in (*_OUTLINES, (colour, 0.85))
    )
