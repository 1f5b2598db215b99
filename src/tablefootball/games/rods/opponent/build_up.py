"""The guessing game of the rods that pass: which way, which lane, and when."""

from collections.abc import Callable
from math import copysign
from random import Random

from tablefootball.core.maths import GRAVITY
from tablefootball.games.rods.opponent.aiming import Aiming, Sighted
from tablefootball.games.rods.opponent.clock import Clock
from tablefootball.games.rods.opponent.dribbling import SETTLED, is_slipping, roll_speed
from tablefootball.games.rods.opponent.habits import soft_best
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.side_wall import lies_at_the_wall, may_touch_the_wall
from tablefootball.games.rods.strokes.hand import Hand, Stroke
from tablefootball.games.rods.strokes.passing import transfer_and_pass
from tablefootball.games.rods.strokes.shot import is_kickable_soon, kick
from tablefootball.games.rods.strokes.sideways import plan_transfer, play_tap
from tablefootball.games.rods.strokes.tic_tac import tic_tac, wall_pass
from tablefootball.games.rods.table.layout import KEEPER, MIDFIELD

_WORTH_A_PASS = 0.7
_WORTH_A_TRY = 0.55  # a pass that is worth less is not played while there is time for another
_WAY_SOFTNESS = 0.08
# Of the pitch: how far into the next figure's reach it may send a ball.
_ROLLS_ON = (0.2, 0.35, 0.5, 0.65, 0.8)
_HASTE = 1.0  # of a lane's worth, given up for each metre that the ball must go
_OFF_THE_WALL = 0.06  # metres; from any nearer, a pass is hard to do anything with
_SLOWED = 0.06  # m/s to which it follows that ball
_WAITS = 0.1  # seconds, after that, for a lane
_KICKING = 30.0  # degrees; a rod that is sent so far forwards is swung at the ball
_TIC_TACS = (3, 5)  # the fewest and the most taps


class BuildUp:
    """One possession of a rod behind the 3-rod."""

    def __init__(self, hand: Hand, level: Level, chance: Random, aiming: Aiming, clock: Clock) -> None:
        self._hand, self._level, self._chance, self._aiming, self._clock = hand, level, chance, aiming, clock
        self._worth = 0.0  # of the pass last sighted
        self.is_barred = False  # the next rod may not catch the kick that is under way

    def sight(self) -> Sighted:
        """A kick that waits for a lane takes any room at all as its cue."""
        self._worth, aim = self._aiming.to_next_rod(self._hand)
        return float(self._worth > _WORTH_A_PASS), aim

    def must_work_free(self) -> bool:
        """On the 5-rod, where a ball that no figure gets round cannot be tapped off the wall."""
        hand = self._hand
        may_work = hand.layout.role == MIDFIELD and not (self._clock.is_walled and may_touch_the_wall(hand))
        return may_work and lies_at_the_wall(hand) and not plan_transfer(hand, 1, True)

    def pass_on(self) -> Stroke:
        hand, seen = self._hand, self._aiming.seen
        owes_transfer = seen.rules.restricts_passes or (seen.possession and seen.possession.must_transfer)
        if hand.layout.role == KEEPER or (not owes_transfer and is_kickable_soon(hand) and self.sight()[0]):
            return kick(hand, self.sight)
        return self._unless_hopeless(self._transfer_and_pass(), self._has_missed_the_tap)

    def _transfer_and_pass(self) -> Stroke:
        hand, level = self._hand, self._level
        if self._clock.has_no_wall_left:
            return transfer_and_pass(hand, self.sight, -int(copysign(1, hand.ball.y)))
        by_the_wall = hand.layout.role == MIDFIELD and self._chance.random() < level.wall_passes
        way = hand.ball.y if by_the_wall else self._way()
        slowly = hand.layout.role == MIDFIELD and not by_the_wall and self._clock.is_patient
        if slowly and self._chance.random() > level.quick_passes:
            return self._roll_and_pass(way)
        return transfer_and_pass(hand, self.sight, int(copysign(1, way)), by_the_wall)

    def pass_at_once(self, unseen_touches: Callable[[], int]) -> Stroke:
        """For a ball that is getting away. A shot from here would mostly come back off their 5-rod."""
        return self._unless_hopeless(
            kick(self._hand, self.sight), lambda _: self._is_worked(unseen_touches())
        )

    def _roll_and_pass(self, way: float) -> Stroke:
        """The next figure follows a slow ball for all to see, and so can the defender."""
        hand = self._hand
        if not (tap := plan_transfer(hand, int(copysign(1, way)))):
            return
        figure = tap.figure + tap.direction
        tap = tap._replace(speed=roll_speed(hand, way))
        yield from play_tap(hand, tap)
        if hand.path.vy * tap.direction > tap.speed / 3:
            slowed = (hand.path.speed - _SLOWED) / (hand.table.rolling_resistance * GRAVITY)
            tell = min(slowed, 2 * self._level.tell)
            yield from kick(hand, self.sight, figure, tell + _WAITS, tell)

    def tic_tac_and_pass(self) -> Stroke:
        hand = self._hand
        yield from tic_tac(hand, -int(copysign(1, hand.ball.y)), self._chance.randint(*_TIC_TACS))
        if not is_slipping(hand):
            yield from wall_pass(hand, self.sight)

    def _way(self) -> float:
        """How far across to send the ball: into the next figure's reach, and before a gap."""
        hand, ways, payoffs = self._hand, [], []
        edge = hand.table.width / 2 - _OFF_THE_WALL
        for direction in (-1, 1):
            if tap := plan_transfer(hand, direction):
                next_figure = hand.layout.offsets[tap.figure + direction]
                to_figure = (next_figure - hand.ball.y) * direction - hand.stop
                for share in _ROLLS_ON:
                    way = max(0.0, to_figure) + share * hand.layout.pitch
                    y = hand.ball.y + direction * way
                    ways.append(direction * way)
                    payoffs.append(self._aiming.straight_pass(hand, y) - _HASTE * way - (abs(y) > edge))
        return soft_best(ways, payoffs, _WAY_SOFTNESS, self._chance) if ways else -hand.ball.y

    def _unless_hopeless(self, stroke: Stroke, is_illegal: Callable[[float], bool]) -> Stroke:
        """It lets the ball run by if no lane has opened, and that is its fake.

        The receiver lifts if the pass `is_illegal`, which is asked with the slide of the swing.
        """
        hand, swung = self._hand, False
        for command in stroke:
            swings = command.angle - hand.rod.angle > _KICKING and command.turn_speed > 0
            may_wait = self._clock.is_patient and not is_slipping(hand)
            if swings and not swung and self._worth < _WORTH_A_TRY and may_wait:
                return
            if swings and not swung:
                swung, self.is_barred = True, is_illegal(command.slide)
            yield command

    def _has_missed_the_tap(self, slide: float) -> bool:
        """Then the figure that stopped the ball is the one that kicks it."""
        hand, held = self._hand, self._aiming.seen.possession
        offsets = hand.layout.offsets
        kicker = min(range(len(offsets)), key=lambda figure: abs(slide + offsets[figure] - hand.ball.y))
        return held is not None and held.restricted and held.mover == (hand.layout.index, kicker)

    def _is_worked(self, touches: int) -> bool:
        """Whether the ball may have stopped, or met a figure more often than by the block that kept it."""
        held = self._aiming.seen.possession
        if held and held.rod == self._hand.layout.index and held.mover:
            touches += 1 + held.restricted
        return touches > 1 or self._hand.path.speed < SETTLED
