"""The 3-rod's guessing game: which move, to which hole, and when."""

from collections.abc import Callable
from itertools import islice
from math import ceil, copysign, log
from random import Random

from tablefootball.core.maths import clamp
from tablefootball.games.rods.opponent.aiming import Aiming, Sighted
from tablefootball.games.rods.opponent.clock import Clock
from tablefootball.games.rods.opponent.dribbling import (
    SETTLED,
    bring_to,
    escape,
    is_slipping,
    roll,
    roll_speed,
    stop,
)
from tablefootball.games.rods.opponent.habits import soft_best
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.rhythm import BALL_TAKES
from tablefootball.games.rods.opponent.scouting import HOLES, Lanes, Move
from tablefootball.games.rods.opponent.side_wall import is_by_the_wall, work_free
from tablefootball.games.rods.strokes.carry import Carry
from tablefootball.games.rods.strokes.footwork import half_mouth
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import Aim, line_up
from tablefootball.games.rods.strokes.lanes import Lane, clearance, goal_line
from tablefootball.games.rods.strokes.shot import AT_REST, blindly, can_snake, is_kickable_soon, kick
from tablefootball.games.rods.strokes.sideways import plan_tap, play_tap
from tablefootball.games.rods.strokes.trap import is_pinned, pin

_ACROSS = [2 * hole / (HOLES - 1) - 1 for hole in range(HOLES)]
_WIDEST = 0.85  # of the half mouth: where the outermost holes are
_WIDE = 0.4  # a shot any steeper than this slope is brought towards the middle first
_SET_AT, _WIDE_AT = 0.3, 0.68  # of the goal's width from the middle: where a pull and an angled shot start
_WORTH_A_SHOT = 0.75
_WORTH_A_GUESS = 0.45  # for a lane that it expects to open; its doubt alone keeps that worth lower
_HOLE_SOFTNESS = 0.06
_MOVE_SOFTNESS = 0.12  # for one that learns at once; a slower one keeps more to what it likes
_HASTE = 0.6  # of a hole's worth, given up for each metre that the ball must go
_POST_RISK = 12.0  # and for each metre from the middle: the ball may roll on past the post
_SHORTEST_MOVE = 0.02  # metres
_SURE = 2.0  # more liking, as a logarithm, for a plain shot at a defence that it can foresee
_WAITS = (0.02, 0.15)  # of its patience: how long it waits for a gap, after its tell
_LOOSE_WAIT = 0.2  # seconds, with a ball that it has not stopped
_GLANCE = 4  # decisions for which it keeps one aim
_LONGEST_WAIT = 1.2  # seconds, for a ball to come to a hole or to rest
_PULL_SHARE = 0.14  # of the table's hardest shot: the most speed that a pull gives the ball
_SNAKE_SPEED = 0.4  # m/s, about
_LONGEST_SNAKE = 0.07  # metres
_INWARDS = 0.9  # share of a specialist's snakes that go towards the middle


class Finishing:
    """One possession of the 3-rod."""

    def __init__(self, hand: Hand, level: Level, chance: Random, aiming: Aiming, clock: Clock) -> None:
        self._hand, self._level, self._chance, self._aiming, self._clock = hand, level, chance, aiming, clock
        self._covered = False  # it has stood over the ball, and found no gap
        self._faked = False

    def attempt(self) -> Stroke:
        hand, level, chooses = self._hand, self._level, self._chooses
        if chooses(level.pulls):
            return self._set_up_and_pull(-hand.layout.forward)  # towards its own handles
        if chooses(level.pushes):
            return self._set_up_and_pull(hand.layout.forward)
        if hand.feet.snakes and chooses(level.snakes):
            return self._set_up_and_snake()
        return self._angled_shot() if chooses(level.angles) else self._attack()

    def _chooses(self, share: float) -> bool:
        return self._chance.random() < share

    def _attack(self) -> Stroke:
        hand, level = self._hand, self._level
        wide = abs(hand.ball.y) > _WIDE * abs(goal_line(hand) - hand.ball.x)
        ready = not wide and is_kickable_soon(hand)
        if ready and abs(hand.path.vy) > SETTLED:
            if self._chooses(level.moving_shots):
                yield from kick(hand, lambda: self._aiming.at_goal(hand), latest=_LOOSE_WAIT)
                return
            yield from stop(hand)
            if is_slipping(hand) or not is_kickable_soon(hand):
                return
        snakes = level.pins if hand.feet.snakes and not wide and hand.path.speed < SETTLED else 0.0
        if ready and not self._covered and self._aiming.at_goal(hand)[0] > level.gap / 2:
            likings: dict[Move, float] = {"snake": snakes, "set": 1 - snakes}
        else:
            pulls = (1 - snakes) * level.moving_shots
            likings = {"snake": snakes, "pull": pulls, "roll": 1 - snakes - pulls}
        move = self._choose(likings)
        if move == "set":
            yield from self._set_shot()
        elif move == "roll":
            yield from self._roll()
        elif move == "snake":
            yield from self._snake(self._lanes("snake"))
        else:
            yield from self._pull(self._lanes("pull"))

    def _choose(self, likings: dict[Move, float]) -> Move:
        """It likes a move the more, the better that is likely to do against this defender."""
        moves = [move for move, liking in likings.items() if liking > 0]
        keenness, sure = self._level.scouting / _MOVE_SOFTNESS, _SURE * self._aiming.rhythm.is_foreseen
        payoffs = [
            log(likings[move])
            + keenness * max(self._worths(move, self._lanes(move)).values(), default=0.0)
            + sure * (move in ("set", "roll"))
            for move in moves
        ]
        return soft_best(moves, payoffs, 1.0, self._chance)

    def _lanes(self, move: Move, direction: int = 0, beyond: float = _SHORTEST_MOVE) -> Lanes:
        """A set shot's fan out from the ball. A move's lanes are straight, from further along."""
        hand = self._hand
        half, goal = half_mouth(hand.table), goal_line(hand)
        x, y = hand.path.at(2 * DECISION)
        holes = {hole: at * _WIDEST * half for hole, at in enumerate(_ACROSS)}
        if move == "set":
            return {hole: Lane((x, y), (goal, at)) for hole, at in holes.items()}
        furthest = _LONGEST_SNAKE if move == "snake" else hand.table.width
        return {
            hole: Lane((x, at), (goal, at))
            for hole, at in holes.items()
            if beyond < ((at - y) * direction if direction else abs(at - y)) < furthest
        }

    def _worths(self, move: Move, lanes: Lanes) -> dict[int, float]:
        speed = self._pull_speed() if move == "pull" else _SNAKE_SPEED if move == "snake" else 0.0
        return self._aiming.worths(self._hand, move, lanes, speed)

    def _pick(self, move: Move, lanes: Lanes) -> int:
        worths, y = self._worths(move, lanes), self._hand.ball.y
        places = {hole: lane.start[1] for hole, lane in lanes.items()}
        payoffs = [worths[hole] - _HASTE * abs(at - y) - _POST_RISK * abs(at) for hole, at in places.items()]
        return soft_best(list(lanes), payoffs, _HOLE_SOFTNESS, self._chance)

    def _ask(self, move: Move, lanes: Lanes, way: float, seconds: float) -> None:
        """Only the holes on the ball's side tell what the defender does about this move."""
        y = self._hand.ball.y
        that_way = {hole: lane for hole, lane in lanes.items() if (lane.start[1] - y) * way > 0}
        self._aiming.ask(self._hand, move, that_way, seconds + BALL_TAKES)

    def _sight_set(self) -> tuple[bool, Aim]:
        """Whether it trusts a lane from here, and its best aim."""
        hand, aiming, lanes = self._hand, self._aiming, self._lanes("set")
        worths = aiming.worths(hand, "set", lanes, hand.path.speed)
        hole = max(worths, key=worths.__getitem__)
        looks_shut = clearance(hand, aiming.rods, lanes[hole]) < 0
        if worths[hole] > (_WORTH_A_GUESS if looks_shut else _WORTH_A_SHOT):
            return True, aiming.through(hand, lanes[hole])
        return False, aiming.hopefully(hand)

    def _set_shot(self, whatever_it_sees: bool = False) -> Stroke:
        """Stands wound back for all to see, and then shoots when a gap is likely. Or it thinks again."""
        hand, level = self._hand, self._level
        longest = level.tell + self._chance.uniform(*_WAITS) * level.patience
        for glance in range(ceil(longest / DECISION / _GLANCE) + 1):
            trusts, aim = self._sight_set()
            if shown := glance * _GLANCE * DECISION >= level.tell:
                self._aiming.ask(hand, "set", self._lanes("set"), BALL_TAKES)
            if (shown and trusts) or is_slipping(hand):
                break
            for _ in range(_GLANCE):
                yield line_up(hand, aim).command
        if trusts or whatever_it_sees or not self._clock.is_patient or is_slipping(hand):
            yield from kick(hand, blindly(lambda: aim))
        self._covered = True

    def _roll(self) -> Stroke:
        """Gently to where the goal is open, unless the defence follows."""
        hand, lanes = self._hand, self._lanes("roll")
        hole = self._pick("roll", lanes)
        way = lanes[hole].start[1] - hand.ball.y
        seconds = 1.5 * abs(way) / roll_speed(hand, way) + self._level.tell
        self._aiming.ask(hand, "roll", {hole: lanes[hole]}, seconds)
        yield from roll(hand, way, or_off_the_wall=self._covered)
        if is_by_the_wall(hand) and self._clock.is_patient:
            yield from work_free(hand)
        elif is_by_the_wall(hand):  # it would not come away
            yield from kick(hand, lambda: self._aiming.at_goal(hand))
        elif not self._sight_set()[0] and self._chooses(self._level.second_moves):
            yield from self._pull(self._lanes("pull"))
        else:
            yield from self._set_shot()

    def _pull_speed(self) -> float:
        return min(_PULL_SHARE * self._hand.feet.shot_speed, self._level.pull_speed)

    def _pull(self, lanes: Lanes, may_fake: bool = True) -> Stroke:
        """Stands beside the ball, which shows the way, then sends it across and shoots it at one hole."""
        hand, level = self._hand, self._level
        speed = self._chance.uniform(0.85, 1.25) * self._pull_speed()
        lane = lanes[self._pick("pull", lanes)] if lanes else None
        way = lane.start[1] - hand.ball.y if lane else 0.0
        direction = int(copysign(1, way))
        if not (lane and (tap := plan_tap(hand, direction, speed, max(abs(way), 0.05)))):
            yield from self._set_shot(whatever_it_sees=True)
            return
        aim = self._aim_for(lane)
        tell = level.tell * (hand.path.speed < AT_REST and not self._faked)
        self._ask("pull", lanes, way, tell + abs(way) / speed + BALL_TAKES)
        yield from play_tap(hand, tap, tell)
        if may_fake and not self._faked and self._clock.is_patient and self._chooses(level.fakes):
            self._faked = True
            yield from self._break_off()
            return

        def sight() -> Sighted:
            return float((hand.soon(3 * DECISION)[1] - lane.start[1]) * direction > 0), aim()

        if hand.path.vy * direction > AT_REST:
            yield from kick(hand, sight, None, min(_LONGEST_WAIT, 2 * abs(way) / speed + BALL_TAKES))

    def _aim_for(self, lane: Lane) -> Callable[[], Aim]:
        """Along this lane, unless it has seen the lane shut since it chose it."""
        hand, aiming = self._hand, self._aiming
        was_open = clearance(hand, aiming.rods, lane) > 0

        def aim() -> Aim:
            has_shut = was_open and clearance(hand, aiming.rods, lane) < 0
            return aiming.at_goal(hand)[1] if has_shut else aiming.through(hand, lane)

        return aim

    def _break_off(self) -> Stroke:
        """The fake: it fetches back the ball that it has sent on its way, and sees what the defence did."""
        carry = Carry(self._hand)
        for command in islice(carry.follow(), ceil(_LONGEST_WAIT / DECISION)):
            if carry.is_settled:
                return
            yield command

    def _snake(self, lanes: Lanes) -> Stroke:
        hand, held = self._hand, self._chance.uniform(0.15, 0.5)
        if not lanes:
            yield from self._roll()
            return
        for command in islice(pin(hand), ceil(2 * _LONGEST_WAIT / DECISION)):
            held -= DECISION * is_pinned(hand)
            if held < 0 and can_snake(hand):
                lane = lanes[self._pick("snake", lanes)]
                way = lane.start[1] - hand.ball.y
                self._ask("snake", lanes, way, abs(way) / _SNAKE_SPEED)
                carry = Carry(hand)
                carry.move(way)
                yield from carry.strike(self._aim_for(lane))
                return
            yield command

    def _set_up_and_snake(self) -> Stroke:
        hand = self._hand
        yield from bring_to(hand, clamp(hand.path.rest()[1] / hand.table.goal_width, -_SET_AT, _SET_AT))
        for _ in range(ceil(_LONGEST_WAIT / DECISION)):
            if hand.path.speed < AT_REST or escape(hand):
                break
            yield hand.stay()
        if abs(hand.ball.y) > hand.table.goal_width / 2:
            yield from self._attack()
        else:
            inwards = -int(copysign(1, hand.ball.y))
            direction = inwards if self._chooses(_INWARDS) else -inwards
            yield from self._snake(self._lanes("snake", direction))

    def _set_up_and_pull(self, direction: int) -> Stroke:
        """A specialist takes the ball right across the middle."""
        yield from bring_to(self._hand, -direction * _SET_AT)
        beyond = max(_SHORTEST_MOVE, -self._hand.ball.y * direction)
        yield from self._pull(self._lanes("pull", direction, beyond), may_fake=False)

    def _angled_shot(self) -> Stroke:
        hand = self._hand
        yield from bring_to(hand, copysign(_WIDE_AT, hand.ball.y))
        near = abs(hand.ball.y) < hand.table.goal_width
        yield from self._set_shot(whatever_it_sees=True) if near else self._attack()
