"""Free play: no referee and no clock. The ball goes wherever the player puts it, or is fed there."""

from collections.abc import Sequence
from math import dist, hypot
from random import Random

from tablefootball.core.shown.hud import Guide, Hud
from tablefootball.core.shown.pose import Pose
from tablefootball.core.teams import Team
from tablefootball.core.words.message import Message, msg
from tablefootball.games.rods.events import Goal, OffTable
from tablefootball.games.rods.match.unrefereed import UnrefereedPlay
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.pose import make_pose
from tablefootball.games.rods.practice.feed import feed_arrow, feed_past
from tablefootball.games.rods.practice.shot_log import ShotLog
from tablefootball.games.rods.practice.wording import speed_gauge
from tablefootball.games.rods.referee.terms import NEVER, STATIONARY_SPEED, ticks
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE
from tablefootball.games.rods.table.rod_layout import RodLayout

OFF, BLOCKS, PLAYS = DEFENCES = ("off", "blocks", "plays")
FEEDS = {"off": 0.0, "slow": 0.6, "fast": 1.2}  # m/s

_RETURN_TICKS = ticks(1.0)
_WARNING_TICKS = ticks(0.9)
_SHOT_PACE = 2.5  # a feed to the defence is a shot, and so many times as fast
_STEP_ASIDE = 0.005
_LABELS = (msg("You"), msg("Defence"))


class FreePlay(UnrefereedPlay):
    """A ball that is scored, lost or dead comes back as it was last put down, or is fed to the rod there."""

    def __init__(self, world: World, ball: BallState, caption: Message, seed: int, defence: str) -> None:
        super().__init__(world.table, world)
        self.defence, self.feed = defence, OFF
        self.coming: BallState | None = None  # a feed whose line is on show
        self.fed_at = -NEVER
        self._caption, self._chance = caption, Random(seed)
        self._shots = ShotLog(self)
        self.calls = self._shots.calls
        self.put_down(ball)

    @property
    def fed_rod(self) -> RodLayout:
        return self.rod_at(self.start.x)

    def rod_at(self, x: float) -> RodLayout:
        """Red's nearest that can be fed."""
        rods = (self.table.rod("red", role) for role in range(DEFENCE, ATTACK + 1))
        return min(rods, key=lambda rod: abs(rod.x - x))

    def pick_up(self) -> None:
        self.world.remove_ball()
        self._shots.drop()
        self._return_at, self.coming = NEVER, None

    def put_down(self, ball: BallState) -> None:
        self.pick_up()
        self.start = ball
        if speed := FEEDS[self.feed]:
            rod = self.fed_rod
            speed *= _SHOT_PACE if rod.role == DEFENCE else 1
            self.coming = feed_past(self.table, [rod], self.world.rod_states(), speed, self._chance)
            self.fed_at = self.ticks + _WARNING_TICKS
        else:
            self._place(ball)

    def advance(self, ticks: int) -> None:
        for _ in range(ticks):
            super().advance(1)
            self._shots.follow()
            if any(isinstance(event, Goal | OffTable) for event in self.events) or self._is_spent():
                self._return_at = min(self._return_at, self.ticks + _RETURN_TICKS)
            if self.ticks >= self._return_at:
                self.put_down(self.start)
            elif self.coming and self.ticks >= self.fed_at:
                self._place(self.coming)
                self.coming = None

    def pose(self) -> Pose:
        ball = BallState(*self.coming[:3]) if self.coming else self.world.ball_state()
        return make_pose(ball, self.world.rod_states(), self.score)

    def hud(self, humans: Sequence[Team]) -> Hud:
        gauges = speed_gauge(self._shots.speed)
        markers = (feed_arrow(self.coming, self.fed_rod),) if self.coming else ()
        guide = Guide(gauges, markers=markers)
        return Hud(self.score, caption=self._caption, guide=guide, team_labels=_LABELS)

    def _place(self, ball: BallState) -> None:
        """Where a figure stands in the way, the ball goes beside it."""
        ball = ball._replace(z=max(ball.z, self.table.rest_height(ball.x, ball.y)))
        inwards = -_STEP_ASIDE if ball.y > 0 else _STEP_ASIDE
        self.world.place_ball(ball)
        while min(self.world.gap_to_rod(rod.index) for rod in self.table.rods) < -_STEP_ASIDE / 10:
            ball = ball._replace(y=ball.y + inwards, z=self.table.rest_height(ball.x, ball.y + inwards))
            self.world.place_ball(ball)
        self._placed = (ball.x, ball.y)

    def _is_spent(self) -> bool:
        """Whether the ball has rolled to a stop where nobody will play it."""
        ball = self.world.ball
        if not ball or hypot(ball.vx, ball.vy) > STATIONARY_SPEED:
            return False
        rod = self.table.coverage.rod_reaching(ball.x)
        playable = rod and self.table.coverage.touches(rod, ball.x, ball.y, ball.z)
        if rod and playable and (rod.team == "red" or self.defence == PLAYS):
            return False
        return dist((ball.x, ball.y), self._placed) > _STEP_ASIDE
