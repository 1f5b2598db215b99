"""What the passes and the shaders agree on about light."""

from typing import Literal

Quality = Literal["low", "high"]

SHADOW_DEPTH = 4.0  # metres of height that the shadow map covers
