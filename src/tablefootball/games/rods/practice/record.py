"""What has happened to the ball in one try, as measurements."""

from math import dist, hypot
from typing import NamedTuple

from tablefootball.core.maths import Vec2, Vec3
from tablefootball.core.ticks import TICK
from tablefootball.games.rods.events import Goal, OffTable, Touch, WallTouch
from tablefootball.games.rods.match.live_table import LiveTable
from tablefootball.games.rods.physics.ball import Ball
from tablefootball.games.rods.practice.measuring.movement import Movement, Onset, Response
from tablefootball.games.rods.referee.terms import STRIKE_SPEED, ticks
from tablefootball.games.rods.snapshot import RodState
from tablefootball.games.rods.strokes.footwork import footwork, half_mouth
from tablefootball.games.rods.table.rod_layout import RodLayout

_STOPPED = 0.12  # m/s
_KICKED = 0.3  # m/s forwards
_ONE_SWING = ticks(0.05)
_SWUNG = 0.05  # m/s of the foot
_PATH_STEP = 0.004  # metres


class Strike(NamedTuple):
    tick: int
    position: Vec3
    angle: float
    transfers: int  # before it
    speed: float  # of the ball as it left the foot
    slope: float  # and its way across the table, for each metre along
    began: int  # the tick of the stroke's first movement
    from_y: float  # where the ball lay then

    @property
    def carried(self) -> float:
        """How far the stroke took the ball along the rod. A pull is negative, towards red's handles."""
        return self.position[1] - self.from_y


class Meeting(NamedTuple):
    """The ball touches a rod's figure, or else passes the rod."""

    rod: RodLayout
    tick: int
    y: float
    aside: float  # of the ball's centre, from that of the nearest figure
    state: RodState
    touched: bool

    @property
    def out_of_line(self) -> float:
        return abs(self.aside)


class TryRecord:
    def __init__(self, play: LiveTable, response: Response | None = None) -> None:
        self._play, self._table = play, play.table
        self.tick = 0
        self.response = response  # to the arrow of a feed
        self.strike: Strike | None = None  # red's latest kick forwards
        self.strikes: dict[int, Strike] = {}  # likewise each rod's, by its index
        self.meetings: dict[int, Meeting] = {}  # the first with each rod since that kick, by its index
        self.crossings: dict[int, Meeting] = {}  # those with blue's rods, which a later kick does not wipe
        self.block: Meeting | None = None  # the first touch by blue since then
        self.wide_by: float | None = None
        self.goal_y: float | None = (
            None  # where the kicked ball met blue's end, or would have but for a block
        )
        self.from_wall = self._table.width  # the nearest that the kicked ball has been to a side
        self.goal: Goal | None = None
        self.off_table: OffTable | None = None
        self.pin: Touch | None = None  # where the ball was first pressed
        self.nudge = 0.0  # m/s, if red's latest touch was a swing too gentle to be a kick
        self.walked = 0.0  # the furthest under a pin; a snake back the other way takes nothing off it
        self.still_for = self._walk = 0.0
        self.transfers = 0
        self.last_transfer = self.last_touch = 0
        self._ours: Touch | None = None  # red's latest touch
        ball = play.world.ball
        assert ball
        self._x, self.served_speed = ball.x, hypot(ball.vx, ball.vy)
        self.start_y = self.touch_y = ball.y  # the second is at red's latest touch
        self.path: list[Vec2] = [(ball.x, ball.y)]  # from the kick, if there is one, until it is turned back
        self._is_turned = False
        self._at_block: tuple[RodState, ...] = ()
        self._movements = {rod.index: Movement() for rod in self._table.rods if rod.team == "red"}
        self._slope: float | None = None

    @property
    def shot_speed(self) -> float:
        return self.strike.speed if self.strike else 0.0

    def follow(self, tick: int) -> None:
        """Called after each tick."""
        self.tick, ball, table = tick, self._play.world.ball, self._table
        if ball:
            for index, movement in self._movements.items():
                rod = table.rods[index]
                has_ball = abs(ball.x - rod.x) < table.reach
                movement.follow(tick, self._state(rod), ball.y, ball.vy * has_ball)
        for event in self._play.events:
            if isinstance(event, OffTable):
                self.off_table = event
            elif isinstance(event, Goal):
                self.goal = event
            elif isinstance(event, Touch) and ball:
                self._touch(event, ball)
            elif isinstance(event, WallTouch) and event.part == "side" and self.strike and not self.block:
                self.from_wall = 0.0
            elif isinstance(event, WallTouch) and event.part in ("end", "post") and self.wide_by is None:
                self.wide_by = abs(event.position[1]) - half_mouth(table)
                if self.goal_y is None and event.position[0] > 0:
                    self.goal_y = event.position[1]
        if ball:
            self.still_for = self.still_for + TICK if hypot(ball.vx, ball.vy) < _STOPPED else 0.0
            if self.strike and not self.block:
                self.from_wall = min(self.from_wall, max(0.0, table.side_limit - abs(ball.y)))
            if self._x < table.length / 2 <= ball.x:
                self.goal_y = ball.y
            self._trace(ball)
            for rod in table.rods:
                if (self._x - rod.x) * (ball.x - rod.x) < 0:
                    self._meet(rod, ball.y, touched=False)
            self._x, self._slope = ball.x, ball.vy / ball.vx if ball.vx > _KICKED else None

    def room_lacking(self, block: Meeting) -> float:
        return footwork(self._table).lane - block.out_of_line

    def stance(self, rod: RodLayout) -> RodState:
        """As the ball met it or, short of that, as it was stopped."""
        meeting = self.meetings.get(rod.index) or self.crossings.get(rod.index)
        return meeting.state if meeting else self._at_block[rod.index] if self.block else self._state(rod)

    def _state(self, rod: RodLayout) -> RodState:
        return self._play.world.rods[rod.index].state()

    def _trace(self, ball: Ball) -> None:
        is_stopped = self.block is not None or self.wide_by is not None
        turns = is_stopped and ball.vx <= 0 and not self._is_turned
        if turns or (not self._is_turned and dist(self.path[-1], (ball.x, ball.y)) > _PATH_STEP):
            self.path.append((ball.x, ball.y))
        self._is_turned |= turns

    def _touch(self, touch: Touch, ball: Ball) -> None:
        rod, ours = self._table.rods[touch.rod], self._ours
        x, y, _ = touch.position
        if rod.team == "blue" and self._slope is not None:  # where it would have crossed the rod
            y += self._slope * (rod.x - x)
        meeting = self._meet(rod, y, touched=True)
        if rod.team == "blue":
            if self.block is None:
                self.block, self._at_block = meeting, tuple(self._play.world.rod_states())
                if self.strike and self.goal_y is None:
                    slope = self.strike.slope if self._slope is None else self._slope
                    self.goal_y = y + slope * (self._table.length / 2 - rod.x)
            return
        if ours and (ours.rod, ours.figure) != (touch.rod, touch.figure):
            self.transfers, self.last_transfer = self.transfers + 1, self.tick
        self.nudge = ball.vx if touch.foot_speed > _SWUNG and ball.vx > abs(ball.vy) else 0.0
        if touch.foot_speed > STRIKE_SPEED / 2 and ball.vx > _KICKED:
            self._kick(rod, touch, ball)
        elif touch.squeezed:
            self.pin = self.pin or touch
            if ours and ours.squeezed:
                self._walk += touch.position[1] - ours.position[1]
                self.walked = max(self.walked, self._walk, key=abs)
        self._ours, self.last_touch, self.touch_y = touch, self.tick, y

    def _kick(self, rod: RodLayout, touch: Touch, ball: Ball) -> None:
        x, y, _ = touch.position
        speed, slope = hypot(ball.vx, ball.vy), ball.vy / ball.vx
        first = self.strikes.get(rod.index)
        if first and self.tick - first.tick < _ONE_SWING and not self.block:  # the foot has caught it up
            self.strike = self.strikes[rod.index] = first._replace(speed=speed, slope=slope)
            return
        if not self.strike or rod.index in self.strikes:  # a kick by the next rod goes on with the path
            self.path, self.crossings = [(x, y)], {}
        onset = self._movements[rod.index].onset(Onset(self.tick, y))
        self.strike = Strike(self.tick, touch.position, touch.angle, self.transfers, speed, slope, *onset)
        self.strikes[rod.index], self._is_turned = self.strike, False
        if not self.response:  # a fed ball is judged by how it came, whoever then kicks it
            self.meetings = {}
        self.block = self.wide_by = self.goal_y = None
        self._meet(rod, y, touched=True)

    def _meet(self, rod: RodLayout, y: float, touched: bool) -> Meeting:
        earlier = self.meetings.get(rod.index)
        if earlier and (earlier.touched or not touched):
            return earlier
        state = self._state(rod)
        aside = min((y - state.slide - offset for offset in rod.offsets), key=abs)
        meeting = self.meetings[rod.index] = Meeting(rod, self.tick, y, aside, state, touched)
        if rod.team == "blue":
            self.crossings[rod.index] = meeting
        return meeting
