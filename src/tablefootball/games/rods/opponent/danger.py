"""How much of the danger a rod stops at each step of its slide, and so where it stands."""

from math import inf

from tablefootball.core.maths import clamp
from tablefootball.games.rods.table.rod_layout import RodLayout

_SIDE = 3  # steps to each side of a figure, within which it may stop a ball
_BESIDE, _NEAR_EDGE, _EDGE = 0.97, 0.8, 0.4  # the shares that it stops at each of those steps


def share_stopped(steps_aside: float) -> float:
    steps = abs(round(steps_aside))
    if steps > _SIDE:
        return 0.0
    return _EDGE if steps == _SIDE else _NEAR_EDGE if steps == _SIDE - 1 else _BESIDE


class Danger:
    """Every figure counts, so one post may shut lanes that are far apart."""

    def __init__(self, rod: RodLayout, step: float, ball_y: float) -> None:
        """The steps are about so long, and move with the ball, so that a rod follows it smoothly."""
        self._figures, self._stop = rod.figures, rod.travel / 2
        self._period = round(rod.pitch / step) if rod.figures > 1 else 1  # steps from figure to figure
        self._step = rod.pitch / self._period if rod.figures > 1 else step
        self._lowest = -self._stop - (rod.offsets[0] - self._stop - ball_y) % self._step
        self._origin = self._lowest + rod.offsets[0]
        self._furthest = rod.offsets[-1] + self._stop + self._step
        self._posts = int((self._stop - self._lowest) / self._step) + 2
        self._passing = [0.0] * (self._posts + 2 * _SIDE)
        self._total = 0.0

    def add(self, y: float, weight: float) -> None:
        passing = self._passing
        at = round((clamp(y, -self._furthest, self._furthest) - self._origin) / self._step) + _SIDE
        self._total += weight
        for _ in range(self._figures):
            if 0 <= at < len(passing):
                passing[at] += weight
            at -= self._period

    def best(self, slide: float, toll: float) -> float:
        """The slide to go to from this one. A post that stops nothing is never taken.

        `toll` is the share of all the danger that a post must stop besides, for each metre of the way there.
        """
        passing, best, most = self._passing, slide, -inf
        a, b, c, d, e, f = passing[0], passing[1], passing[2], passing[3], passing[4], passing[5]
        for at in range(self._posts):
            g = passing[at + 2 * _SIDE]
            if stops := _EDGE * (a + g) + _NEAR_EDGE * (b + f) + _BESIDE * (c + e) + d:
                post = self._lowest + at * self._step
                if (payoff := stops - toll * self._total * abs(post - slide)) > most:
                    best, most = post, payoff
            a, b, c, d, e, f = b, c, d, e, f, g
        return best
