"""The lamp, the room, and what each quality spends on them."""

import math
from typing import Literal, NamedTuple

Quality = Literal["low", "high"]

ROOM = (0.045, 0.05, 0.065)  # sRGB

_LAMP = (-0.36, 0.2, 1.0)  # off centre, so that a lofted ball parts from its shadow in every view
TO_LAMP = tuple(part / math.hypot(*_LAMP) for part in _LAMP)


class Shadows(NamedTuple):
    size: int  # of the map, in texels
    taps: int
    spread: float  # the radius of the soft edge, in texels


SHADOWS: dict[Quality, Shadows] = {"low": Shadows(1024, 1, 1.5), "high": Shadows(2048, 12, 3.5)}
