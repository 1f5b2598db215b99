"""A rod: two freedoms, each driven by a motor of limited speed and force."""

from math import degrees, sqrt

from tablefootball.core.maths import DEGREE, clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.motion import MovingRod
from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout


def _move(
    position: float, rate: float, target: float, top: float, push: float, seconds: float
) -> tuple[float, float]:
    """One freedom's position and rate after so long on the quickest course to a stop at its target.

    The course is exact, so the length of the steps makes no difference.
    """
    if abs(rate) == top and (target - position) / rate > seconds + top / (2.0 * push):  # the usual case
        return position + rate * seconds, rate
    # Count in the direction from which it will arrive: backwards, if it cannot stop in time.
    stopping = rate * abs(rate) / (2.0 * push)
    sign = 1.0 if target - position >= stopping else -1.0
    distance, speed = (target - position) * sign, rate * sign
    squared = push * distance + 0.5 * speed * speed
    peak = sqrt(squared) if squared > 0.0 else 0.0
    if peak > top:
        peak = top
    if speed != peak:
        change = push if peak > speed else -push
        taken = (peak - speed) / change
        if taken >= seconds:
            change *= sign * seconds
            return position + (rate + 0.5 * change) * seconds, rate + change
        distance -= 0.5 * (speed + peak) * taken
        seconds -= taken
    braking = peak / push
    to_go = (distance / peak + 0.5 * braking if peak else 0.0) - seconds
    if to_go > braking:
        return target - sign * (distance - peak * seconds), sign * peak
    if to_go > 0.0:
        return target - sign * 0.5 * push * to_go * to_go, sign * push * to_go
    return target, 0.0


def _wanted_rate(distance: float, top: float, push: float, seconds: float) -> float:
    """What a motor asks for while the contact solver moves its rod."""
    gain = push * seconds
    speed = min(
        min(top, abs(distance) / seconds), sqrt(gain * gain + 2.0 * push * abs(distance)) - 0.5 * gain
    )
    return speed if distance > 0 else -speed


class Rod(MovingRod):
    def __init__(self, table: Table, layout: RodLayout) -> None:
        super().__init__()
        build = table.build
        self._table, self.layout = table, layout
        self.index, self.x = layout.index, layout.x
        self.per_degree = layout.forward * DEGREE  # radians about the y axis
        self.resting = True  # at its targets and still
        self._stop = layout.travel / 2
        self._slide_target = self._angle_target = 0.0
        self._top_slide = self._fastest_slide = build.slide_speed
        self._top_turn = self._fastest_turn = degrees(build.turn_rate)
        self.slide_push = build.slide_acceleration
        self.turn_push = degrees(build.turn_acceleration)
        self._arc = table.sweep * DEGREE  # metres that a foot's tip moves in a degree
        # The rates that the rod loses when it gives the ball 1 m/s; the turn's is per metre-a-degree of arm.
        self.slide_yield = table.ball_mass / build.mass
        self.turn_yield = table.ball_mass / (build.inertia * DEGREE * DEGREE)

    def __reduce__(self) -> tuple[object, ...]:
        """Only what changes is saved."""
        targets = (self._slide_target, self._angle_target, self._top_slide, self._top_turn)
        return Rod, (self._table, self.layout), (self.state(), targets, self.resting)

    def __setstate__(self, saved: tuple[RodState, tuple[float, float, float, float], bool]) -> None:
        self._state, targets, self.resting = saved
        self.slide, self.angle, self.slide_rate, self.turn_rate = self._state
        self._slide_target, self._angle_target, self._top_slide, self._top_turn = targets

    def put(self, state: RodState) -> None:
        slide, self.angle, self.slide_rate, self.turn_rate = state
        self.slide = clamp(slide, -self._stop, self._stop)
        self.resting = False

    def drive(self, command: RodCommand) -> None:
        slide, self._angle_target, slide_speed, turn_speed = command
        stop = self._stop
        self._slide_target = -stop if slide < -stop else stop if slide > stop else slide
        self._top_slide = slide_speed if 0.0 < slide_speed < self._fastest_slide else self._fastest_slide
        self._top_turn = turn_speed if 0.0 < turn_speed < self._fastest_turn else self._fastest_turn
        self.resting = False

    def advance(self, seconds: float) -> None:
        """Move with no ball in the way."""
        resting = True
        if self.slide_rate or self.slide != self._slide_target:
            resting = False
            self.slide, self.slide_rate = _move(
                self.slide, self.slide_rate, self._slide_target, self._top_slide, self.slide_push, seconds
            )
            if not -self._stop <= self.slide <= self._stop:
                self._meet_bumper()
        if self.turn_rate or self.angle != self._angle_target:
            resting = False
            self.angle, self.turn_rate = _move(
                self.angle, self.turn_rate, self._angle_target, self._top_turn, self.turn_push, seconds
            )
        self.resting = resting

    def wanted_rates(self, seconds: float) -> tuple[float, float]:
        return (
            _wanted_rate(self._slide_target - self.slide, self._top_slide, self.slide_push, seconds),
            _wanted_rate(self._angle_target - self.angle, self._top_turn, self.turn_push, seconds),
        )

    def shift(self, slide: float, angle: float) -> None:
        """Move as the contact solver has found."""
        self.slide += slide
        self.angle += angle
        self.resting = False
        if not -self._stop <= self.slide <= self._stop:
            self._meet_bumper()

    def top_foot_speed(self, seconds: float) -> float:
        """No point of a figure moves faster than this in the coming time."""
        if self.resting:
            return 0.0
        slide, turn = abs(self.slide_rate), abs(self.turn_rate)
        if slide < self._top_slide and self.slide != self._slide_target:
            slide += self.slide_push * seconds
            slide = slide if slide < self._top_slide else self._top_slide
        if turn < self._top_turn and self.angle != self._angle_target:
            turn += self.turn_push * seconds
            turn = turn if turn < self._top_turn else self._top_turn
        return slide + turn * self._arc

    def _meet_bumper(self) -> None:
        self.slide = clamp(self.slide, -self._stop, self._stop)
        self.slide_rate = 0.0
