"""The same table in MuJoCo, as a yardstick of speed."""

import math
from collections.abc import Iterator, Sequence

import mujoco
import numpy as np

from benchmark.physics import FRAME_RATE, Stretch
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_STEP_RATE = 1000
_WALL = 0.05  # half its thickness
_SERVO_RATE = 150.0  # rad/s; critically damped, a rod then follows its targets within a frame or so


class Peer:
    """Only the ball has contacts, and they are of MuJoCo's cheapest kind with friction."""

    def __init__(self, table: Table, stretches: Sequence[Stretch]) -> None:
        self._model = mujoco.MjModel.from_xml_string(_model(table))
        self.data = mujoco.MjData(self._model)
        self._stretches = [_prepared(stretch) for stretch in stretches]
        steps = [frame * _STEP_RATE // FRAME_RATE for frame in range(FRAME_RATE + 1)]
        self._steps_by_frame = np.diff(steps).tolist()

    def run(self) -> None:
        model, data = self._model, self.data
        for position, velocity, targets in self._stretches:
            data.qpos[:], data.qvel[:] = position, velocity
            for target, steps in zip(targets, self._steps_by_frame, strict=True):
                data.ctrl[:] = target
                mujoco.mj_step(model, data, steps)


def _prepared(stretch: Stretch) -> tuple[list[float], list[float], list[list[float]]]:
    """Where everything starts and how fast, then each frame's targets."""
    ball = stretch[0].ball
    assert ball
    places = [[n for rod in frame.rods for n in (rod.slide, math.radians(rod.angle))] for frame in stretch]
    rates = [n for rod in stretch[0].rods for n in (rod.slide_rate, math.radians(rod.turn_rate))]
    return [*ball[:3], 1, 0, 0, 0, *places[0]], [*ball[3:], *rates], places[1:]


def _model(table: Table) -> str:
    return f"""
    <mujoco>
      <option timestep="{1 / _STEP_RATE}" integrator="implicitfast"/>
      <default><geom contype="0" conaffinity="1" solref="0.004 0.3"/></default>
      <worldbody>
        <geom type="plane" size="0 0 1" friction="{table.field.friction}"/>
        {"".join(_walls(table))}
        <body>
          <freejoint/>
          <geom size="{table.ball_radius}" mass="{table.ball_mass}" contype="1" conaffinity="0" friction="0"/>
        </body>
        {"".join(_rod(table, rod) for rod in table.rods)}
      </worldbody>
      <actuator>{"".join(servo for rod in table.rods for servo in _servos(table, rod))}</actuator>
    </mujoco>"""


def _walls(table: Table) -> Iterator[str]:
    def box(x: float, y: float, half_x: float, half_y: float, floor: float = 0.0) -> str:
        half_z = (table.wall_height - floor) / 2
        place = f'pos="{x} {y} {floor + half_z}" size="{half_x} {half_y} {half_z}"'
        return f'<geom type="box" {place} friction="{table.wall.friction}"/>'

    end, side, post = table.length / 2, table.width / 2, table.goal_width / 2
    for sign in (-1, 1):
        yield box(0, sign * (side + _WALL), end, _WALL)
        yield box(sign * (end + table.goal_depth + _WALL), 0, _WALL, post)
        for flank in (-1, 1):
            yield box(sign * (end + _WALL), flank * (side + post) / 2, _WALL, (side - post) / 2)
        if table.goal_height < table.wall_height:
            yield box(sign * (end + _WALL), 0, _WALL, post, table.goal_height)


def _rod(table: Table, rod: RodLayout) -> str:
    def capsule(radius: float, *ends: float) -> str:
        shape = f'size="{radius}" fromto="{" ".join(map(str, ends))}"'
        return f'<geom type="capsule" {shape} friction="{table.figure.friction}"/>'

    build, leg = table.build, table.leg
    parts = [capsule(build.radius, 0, -table.width, 0, 0, table.width, 0)]
    for y in rod.offsets:
        parts.append(capsule(leg.radius, 0, y, -leg.below, 0, y, leg.above))
        if toe := table.toe:
            parts.append(
                capsule(toe.radius, 0, y - toe.length / 2, -toe.below, 0, y + toe.length / 2, -toe.below)
            )
    return f"""
    <body pos="{rod.x} 0 {build.height}">
      <inertial pos="0 0 0" mass="{build.mass}" diaginertia="{f"{build.inertia} " * 3}"/>
      <joint name="slide {rod.name}" type="slide" axis="0 1 0" range="{-rod.travel / 2} {rod.travel / 2}"/>
      <joint name="turn {rod.name}" axis="0 {-rod.forward} 0"/>
      {"".join(parts)}
    </body>"""


def _servos(table: Table, rod: RodLayout) -> Iterator[str]:
    build = table.build
    for joint, inertia, acceleration in (
        ("slide", build.mass, build.slide_acceleration),
        ("turn", build.inertia, build.turn_acceleration),
    ):
        gains = f'kp="{inertia * _SERVO_RATE**2}" kv="{2 * inertia * _SERVO_RATE}"'
        force = inertia * acceleration
        yield f'<position joint="{joint} {rod.name}" {gains} forcerange="{-force} {force}"/>'
