"""Reading a pass from the foot: a figure that is wound back off the ball's middle is about to brush it."""

from math import copysign

from tablefootball.core.maths import clamp
from tablefootball.games.rods.snapshot import BallState, RodState, Snapshot
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.strokes.hand import DECISION, nearest_upright
from tablefootball.games.rods.strokes.kick import slope_from
from tablefootball.games.rods.strokes.lane_pass import Wing
from tablefootball.games.rods.strokes.passing import PASS_SPEED
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_WOUND_BACK = 3.0  # degrees short of the ball, at least
_SWING = 0.01  # seconds for which the ball rolls on under a swing
_BEHIND = 1.4  # lanes; a figure any further to the side is not lining up
_STEEPEST = 0.27  # a foot that shows more is only still on its way
_AT_THE_BUMPER = 0.002  # metres
_PARKED = 0.05  # m/s
_SINCE = 0.08  # seconds from the sight to the pass that a figure sent now would meet
# Of the way out to where the passes of the wing are struck.
_GOING_OUT, _BLURS_FROM, _NEARLY_THERE = 0.5, 0.64, 0.76
_IN_ONE_MOVE = 0.55  # seconds from going out; the foot that has kept a ball there for longer shows nothing
_INSIDE = 0.005  # metres by which the foot is nearer the middle than the ball, for a wall pass


class Passer:
    """Their 5-rod."""

    def __init__(self, table: Table, rod: RodLayout, wing: Wing, line: float) -> None:
        """`line` is the x at which our 5-rod meets a ball."""
        self._table, self._feet, self._rod, self._line = table, footwork(table), rod, line
        self._speed, self._wing = min(PASS_SPEED, self._feet.shot_speed), wing
        self._out_for = 0.0  # seconds since the ball went out to the wing
        self.lane = 0.0  # the y at which the pass that its foot shows would cross that line
        self.clearness = 0.0  # how plainly it shows one, from 0 to 1
        self.can_only_shoot = False

    def watch(self, path: BallPath, seen: Snapshot, has_the_ball: bool) -> None:
        """Called every decision."""
        ball, state, wing = seen.ball, seen.rods[self._rod.index], self._wing
        out = abs(path.ball.y) / wing.spot
        self._out_for = (
            self._out_for + DECISION if has_the_ball and (self._out_for or out > _GOING_OUT) else 0.0
        )
        self.clearness, self.can_only_shoot = 0.0, has_the_ball and self._may_not_pass(seen)
        if not has_the_ball or ball is None or (slope := self._slope(ball, state)) is None:
            return
        if self._out_for < _IN_ONE_MOVE and abs(ball.y) > _NEARLY_THERE * wing.spot:
            side = copysign(1.0, ball.y)
            by_the_wall = self._beside(ball.y - state.slide) * side > _INSIDE
            self.lane, self.clearness = side * (wing.wall if by_the_wall else wing.lane), 1.0
        else:
            self.lane = path.ball.y + (slope - path.vy / self._speed) * abs(self._line - path.ball.x)
            self.clearness = clamp((1.0 - out) / (1.0 - _BLURS_FROM), 0.0, 1.0)

    def _may_not_pass(self, seen: Snapshot) -> bool:
        """The rules want a second figure to touch the ball, and the first is still the nearest."""
        ball, held, rod = seen.ball, seen.possession, self._rod
        if ball is None or held is None or not held.restricted:
            return False
        return held.mover == (rod.index, rod.figure_nearest(ball.y - seen.rods[rod.index].slide))

    def _beside(self, y: float) -> float:
        """From the nearest figure to this y along the rod."""
        return y - self._rod.offsets[self._rod.figure_nearest(y)]

    def _slope(self, ball: BallState, state: RodState) -> float | None:
        feet, rod = self._feet, self._rod
        ahead = (ball.x - rod.x) * rod.forward
        if not feet.nearest_kick <= ahead <= self._table.reach:
            return None
        if state.angle - nearest_upright(state.angle) > feet.blocked(ahead)[0] - _WOUND_BACK:
            return None
        # At its bumper a figure waits for the ball. Any other goes with the ball, once it has braked.
        waits = abs(state.slide) > rod.travel / 2 - _AT_THE_BUMPER and abs(state.slide_rate) < _PARKED
        closing = state.slide_rate - ball.vy
        braking = closing * abs(closing) / (2 * self._table.build.slide_acceleration)
        offset = self._beside(
            ball.y + ball.vy * _SWING - state.slide + (ball.vy * _SINCE if waits else -braking)
        )
        if abs(offset) > _BEHIND * feet.lane:
            return None
        if waits and offset * ball.vy < 0:
            return 0.0
        return clamp(slope_from(feet, offset, ball.vy, self._speed), -_STEEPEST, _STEEPEST)
