"""Small arithmetic on plain floats."""

from typing import Final

GRAVITY: Final = 9.81

Vec2 = tuple[float, float]
Vec3 = tuple[float, float, float]


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value
