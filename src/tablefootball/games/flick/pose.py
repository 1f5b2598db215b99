"""Where everything stands, as the flat numbers that views and replays use."""

from collections.abc import Sequence
from typing import NamedTuple

from tablefootball.core.game import Pose
from tablefootball.core.maths import Vec3
from tablefootball.games.flick.pieces import FIGURES, Picture, Stance

AWAY = 9.0  # the x of a figure, or the `out` of a keeper, that is off the table


class Jolt(NamedTuple):
    """The last blow to a figure, which leaves it rocking."""

    time: float = -1.0
    heading: float = 0.0  # radians


FIGURE_FIELDS = 2 + len(Jolt._fields)  # x, y, then its jolt

BALL_AT = slice(0, 3)
VELOCITY_AT = slice(3, 6)
SPIN_AT = slice(6, 9)
SWAPPED_AT, BLUE_ATTACKS_AT, SETTINGS_AT = 9, 10, 11  # the last counts how often pieces have been set down
KEEPERS_AT = (slice(12, 16), slice(16, 20))
FIGURES_AT = slice(20, 20 + FIGURE_FIELDS * len(FIGURES))


def figure_numbers(picture: Picture, jolts: Sequence[Jolt]) -> Pose:
    return tuple(
        number
        for spot, jolt in zip(picture.figures, jolts, strict=True)
        for number in (spot or (AWAY, 0.0)) + jolt
    )


def pose_of(
    picture: Picture, velocity: Vec3, spin: Vec3, blue_attacks: bool, settings: int, figures: Pose
) -> Pose:
    red, blue = (keeper or Stance(AWAY) for keeper in picture.keepers)
    flags = (float(picture.swapped), float(blue_attacks), float(settings))
    return picture.ball + velocity + spin + flags + red + blue + figures


def picture_of(pose: Pose) -> Picture:
    x, y, z = pose[BALL_AT]
    figures = pose[FIGURES_AT]
    spots = zip(figures[0::FIGURE_FIELDS], figures[1::FIGURE_FIELDS], strict=True)
    red, blue = (None if pose[at][0] > AWAY / 2 else Stance(*pose[at]) for at in KEEPERS_AT)
    on_table = tuple(None if spot[0] > AWAY / 2 else spot for spot in spots)
    return Picture((x, y, z), on_table, (red, blue), swapped=pose[SWAPPED_AT] > 0.5)
