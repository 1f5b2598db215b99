"""The ball and a rod as they are just now. The physics keeps these up to date, and the referee reads them."""

from tablefootball.core.tuples import new_tuple
from tablefootball.games.rods.snapshot import BallState, RodState


class MovingBall:
    __slots__ = ("vx", "vy", "vz", "wx", "wy", "wz", "x", "y", "z")

    def __init__(self, state: BallState) -> None:
        self.x, self.y, self.z, self.vx, self.vy, self.vz, self.wx, self.wy, self.wz = state

    def state(self) -> BallState:
        numbers = (self.x, self.y, self.z, self.vx, self.vy, self.vz, self.wx, self.wy, self.wz)
        state: BallState = new_tuple(BallState, numbers)
        return state


class MovingRod:
    """Angles are in degrees, not wrapped, and count towards the goal that the team attacks."""

    def __init__(self) -> None:
        self.slide = self.angle = self.slide_rate = self.turn_rate = 0.0
        self._state = RodState()

    def state(self) -> RodState:
        """Most rods are still most of the time, and a new one is slow to make."""
        slide, angle, slide_rate, turn_rate = self._state
        if (
            slide != self.slide
            or angle != self.angle
            or slide_rate != self.slide_rate
            or turn_rate != self.turn_rate
        ):
            self._state = new_tuple(RodState, (self.slide, self.angle, self.slide_rate, self.turn_rate))
        return self._state
