"""Where the camera should look, so that small pieces are easy to pick."""

import math

from tablefootball.core.hud import Focus
from tablefootball.core.maths import Vec2, clamp
from tablefootball.games.flick.layout import FENCE_X, FENCE_Y
from tablefootball.games.flick.snapshot import Snapshot

CLOSE, WIDE = 0.26, 0.35  # radii; live play and positional flicks need the wider view
LEAD = 0.05  # it looks this far ahead of the ball
DRIFT = 0.11  # the ball may stray this far before the camera moves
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
        radius = CLOSE if now.in_turn and phase != "position" else WIDE
        x = picture.ball[0] + LEAD * picture.forward(now.referee.possession.attacker)
        reach_x, reach_y = FENCE_X + EDGE[0] - radius, FENCE_Y + EDGE[1] - radius
        centre = (clamp(x, -reach_x, reach_x), clamp(picture.ball[1], -reach_y, reach_y), 0.0)
        if self.focus and self.focus.radius == radius and math.dist(centre, self.focus.centre) < DRIFT:
            centre = self.focus.centre
        seen = also is None or max(abs(also[0] - centre[0]) + EDGE[0], abs(also[1] - centre[1])) < radius
        self.focus = Focus(centre, radius) if seen else None
