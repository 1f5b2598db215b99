"""Learns what the other side does from where, for an answer that is a mixed strategy: fictitious play."""

from collections.abc import Callable, Hashable, Sequence
from math import exp
from random import Random
from typing import Generic, TypeVar

Act = TypeVar("Act")
Option = TypeVar("Option")

_KEPT = 16  # acts for each kind of situation
_FADE = 0.85
_NEAR = 0.06  # metres across the table within which two situations are much the same
_FAR = 0.25  # what an act counts for in a situation that is not near
_MIRRORED = 0.6  # what it counts for on the other side of the table
_QUICKEST = 0.95  # however fast it learns, the prior keeps a little weight


class Noted(Generic[Act]):
    __slots__ = ("act", "mirrored", "weight", "y")

    def __init__(self, y: float, act: Act, mirrored: Act, weight: float) -> None:
        self.y, self.act, self.mirrored, self.weight = y, act, mirrored, weight


class Habits(Generic[Act]):
    """Fading counts of acts. A situation is any `kind`, and the ball's `y` across the table.

    `learning` is the share of its belief that one act wins from the prior, in the same situation.
    `mirror` gives an act as it would be on the other side of the table.
    `fade` is what is left of a count after each later act in that kind of situation.
    """

    def __init__(self, learning: float, mirror: Callable[[Act], Act], fade: float = _FADE) -> None:
        self._count = learning / (1.0 - min(learning, _QUICKEST))
        self._mirror, self._fade = mirror, fade
        self._seen: dict[Hashable, tuple[Noted[Act], ...]] = {}  # the latest first

    def note(self, kind: Hashable, y: float, act: Act, weight: float = 1.0) -> None:
        self._seen[kind] = (Noted(y, act, self._mirror(act), weight), *self._seen.get(kind, ())[: _KEPT - 1])

    def counts(self, kind: Hashable, y: float) -> list[tuple[float, Act]]:
        """What each act counts for here, beside a prior whose weights add up to 1."""
        counts, count = [], self._count
        for noted in self._seen.get(kind, ()):
            likeness = _likeness(y, noted.y)
            opposite = _MIRRORED * _likeness(y, -noted.y) if likeness < _MIRRORED else 0.0
            if count and noted.weight:
                act = noted.act if likeness >= opposite else noted.mirrored
                counts.append((count * noted.weight * max(likeness, opposite), act))
            count *= self._fade
        return counts


def _likeness(y: float, then: float) -> float:
    far, apart = _FAR if y * then >= 0 else 0.0, (y - then) / _NEAR
    return far + (1.0 - far) * exp(-apart * apart / 2)


def soft_best(options: Sequence[Option], payoffs: Sequence[float], softness: float, chance: Random) -> Option:
    """Draws an option. One that pays `softness` less than another is drawn e times less often."""
    best = max(payoffs)
    return chance.choices(options, [exp((payoff - best) / softness) for payoff in payoffs])[0]
