"""Where the computer aims, from its late sight of the table, and how far its hand then strays."""

from collections.abc import Sequence
from math import copysign, radians, tan
from random import Random

from tablefootball.core.maths import clamp
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.scouting import Lanes, Move, Scouting
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.strokes.bank import sight_bank
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.kick import Aim, power_for
from tablefootball.games.rods.strokes.lanes import (
    Lane,
    clearances,
    goal_gaps,
    goal_line,
    sight_goal,
    widest_lane,
)
from tablefootball.games.rods.strokes.passing import PASS_SLOPES, PASS_SPEED, fan, sight_pass
from tablefootball.games.rods.table.layout import ATTACK, KEEPER

_CLEARING_STRAIGHTNESS = 0.02
_CLEARING_SPEED = 3.2
_STEEP, _QUICK = 0.2, 1.0  # a slope, and m/s of the ball: care is of no help with either, or half of each
_GETTING_AWAY = 0.3  # m/s; a hasty kick at a ball that rolls so fast strays twice as far
_LEAST_ERROR = radians(1.0)  # that it allows for, however true its hand
_UNSEEN = 0.9  # what a lane is worth that looks shut but is sure to open: there is no edge to aim by
_STRAIGHTNESS = 0.4  # of a lane's worth, given up for each unit of slope
_SLOPES = sorted(PASS_SLOPES)
_PASS_TAKES = 0.1  # seconds to the rod in the way

Sighted = tuple[float, Aim]  # the room that an aim has, or its worth, and that aim


class Aiming:
    def __init__(self, level: Level, chance: Random) -> None:
        self._level, self._chance = level, chance
        self.scouting = Scouting(level)
        self.seen: Snapshot
        self._aim_error = radians(level.aim_error)
        self._stray = 0.0  # standard deviations

    def watch(self, seen: Snapshot) -> None:
        self.seen = seen
        self.scouting.watch(seen)

    def begin_stroke(self) -> None:
        self._stray = self._chance.gauss(0, 1)

    def worths(self, hand: Hand, move: Move, lanes: Lanes, speed: float = 0.0) -> dict[int, float]:
        """About the chance that a ball gets through each lane, struck as it rolls at this speed."""
        worths = self.scouting.chances(hand, move, lanes)
        rooms = clearances(hand, self.seen.rods, list(lanes.values()))
        for index, (hole, lane) in enumerate(lanes.items()):
            room = rooms[index] / (self._error(lane, speed) + _LEAST_ERROR)
            worths[hole] *= (clamp(0.3 + room / 2, 0.0, 1.0) if room > 0 else _UNSEEN) * (
                1.0 - _STRAIGHTNESS * min(1.0, abs(lane.slope))
            )
        return worths

    def through(self, hand: Hand, lane: Lane) -> Aim:
        """A shot along this lane, or at the middle of the gap that it lies in."""
        x, y = lane.end
        gaps = goal_gaps(hand, self.seen.rods, lane.start)
        y = next(((low + high) / 2 for low, high in gaps if low < y < high), y)
        return self._careful(hand, Aim(x, y))

    def hopefully(self, hand: Hand) -> Aim:
        """With no lane to trust: at the widest gap if its hand is true enough, or else at the middle."""
        room, aim = self.at_goal(hand)
        if room > tan(self._aim_error) * abs(aim.x - hand.ball.x) / 2:
            return aim
        return self._hasty(hand, aim._replace(y=0.0), self._level.shot_speed)

    def at_goal(self, hand: Hand) -> Sighted:
        room, aim = sight_goal(hand, self.seen.rods)
        return room, self._hasty(hand, aim, self._level.shot_speed)

    def bank(self, hand: Hand, side: int) -> Sighted:
        room, aim = sight_bank(hand, self.seen.rods, side)
        return room, self._hasty(hand, aim, self._level.shot_speed)

    def pass_lanes(self, hand: Hand, y: float) -> Lanes:
        """From this y, to wherever a figure of the next rod can get."""
        receiver = hand.table.rod(hand.layout.team, hand.layout.role + 1)
        start = hand.ball.x, y
        return {
            hole: Lane(start, (receiver.x, end))
            for hole, end in enumerate(fan(hand, receiver.x, _SLOPES, start))
            if abs(end - receiver.offsets[receiver.figure_nearest(end)])
            < receiver.travel / 2 + hand.feet.flat
        }

    def to_next_rod(self, hand: Hand) -> Sighted:
        """The worth of the best pass just now, and its aim."""
        lanes = {} if hand.layout.role == KEEPER else self.pass_lanes(hand, hand.path.at(2 * DECISION)[1])
        if not lanes:
            room, aim = sight_pass(hand, self.seen.rods)
            return float(room > 0), self._careful(hand, aim)
        self.scouting.ask(hand, "pass", lanes, _PASS_TAKES)
        worths = self.worths(hand, "pass", lanes, hand.path.speed)
        hole = max(worths, key=lambda hole: (worths[hole], -abs(lanes[hole].slope)))
        return worths[hole], self._careful(hand, Aim(*lanes[hole].end, power_for(hand, PASS_SPEED)))

    def at_end_wall(self, hand: Hand) -> Sighted:
        table, x = hand.table, goal_line(hand)
        near, far = table.goal_width / 2 + table.ball_diameter, table.width / 2 - table.ball_radius
        return self._clear(hand, x, [copysign(y, hand.ball.y) for y in (near, (near + far) / 2, far)])

    def up_the_table(self, hand: Hand) -> Sighted:
        x = hand.table.rod(hand.layout.team, ATTACK).x
        return self._clear(hand, x, fan(hand, x, PASS_SLOPES))

    def _clear(self, hand: Hand, x: float, ys: Sequence[float]) -> Sighted:
        room, y = widest_lane(hand, self.seen.rods, x, ys, _CLEARING_STRAIGHTNESS)
        return room, self._hasty(hand, Aim(x, y), _CLEARING_SPEED)

    def _error(self, lane: Lane, speed: float) -> float:
        """Radians. Care takes most from a straight stroke at a still ball."""
        ease = max(0.0, 1.0 - abs(lane.slope) / _STEEP - speed / _QUICK)
        return self._aim_error * (1.0 - self._level.care * ease)

    def _careful(self, hand: Hand, aim: Aim) -> Aim:
        error = self._error(Lane((hand.ball.x, hand.ball.y), (aim.x, aim.y)), hand.path.speed)
        return self._astray(hand, aim, error, self._level.shot_speed)

    def _hasty(self, hand: Hand, aim: Aim, top_speed: float) -> Aim:
        error = self._aim_error * (1.0 + min(1.0, hand.path.speed / _GETTING_AWAY))
        return self._astray(hand, aim, error, top_speed)

    def _astray(self, hand: Hand, aim: Aim, error: float, top_speed: float) -> Aim:
        astray = tan(self._stray * error) * abs(aim.x - hand.ball.x)
        power = min(min(aim.power, self._level.power), power_for(hand, top_speed))
        return Aim(aim.x, aim.y + astray, power, aim.bank)
