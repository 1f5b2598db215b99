"""The table in motion: takes commands, advances one fixed tick and reports what happened."""

from bisect import bisect
from collections.abc import Collection, Sequence
from math import hypot

from tablefootball.core.game import TICK
from tablefootball.core.maths import GRAVITY
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.events import Event, Goal, OffTable
from tablefootball.games.rods.physics.ball import Ball
from tablefootball.games.rods.physics.colliders import Cabinet, Figures
from tablefootball.games.rods.physics.encounter import Encounter
from tablefootball.games.rods.physics.rod import Rod
from tablefootball.games.rods.snapshot import BallState, RodState
from tablefootball.games.rods.table import Table

_MARGIN = 1e-4  # covers what gravity and friction add to the ball's path in a tick
_LONGEST_KICK = 0.04  # the furthest that a ball struck during a tick can go in it
_STILL = 2e-5  # m/s at any point of ball or figure, below which a hold needs no more solving


class World:
    """Others read `ball` and `rods`, and change them only through these methods.

    A player can think ahead in a world of its own, in which only the rods listed as `solid` exist.
    """

    def __init__(self, table: Table, solid: Collection[int] | None = None) -> None:
        self.table = table
        self.rods = [Rod(table, layout) for layout in table.rods]
        self.ball: Ball | None = None
        self._commands = [RodCommand()] * len(self.rods)
        self._figures = Figures(table)
        self._cabinet = Cabinet(table)
        self._encounter = Encounter(table)
        self._scored = False
        self._radius = radius = table.ball_radius
        self._free_x, self._free_y = table.length / 2 - radius, table.width / 2 - radius
        self._range = table.sweep + radius  # from a rod's axis to the furthest ball that it can touch
        self._solid = [rod for index, rod in enumerate(self.rods) if solid is None or index in solid]
        self._axes = [rod.x for rod in self._solid]
        self._neighbours = [self._solid[max(0, gap - 1) : gap + 1] for gap in range(len(self._solid) + 1)]
        # While nothing near the ball moves: the rods concerned, and the touches that go on meanwhile.
        self._held_by: Sequence[Rod] | None = None
        self._held_events: Sequence[Event] = ()

    def ball_state(self) -> BallState | None:
        return self.ball.state() if self.ball else None

    def rod_states(self) -> tuple[RodState, ...]:
        return tuple([rod.state() for rod in self.rods])

    def drive(self, index: int, command: RodCommand) -> None:
        if command != self._commands[index]:
            self._commands[index] = command
            self.rods[index].drive(command)
            if self._held_by and self.rods[index] in self._held_by:
                self._held_by = None

    def set_rod(
        self, index: int, slide: float, angle: float, slide_rate: float = 0.0, turn_rate: float = 0.0
    ) -> None:
        """Stand a rod somewhere before play begins."""
        self.drive(index, RodCommand(slide, angle))
        self.rods[index].put(RodState(slide, angle, slide_rate, turn_rate))
        self._held_by = None

    def place_ball(self, state: BallState) -> None:
        self.remove_ball()
        self.ball = Ball(self.table, state)

    def remove_ball(self) -> None:
        self.ball = self._held_by = None
        self._scored = False
        self._encounter.forget()

    def gap_to_rod(self, index: int) -> float:
        """How far the ball's surface is from a rod and its figures; negative where they overlap."""
        assert self.ball
        return self._figures.nearest(self.ball, self.rods[index], 0.0)

    def tick(self) -> Sequence[Event]:
        ball = self.ball
        if self._held_by is not None:
            self._advance_rods_but(self._held_by)
            return self._held_events
        if ball:
            if not self._is_clear(ball):
                return self._tick_near_surfaces(ball)
            if ball.vz or ball.z != self._radius:
                ball.fly(TICK)
            else:
                ball.roll(TICK)
        for rod in self._solid:
            if not rod.resting:
                rod.advance(TICK)
        return ()

    def skip(self, ticks: int) -> None:
        """Advance without reporting. With no ball, one long step is quicker and nearly exact."""
        if self.ball:
            for _ in range(ticks):
                self.tick()
        elif ticks:
            for rod in self._solid:
                if not rod.resting:
                    rod.advance(ticks * TICK)

    def _is_clear(self, ball: Ball) -> bool:
        """Whether the ball is sure to meet nothing new in this tick."""
        x, z = ball.x, ball.z
        path = hypot(ball.vx, ball.vy, ball.vz) * TICK + _MARGIN
        if abs(x) + path > self._free_x or abs(ball.y) + abs(ball.vy) * TICK + _MARGIN > self._free_y:
            return False
        if (ball.vz or z != self._radius) and z + min(0.0, ball.vz - GRAVITY * TICK) * TICK <= self._radius:
            return False
        for rod in self._neighbours[bisect(self._axes, x)]:
            if abs(x - rod.x) > self._range + path:
                continue
            if self._figures.nearest(ball, rod, 0.0) < path + rod.top_foot_speed(TICK) * TICK:
                return False
        return path < _LONGEST_KICK

    def _tick_near_surfaces(self, ball: Ball) -> Sequence[Event]:
        within = self._range + abs(ball.vx) * TICK + _LONGEST_KICK
        near = [rod for rod in self._solid if abs(ball.x - rod.x) < within]
        self._advance_rods_but(near)
        was_still = self._is_still(ball, near)
        events = self._encounter.run(ball, near, self._scored)
        if self._scored:
            pass
        elif self._cabinet.has_left(ball):
            events.append(OffTable((ball.x, ball.y, ball.z)))
            self.remove_ball()
        elif abs(ball.x) > self.table.length / 2 + self._radius:
            self._scored = True
            events.append(Goal("blue" if ball.x > 0 else "red"))
            return events
        if was_still and self._is_still(ball, near):
            self._hold(ball, near, events)
        return events

    def _is_still(self, ball: Ball, rods: Sequence[Rod]) -> bool:
        if (
            hypot(ball.vx, ball.vy, ball.vz) > _STILL
            or hypot(ball.wx, ball.wy, ball.wz) * ball.radius > _STILL
        ):
            return False
        return all(abs(rod.slide_rate) < _STILL and abs(rod.turn_rate) < _STILL * 1000 for rod in rods)

    def _hold(self, ball: Ball, rods: Sequence[Rod], events: Sequence[Event]) -> None:
        ball.vx = ball.vy = ball.vz = ball.wx = ball.wy = ball.wz = 0.0
        for rod in rods:
            rod.slide_rate = rod.turn_rate = 0.0
        self._held_by, self._held_events = rods, events

    def _advance_rods_but(self, excepted: Sequence[Rod]) -> None:
        for rod in self._solid:
            if not rod.resting and rod not in excepted:
                rod.advance(TICK)
