"""Where the computer aims, from its late sight of the table, and how far its hand then strays."""

from collections.abc import Sequence
from math import copysign, radians, tan
from random import Random

from tablefootball.core.maths import clamp
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.rhythm import BALL_TAKES, Rhythm
from tablefootball.games.rods.opponent.scouting import Lanes, Move, Scouting
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.strokes.bank import sight_bank
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.kick import Aim, power_for
from tablefootball.games.rods.strokes.lanes import (
    Lane,
    Rods,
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
_NARROW = 0.2  # what a lane is worth that is open, but by too little
_AMPLE = 0.25  # radians of room, beyond which a pass is no safer
_STRAIGHTNESS = 0.4  # of a lane's worth, given up for each unit of slope
_SLOPES = sorted(PASS_SLOPES)
_STRAIGHT = _SLOPES.index(0.0)
_STRETCH = 0.012  # metres that a defender who is ready to catch reaches out for a pass
_WARY = 0.5  # of what a rod has lately strayed: the room that it allows for more of the same

Sighted = tuple[float, Aim]  # the room that an aim has, or its worth, and that aim


class Aiming:
    def __init__(self, level: Level, chance: Random) -> None:
        self._level, self._chance = level, chance
        self._scouting = Scouting(level)
        self.rhythm = Rhythm(level)
        self.seen: Snapshot
        self.rods: Rods = ()  # as a ball that is played now should find them
        self._aim_error = radians(level.aim_error)
        self._stray = 0.0  # standard deviations

    def watch(self, seen: Snapshot) -> None:
        self.seen = seen
        self._scouting.watch(seen)

    def study(self, hand: Hand) -> None:
        """Called every decision while this hand has the ball."""
        self.rods = self.rhythm.expect(hand, self.seen)

    def begin_stroke(self) -> None:
        self._stray = self._chance.gauss(0, 1)

    def ask(self, hand: Hand, move: Move, lanes: Lanes, seconds: float) -> None:
        """It will look which of these lanes are open so long from now, whether it plays one or not."""
        self._scouting.ask(hand, move, lanes, self.rods, seconds)

    def worths(self, hand: Hand, move: Move, lanes: Lanes, speed: float = 0.0) -> dict[int, float]:
        """About the chance that a ball gets through each lane, struck as it rolls at this speed."""
        worths = self._scouting.chances(hand, move, lanes, self.rods)
        rooms = clearances(hand, self.rods, list(lanes.values()))
        run = abs(hand.table.rods[hand.layout.index + hand.layout.forward].x - hand.ball.x)
        tilt = abs(hand.feet.catch_spot[-1])  # a foot that is ready to catch is in the way of a slanting pass
        wary = _WARY * (self.rhythm.doubt + self.rhythm.blur)
        for index, (hole, lane) in enumerate(lanes.items()):
            spare = wary + (_STRETCH + tilt * abs(lane.slope)) * (move == "pass")
            room = (rooms[index] - spare / run) / (self._error(lane, speed) + _LEAST_ERROR)
            clean = clamp(0.3 + room / 2, _NARROW, 1.0) if rooms[index] > 0 else _UNSEEN
            worths[hole] *= clean * (1.0 - _STRAIGHTNESS * min(1.0, abs(lane.slope)))
        return worths

    def through(self, hand: Hand, lane: Lane) -> Aim:
        """A shot along this lane, or at the middle of the gap that it lies in."""
        x, y = lane.end
        gaps = goal_gaps(hand, self.rods, lane.start)
        y = next(((low + high) / 2 for low, high in gaps if low < y < high), y)
        return self._careful(hand, Aim(x, y))

    def hopefully(self, hand: Hand) -> Aim:
        """With no lane to trust: at the widest gap if its hand is true enough, or else at the middle."""
        room, aim = self.at_goal(hand)
        if room - self.rhythm.doubt > tan(self._aim_error) * abs(aim.x - hand.ball.x) / 2:
            return aim
        return self._hasty(hand, aim._replace(y=0.0))

    def at_goal(self, hand: Hand) -> Sighted:
        room, aim = sight_goal(hand, self.rods)
        return room, self._hasty(hand, aim)

    def bank(self, hand: Hand, side: int) -> Sighted:
        room, aim = sight_bank(hand, self.rods, side)
        return room, self._hasty(hand, aim)

    def _pass_lanes(self, hand: Hand, y: float) -> Lanes:
        """From this y, to wherever a figure of the next rod can get."""
        receiver = hand.table.rod(hand.layout.team, hand.layout.role + 1)
        start = hand.ball.x, y
        return {
            hole: Lane(start, (receiver.x, end))
            for hole, end in enumerate(fan(hand, receiver.x, _SLOPES, start))
            if abs(_SLOPES[hole]) <= self._level.brush
            and abs(end - receiver.offsets[receiver.figure_nearest(end)])
            < receiver.travel / 2 + hand.feet.flat
        }

    def straight_pass(self, hand: Hand, y: float) -> float:
        """Its worth from about this y. The ball will not stop just there, so all the room counts."""
        lane = Lane((hand.ball.x, y), (hand.table.rod(hand.layout.team, hand.layout.role + 1).x, y))
        worth = self.worths(hand, "pass", {_STRAIGHT: lane})[_STRAIGHT]
        return worth + clamp(clearances(hand, self.rods, [lane])[0], 0.0, _AMPLE) / _AMPLE / 2

    def to_next_rod(self, hand: Hand) -> Sighted:
        """The worth of the best pass just now, and its aim."""
        lanes = {} if hand.layout.role == KEEPER else self._pass_lanes(hand, hand.path.at(2 * DECISION)[1])
        if not lanes:
            room, aim = sight_pass(hand, self.rods)
            return float(room > 0), self._careful(hand, aim)
        self.ask(hand, "pass", lanes, BALL_TAKES)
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
        room, y = widest_lane(hand, self.rods, x, ys, _CLEARING_STRAIGHTNESS)
        return room, self._hasty(hand, Aim(x, y), _CLEARING_SPEED)

    def _error(self, lane: Lane, speed: float) -> float:
        """Radians. Care takes most from a straight stroke at a still ball."""
        ease = max(0.0, 1.0 - abs(lane.slope) / _STEEP - speed / _QUICK)
        return self._aim_error * (1.0 - self._level.care * ease)

    def _careful(self, hand: Hand, aim: Aim) -> Aim:
        error = self._error(Lane((hand.ball.x, hand.ball.y), (aim.x, aim.y)), hand.path.speed)
        return self._astray(hand, aim, error, self.rhythm.top_speed)

    def _hasty(self, hand: Hand, aim: Aim, top_speed: float | None = None) -> Aim:
        error = self._aim_error * (1.0 + min(1.0, hand.path.speed / _GETTING_AWAY))
        return self._astray(hand, aim, error, self.rhythm.top_speed if top_speed is None else top_speed)

    def _astray(self, hand: Hand, aim: Aim, error: float, top_speed: float) -> Aim:
        astray = tan(self._stray * error) * abs(aim.x - hand.ball.x)
        power = min(min(aim.power, self._level.power), power_for(hand, top_speed))
        return Aim(aim.x, aim.y + astray, power, aim.bank)
