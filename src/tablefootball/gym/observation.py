"""What an agent sees: the table as numbers from -1 to 1, turned so that its own team always attacks +x."""

import math
import struct
from typing import Any, TypeAlias

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from tablefootball.core.maths import DEGREE, clamp
from tablefootball.core.teams import FORWARD, OTHER, Team
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.table.layout import ROD_OF, ROLES, Table

Observation: TypeAlias = NDArray[np.float32]

_FASTEST_BALL = 10.0  # m/s
_HIGHEST_BALL = 0.2  # m
_LONGEST_POSSESSION = 15.0  # s
_BALL_SIZE, _ROD_SIZE = 7, 5
_PLAY_AT = _BALL_SIZE + 2 * len(ROLES) * _ROD_SIZE
_HELD_AT = _PLAY_AT + 4
SIZE = _HELD_AT + len(ROLES)
_PACK = struct.Struct(f"{SIZE}f").pack_into  # several times as quick as making an array from a list


def observation_space() -> Space[Any]:
    return Box(-1.0, 1.0, (SIZE,), np.float32)


class ObservationEncoder:
    def __init__(self, table: Table, team: Team) -> None:
        self._own = ROD_OF[team]
        self._rods = (*ROD_OF[team], *ROD_OF[OTHER[team]])
        way, build = FORWARD[team], table.build
        self._per_x, self._per_y = way / (table.length / 2 + table.goal_depth), 2 * way / table.width
        self._per_speed = way / _FASTEST_BALL
        self._per_slide = [2 * way / rod.travel for rod in table.rods]
        self._per_slide_rate, self._per_turn_rate = way / build.slide_speed, DEGREE / build.turn_rate

    def observe(self, snapshot: Snapshot, held_roles: tuple[int, ...]) -> Observation:
        ball, held, numbers = snapshot.ball, snapshot.possession, [0.0] * SIZE
        if ball is not None:
            numbers[0], numbers[1] = _within(ball.x * self._per_x), _within(ball.y * self._per_y)
            numbers[2] = _within(ball.z / _HIGHEST_BALL)
            numbers[3], numbers[4] = _within(ball.vx * self._per_speed), _within(ball.vy * self._per_speed)
            numbers[5], numbers[6] = _within(ball.vz / _FASTEST_BALL), 1.0
        at = _BALL_SIZE
        for index in self._rods:
            slide, angle, slide_rate, turn_rate = snapshot.rods[index]
            numbers[at] = _within(slide * self._per_slide[index])
            numbers[at + 1], numbers[at + 2] = math.sin(angle * DEGREE), math.cos(angle * DEGREE)
            numbers[at + 3] = _within(slide_rate * self._per_slide_rate)
            numbers[at + 4] = _within(turn_rate * self._per_turn_rate)
            at += _ROD_SIZE
        numbers[_PLAY_AT] = 1.0 if snapshot.phase == "live" else 0.0
        if held is not None:
            numbers[_PLAY_AT + 1] = 1.0 if held.rod in self._own else -1.0
            numbers[_PLAY_AT + 2] = _within(held.seconds_left / _LONGEST_POSSESSION)
            numbers[_PLAY_AT + 3] = 1.0 if held.restricted else 0.0
        for role in held_roles:
            numbers[_HELD_AT + role] = 1.0
        seen: Observation = np.empty(SIZE, np.float32)
        _PACK(seen.data, 0, *numbers)
        return seen


def _within(share: float) -> float:
    return clamp(share, -1.0, 1.0)
