"""The aiming line: the flick is tried on a copy of the table, as far as the first thing that it meets."""

import math

from tablefootball.core.markers import Marker, Tone
from tablefootball.core.maths import Vec2, Vec3
from tablefootball.games.flick.commands import Flick
from tablefootball.games.flick.events import Contact, Knock
from tablefootball.games.flick.layout import BASE_RADIUS
from tablefootball.games.flick.physics.motion import CURL_STEP, run_length
from tablefootball.games.flick.physics.world import Frozen, World
from tablefootball.games.flick.pieces import BALL

LONGEST_RUN = 0.3  # of the ball's arrow
SHORT_RUN = 0.07  # while the power is still to be set


def flat(place: Vec2 | Vec3) -> Vec3:
    return (place[0], place[1], 0.0)


def preview(table: Frozen, flick: Flick, wants_ball: bool, powered: bool) -> tuple[Marker, ...]:
    world = World.thawed(table)
    world.flick(flick)
    path, met = [flat(world.picture().spot(flick.figure))], None
    while met is None and flick.figure in world.picture().moving:
        event = world.next_event(world.time + (CURL_STEP if flick.curl else 1.0))
        path.append(flat(world.picture().spot(flick.figure)))
        if isinstance(event, Contact | Knock) and flick.figure in event[:2]:
            met = event
    on_ball = isinstance(met, Contact) and met.second == BALL
    tone: Tone = "plain"
    if isinstance(met, Contact):
        tone = "good" if on_ball and wants_ball else "bad"
    elif wants_ball:
        tone = "warning"
    marks = [Marker("line", tuple(path), tone)]
    if powered or met:
        marks.append(Marker("ring", (path[-1],), tone, BASE_RADIUS))
    if on_ball and wants_ball:
        marks.append(_ball_arrow(world, powered))
    return tuple(marks)


def _ball_arrow(world: World, powered: bool) -> Marker:
    ball = world.ball
    speed = max(math.hypot(ball.vx, ball.vy), 1e-9)
    length = min(run_length(speed), LONGEST_RUN) if powered else SHORT_RUN
    tip = (ball.x + ball.vx / speed * length, ball.y + ball.vy / speed * length, 0.0)
    return Marker("arrow", ((ball.x, ball.y, 0.0), tip), "plain")
