"""A pass by a lane that is given: along the wall, through the lane inside it, or straight.

It knows the ball, its own rod and the rules, and nothing of the other side.
"""

from collections.abc import Callable, Sequence
from math import atan, ceil, copysign, degrees
from typing import NamedTuple

from tablefootball.core.maths import GRAVITY, Vec2, clamp
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.kick import Aim, offset_for
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import KEEPER, MIDFIELD, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_BRUSH = 0.24  # across, for each unit forwards
SPOT = 0.04  # metres from the wall, where the wall pass and the lane pass beside it are both struck
_HUGS = 0.008  # metres from the wall, as a wall pass goes by the blocker
_WING = 0.28  # of the half width; from further out, the lane is the one beside the wall
ROLLING = 0.06  # m/s; a slower ball may be called stopped before it is struck
SWING = 1.5 * DECISION
_LOOKS_AHEAD = 1.2  # seconds
MARGIN = 0.004  # metres
_AWAITED = 0.07  # metres from where a pass of the wing arrives
_IN_FRONT = 0.012


class Wish(NamedTuple):
    side: int  # along y: towards the nearer wall is the wall pass, away from it the lane, and 0 straight
    goes: bool = True  # until it does, the ball is kept moving


class Duty(NamedTuple):
    """What the rules ask just now."""

    transfer: bool = False
    mover: int | None = None  # the figure that last moved the ball; a touch by any other is a transfer
    spares_a_wall: bool = True


class Strike(NamedTuple):
    figure: int
    seconds: float  # from now
    at: Vec2


class Wing(NamedTuple):
    """The two passes by a side wall, in distances from the table's middle."""

    spot: float  # where both are struck
    wall: float  # where each goes by the blocker
    lane: float


def wing_of(table: Table, layout: RodLayout) -> Wing:
    """The lane is the hole that opens inside a figure that stands at the wall."""
    wall, width = table.width / 2 - table.ball_radius, footwork(table).lane
    spot = min(wall - SPOT, layout.outermost - width - 2 * MARGIN)
    return Wing(spot, wall - _HUGS, min(wall, layout.outermost) - (layout.pitch + width) / 2)


def _has_run(run: Vec2, y: float, path: BallPath) -> bool:
    """Whether a tapped ball at this y has gone the whole of its run, or is no longer going that way."""
    start, end = run
    way = copysign(1.0, end - start)
    return start == end or (y - end) * way >= 0 or path.vy * way < ROLLING


class Lane:
    """Where such a pass is struck, and where it goes."""

    def __init__(
        self,
        hand: Hand,
        wish: Callable[[], Wish],
        partners: Callable[[], Sequence[float]],
        power: float,
        only_if_awaited: bool = False,
    ) -> None:
        """A partner cannot know where a pass will go, so it goes to one of the figures at `partners`.

        With `only_if_awaited`, the passes of the wing too need a figure that waits for them.
        """
        self._only_if_awaited = only_if_awaited
        self._partners, self._power = partners, power
        self._hand, self.wish = hand, wish
        table, layout = hand.table, hand.layout
        self._receiver_x = table.rod(layout.team, layout.role + 1).x
        self._blocker_x = (layout.x + self._receiver_x) / 2
        self.wing = 1 if hand.ball.y > 0 else -1
        self._wall = table.width / 2 - table.ball_radius
        self.spot, self._by_wall, self._by_lane = wing_of(table, layout)
        self.on_wing = self.hurried = False
        self.note_wing()

    def way(self, start: Vec2) -> tuple[Vec2, ...]:
        """From where the ball is struck, any bounce off the wall, and where it gets to the next rod."""
        hand = self._hand
        x, y = start
        aim = self.aim(start)
        slope = (aim.y - y) / (aim.x - x)
        speed = hand.layout.forward * aim.power * hand.feet.shot_speed
        path = BallPath(hand.table, self.rolling(start, speed, slope * speed))
        end = self._receiver_x, path.at(path.seconds_to(self._receiver_x) or _LOOKS_AHEAD)[1]
        wall = self.wing * self._wall
        if (y + slope * (end[0] - x) - wall) * self.wing > 0 and slope:
            return start, (x + (wall - y) / slope, wall), end
        return start, end

    def note_wing(self) -> None:
        hand = self._hand
        far_out = hand.ball.y * self.wing > _WING * hand.table.width / 2
        self.on_wing |= far_out and hand.layout.role == MIDFIELD

    @property
    def from_the_spot(self) -> bool:
        """The two passes of the wing look alike until the ball is struck."""
        side = self.wish().side
        if self._hand.layout.role == KEEPER or self.hurried:
            return False
        if self._only_if_awaited:
            arrives = self._wall if side == self.wing else 2 * self._by_lane - self.spot
            if all(abs(y * self.wing - arrives) > _AWAITED for y in self._partners()):
                return False
        return side == self.wing or (side != 0 and self.on_wing)

    def aim(self, ball: Vec2) -> Aim:
        side, wing = self.wish().side, self.wing
        y = ball[1] + side * _BRUSH * abs(self._blocker_x - ball[0])
        if self.from_the_spot:
            y = wing * (self._by_wall if side == wing else self._by_lane)
        elif figures := [at for at in self._partners() if (at - ball[1]) * side >= 0]:
            nearest = min(figures, key=lambda at: abs(at - (2 * y - ball[1])))
            return Aim(self._receiver_x, nearest, self._power)
        return Aim(self._blocker_x, clamp(y, -self._wall, self._wall), self._power)

    def strike(
        self, path: BallPath, duty: Duty, run: Vec2, least_ahead: float | None = None
    ) -> Strike | None:
        """The first moment at which a figure may and can pass a ball on this path, if it is left to roll."""
        hand = self._hand
        layout, feet = hand.layout, hand.feet
        rolls_for = (path.speed - ROLLING) / (hand.table.rolling_resistance * GRAVITY)
        must_roll = duty.transfer or path.speed > ROLLING
        for step in range(ceil(_LOOKS_AHEAD / DECISION)):
            seconds = SWING + step * DECISION
            x, y = at = path.at(seconds)
            ahead = (x - layout.x) * layout.forward
            if (must_roll and seconds > rolls_for) or ahead > hand.reach:
                return None
            if (
                self._is_there(y, path)
                and _has_run(run, y, path)
                and ahead >= (least_ahead or feet.nearest_kick)
            ):
                slope = (self.aim(at).y - y) / abs(self._blocker_x - x)
                stance = y - offset_for(hand, degrees(atan(slope)))
                able = [
                    figure
                    for figure, offset in enumerate(layout.offsets)
                    if abs(stance - offset) < hand.stop + self._stretch(path, offset)
                    and not (duty.transfer and duty.mover in (None, figure))
                ]
                if able:
                    nearest = min(
                        able, key=lambda figure: abs(stance - layout.offsets[figure] - hand.rod.slide)
                    )
                    return Strike(nearest, seconds, at)
            if not path.speed:
                break
        return None

    def _is_there(self, y: float, path: BallPath) -> bool:
        if self.from_the_spot:
            return y * self.wing > self.spot - MARGIN
        if self.wish().side or path.speed < ROLLING:
            return True
        # A rolling ball cannot be angled finely, so it waits until it is in front of a partner's figure.
        return min((abs(y - at) for at in self._partners()), default=0.0) < _IN_FRONT

    def _stretch(self, path: BallPath, offset: float) -> float:
        """A figure that cannot stand just right may do, if no better place is to be had."""
        is_wing = abs(offset) + self._hand.stop >= self._hand.layout.outermost - MARGIN
        at_wall = is_wing and (path.ball.y - offset) * offset > 0 and self.wish().side != -self.wing
        return self._hand.feet.lane * 0.7 if at_wall or path.speed < ROLLING else 0.0

    def rolling(self, at: Vec2, vx: float, vy: float) -> BallState:
        radius = self._hand.table.ball_radius
        return BallState(*at, radius, vx, vy, 0.0, -vy / radius, vx / radius)
