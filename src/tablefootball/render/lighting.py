"""The lamp and the room, as the shaders and the passes both know them."""

import math
from typing import Literal

Quality = Literal["low", "high"]

ROOM = (0.045, 0.05, 0.065)  # sRGB

_LAMP = (-0.3, 0.16, 1.0)  # off centre, so that a lofted ball parts from its shadow in every view
TO_LAMP = tuple(part / math.hypot(*_LAMP) for part in _LAMP)

SHADOW_DEPTH = 4.0  # metres along the lamp's rays that the shadow map covers
