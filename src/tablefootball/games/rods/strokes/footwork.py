"""The geometry of a foot and a ball on the field. Strokes take every angle and offset from here.

`ahead` is the ball's offset from the axis towards the goal attacked. Angles are in degrees from upright.
"""

from functools import lru_cache
from math import acos, asin, atan, atan2, copysign, cos, degrees, hypot, inf, sin, sqrt

from tablefootball.core.maths import DEGREE, Vec2, clamp
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import Table, Toe

LIFTED = 90.0  # a ball passes under a figure at this angle, forwards or backwards

_CATCH_SLOPE = 46.0  # of the wedge's normal: well past the 30 degrees at which a ball stops bouncing
_DEEP_CATCH_SLOPE = 58.0
_KICK_MARGIN = 10.0  # degrees by which a kick's normal stays flatter than a pin's
_FLAT = 12.0  # a kick this flat goes, however rough the table
_PIN_MARGIN = 4.0
_STEEPEST_TAP = 0.62  # sine of the slope of a sideways push's normal; any steeper, and it jams
_DRAWN_IN = 1.2  # times the drift that a flat side forgoes
_BANK_SPEED = 4.0  # m/s; a slower ball dies at the wall
_MILLIMETRE = 0.001
_DEGREES = degrees(1)  # in a radian


def half_mouth(table: Table) -> float:
    """How far from the middle the centre of a ball can enter the goal."""
    return table.goal_width / 2 - table.ball_radius


class Footwork:
    """The angles and offsets at which one table's feet meet its ball."""

    def __init__(self, table: Table) -> None:
        self._reach, self._has_toe, self._ball_radius = table.reach, table.toe is not None, table.ball_radius
        self.no_ball = BallPath(table, BallState(0.0, 0.0, table.ball_radius))  # it is taken to be mid-table
        self._drop = table.build.height - table.ball_radius
        foot = self._foot = table.foot
        self._leg = Toe(table.leg.radius, 0.0, table.leg.below, 0.0, inf)  # a box of no width or depth
        self.length = clamp(self._drop, foot.top, foot.below)  # to where an upright foot meets the ball
        self.touch = table.ball_radius + foot.radius  # from the ball's centre to the foot's box
        self.flat = foot.length / 2  # a toe strikes straight this far to each side
        self.flat_side = foot.depth / 4 / self.touch  # the drift that is forgone, to push with it
        self.lane = table.ball_radius + table.figure_width / 2  # a figure any nearer sideways is in the way
        self.top_turn = degrees(table.shot_rate)
        self.turn_push = degrees(table.build.turn_acceleration)
        self.run_up = self.top_turn**2 / (2 * self.turn_push)  # the swing that reaches the top rate
        self.shot_speed = 0.82 * (1 + table.figure.restitution) * self.length * table.shot_rate
        self.banks = self.shot_speed >= _BANK_SPEED

        # A pressed ball stays put while the field's friction cone and the foot's still meet.
        self._pin_slope = 90.0 - 2 * degrees(atan(min(table.field.friction, table.figure.friction)))
        steps = range(-int(table.reach / _MILLIMETRE), int(table.reach / _MILLIMETRE) + 1)
        offsets = [step * _MILLIMETRE for step in steps]
        slopes = {ahead: self.slope(ahead, -1) for ahead in offsets}
        flattest = min((ahead for ahead in offsets if ahead >= 0), key=lambda ahead: abs(slopes[ahead]))

        def first_flatter_than(slope: float) -> float:
            """From here forwards, a foot that comes from behind presses less steeply than this."""
            steep = (ahead for ahead in offsets if ahead < flattest and slopes[ahead] > slope)
            return max(steep, default=0.0) + _MILLIMETRE

        self.nearest_kick = min(
            first_flatter_than(max(self._pin_slope - _KICK_MARGIN, _FLAT)), table.reach / 2
        )
        self.best_kick = min(flattest, table.reach / 2)
        if foot.height:  # a flat face that has swung past upright lifts the ball
            self.best_kick = min(self.best_kick, self.touch + foot.depth / 2)
        self.easy_spot = max(self.nearest_kick + 0.012, self.best_kick / 2)  # for a kick and a tap alike
        if table.has_low_foot and table.toe:  # any further forward, it gets under the ball and chips it
            self.best_kick = self.easy_spot = max(self.nearest_kick + 0.012, table.reach / 10)
        front_pins = [ahead for ahead in offsets if self.pins(ahead, 1)] or [0.8 * table.reach]
        self.front_pin = (front_pins[0] + front_pins[-1]) / 2

        # By the way that the ball is going. A short figure stops a pass behind the axis, where it cannot be
        # kicked, so it tilts further and lets the ball come nearer.
        usual = first_flatter_than(_CATCH_SLOPE)
        self.catch_spot = {
            -1: usual,
            1: -usual if -usual >= self.nearest_kick else -first_flatter_than(_DEEP_CATCH_SLOPE),
        }
        self.catch_angle = {side: self.blocked(spot)[side > 0] for side, spot in self.catch_spot.items()}

        # Turned any further, the figure would bring its head down on the ball.
        headroom = table.build.height - table.leg.radius - table.ball_diameter
        self.furthest = min(
            115.0, LIFTED + 0.9 * degrees(asin(min(1.0, headroom / max(table.leg.above, 1e-6))))
        )
        over_ball = table.build.height - foot.radius - table.ball_diameter
        lifted = acos(clamp(over_ball / foot.corner, -1.0, 1.0)) + atan2(foot.depth / 2, foot.below)
        self._clear = min(LIFTED - 1.0, degrees(lifted))
        # A snake swings the head over the ball, so the head must pass well clear of it.
        self.snakes = self._drop > table.leg.above + table.leg.radius + table.ball_radius + 0.002

    def are_up(self, angle: float) -> bool:
        """Whether a ball passes under the figures of a rod at this angle, which need not be wrapped."""
        turned = abs(angle if -180.0 <= angle <= 180.0 else (angle + 180.0) % 360.0 - 180.0)
        return self._clear <= turned <= self.furthest + 1.0

    def blocked(self, ahead: float, aside: float = 0.0) -> Vec2:
        """The angles between which a figure `aside` of the ball would overlap it."""
        distance = sqrt(ahead * ahead + self._drop * self._drop)
        bearing = atan2(ahead, self._drop) * _DEGREES
        aside = abs(aside)
        spread = max(
            _spread(distance, self._foot, self.touch, max(0.0, aside - self.flat)),
            _spread(distance, self._leg, self._ball_radius + self._leg.radius, aside),
        )
        return bearing - spread, bearing + spread

    def widest_touch(self, ahead: float) -> float:
        """How far to the side of the ball the foot's end can be, and still touch it."""
        beyond = max(0.0, hypot(ahead, self._drop) - self._foot.corner)
        return sqrt(max(0.0, self.touch**2 - beyond**2))

    def towards_ball(self, ahead: float, angle: float) -> Vec2:
        """From the nearest point of the foot's box to the ball's centre, forwards and upwards."""
        down_x, down_z = sin(angle * DEGREE), -cos(angle * DEGREE)
        part = self._foot if self._has_toe else self._leg
        along = clamp(ahead * down_x - self._drop * down_z, part.below - part.height, part.below)
        across = clamp(-ahead * down_z - self._drop * down_x, -part.depth / 2, part.depth / 2)
        return ahead - along * down_x + across * down_z, -self._drop - along * down_z - across * down_x

    def slope(self, ahead: float, side: int) -> float:
        """How steeply a foot that turns onto the ball presses down on it: from behind (-1) or the front (1).

        Past 90 degrees it has come down beyond the top of the ball, and pushes it back the way it came.
        """
        forwards, upwards = self.towards_ball(ahead, self.blocked(ahead)[side > 0])
        return degrees(atan2(-upwards, -side * forwards))

    def pins(self, ahead: float, side: int, margin: float = _PIN_MARGIN) -> bool:
        in_reach = abs(ahead) < self._reach - _MILLIMETRE
        return in_reach and abs(self.slope(ahead, side) - 90.0) < 90.0 - self._pin_slope - margin

    def swing_seconds(self, swing: float, top: float) -> float:
        """How long a rod at rest takes to turn through this many degrees."""
        swing = max(0.0, swing)
        if swing < top * top / (2 * self.turn_push):
            return sqrt(2 * swing / self.turn_push)
        return swing / top + top / (2 * self.turn_push)

    def side_on(self, ahead: float, drift: float = 0.0) -> tuple[float, float, float] | None:
        """How to push the ball sideways so that it goes `drift` forwards for each unit across.

        Gives the angle, the sideways distance at the touch, and the nearest drift that can be had.
        """
        return _side_on(self, round(ahead / _MILLIMETRE * 2) * _MILLIMETRE / 2, round(drift * 100) / 100)

    def standing_beside(self, ahead: float, onward: float) -> float | None:
        """The angle for a foot that is slid against the ball, and should keep it by the rod."""
        # Far out, the ball meets a flat side's lower edge, which would send it further out at every touch.
        far_out = abs(ahead) > self.easy_spot + _MILLIMETRE and ahead * onward >= 0
        side_on = self.side_on(ahead, -copysign(_DRAWN_IN * self.flat_side, ahead) * far_out)
        return side_on[0] if side_on else None


@lru_cache(maxsize=8)
def footwork(table: Table) -> Footwork:
    return Footwork(table)


@lru_cache(maxsize=4096)
def _side_on(feet: Footwork, ahead: float, drift: float) -> tuple[float, float, float] | None:
    low, high = feet.blocked(ahead)
    options, least_room = [], (0.55 * feet.touch) ** 2
    for angle in range(int(low) + 1, int(high)):
        forwards, upwards = feet.towards_ball(ahead, angle)
        room = feet.touch * feet.touch - forwards * forwards - upwards * upwards
        if room > least_room and abs(upwards) < _STEEPEST_TAP * feet.touch:
            options.append((float(angle), sqrt(room) + feet.flat, forwards / sqrt(room)))
    # The middle of a flat side forgives a ball that is a little off, so it is used wherever it nearly does.
    middle = min(options, key=lambda option: abs(2 * option[0] - low - high), default=None)
    if middle and abs(middle[2] - drift) < feet.flat_side:
        return middle
    return min(options, key=lambda option: abs(option[2] - drift), default=None)


def _spread(distance: float, part: Toe, touch: float, aside: float) -> float:
    """Half the angle that a ball at this distance from the axis denies to a leg or a toe."""
    if aside >= touch:
        return 0.0
    _, _, below, depth, height = part
    across, half, top = touch * touch - aside * aside, depth / 2, below - height
    face = half + sqrt(across)
    down = sqrt(distance * distance - face * face) if distance > face else 0.0
    if top < down < below:
        return asin(min(1.0, face / distance)) * _DEGREES
    down = below if down >= below else top  # it meets an edge instead
    edge = sqrt(down * down + half * half)
    if abs(distance - edge) >= touch:  # as for a leg that ends at the axis
        return 0.0
    cosine = (distance * distance + edge * edge - across) / (2 * distance * edge)
    return (acos(max(cosine, -1.0)) + atan2(half, down)) * _DEGREES if cosine < 1.0 else 0.0
