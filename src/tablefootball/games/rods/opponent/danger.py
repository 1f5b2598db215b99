"""How much of the danger passes a rod at each step across the table, and so where a figure stands."""

from tablefootball.games.rods.opponent.habits import soft_index

_SOFTNESS = 0.03  # of all the danger: a post that stops this much less is taken e times less often
_SIDE = 3  # steps to each side of a figure, within which it may stop a ball
_EDGE, _NEAR_EDGE = 0.4, 0.9  # the shares that it stops at the last of those steps, and at the one before


def share_stopped(steps_aside: float) -> float:
    steps = abs(round(steps_aside))
    return 0.0 if steps > _SIDE else _EDGE if steps == _SIDE else _NEAR_EDGE if steps == _SIDE - 1 else 1.0


class Danger:
    def __init__(self, most_steps: int) -> None:
        """Anything further than that to either side counts as being there."""
        self._most = most_steps
        self._passing = [0.0] * (2 * (most_steps + _SIDE) + 1)
        self._first, self._last, self._total = 2 * most_steps, 0, 0.0

    def add(self, steps: int, weight: float) -> None:
        most = self._most
        at = 0 if steps < -most else 2 * most if steps > most else steps + most
        self._passing[at] += weight
        self._total += weight
        if at < self._first:
            self._first = at
        if at > self._last:
            self._last = at

    def soft_best(self, draw: float) -> int:
        """The step to stand at, for this draw from 0 to 1. A post that stops nothing is never taken."""
        passing, posts, stopped = self._passing, [], []
        a = b = c = d = e = f = 0.0  # at the six steps before
        for at in range(self._first, self._last + 2 * _SIDE + 1):
            g = passing[at]
            if stops := _EDGE * (a + g) + _NEAR_EDGE * (b + f) + c + d + e:
                posts.append(at)
                stopped.append(stops)
            a, b, c, d, e, f = b, c, d, e, f, g
        return posts[soft_index(stopped, _SOFTNESS * self._total, draw)] - _SIDE - self._most
