"""What physics reports after a tick. A lasting touch is reported on every tick that it lasts."""

from typing import Literal, NamedTuple

from tablefootball.core.maths import Vec3
from tablefootball.core.teams import Team

BARE_ROD = -1


class Touch(NamedTuple):
    """The ball and a figure, or a bare rod, press on each other."""

    rod: int  # index into Table.rods
    figure: int  # index into the rod's offsets, or BARE_ROD
    position: Vec3  # of the ball's centre
    normal: Vec3  # from the figure towards the ball
    impulse: float  # N s along the normal, over this tick
    angle: float  # the rod's, in degrees, at the touch
    foot_speed: float  # m/s at which the foot was swinging; positive as the angle grows
    squeezed: bool  # the figure presses the ball against the field or a wall


class WallTouch(NamedTuple):
    part: Literal["side", "end", "post", "goal"]  # "post" includes the crossbar; "goal" is its inside
    position: Vec3
    impulse: float


class Bounce(NamedTuple):
    """The ball lands on the field."""

    position: Vec3
    impulse: float


class Goal(NamedTuple):
    """The whole ball is over the line. Reported once; the ball then stays in the goal."""

    conceded_by: Team


class OffTable(NamedTuple):
    """The ball's centre has passed over a wall. Reported once; the ball is then gone."""

    position: Vec3


Event = Touch | WallTouch | Bounce | Goal | OffTable
