"""The three touches of an opening, by real rod movement: one figure, its neighbour, and the first again."""

from math import asin, atan2, degrees, sqrt
from typing import NamedTuple

from tablefootball.core.maths import GRAVITY, clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.physics.ball import SLIP_GAIN
from tablefootball.games.rods.snapshot import BallState, RodState
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.strokes.hand import DECISION, Stroke, nearest_upright
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_TAPS_SECONDS, _KNOCKS_SECONDS = 2.5, 6.0  # after which it gives up
_CLEARANCE = 0.002
_RUN_UP = 0.025
_FOLLOW_THROUGH = 4  # decisions
_CREEP = 0.04  # m/s
_STEEPEST_DRIFT = 0.5


class Knocks(NamedTuple):
    """Timed blows, for a table on which light taps lose the ball."""

    forwards: float | None  # begin right under the rod, and angle the return this share of the way to a kick
    shortening: float  # the share of their travel by which the figures come to meet the ball
    out: float  # of the speed that should carry it across
    back: float


class ToAndFro:
    """Reach `stance`, put the ball on `spot`, then ask for a command at each decision until it is `done`."""

    def __init__(
        self, table: Table, layout: RodLayout, rod: RodState, knocks: Knocks | None, wide: bool = False
    ) -> None:
        """With `wide`, no part of the ball starts in front of the goal's mouth."""
        self._table, self._layout = table, layout
        feet = footwork(table)
        ahead = self._kickable = max(feet.nearest_kick, 0.0) + 0.008
        side_on = feet.side_on(ahead)
        if knocks and knocks.forwards is not None:
            ahead, side_on = 0.0, (0.0, table.coverage.side_reach(0.0, table.ball_radius), 0.0)
        elif side_on is None or abs(side_on[2]) > 0.02:
            ahead, side_on = 0.0, (0.0, feet.lane, 0.0)
        angle, self._touch, _ = side_on
        self._first = layout.offsets[layout.figures // 2]
        self._crossing = layout.pitch - 2 * self._touch
        self._shift = knocks.shortening * min(layout.travel, self._crossing) / 2 if knocks else 0.0
        run_up = min(layout.travel / 2, self._crossing / 3, _RUN_UP) if knocks else 0.0
        slide, beside = run_up - self._shift, self._first - self._touch - _CLEARANCE - self._shift
        clear = table.goal_width / 2 + table.ball_radius + _CLEARANCE
        aside = max(0.0, min(clear - beside, layout.travel / 2 - slide)) if wide else 0.0
        self.stance = RodCommand(slide + aside, nearest_upright(rod.angle) + angle)
        self.spot = BallState(layout.x + layout.forward * ahead, beside + aside, table.ball_radius)
        self.done = False
        self._ball, self._rod, self._angle = self.spot, rod, self.stance.angle
        self._decisions = 0
        self._steps = self._knock_to_and_fro(knocks) if knocks else self._tap_to_and_fro()
        self._patience = _KNOCKS_SECONDS if knocks else _TAPS_SECONDS

    def command(self, ball: BallState, rod: RodState) -> RodCommand:
        self._ball, self._rod = ball, rod
        self._decisions += 1
        step = next(self._steps, None) if self._decisions * DECISION < self._patience else None
        self.done = step is None
        return step or RodCommand(rod.slide, self._angle)

    def _tap_to_and_fro(self) -> Stroke:
        table, crossing = self._table, self._crossing
        carries = sqrt(2 * table.rolling_resistance * GRAVITY * crossing)
        pace = max(clamp(crossing / 0.5, 0.2, 0.45), 1.1 * carries)
        while self._ball.vy > -pace / 2:
            yield self._slide(-pace)
        while self._ball.vy < _CREEP:
            gap = crossing - self._gap() + 4 * DECISION * self._ball.vy
            yield self._slide(clamp(gap / (3 * DECISION), _CREEP, 1.5 * pace))
        while (gap := self._gap() - 3 * DECISION * self._ball.vy) > _CLEARANCE / 2:
            can_brake_from = sqrt(table.build.slide_acceleration * gap / 3)
            yield self._slide(-clamp(gap / (2 * DECISION), _CREEP, min(3 * pace, can_brake_from)))
        # Give way at the speed that leaves the ball dead after the bounce; if it dies first, go and touch it.
        bounce = table.figure.restitution
        while True:
            arriving = self._ball.vy
            yield self._slide(arriving * bounce / (1 + bounce) if arriving > _CREEP else -_CREEP)
            if self._ball.vy < arriving - _CREEP and self._gap() < _CLEARANCE:
                return

    def _knock_to_and_fro(self, knocks: Knocks) -> Stroke:
        table, feet = self._table, footwork(self._table)
        across = self._crossing - 2 * self._shift
        speed = sqrt(2 * table.rolling_resistance * GRAVITY * across + max(0.1, across / 2) ** 2)
        touch = self._touch
        yield from self._knock(self._first - touch, -1, knocks.out * speed)
        if knocks.forwards:  # a foot that is drawn back sends the ball forwards as well
            drift = min(_STEEPEST_DRIFT, knocks.forwards * self._kickable / max(across, _CLEARANCE))
            self._angle -= degrees(asin(min(1.0, (drift * feet.touch + table.foot.depth / 2) / feet.length)))
        yield from self._knock(self._first - self._layout.pitch + touch, 1, knocks.back * speed)
        if knocks.forwards:
            ahead = min(self._kickable, 0.8 * table.reach)
            self._angle = self.stance.angle + degrees(atan2(ahead, table.build.height - table.ball_radius))
            touch = table.coverage.side_reach(ahead, table.ball_radius)
        yield from self._knock(self._first - touch, -1, 0.0)

    def _knock(self, face: float, way: int, speed: float) -> Stroke:
        """Meet the ball so that it rolls off this way, or stops. `face` is its y then, on a centred rod."""
        table, at = self._table, way * self._shift
        kept = 1 - 1 / SLIP_GAIN  # of a change in speed, once the ball rolls again
        while True:
            path = BallPath(table, self._ball)
            coming = -way * path.vy
            push = (speed + coming) / kept / (1 + table.figure.restitution) - coming
            lead = abs(push) / table.build.slide_acceleration + 2 * DECISION
            if coming < _CREEP or (path.at(lead)[1] - face - at) * way < 0:
                break
            yield RodCommand(at - way * push * (lead + 2 * DECISION) / 2, self._angle)
        while (leaving := self._ball.vy * way) < _CREEP / 2:
            gap = (self._ball.y - face - self._rod.slide) * way
            if not speed and leaving > -_CREEP / 2 and gap < _CLEARANCE / 4:
                return
            yield self._slide(way * (push if leaving < -_CREEP else max(push, _CREEP)))
        for _ in range(_FOLLOW_THROUGH):  # a dull foot has to go on pushing
            if not speed or BallPath(table, self._ball).vy * way > 0.9 * speed:
                return
            yield self._slide(way * push)

    def _gap(self) -> float:
        """Between the first figure and the ball."""
        return self._rod.slide + self._first - self._touch - self._ball.y

    def _slide(self, velocity: float) -> RodCommand:
        end = self._layout.travel / 2
        return RodCommand(end if velocity > 0 else -end, self._angle, abs(velocity))
