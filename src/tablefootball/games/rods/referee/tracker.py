"""Where the ball is, and whether it lies still."""

import math

from tablefootball.games.rods.referee.terms import NEVER, STATIONARY_SPEED, Ball
from tablefootball.games.rods.referee.zones import Strip
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout


class BallTracker:
    """The strip that the ball is in, whether a figure can reach it there, and since when it is still."""

    def __init__(self, table: Table, ball: Ball, strip: Strip) -> None:
        self._table, self._coverage, self._ball = table, table.coverage, ball
        self.enter(strip)

    def enter(self, strip: Strip) -> None:
        self.low, self.high, _, self.reachable, self.patchy = strip
        self.still_since = NEVER

    @property
    def is_between_rods(self) -> bool:
        """In a band, but not one at an end of the table."""
        return not self.reachable and not self.patchy and math.isfinite(self.high - self.low)

    def forget_strip(self) -> None:
        """The ball then counts as having crossed into one, wherever it is."""
        self.low = math.inf

    def reach_has_changed(self, rod: RodLayout) -> bool:
        """In a patchy strip, follow the ball into and out of this rod's dead areas."""
        ball = self._ball
        if self._coverage.touches(rod, ball.x, ball.y, ball.z) == self.reachable:
            return False
        self.reachable, self.still_since = not self.reachable, NEVER
        return True

    def is_rolling_on_a_slope(self) -> bool:
        """At the top of its run up a gentle slope, a ball is slow for long enough to pass as stationary."""
        ball, table = self._ball, self._table
        on_slope = bool(table.slopes) and table.rest_height(ball.x, ball.y) > table.ball_radius
        return on_slope and math.hypot(ball.vx, ball.vy) > STATIONARY_SPEED / 10
