"""Where a hard shot goes off a side wall. It comes away more steeply than the rolling ball of `BallPath`."""

from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.table.layout import Table

HARD = 2.7  # m/s along the table; no pass is played so fast

_STEEPENING = 1.4  # times the wall's restitution: its slope after the wall, for each unit before
_FLATTEST = 0.3


class Banks:
    def __init__(self, table: Table) -> None:
        self._wall = table.width / 2 - table.ball_radius
        self._rebound = max(_STEEPENING * table.wall.restitution, _FLATTEST)

    def bounced(self, y: float) -> float:
        """Where a ball is that would have got to this y, but for the wall."""
        wall = self._wall if y > 0 else -self._wall
        return y if abs(y) < self._wall else wall - (y - wall) * self._rebound

    def heading(self, side: float) -> float:
        """The y beyond the wall on this side for which a ball heads, to come back to the middle."""
        return side * self._wall * (1.0 + 1.0 / self._rebound)


def straight_on(ball: BallState, x: float) -> float:
    """The y at which the ball would cross this line, if there were no walls."""
    return ball.y + ball.vy * (x - ball.x) / ball.vx
