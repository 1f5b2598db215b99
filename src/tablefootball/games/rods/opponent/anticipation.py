"""Balls that are coming at the computer's goal, but are not worth going for."""

from tablefootball.games.rods.opponent.banks import HARD, straight_on
from tablefootball.games.rods.opponent.waiting import CATCHABLE_SPEED
from tablefootball.games.rods.snapshot import BallState, Snapshot
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.table.layout import ATTACK, MIDFIELD

_DRIBBLING = 0.6  # m/s along the table, at most
_PASSING = 0.8  # m/s; after a slower ball there is time to see whether it is caught
_REACHING = 0.5  # m/s at which a receiver slides to a pass


class Anticipation:
    """A rod that goes for a pass, or for a slanting pull, is out of place for the shot that follows."""

    def __init__(self, keeper: Hand) -> None:
        self._table, self._feet, self._own = keeper.table, keeper.feet, keeper.layout
        self._coverage, self._reach = keeper.coverage, keeper.reach
        self._side, self._radius = keeper.table.width / 2, keeper.table.ball_radius
        self._receivers = [rod for role in (MIDFIELD, ATTACK) for rod in keeper.rivals if rod.role == role]
        self.kept: BallPath | None = None  # the ball as the other side will have it, if it is to stay theirs
        self.is_bank = False  # where a hard shot goes off the wall cannot be told until it has bounced

    def watch(self, path: BallPath, seen: Snapshot) -> None:
        self.kept, self.is_bank = None, False
        ball = seen.ball
        if ball is None or seen.phase != "live":
            return
        coming = -ball.vx * self._own.forward
        now = path.ball
        self.is_bank = -now.vx * self._own.forward > HARD and abs(straight_on(now, self._own.x)) > self._side
        if self._is_coming(path) and self._is_dribbled(ball):
            self.kept = BallPath(self._table, BallState(ball.x, now.y, now.z, 0.0, now.vy, 0.0, now.wx))
        elif _PASSING < coming < CATCHABLE_SPEED:
            self.kept = self._caught(path, ball, seen)

    def _is_coming(self, path: BallPath) -> bool:
        return -path.vx * self._own.forward > UNDER_CONTROL

    def _is_dribbled(self, ball: BallState) -> bool:
        """Whether it runs more along a rod of theirs than away from it."""
        if abs(ball.vx) >= min(_DRIBBLING, abs(ball.vy)):
            return False
        rod = self._coverage.rod_reaching(ball.x)
        return rod is not None and rod.team != self._own.team

    def _caught(self, path: BallPath, ball: BallState, seen: Snapshot) -> BallPath | None:
        """Where a pass will lie, if their next rod can get a foot to it."""
        forward = self._own.forward
        rod = self._receivers[0 if (ball.x - self._receivers[0].x) * forward > -self._reach else 1]
        state, x = seen.rods[rod.index], rod.x - forward * self._feet.catch_spot[1]
        cut_out = (path.ball.x - rod.x) * forward > 0 and not self._is_coming(path)
        if cut_out or (ball.x - x) * forward <= 0 or self._feet.are_up(state.angle):
            return None
        flight = BallPath(self._table, ball)
        if (seconds := flight.seconds_to(x)) is None:
            return None
        y = flight.at(seconds)[1]
        aside = y - state.slide
        if abs(aside - rod.offsets[rod.figure_nearest(aside)]) > self._feet.lane + _REACHING * seconds:
            return None
        return BallPath(self._table, BallState(x, y, self._radius))
