"""The computer defends one fed ball after another in the real physics, with red's feet up."""

from math import hypot

from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.opponent.opponent import Opponent
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, ROD_OF
from tests.games.rods.bench import TOURNAMENT, cleared, rolling


class Gallery:
    def __init__(self, level, seed, table=TOURNAMENT):
        self.table, self.world, self.tick = table, cleared(table), 0
        self._opponent = Opponent(table, "blue", level, seed)
        self._sights = []

    def wait(self, seconds, phase="live"):
        world = self.world
        for _ in range(round(seconds * TICK_RATE / TICKS_PER_DECISION)):
            self._sights.append(Snapshot(self.tick, world.ball_state(), world.rod_states(), phase))
            for index, rod in zip(ROD_OF["blue"], self._opponent.command(self._sights[-1]).rods, strict=True):
                world.drive(index, rod)
            world.skip(TICKS_PER_DECISION)
            self.tick += TICKS_PER_DECISION

    def set(self, y, role=ATTACK, seconds=0.9):
        self.world.place_ball(rolling(self.table, self.table.rod("red", role).x + 0.02, y))
        self.wait(seconds)
        return self

    def move(self, way, speed=0.45):
        """Roll the ball this far along the rod."""
        ball = self.world.ball
        self.world.place_ball(rolling(self.table, ball.x, ball.y, 0.0, speed * way / abs(way)))
        self.wait(abs(way) / speed)
        return self

    def play(self, x, y, speed, skidding=False):
        """Whether a ball that is sent towards this point gets as far as its x."""
        ball = self.world.ball
        pace = speed / hypot(x - ball.x, y - ball.y)
        sent = rolling(self.table, ball.x, ball.y, pace * (x - ball.x), pace * (y - ball.y))
        self.world.place_ball(sent._replace(wx=0.0, wy=0.0) if skidding else sent)
        while (ball := self.world.ball) and ball.x < x and ball.vx > 0.2:
            self.wait(TICKS_PER_DECISION / TICK_RATE)
        through = ball is None or ball.x >= x
        self.wait(2 * TICKS_PER_DECISION / TICK_RATE)
        self.world.remove_ball()
        self.wait(0.1, "pause")
        return through

    def shoot(self, goal_y=None):
        """Straight, unless told where."""
        return self.play(self.table.length / 2, self.world.ball.y if goal_y is None else goal_y, 4.0)

    def room(self, start, goal_y):
        """How wide of the keeper and the defence a shot from this y would pass, as a person saw them last."""
        seen, x = self._sights[-14], self.world.ball.x
        slope = (goal_y - start) / (self.table.length / 2 - x)
        return min(
            abs(seen.rods[rod.index].slide + at - start - slope * (rod.x - x))
            for rod in (self.table.rod("blue", KEEPER), self.table.rod("blue", DEFENCE))
            for at in rod.offsets
        )
