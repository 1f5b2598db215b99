"""Reading a pass from the foot: a figure that is wound back off the ball's middle is about to brush it."""

from tablefootball.core.maths import clamp
from tablefootball.games.rods.snapshot import BallState, RodState, Snapshot
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.strokes.hand import nearest_upright
from tablefootball.games.rods.strokes.kick import slope_from
from tablefootball.games.rods.strokes.passing import PASS_SPEED
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_WOUND_BACK = 3.0  # degrees short of the ball, at least
_SWING = 0.01  # seconds for which the ball rolls on under a swing
_BEHIND = 1.4  # lanes; a figure any further to the side is not lining up
_STEEPEST = 0.3  # a foot that shows more is only still on its way
_AT_THE_BUMPER = 0.002  # metres
_PARKED = 0.05  # m/s
_SINCE = 0.08  # seconds from the sight to the pass that a figure sent now would meet


class Passer:
    """Their 5-rod."""

    def __init__(self, table: Table, rod: RodLayout, line: float) -> None:
        """`line` is the x at which our 5-rod meets a ball."""
        self._table, self._feet, self._rod, self._line = table, footwork(table), rod, line
        self._speed = min(PASS_SPEED, self._feet.shot_speed)

    def lane(self, path: BallPath, seen: Snapshot) -> float | None:
        """The y at which the pass that its foot shows would cross that line; None if it shows none."""
        slope = self._slope(seen.ball, seen.rods[self._rod.index]) if seen.ball else None
        if slope is None:
            return None
        run = abs(self._line - path.ball.x)
        return path.ball.y + (slope - path.vy / self._speed) * run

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
        y = ball.y + ball.vy * _SWING - state.slide + (ball.vy * _SINCE if waits else -braking)
        offset = y - rod.offsets[rod.figure_nearest(y)]
        if abs(offset) > _BEHIND * feet.lane:
            return None
        if waits and offset * ball.vy < 0:
            return 0.0
        return clamp(slope_from(feet, offset, ball.vy, self._speed), -_STEEPEST, _STEEPEST)
