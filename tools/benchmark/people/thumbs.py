"""A model of a person who plays with two hands: a thumb on each stick, and no stroke button."""

from collections import deque
from collections.abc import Callable
from math import copysign, hypot, sqrt
from random import Random
from typing import NamedTuple

from benchmark.people.player import GLANCE_STEPS, RATE, Player, Steps
from tablefootball.api import Keys, Match
from tablefootball.core.maths import Vec2, clamp
from tablefootball.games.rods.controls.steering import crossing_pace
from tablefootball.games.rods.controls.two_hands.ends import end_of
from tablefootball.games.rods.table.rod_layout import RodLayout

_FASTEST_THUMB = 0.5  # of the way from the centre to the rim, in a step
_PURSUIT = 9.0  # m/s of slide, for each metre that is left to go


class Thumb:
    """What it means to do lasts until a habit says otherwise."""

    def __init__(self, late: int) -> None:
        self.turn = 0.0  # from -1 to 1, as is the slide
        self.slide = 0.0
        self.post: float | None = None  # a y to bring a figure to, in place of that slide
        self.stick = (0.0, 0.0)
        self.unseen = deque([0.0], maxlen=late)  # its own slides, which the eyes have yet to see
        self.misjudged = 0.0  # each rod by itself, so that two can leave a gap between them
        self._gains, self._strays = (1.0, 1.0), 0.0

    def let_go(self) -> None:
        self.turn, self.slide, self.post = 0.0, 0.0, None

    def grip_afresh(self, chance: Random, error: float, misjudgement: float) -> None:
        self.misjudged = chance.gauss(0, misjudgement)
        self._gains = chance.gauss(1, error), chance.gauss(1, error)
        self._strays = chance.gauss(0, error)

    def push(self, slide: float) -> Vec2:
        """Never quite as far or as straight as it means to, and inside the stick's round gate."""
        self.unseen.append(slide * abs(slide))
        right = self.turn * self._gains[0] - slide * self._strays
        up = slide * self._gains[1] + self.turn * self._strays
        beyond, (was_right, was_up) = max(1.0, hypot(right, up)), self.stick
        self.stick = _towards(was_right, right / beyond), _towards(was_up, up / beyond)
        return self.stick


def _towards(was: float, wanted: float) -> float:
    return clamp(wanted, was - _FASTEST_THUMB, was + _FASTEST_THUMB)


class StickHabits(NamedTuple):
    with_ball: Callable[["TwoHanded"], Steps]  # begun when the ball is seen at a held rod
    otherwise: Callable[["TwoHanded"], Steps]
    # Each error is one standard deviation.
    reaction: float = 0.25  # seconds
    misjudgement: float = 0.008  # metres
    timing: float = 0.03  # seconds, in each part of a stroke
    deflection: float = 0.1  # as a share of it, along it and across it


class TwoHanded(Player):
    def __init__(self, match: Match, habits: StickHabits, seed: int) -> None:
        super().__init__(match, seed, habits.reaction, habits.misjudgement)
        self.habits = habits
        self.left, self.right = Thumb(self._late), Thumb(self._late)
        self._habit = self._live()

    def keys(self) -> Keys:
        is_ready = self._look()
        next(self._habit)
        left, right = (self._push(thumb, rod) for thumb, rod in self.hands)
        return Keys({"confirm"} if is_ready else (), left=left, right=right)

    @property
    def hands(self) -> list[tuple[Thumb, RodLayout]]:
        """Even a change of ends is seen late."""
        left, right = (self.table.rod("red", role) for role in end_of(self.rod.role))
        return [(self.left, left), (self.right, right)]

    @property
    def thumb(self) -> Thumb:
        """Of the rod that is nearer the ball."""
        return next(thumb for thumb, rod in self.hands if rod is self.rod)

    def count(self, seconds: float) -> Steps:
        """Wait this long by feel."""
        yield from self.wait(max(1 / RATE, self.chance.gauss(seconds, self.habits.timing)))

    def _live(self) -> Steps:
        while True:
            self.left.let_go()
            self.right.let_go()
            began = self._steps
            yield from (self.habits.with_ball if self.own_ball else self.habits.otherwise)(self)
            if self._steps == began:
                yield

    def _push(self, thumb: Thumb, rod: RodLayout) -> Vec2:
        if self._steps % GLANCE_STEPS == 0:
            thumb.grip_afresh(self.chance, self.habits.deflection, self.habits.misjudgement)
        if thumb.post is None:
            return thumb.push(thumb.slide)
        pace = crossing_pace(rod.travel).stick
        way = self._way_to(rod, thumb.post + thumb.misjudged, sum(thumb.unseen) * pace / RATE)
        return thumb.push(copysign(min(1.0, sqrt(_PURSUIT * abs(way) / pace)), way))
