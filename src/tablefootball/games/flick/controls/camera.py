"""Where the camera should look, so that small pieces are easy to pick.

It moves seldom, and straight to where the ball will stop: a still camera is easier to aim under, and
cheaper to draw.
"""

import math

from tablefootball.core.hud import Focus
from tablefootball.core.maths import Vec2, Vec3, clamp
from tablefootball.games.flick.layout import FENCE_X, FENCE_Y
from tablefootball.games.flick.snapshot import Snapshot

CLOSE, WIDE = 0.26, 0.35  # radii; live play and positional flicks need the wider view
LEAD = 0.05  # it looks this far ahead of the ball
DRIFT = (0.22, 0.14)  # the ball may stray this far along and across before the camera moves
EDGE = (-0.13, 0.02)  # how far past the fence it looks; the picture is wider than it is tall


class Follow:
    def __init__(self) -> None:
        self.focus: Focus | None = None

    def update(self, now: Snapshot, also: Vec2 | None) -> None:
        """`also` is a place that must be in view, or the whole table is shown."""
        phase, picture = now.stage.phase, now.picture
        if phase in ("arrange", "over"):
            self.focus = None
            return
        leg = now.world.ball
        if self.focus and (phase == "pause" or leg.roll != (leg.vx, leg.vy)):
            return  # the ball is dead, or still skids or flies
        x, y, _ = leg.position(leg.end) if math.isfinite(leg.end) else picture.ball
        x += LEAD * picture.forward(now.referee.possession.attacker)
        radius = CLOSE if now.in_turn and phase not in ("taker", "position") else WIDE
        reach_x, reach_y = FENCE_X + EDGE[0] - radius, FENCE_Y + EDGE[1] - radius
        centre = (clamp(x, -reach_x, reach_x), clamp(y, -reach_y, reach_y), 0.0)
        if self.focus and self.focus.radius == radius and _is_near(centre, self.focus.centre):
            centre = self.focus.centre
        seen = also is None or max(abs(also[0] - centre[0]) + EDGE[0], abs(also[1] - centre[1])) < radius
        self.focus = Focus(centre, radius) if seen else None


def _is_near(one: Vec3, other: Vec3) -> bool:
    return math.hypot((one[0] - other[0]) / DRIFT[0], (one[1] - other[1]) / DRIFT[1]) < 1
