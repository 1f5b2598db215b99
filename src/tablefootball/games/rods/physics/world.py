"""The table in motion: takes commands, advances one fixed tick and reports what happened."""

from bisect import bisect
from collections.abc import Collection, Sequence
from math import hypot, inf, sqrt
from typing import Final

from tablefootball.core.ticks import TICK
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.events import Event, Goal, OffTable, Touch
from tablefootball.games.rods.physics.ball import Ball
from tablefootball.games.rods.physics.colliders import CabinetCollider, FigureCollider
from tablefootball.games.rods.physics.encounter import Encounter
from tablefootball.games.rods.physics.rod import Rod
from tablefootball.games.rods.snapshot import BallState, RodState
from tablefootball.games.rods.table.layout import Table

_FURTHEST_LOOK: Final = 8 * TICK
_NEAR: Final = 0.004  # this close to a moving figure, the ball is looked after tick by tick
_STILL: Final = 2e-5  # m/s at any point of ball or figure, below which a hold needs no more solving
_STILL_PINNED: Final = 2e-4  # the same in a squeeze, where the solver's own error would let the ball creep


class World:
    """Others read `ball` and `rods`, and change them only through these methods.

    A player can think ahead in a world of its own, in which only the rods listed as `solid` exist.
    """

    def __init__(self, table: Table, solid: Collection[int] | None = None) -> None:
        self.table = table
        self.rods = [Rod(table, layout) for layout in table.rods]
        self.ball: Ball | None = None
        self._commands = [RodCommand()] * len(self.rods)
        self._figures = FigureCollider(table)
        self._cabinet = CabinetCollider(table)
        self._encounter = Encounter(table)
        self._scored = False
        self._radius = radius = table.ball_radius
        self._free_x, self._free_y = table.length / 2 - radius, table.width / 2 - radius
        self._goal_line = table.length / 2 + radius  # of a ball that is wholly over it
        self._slopes = table.slopes
        # Capsules keep the finer limit, since their tables' seeded matches may not change.
        self._still_pinned = _STILL_PINNED if table.foot.depth or table.foot.height else _STILL
        self._range = table.sweep + radius  # from a rod's axis to the furthest ball that it can touch
        # The furthest that a ball struck during a tick can go in it.
        self._longest_kick = 2 * (table.sweep * table.build.turn_rate + table.build.slide_speed) * TICK
        self._clear_ticks = 0
        self._solid = [rod for index, rod in enumerate(self.rods) if solid is None or index in solid]
        self._axes = [-inf, *(rod.x for rod in self._solid), inf]
        self._neighbours: list[Rod] = []  # the rods on either side of a ball between these two axes
        self._low_axis = self._high_axis = 0.0
        # While nothing near the ball moves: the rods concerned, and the touches that go on meanwhile.
        self._held_by: list[Rod] | None = None
        self._held_events: Sequence[Event] = ()

    @property
    def work(self) -> int:
        """Sub-steps and solver effort so far: what thinking ahead has cost, on any machine."""
        return self._encounter.work

    def ball_state(self) -> BallState | None:
        return self.ball.state() if self.ball else None

    def rod_states(self) -> tuple[RodState, ...]:
        return tuple([rod.state() for rod in self.rods])

    def drive(self, index: int, command: RodCommand) -> None:
        if command != self._commands[index]:
            self._commands[index] = command
            self.rods[index].drive(command)
            self._clear_ticks = 0
            if self._held_by and self.rods[index] in self._held_by:
                self._held_by = None

    def set_rod(
        self, index: int, slide: float, angle: float, slide_rate: float = 0.0, turn_rate: float = 0.0
    ) -> None:
        """Stand a rod somewhere before play begins."""
        self.drive(index, RodCommand(slide, angle))
        self.rods[index].put(RodState(slide, angle, slide_rate, turn_rate))
        self._held_by, self._clear_ticks = None, 0

    def place_ball(self, state: BallState) -> None:
        self.remove_ball()
        self.ball = Ball(self.table, state)

    def remove_ball(self) -> None:
        self.ball = self._held_by = None
        self._scored, self._clear_ticks = False, 0
        self._encounter.forget()

    def gap_to_rod(self, index: int) -> float:
        """How far the ball's surface is from a rod and its figures; negative where they overlap."""
        assert self.ball
        return self._figures.nearest(self.ball, self.rods[index])

    def tick(self) -> Sequence[Event]:
        ball = self.ball
        if self._held_by is not None:
            self._advance_rods_but(self._held_by, TICK)
            return self._held_events
        if ball:
            clear = self._clear_ticks or self._count_clear_ticks(ball)
            if not clear:
                return self._tick_near_surfaces(ball)
            self._clear_ticks = clear - 1
            ball.coast(TICK)
        self._advance_rods(TICK)
        return ()

    def skip(self, ticks: int) -> None:
        """Advance without reporting, in long steps where nothing touches. It ends at a goal's line."""
        while ticks:
            ball = self.ball
            if not ball or self._scored or self._held_by is not None:
                self._advance_rods_but(self._held_by or [], ticks * TICK)
                return
            if clear := min(ticks, self._count_clear_ticks(ball)):
                ball.coast(clear * TICK)
                self._advance_rods(clear * TICK)
            else:
                self._tick_near_surfaces(ball)
            ticks -= clear or 1
        self._clear_ticks = 0

    def _count_clear_ticks(self, ball: Ball) -> int:
        """For how many ticks the ball is sure to meet nothing new, unless a rod is given a new command."""
        x = ball.x
        gained = ball.speed_gain(_FURTHEST_LOOK)
        speed = sqrt(ball.vx * ball.vx + ball.vy * ball.vy + ball.vz * ball.vz) + gained
        to_end = (self._free_x - abs(x)) / (abs(ball.vx) + gained)
        to_side = (self._free_y - abs(ball.y)) / (abs(ball.vy) + gained)
        seconds = to_end if to_end < to_side else to_side
        if seconds > _FURTHEST_LOOK:
            seconds = _FURTHEST_LOOK
        if self._range / speed < seconds:  # so that no rod beyond the two neighbours matters
            seconds = self._range / speed
        if ball.vz or ball.z != self._radius:
            seconds = min(seconds, ball.seconds_aloft())
        for slope in self._slopes:
            closing = abs(slope.nx * ball.vx) + abs(slope.ny * ball.vy) + abs(ball.vz) + gained
            seconds = min(seconds, (slope.distance(x, ball.y, ball.z) - self._radius) / closing)
        if not self._low_axis <= x < self._high_axis:
            gap_index = bisect(self._axes, x) - 1
            self._low_axis, self._high_axis = self._axes[gap_index], self._axes[gap_index + 1]
            self._neighbours = self._solid[max(0, gap_index - 1) : gap_index + 1]
        for rod in self._neighbours:
            if seconds >= TICK and abs(x - rod.x) - self._range < speed * seconds:
                gap = self._figures.nearest(ball, rod)
                to_touch = gap / (speed + rod.top_foot_speed(seconds if gap > _NEAR else TICK))
                if gap <= _NEAR and not rod.resting:
                    seconds = TICK
                if to_touch < seconds:
                    seconds = to_touch
        return int(seconds / TICK) if seconds > 0 else 0

    def _tick_near_surfaces(self, ball: Ball) -> Sequence[Event]:
        within = self._range + abs(ball.vx) * TICK + self._longest_kick
        near, x = [], ball.x
        for rod in self._solid:
            if -within < x - rod.x < within:
                near.append(rod)
            elif not rod.resting:
                rod.advance(TICK)
        stir = _stir(ball, near)
        events = self._encounter.run(ball, near, self._scored)
        if not self._scored and self._cabinet.has_left(ball):
            events.append(OffTable((ball.x, ball.y, ball.z)))
            self.remove_ball()
        elif not self._scored and abs(ball.x) > self._goal_line:
            self._scored = True
            events.append(Goal("blue" if ball.x > 0 else "red"))
            return events
        if stir <= self._still_pinned:
            pinned = any(isinstance(event, Touch) and event.squeezed for event in events)
            if max(stir, _stir(ball, near)) <= (self._still_pinned if pinned else _STILL):
                self._hold(ball, near, events)
        return events

    def _hold(self, ball: Ball, rods: list[Rod], events: Sequence[Event]) -> None:
        ball.vx = ball.vy = ball.vz = ball.wx = ball.wy = ball.wz = 0.0
        for rod in rods:
            rod.slide_rate = rod.turn_rate = 0.0
        self._held_by, self._held_events = rods, events

    def _advance_rods(self, seconds: float) -> None:
        for rod in self._solid:
            if not rod.resting:
                rod.advance(seconds)

    def _advance_rods_but(self, excepted: list[Rod], seconds: float) -> None:
        for rod in self._solid:
            if not rod.resting and rod not in excepted:
                rod.advance(seconds)


def _stir(ball: Ball, rods: list[Rod]) -> float:
    """The speed of whatever moves most. A foot goes about a millimetre in a degree."""
    most = sqrt(ball.vx * ball.vx + ball.vy * ball.vy + ball.vz * ball.vz)
    if most > _STILL_PINNED:
        return most
    most = max(most, hypot(ball.wx, ball.wy, ball.wz) * ball.radius)
    for rod in rods:
        most = max(most, max(abs(rod.slide_rate), abs(rod.turn_rate) / 1000))
    return most
