"""What all models of a person share: late eyes that misjudge, and a sense of time."""

from collections import deque
from collections.abc import Iterator
from math import copysign
from random import Random

from tablefootball.api import Match
from tablefootball.core.maths import Vec2, clamp
from tablefootball.games.rods.snapshot import BallState, Snapshot
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.strokes.lanes import Lane, clearance
from tablefootball.games.rods.table.rod_layout import RodLayout

RATE = 60  # steps a second

# A habit is played out over many steps, and yields once in each.
Steps = Iterator[None]

SLOW = 0.2  # m/s along the table; a slower ball at our rod looks like ours
STILL = 0.04
GLANCE_STEPS = 15  # for which one misjudgement lasts
_FORESIGHT = 0.1  # seconds for which it takes a moving rod to go on


class Player:
    def __init__(self, match: Match, seed: int, reaction: float, misjudgement: float) -> None:
        """The reaction is in seconds, and the misjudgement in metres, as one standard deviation."""
        self.table, self.chance = match.table, Random(f"person {seed}")
        self._match, self._reaction, self._misjudgement = match, reaction, misjudgement
        self._late = round(reaction * RATE)
        self._sights: deque[tuple[Snapshot, int]] = deque(maxlen=self._late + 1)
        self.misjudged = 0.0
        self._steps = 0

    @property
    def seconds(self) -> float:
        return self._steps / RATE

    @property
    def seen(self) -> Snapshot:
        return self._sights[0][0]

    @property
    def rod(self) -> RodLayout:
        return self.table.rod("red", self._sights[0][1])

    @property
    def ball(self) -> BallState | None:
        return self.seen.ball if self.seen.phase == "live" else None

    @property
    def own_ball(self) -> BallState | None:
        ball = self.ball
        return ball if ball and abs(ball.x - self.rod.x) < self.table.reach and abs(ball.vx) < SLOW else None

    def wait(self, least: float, most: float | None = None) -> Steps:
        for _ in range(round(self.chance.uniform(least, most or least) * RATE)):
            yield

    def watch_it_go(self) -> Steps:
        rod = self.rod
        for _ in range(2 * RATE):
            if not self.own_ball or self.rod is not rod:
                return
            yield

    def watch_it_settle(self) -> Steps:
        yield from self.wait(self._reaction)
        for _ in range(RATE):
            if not (ball := self.own_ball) or abs(ball.vy) + abs(ball.vx) < STILL:
                return
            yield

    def room(self, start: Vec2, end: Vec2) -> float:
        """To spare in this lane, in radians, as its eyes have it."""
        off = self.misjudged
        lane = Lane((start[0], start[1] + off), (end[0], end[1] + off))
        hand, rods = Hand(self.table, self.rod), self.seen.rods
        moved_on = tuple(rod._replace(slide=rod.slide + rod.slide_rate * _FORESIGHT) for rod in rods)
        return min(clearance(hand, rods, lane), clearance(hand, moved_on, lane))

    def place_to_meet(self, rod: RodLayout, ball: BallState) -> float:
        """The y where the ball will come, and not where it was."""
        gap = rod.x - ball.x
        if comes_to(rod, ball):
            return ball.y + ball.vy * min(gap / ball.vx, 0.7)
        y = ball.y + ball.vy * self._reaction / 2
        if gap > -self.table.reach:
            return y
        return y * (1 + gap / (ball.x + self.table.length / 2) * 0.8)  # between the ball and the goal

    def _look(self) -> bool:
        """Begin a step. Returns whether it is time to say Ready."""
        self._sights.append((self._match.snapshot, self._match.active_role))
        self._steps += 1
        if self._steps % GLANCE_STEPS:
            return False
        self.misjudged = self.chance.gauss(0, self._misjudgement)
        return self.seen.pause is not None

    def _way_to(self, rod: RodLayout, y: float, unseen: float) -> float:
        """The shortest slide that brings a figure to this y, or near enough. It has slid by `unseen`."""
        slide = self.seen.rods[rod.index].slide + unseen
        stops = [clamp(y - offset, -rod.travel / 2, rod.travel / 2) for offset in rod.offsets]
        misses = [abs(stop + offset - y) for stop, offset in zip(stops, rod.offsets, strict=True)]
        good = [stop for stop, miss in zip(stops, misses, strict=True) if miss < min(misses) + 0.012]
        return min((stop - slide for stop in good), key=abs)


def comes_to(rod: RodLayout, ball: BallState) -> bool:
    return (rod.x - ball.x) * ball.vx > 0 and abs(ball.vx) > SLOW


def inwards(ball: BallState) -> float:
    return -copysign(1.0, ball.y)
