"""Finds the impulses at the ball's contacts, together with those of the rods' motors, by repeated passes."""

from math import sqrt
from typing import Final

from tablefootball.games.rods.physics.ball import INERTIA, SLIP_GAIN, Ball
from tablefootball.games.rods.physics.contact import Contact
from tablefootball.games.rods.physics.rod import Rod

_PASSES: Final = 5
_MOST_LEAPS: Final = 6
_LONGEST_LEAP: Final = 10.0
_SETTLED: Final = 1e-4  # m/s of change in a pass


class Motors:
    """The two motors of a rod during one step. Each may change its rate by only so much."""

    __slots__ = ("rod", "slide_limit", "slide_used", "slide_wanted", "turn_limit", "turn_used", "turn_wanted")

    def __init__(self, rod: Rod, seconds: float) -> None:
        self.rod = rod
        self.slide_wanted, self.turn_wanted = rod.wanted_rates(seconds)
        self.slide_limit, self.turn_limit = rod.slide_push * seconds, rod.turn_push * seconds
        self.slide_used = self.turn_used = 0.0

    def pull(self) -> None:
        rod = self.rod
        limit = self.slide_limit
        used = self.slide_used + self.slide_wanted - rod.slide_rate
        used = limit if used > limit else -limit if used < -limit else used
        rod.slide_rate += used - self.slide_used
        self.slide_used = used
        limit = self.turn_limit
        used = self.turn_used + self.turn_wanted - rod.turn_rate
        used = limit if used > limit else -limit if used < -limit else used
        rod.turn_rate += used - self.turn_used
        self.turn_used = used


def apply_guess(ball: Ball, contact: Contact) -> None:
    """Apply the impulses that a contact starts with."""
    nx, ny, nz = contact.nx, contact.ny, contact.nz
    px = contact.push * nx + contact.rub_x
    py = contact.push * ny + contact.rub_y
    pz = contact.push * nz + contact.rub_z
    ball.vx += px
    ball.vy += py
    ball.vz += pz
    twist = 1.0 / (INERTIA * ball.radius)
    ball.wx += twist * (py * nz - pz * ny)
    ball.wy += twist * (pz * nx - px * nz)
    ball.wz += twist * (px * ny - py * nx)
    if rod := contact.rod:
        rod.slide_rate -= rod.slide_yield * py
        rod.turn_rate -= rod.turn_yield * (px * contact.arm_x + pz * contact.arm_z)


def solve(ball: Ball, contacts: list[Contact], motors: list[Motors]) -> int:
    """Still surfaces must come last in `contacts`, so that an unfinished solve never favours a figure.

    In a squeeze each pass hands only the light ball's share of momentum on to the heavy rod, so the passes
    creep towards the answer in a geometric series. Leaping to that series' sum saves most of them.
    Returns the leaps that it took.
    """
    change = _relax(ball, contacts, motors, 2 * _PASSES)
    for leaps in range(_MOST_LEAPS):
        if change < _SETTLED:
            return leaps
        before = _unknowns(ball, contacts, motors)
        earlier, change = change, _relax(ball, contacts, motors, _PASSES)
        if change >= _SETTLED:
            leap = change / max(earlier - change, change / _LONGEST_LEAP)
            now = _unknowns(ball, contacts, motors)
            _assign(ball, contacts, motors, [now[i] + leap * (now[i] - before[i]) for i in range(len(now))])
            change = _relax(ball, contacts, motors, 2 * _PASSES)
    return _MOST_LEAPS


def _unknowns(ball: Ball, contacts: list[Contact], motors: list[Motors]) -> list[float]:
    """All that a pass changes. Velocities are linear in the impulses, so they can leap along with them."""
    values = [ball.vx, ball.vy, ball.vz, ball.wx, ball.wy, ball.wz]
    for contact in contacts:
        values += [contact.push, contact.rub_x, contact.rub_y, contact.rub_z]
        if contact.rod is not None:
            values += [contact.rod.slide_rate, contact.rod.turn_rate]
    for motor in motors:
        values += [motor.slide_used, motor.turn_used]
    return values


def _assign(ball: Ball, contacts: list[Contact], motors: list[Motors], values: list[float]) -> None:
    """Takes `_unknowns` back, from the last to the first."""
    for motor in reversed(motors):
        motor.turn_used, motor.slide_used = values.pop(), values.pop()
    for contact in reversed(contacts):
        if contact.rod is not None:
            contact.rod.turn_rate, contact.rod.slide_rate = values.pop(), values.pop()
        contact.rub_z, contact.rub_y, contact.rub_x = values.pop(), values.pop(), values.pop()
        contact.push = values.pop()
    ball.vx, ball.vy, ball.vz, ball.wx, ball.wy, ball.wz = values


def _relax(ball: Ball, contacts: list[Contact], motors: list[Motors], passes: int) -> float:
    """Settle each motor and contact in turn, so many times. Returns the size of the last pass's change."""
    radius = ball.radius
    vx, vy, vz = ball.vx, ball.vy, ball.vz
    sx, sy, sz = ball.wx * radius, ball.wy * radius, ball.wz * radius  # spin as the speed of the surface
    twist, grip = 1.0 / INERTIA, 1.0 / SLIP_GAIN
    for _ in range(passes):
        for motor in motors:
            motor.pull()
        change = 0.0
        for contact in contacts:
            rod, nx, ny, nz = contact.rod, contact.nx, contact.ny, contact.nz
            # The velocity of the ball's touched point, relative to the surface.
            ux = vx - sy * nz + sz * ny
            uy = vy - sz * nx + sx * nz
            uz = vz - sx * ny + sy * nx
            if rod is not None:
                ux -= rod.turn_rate * contact.arm_x
                uy -= rod.slide_rate
                uz -= rod.turn_rate * contact.arm_z
            apart = ux * nx + uy * ny + uz * nz
            push = contact.push + (contact.floor_speed - apart) * contact.share
            if push > 0.0:
                rub_x = contact.rub_x - (ux - apart * nx) * grip
                rub_y = contact.rub_y - (uy - apart * ny) * grip
                rub_z = contact.rub_z - (uz - apart * nz) * grip
                rub = rub_x * rub_x + rub_y * rub_y + rub_z * rub_z
                most = contact.friction * push
                if rub > most * most:
                    most /= sqrt(rub)
                    rub_x, rub_y, rub_z = rub_x * most, rub_y * most, rub_z * most
            elif contact.push:
                push = rub_x = rub_y = rub_z = 0.0
            else:
                continue
            more = push - contact.push
            px = more * nx + rub_x - contact.rub_x
            py = more * ny + rub_y - contact.rub_y
            pz = more * nz + rub_z - contact.rub_z
            contact.push = push
            contact.rub_x, contact.rub_y, contact.rub_z = rub_x, rub_y, rub_z
            vx += px
            vy += py
            vz += pz
            sx += twist * (py * nz - pz * ny)
            sy += twist * (pz * nx - px * nz)
            sz += twist * (px * ny - py * nx)
            if rod is not None:
                rod.slide_rate -= rod.slide_yield * py
                rod.turn_rate -= rod.turn_yield * (px * contact.arm_x + pz * contact.arm_z)
            change += px * px + py * py + pz * pz
        if change < _SETTLED * _SETTLED:
            break
    ball.vx, ball.vy, ball.vz = vx, vy, vz
    ball.wx, ball.wy, ball.wz = sx / radius, sy / radius, sz / radius
    return sqrt(change)
