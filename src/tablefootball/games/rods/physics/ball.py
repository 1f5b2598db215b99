"""The ball, a solid sphere, and how it moves while it touches nothing but the field."""

from math import hypot, inf, sqrt
from typing import Final

from tablefootball.core.maths import GRAVITY
from tablefootball.games.rods.motion import MovingBall
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.table.layout import Table

INERTIA: Final = 0.4  # of a solid sphere, in m R²
# A sideways impulse changes the speed of the touched point this many times more than the centre's.
SLIP_GAIN: Final = 1 + 1 / INERTIA


class Ball(MovingBall):
    __slots__ = ("grip", "radius", "roll_drag", "spin_drag")

    def __init__(self, table: Table, state: BallState) -> None:
        super().__init__(state)
        self.radius = table.ball_radius
        self.grip = table.field.friction * GRAVITY
        self.roll_drag = table.rolling_resistance * GRAVITY
        self.spin_drag = table.spin_decay

    def speed_gain(self, seconds: float) -> float:
        """The most speed that gravity or a skid can add in this time; never quite nothing."""
        if self.vz or self.z != self.radius:
            return GRAVITY * seconds
        slip = abs(self.vx - self.radius * self.wy) + abs(self.vy + self.radius * self.wx)
        most = self.grip * seconds
        return (most if most < slip else slip) + 1e-9

    def seconds_aloft(self) -> float:
        """Until it next lands. A ball that is on the field already never does."""
        if not self.vz and self.z == self.radius:
            return inf
        return (self.vz + sqrt(self.vz * self.vz + 2 * GRAVITY * max(0.0, self.z - self.radius))) / GRAVITY

    def coast(self, seconds: float) -> None:
        """Fly; or skid until the touched point stops slipping, then roll against the rolling resistance."""
        if self.vz or self.z != self.radius:
            self.x += self.vx * seconds
            self.y += self.vy * seconds
            self.z += (self.vz - 0.5 * GRAVITY * seconds) * seconds
            self.vz -= GRAVITY * seconds
            return
        if self.wz:
            self.wz = _towards_zero(self.wz, self.spin_drag * seconds)
        radius = self.radius
        slip_x = self.vx - radius * self.wy
        slip_y = self.vy + radius * self.wx
        if slip_x * slip_x + slip_y * slip_y > 1e-18:
            seconds = self._skid(seconds, slip_x, slip_y)
            if not seconds:
                return
        vx, vy = self.vx, self.vy
        speed = hypot(vx, vy) if vx or vy else 0.0
        loss = self.roll_drag * seconds
        if loss < speed:
            kept = 1.0 - loss / speed
        else:
            kept, seconds = 0.0, speed / self.roll_drag
        seconds *= 0.5 + 0.5 * kept
        self.x += vx * seconds
        self.y += vy * seconds
        self.vx = vx = vx * kept
        self.vy = vy = vy * kept
        self.wx = -vy / radius
        self.wy = vx / radius

    def resist_turning(self, seconds: float, load: float) -> None:
        """The field's drag on rolling and spinning, under a load of so many times the ball's weight."""
        self.wz = _towards_zero(self.wz, self.spin_drag * load * seconds)
        kept = self._rolling_kept(hypot(self.wx, self.wy), seconds, load)
        self.wx *= kept
        self.wy *= kept

    def resist_turning_on(self, nx: float, ny: float, nz: float, seconds: float, load: float) -> None:
        """The same drag, from a slope with this normal."""
        spin = self.wx * nx + self.wy * ny + self.wz * nz
        wx, wy, wz = self.wx - spin * nx, self.wy - spin * ny, self.wz - spin * nz
        spin = _towards_zero(spin, self.spin_drag * load * seconds)
        kept = self._rolling_kept(hypot(wx, wy, wz), seconds, load)
        self.wx, self.wy, self.wz = wx * kept + spin * nx, wy * kept + spin * ny, wz * kept + spin * nz

    def _rolling_kept(self, turning: float, seconds: float, load: float) -> float:
        loss = self.roll_drag * SLIP_GAIN / self.radius * load * seconds
        return max(0.0, 1.0 - loss / turning) if turning else 1.0

    def _skid(self, seconds: float, slip_x: float, slip_y: float) -> float:
        """Returns the time left over after the skid ends."""
        slip = hypot(slip_x, slip_y)
        skidding = min(seconds, slip / (SLIP_GAIN * self.grip))
        change = -self.grip * skidding / slip
        change_x, change_y = slip_x * change, slip_y * change
        self.x += (self.vx + 0.5 * change_x) * skidding
        self.y += (self.vy + 0.5 * change_y) * skidding
        self.vx += change_x
        self.vy += change_y
        self.wx += change_y / (INERTIA * self.radius)
        self.wy -= change_x / (INERTIA * self.radius)
        return seconds - skidding


def _towards_zero(value: float, step: float) -> float:
    return value - step if value > step else value + step if value < -step else 0.0
