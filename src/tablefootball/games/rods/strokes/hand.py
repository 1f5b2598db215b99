"""A hand on one rod: what it knows of the ball, and how it gets about without touching it."""

from collections.abc import Iterator

from tablefootball.core.maths import Vec2, clamp
from tablefootball.core.ticks import TICK, TICKS_PER_DECISION
from tablefootball.core.tuples import new_tuple
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.strokes.footwork import LIFTED, footwork
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout

DECISION = TICKS_PER_DECISION * TICK  # seconds from one decision to the next
_WEDGED = 0.005  # m/s
_HASTY = 0.6  # m/s of a rod
_EASE = 0.5  # degrees

# A stroke gives one command a decision, reading its hand afresh each time, and ends when it is played.
Stroke = Iterator[RodCommand]

_AT_EASE = RodState()
_SPARE_ANGLE = 4.0
_SPARE_GAP = 0.001
_STEP_WIDE = 0.004  # aiming this far beyond the ball's side gets the foot clear while still at speed


def nearest_upright(angle: float) -> float:
    """A rod's angle is not wrapped, so its figures stand upright at every multiple of 360."""
    return 0.0 if -180.0 < angle < 180.0 else 360.0 * round(angle / 360.0)


class Hand:
    """Angles here count from the nearest upright; `to` turns them back into the rod's own."""

    def __init__(self, table: Table, layout: RodLayout) -> None:
        self.table, self.layout = table, layout
        self.feet, self.reach, self.coverage = footwork(table), table.reach, table.coverage
        self.rivals = [rod for rod in table.rods if rod.team != layout.team]
        self.stop = layout.travel / 2
        self._rehearsal_world: World | None = None
        self.work_allowed = 0  # of that done in rehearsing; see rehearsal.py
        self.see(self.feet.no_ball, _AT_EASE)

    def __reduce__(self) -> tuple[object, ...]:
        """Only what changes is saved. A copy rehearses in a new world, whose work counts from nothing."""
        done = self._rehearsal_world.work if self._rehearsal_world else 0
        return Hand, (self.table, self.layout), (self.path, self.rod, self.work_allowed - done)

    def __setstate__(self, saved: tuple[BallPath, RodState, int]) -> None:
        path, rod, self.work_allowed = saved
        self.see(path, rod)

    def see(self, path: BallPath, rod: RodState) -> None:
        self.path, self.ball, self.rod = path, path.ball, rod
        self.ahead = (path.ball.x - self.layout.x) * self.layout.forward
        self.onward = path.vx * self.layout.forward
        self.reaches = -self.reach <= self.ahead <= self.reach
        self.upright = nearest_upright(rod.angle)
        self.angle = rod.angle - self.upright

    @property
    def rehearsal_world(self) -> World:
        """A world that holds this rod alone, in which to rehearse."""
        self._rehearsal_world = self._rehearsal_world or World(self.table, solid=(self.layout.index,))
        return self._rehearsal_world

    def soon(self, seconds: float) -> Vec2:
        """The ball's offset ahead and its y, so long from now."""
        x, y = self.path.at(seconds)
        return (x - self.layout.x) * self.layout.forward, y

    def seconds_to(self, ahead: float) -> float | None:
        return self.path.seconds_to(self.layout.x + ahead * self.layout.forward)

    def to(self, slide: float, angle: float, slide_speed: float = 0.0, turn_speed: float = 0.0) -> RodCommand:
        stop = self.stop
        slide = stop if slide > stop else -stop if slide < -stop else slide
        command: RodCommand = new_tuple(RodCommand, (slide, self.upright + angle, slide_speed, turn_speed))
        return command

    def figure_for(self, y: float) -> int:
        """The figure that gets nearest to this y, and of those the one with the least way to go."""
        offsets, slide, stop = self.layout.offsets, self.rod.slide, self.stop
        figure = self.layout.figure_nearest(y - slide)
        short = abs(y - offsets[figure]) - stop
        other = figure + (1 if y > offsets[figure] else -1)
        if short > 0 and 0 <= other < len(offsets) and abs(y - offsets[other]) - stop < short:
            return other
        return figure

    def slide_for(self, y: float, figure: int | None = None) -> float:
        """The slide that brings a figure as near to this y as it goes."""
        offset = self.layout.offsets[self.figure_for(y) if figure is None else figure]
        return clamp(y - offset, -self.stop, self.stop)

    def beside(self, y: float, slide: float) -> float:
        """From this y to the nearest figure, with the rod at this slide."""
        return slide + self.layout.offsets[self.layout.figure_nearest(y - slide)] - y

    def approach(self, slide: float, angle: float, slide_speed: float = 0.0) -> RodCommand:
        """The next move towards a pose, going round the ball rather than through it."""
        furthest = self.feet.furthest
        angle = clamp(angle, -furthest, furthest)
        ahead_soon, y_soon = self.soon(2 * DECISION)
        reach = self.reach + _SPARE_GAP
        if abs(self.ahead) > reach and abs(ahead_soon) > reach:
            return self.to(slide, angle, slide_speed)
        low, high = self.feet.blocked(self.ahead)
        if abs(ahead_soon - self.ahead) > _SPARE_GAP / 4:
            low_soon, high_soon = self.feet.blocked(ahead_soon)
            low, high = min(low, low_soon), max(high, high_soon)
        here = -1 if self.angle <= low else 1 if self.angle >= high else 0
        there = -1 if angle <= low else 1 if angle >= high else 0
        if here == there != 0:
            return self.to(slide, angle, slide_speed)

        slide = clamp(slide, -self.stop, self.stop)
        room = self._room_beside(y_soon)
        if room and (there or room[0] - _SPARE_GAP <= slide <= room[1] + _SPARE_GAP):
            return self.to(clamp(slide, *room) if there else slide, angle)
        side = here or (-1 if self.angle < (low + high) / 2 else 1)
        clear = min(self.angle, low - _SPARE_ANGLE) if side < 0 else max(self.angle, high + _SPARE_ANGLE)
        clear = clamp(clear, -furthest, furthest)
        if there == side:
            return self.to(self.rod.slide, angle)
        if there:
            return self.to(self._step_aside(y_soon), clear)
        return self.to(slide if here else clamp(slide, *room) if room else self.rod.slide, clear)

    def once_braked(self, command: RodCommand) -> RodCommand:
        """Keeps the feet clear of the ball while the rod's own momentum would take one into it."""
        rod, (low, high) = self.rod, self.feet.blocked(self.ahead)
        angle = command.angle - self.upright
        comes_down = self.angle <= low < angle or self.angle >= high > angle
        if command.turn_speed or not comes_down or abs(rod.slide_rate) < _HASTY:
            return command
        braking = abs(rod.slide_rate) / self.table.build.slide_acceleration
        for share in (0.25, 0.5, 0.75, 1.0):
            slide = rod.slide + rod.slide_rate * braking * share * (1 - share / 2)
            if abs(self.beside(self.soon(braking * share)[1], slide)) < self.feet.lane:
                return command._replace(angle=rod.angle)
        return command

    def lift(self, slide: float) -> RodCommand:
        """Out of the ball's way, by the shorter turn."""
        return self.approach(slide, LIFTED if self.angle > 0 else -LIFTED)

    def stay(self) -> RodCommand:
        """A foot that has wedged a still ball eases off it. Bearing on it would cost the physics dearly."""
        rod = self.rod
        if self.path.speed < _WEDGED and self.reaches:
            low, high = self.feet.blocked(self.ahead, self.beside(self.ball.y, rod.slide))
            if low < high and low - _EASE < self.angle < high + _EASE:
                eased = low - _EASE if self.angle < (low + high) / 2 else high + _EASE
                return RodCommand(rod.slide, self.upright + eased)
        return RodCommand(rod.slide, rod.angle)

    def _room_beside(self, y_soon: float) -> Vec2 | None:
        """The slides between which no figure is in the ball's lane, if the rod is there now."""
        slide, lane = self.rod.slide, self.feet.lane
        low_y, high_y = min(self.ball.y, y_soon) - lane, max(self.ball.y, y_soon) + lane
        low, high = -self.stop, self.stop
        for offset in self.layout.offsets:
            if slide + offset <= low_y:
                high = min(high, low_y - offset - _SPARE_GAP)
            elif slide + offset >= high_y:
                low = max(low, high_y - offset + _SPARE_GAP)
            else:
                return None
        return low, high

    def _step_aside(self, y_soon: float) -> float:
        slide = self.rod.slide
        beside = self.beside(self.ball.y, slide)
        drift = 2 * (y_soon - self.ball.y)
        wide = self.feet.lane + _STEP_WIDE
        options = (slide - beside - wide + min(drift, 0.0), slide - beside + wide + max(drift, 0.0))
        coasting = slide + self.rod.slide_rate * DECISION
        return min(options, key=lambda to: abs(to - coasting) + (abs(to) > self.stop + _STEP_WIDE / 2))
