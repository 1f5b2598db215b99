"""A quick forecast of where a ball will roll, if nothing but a side wall meets it."""

from math import inf, sqrt

from tablefootball.core.maths import GRAVITY, Vec2
from tablefootball.games.rods.physics.ball import SLIP_GAIN
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.table.layout import Table

# A wall returns the ball less steeply than it came, since the ball's spin still carries it at the wall.
_REBOUND = 0.8  # times the wall's restitution


class BallPath:
    """A skid at steady deceleration, then a straight roll. `vx` and `vy` are the velocity once it rolls."""

    def __init__(self, table: Table, ball: BallState) -> None:
        self.ball = ball
        radius = table.ball_radius
        self._wall = table.width / 2 - radius
        self._rebound = _REBOUND * table.wall.restitution
        self._drag = table.rolling_resistance * GRAVITY
        x, y, _, vx, vy, _, wx, wy, _ = ball
        lost_x, lost_y = (vx - radius * wy) / SLIP_GAIN, (vy + radius * wx) / SLIP_GAIN
        self._skid = skid = sqrt(lost_x * lost_x + lost_y * lost_y) / (table.field.friction * GRAVITY)
        self.vx, self.vy = vx - lost_x, vy - lost_y
        self.speed = sqrt(self.vx * self.vx + self.vy * self.vy)
        self._x, self._y = x + (vx - lost_x / 2) * skid, y + (vy - lost_y / 2) * skid

    def at(self, seconds: float) -> Vec2:
        if seconds < self._skid:
            ball = self.ball
            share = 0.5 * seconds / self._skid
            x = ball.x + (ball.vx + (self.vx - ball.vx) * share) * seconds
            y = ball.y + (ball.vy + (self.vy - ball.vy) * share) * seconds
        elif self.speed:
            rolling = min(seconds - self._skid, self.speed / self._drag)
            rolling -= 0.5 * self._drag * rolling * rolling / self.speed
            x, y = self._x + self.vx * rolling, self._y + self.vy * rolling
        else:
            x, y = self._x, self._y
        while not -self._wall <= y <= self._wall:
            wall = self._wall if y > 0 else -self._wall
            y = wall - (y - wall) * self._rebound
        return x, y

    def rest(self) -> Vec2:
        return self.at(inf)

    def seconds_to(self, x: float) -> float | None:
        """When the ball crosses this line, if it does."""
        ball = self.ball
        if (x - ball.x) * (self._x - x) > 0:
            return _seconds_to_cover(x - ball.x, ball.vx, (self.vx - ball.vx) / self._skid)
        if (x - self._x) * self.vx <= 0 or not self.speed:  # the square of a tiny velocity is 0
            return None
        rolling = _seconds_to_cover(x - self._x, self.vx, -self._drag * self.vx / self.speed)
        return None if rolling is None else self._skid + rolling


def _seconds_to_cover(distance: float, velocity: float, acceleration: float) -> float | None:
    squared = velocity * velocity + 2 * acceleration * distance
    if squared <= 0:
        return None
    arriving = sqrt(squared) if distance > 0 else -sqrt(squared)
    return 2 * distance / (velocity + arriving) if velocity + arriving else None
