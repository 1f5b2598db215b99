"""What physics reports after a tick."""

from typing import Literal, NamedTuple

from tablefootball.core.maths import Vec3
from tablefootball.core.teams import Team
from tablefootball.games.push_kick.ball import BallState

Part = Literal["felt", "kicker", "keeper", "frame", "net", "fence"]


class Kick(NamedTuple):
    """A foot has struck the ball."""

    team: Team
    ball: BallState  # as it leaves


class Touch(NamedTuple):
    """The ball has begun to touch something."""

    part: Part
    team: Team | None  # whose figure or goal it is
    position: Vec3
    speed: float  # at which the two met


class Exit(NamedTuple):
    """The whole ball is over a boundary. Reported once."""

    line: Literal["side", "end", "goal"]
    position: Vec3


class Rest(NamedTuple):
    """The ball has come to rest."""

    ball: BallState


Event = Kick | Touch | Exit | Rest
