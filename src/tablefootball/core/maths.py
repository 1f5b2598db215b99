"""Small arithmetic on plain floats and lists."""

from collections.abc import Sequence
from math import radians
from typing import Final, TypeVar

GRAVITY: Final = 9.81
DEGREE: Final = radians(1)  # a product with it compiles better than the call

Vec2 = tuple[float, float]
Vec3 = tuple[float, float, float]
_One = TypeVar("_One")


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def cycled(choices: Sequence[_One], current: _One, step: int) -> _One:
    """The choice so many steps on, going round. One that is not among them counts as the first."""
    return choices[((choices.index(current) if current in choices else 0) + step) % len(choices)]
