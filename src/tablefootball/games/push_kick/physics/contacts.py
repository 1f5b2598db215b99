"""Impulses at the ball's corners, with restitution and Coulomb friction. The ball's mass is taken as 1."""

import math
from typing import NamedTuple

from tablefootball.core.maths import Vec3
from tablefootball.games.push_kick.ball import GYRATION_SQUARED, RADIUS

# An impulse P at a corner r changes that corner's velocity by SIDEWAYS * P across r, and by P along r.
SIDEWAYS = 1 + RADIUS**2 / GYRATION_SQUARED
MOST_ROUNDS = 8
SETTLED = 2e-4  # m/s: a round that changes no impulse by more than this is the last
LONG_SLIDE = 3.0  # slip this many times the approach outlasts the impulse, so friction opposes it squarely


class Contact(NamedTuple):
    corner: Vec3  # from the ball's centre
    normal: Vec3
    target: Vec3  # the corner's velocity if it sticks; it may always leave faster along the normal
    friction: float


def resolve(velocity: Vec3, spin: Vec3, contacts: list[Contact]) -> tuple[Vec3, Vec3]:
    """The velocity and spin after all contacts, each solved in turn until they agree."""
    vx, vy, vz = velocity
    wx, wy, wz = spin
    impulses = [(0.0, 0.0, 0.0)] * len(contacts)
    for _ in range(MOST_ROUNDS if len(contacts) > 1 else 1):
        change = 0.0
        for index, contact in enumerate(contacts):
            (rx, ry, rz), _normal, (tx, ty, tz), _friction = contact
            px, py, pz = impulses[index]
            # What the corner lacks of its target, leaving out its own impulse of the round before.
            along = (px * rx + py * ry + pz * rz) / GYRATION_SQUARED
            impulses[index] = nx, ny, nz = _impulse(
                contact,
                tx - vx - wy * rz + wz * ry + SIDEWAYS * px - along * rx,
                ty - vy - wz * rx + wx * rz + SIDEWAYS * py - along * ry,
                tz - vz - wx * ry + wy * rx + SIDEWAYS * pz - along * rz,
            )
            px, py, pz = nx - px, ny - py, nz - pz
            vx, vy, vz = vx + px, vy + py, vz + pz
            wx += (ry * pz - rz * py) / GYRATION_SQUARED
            wy += (rz * px - rx * pz) / GYRATION_SQUARED
            wz += (rx * py - ry * px) / GYRATION_SQUARED
            change += px * px + py * py + pz * pz
        if change < SETTLED**2:
            break
    return (vx, vy, vz), (wx, wy, wz)


def _impulse(contact: Contact, ux: float, uy: float, uz: float) -> Vec3:
    """The impulse that changes a corner's velocity by u, or as nearly as friction allows."""
    (rx, ry, rz), (nx, ny, nz), _target, friction = contact
    approach = ux * nx + uy * ny + uz * nz
    if approach <= 0:
        return (0.0, 0.0, 0.0)
    tx, ty, tz = ux - approach * nx, uy - approach * ny, uz - approach * nz
    slip = math.hypot(tx, ty, tz)
    if slip < LONG_SLIDE * approach:
        along = (ux * rx + uy * ry + uz * rz) / GYRATION_SQUARED
        px, py, pz = (ux + along * rx) / SIDEWAYS, (uy + along * ry) / SIDEWAYS, (uz + along * rz) / SIDEWAYS
        press = px * nx + py * ny + pz * nz
        tx, ty, tz = px - press * nx, py - press * ny, pz - press * nz
        slip = math.hypot(tx, ty, tz)
        if slip <= friction * press:
            return (px, py, pz)
    drag = friction / slip
    dx, dy, dz = nx + drag * tx, ny + drag * ty, nz + drag * tz
    lever = (rx * nx + ry * ny + rz * nz) * (rx * dx + ry * dy + rz * dz) / GYRATION_SQUARED
    press = approach / (SIDEWAYS - lever)
    return (press * dx, press * dy, press * dz)
