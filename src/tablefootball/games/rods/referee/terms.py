"""The rulebook's terms as measurements. Every rule reads them here."""

from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.motion import MovingBall
from tablefootball.games.rods.snapshot import BallState


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


def seconds(tick_count: int) -> float:
    return tick_count / TICK_RATE


IMMEDIATELY = ticks(0.25)
STATIONARY_SPEED = 0.02  # m/s
STATIONARY_SPIN = 1.2  # rad/s, for the ball and for a rod
CONTACT_GAP = ticks(0.05)  # touches by one figure that are closer than this are one contact
STRIKE_SPEED = 0.5  # m/s, of a foot swung forward

NEVER = 1 << 60  # a tick that is not reached

Ball = MovingBall | BallState


def is_stationary(ball: Ball) -> bool:
    return (
        ball.vx * ball.vx + ball.vy * ball.vy + ball.vz * ball.vz < STATIONARY_SPEED * STATIONARY_SPEED
        and ball.wx * ball.wx + ball.wy * ball.wy + ball.wz * ball.wz < STATIONARY_SPIN * STATIONARY_SPIN
    )
