"""What physics reports, in time order."""

from typing import Literal, NamedTuple

from tablefootball.core.maths import Vec2, Vec3

Part = Literal["post", "net", "fence", "cloth"]


class Contact(NamedTuple):
    """Two pieces meet. `first` has the lower number, so it is a figure if either is."""

    first: int
    second: int
    point: Vec2
    first_moving: bool  # just before they met
    second_moving: bool  # a keeper counts as moving only towards the other piece
    speed: float = 0.0  # at which they closed


class Knock(NamedTuple):
    """A piece meets something fixed."""

    piece: int
    part: Part
    point: Vec2
    speed: float


class Crossing(NamedTuple):
    """The whole ball is over a line. Reported once, until the ball is set down again."""

    line: Literal["goal", "end", "side"]
    position: Vec3


class Rest(NamedTuple):
    """The ball or a figure has stopped."""

    piece: int


Event = Contact | Knock | Crossing | Rest
