"""A keeper on its rod: driven by a hand, which gives way for a moment when it meets something."""

import math
from typing import NamedTuple

from tablefootball.core.maths import Vec3, clamp
from tablefootball.games.flick.layout import HALF_LENGTH, PITCH
from tablefootball.games.flick.physics.motion import ROUNDING, Leg
from tablefootball.games.flick.pieces import Stance

KEEPER_SPEED = 0.8
MOST_LIFT = 0.02
MOST_TILT = 90.0
LEAST_OUT = 0.006  # its back stays clear of the posts
ROD_REACH = (0.1, PITCH.goal_area[1] / 2 + 0.02)  # out and sideways: further than the rules allow
TILT_STEP = 6.0  # degrees in each TILT_SECONDS
TILT_SECONDS = 1 / 120
YIELD_SECONDS = 0.05
RECOIL = 0.015  # m/s


class Keeper(NamedTuple):
    end: int
    leg: Leg  # of its feet; it ends when the hand next has something to do
    tilt: float
    target: Stance

    def stance(self, time: float) -> Stance:
        x, y, lift = self.leg.position(time)
        return Stance(HALF_LENGTH - x * self.end, y, lift, self.tilt)

    def driven(self, time: float) -> "Keeper":
        """Set off in a straight line for the target."""
        here = self.leg.position(time)
        there = (self.end * (HALF_LENGTH - self.target.out), self.target.y, self.target.lift)
        seconds = math.dist(here, there) / KEEPER_SPEED
        vx = vy = vz = 0.0
        if seconds > ROUNDING:
            vx, vy, vz = ((to - since) / seconds for since, to in zip(here, there, strict=True))
        else:
            seconds = math.inf
        if self.tilt != self.target.tilt:
            seconds = min(seconds, TILT_SECONDS)
        return self._replace(leg=Leg(*here, vx, vy, vz, start=time, end=time + seconds))

    def turned(self, time: float) -> "Keeper":
        """Tilt as far towards the target as the leg that ends now gave time for."""
        step = TILT_STEP * min(1.0, (time - self.leg.start) / TILT_SECONDS)
        return self._replace(tilt=clamp(self.target.tilt, self.tilt - step, self.tilt + step))

    def yielded(self, time: float, normal: Vec3, pushing: bool) -> "Keeper":
        """Stop at a contact, and ease off what it was pushing, which may have nowhere to go."""
        vx, vy = (-part * RECOIL * pushing for part in normal[:2])
        return self._replace(leg=Leg(*self.leg.position(time), vx, vy, start=time, end=time + YIELD_SECONDS))


def held_at(end: int, stance: Stance) -> Keeper:
    return Keeper(end, Leg(end * (HALF_LENGTH - stance.out), stance.y, stance.lift), stance.tilt, stance)


def within_reach(stance: Stance) -> Stance:
    out, sideways = ROD_REACH
    return Stance(
        clamp(stance.out, LEAST_OUT, out),
        clamp(stance.y, -sideways, sideways),
        clamp(stance.lift, 0.0, MOST_LIFT),
        clamp(stance.tilt, -MOST_TILT, MOST_TILT),
    )
