"""The present, as worked out from a late sight of the table and the memory of one's own commands."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise

from tablefootball.core.maths import clamp
from tablefootball.core.teams import Team
from tablefootball.core.ticks import TICK
from tablefootball.core.tuples import new_tuple
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.snapshot import BallState, RodState, Snapshot
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import ROD_OF, Table

_PLACE_TOLERANCE = 0.0012
_SPEED_TOLERANCE = 0.03
_JOLT = 0.05  # m/s in one decision
_LANDS_WITH = 0.6  # of its speed, at least, after a hop


class Foresight:
    """Runs the player's own rods and the ball forward in a private world.

    That world has no other rods, so whatever an opponent or a partner does comes as a surprise, one reaction
    time late. While the ball is nowhere near the player's rods, a plain forecast does instead.
    """

    def __init__(self, table: Table, team: Team, roles: Sequence[int]) -> None:
        self._table = table
        self._coverage, self._reach, self._radius = table.coverage, table.reach, table.ball_radius
        self._own = [table.rod(team, role) for role in roles]
        self._world = World(table, solid=[rod.index for rod in self._own])
        self._rods = [self._world.rods[index] for index in ROD_OF[team]]
        self._tick, self._looked_at = 0, -1
        self._issued: deque[tuple[int, tuple[RodCommand, ...], BallState | None]] = deque()
        self._was_live = False
        self.ball: BallState | None = None
        self.surprised = False

    def rod(self, role: int) -> RodState:
        return self._rods[role].state()

    def unseen_touches(self) -> int:
        """How often the ball must have met something since it was last seen."""
        balls = [ball for _, _, ball in self._issued if ball] + ([self.ball] if self.ball else [])
        jolts = [_is_jolted(a, b) for a, b in pairwise(balls)]
        return sum([now and not before for before, now in pairwise([False, *jolts])])

    def take_rods(self, seen: Snapshot) -> None:
        """Start from the rods as they stood then."""
        self._tick = seen.tick
        for rod in self._own:
            self._world.set_rod(rod.index, *seen.rods[rod.index])

    def look(self, seen: Snapshot, tick: int) -> None:
        """Bring the picture up to this tick."""
        issued, self._looked_at = self._issued, -1
        while len(issued) > 1 and issued[1][0] <= seen.tick:
            issued.popleft()
        live = seen.phase == "live"
        self.surprised = False
        as_expected = seen.ball and issued and _is_alike(issued[0][2], seen.ball)
        if as_expected and self._world.ball and live and not self._misjudges_reach(seen):
            self._run_to(tick)
            self.ball = self._world.ball_state()
        elif live and not self._was_live:
            self._forecast_again(seen, tick)
        else:
            forecast = seen.ball and self._forecast(seen.ball, (tick - seen.tick) * TICK)
            if live and seen.ball and forecast and self._meets_our_rods(seen.ball.x, forecast.x):
                self._forecast_again(seen, tick)
            else:
                self._world.remove_ball()
                self._run_to(tick)
                self.ball = forecast
        self._was_live, self._looked_at = live, tick

    def remember(self, tick: int, commands: tuple[RodCommand, ...]) -> None:
        has_looked = tick == self._looked_at
        self._run_to(tick)
        ball = self.ball if has_looked and self._world.ball else self._world.ball_state()
        self._issued.append((tick, commands, ball))
        for rod in self._own:
            self._world.drive(rod.index, commands[rod.role])

    def _misjudges_reach(self, seen: Snapshot) -> bool:
        """A hair can decide whether a still ball is in reach. So it looks again."""
        if not (seen.possession and seen.possession.held_seconds):
            return False
        expected = self._issued[0][2]
        return expected is not None and self._coverage.rod_reaching(expected.x) is None

    def _forecast_again(self, seen: Snapshot, tick: int) -> None:
        world = self._world
        self.take_rods(seen)
        world.remove_ball()
        if seen.ball:
            world.place_ball(seen.ball)
        for _ in range(len(self._issued)):
            then, commands, _ = self._issued.popleft()
            self.remember(max(then, seen.tick), commands)
        self._run_to(tick)
        self.ball = world.ball_state()
        self.surprised = True

    def _run_to(self, tick: int) -> None:
        if tick != self._tick:
            self._world.skip(tick - self._tick)
            self._tick = tick

    def _forecast(self, ball: BallState, seconds: float) -> BallState:
        path = BallPath(self._table, ball)
        (x, y), (next_x, next_y) = path.at(seconds), path.at(seconds + TICK)
        vx, vy, radius = (next_x - x) / TICK, (next_y - y) / TICK, self._radius
        state: BallState = new_tuple(BallState, (x, y, radius, vx, vy, 0.0, -vy / radius, vx / radius, 0.0))
        return state

    def _meets_our_rods(self, start: float, end: float) -> bool:
        low, high = min(start, end) - self._reach, max(start, end) + self._reach
        return any(low < rod.x < high for rod in self._own)


def _is_jolted(before: BallState, after: BallState) -> bool:
    """The floor only slows a ball, where a figure or a wall turns it."""
    squared = before.vx * before.vx + before.vy * before.vy
    kept = (
        clamp((before.vx * after.vx + before.vy * after.vy) / squared, _LANDS_WITH, 1.0) if squared else 1.0
    )
    return abs(after.vx - kept * before.vx) + abs(after.vy - kept * before.vy) > _JOLT


def _is_alike(expected: BallState | None, seen: BallState) -> bool:
    return (
        expected is not None
        and abs(expected.x - seen.x) + abs(expected.y - seen.y) < _PLACE_TOLERANCE
        and abs(expected.vx - seen.vx) + abs(expected.vy - seen.vy) < _SPEED_TOLERANCE
    )
