"""The taps, the waiting and the swing that play a pass by its lane."""

from collections.abc import Callable
from math import dist, sqrt

from tablefootball.core.maths import GRAVITY, Vec2
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import line_up, plan_swing, swing_through
from tablefootball.games.rods.strokes.lane_pass import MARGIN, ROLLING, SPOT, SWING, Duty, Lane
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.rehearsal import can_rehearse
from tablefootball.games.rods.strokes.rescue import off_the_wall, rescue
from tablefootball.games.rods.strokes.shot import AT_REST, is_away, is_kickable_soon, shoot, tee_up
from tablefootball.games.rods.strokes.sideways import (
    Tap,
    plan_tap,
    plan_transfer,
)
from tablefootball.games.rods.strokes.trap import catch
from tablefootball.games.rods.strokes.true_tap import true_tap
from tablefootball.games.rods.table.layout import KEEPER

_TOUCH = 3 * DECISION  # that a tap lasts
_WINDING_BACK = 0.09  # seconds
_HELD_FOR = 1.0  # seconds
_LINING_UP = 0.13
_LET_RUN = 0.3  # of the pitch, between the taps of a held ball
_SLOWEST_TAP = 0.33  # m/s
_FASTEST_HELD = 0.5  # a faster ball is hard to turn back
_OUTWARDS = 3.0  # m/s of a tap to the wing, for each metre that it has to go
_TAP_TAKES = 0.2  # seconds
# Of the reach: from where a ball is too far out for more taps than it needs, and from where it is stopped.
_FAR_OUT, _EDGE = 0.6, 0.8
_GIVES_UP = 4.0  # seconds after the word, when the ball is only kicked away
_STUCK = 4.0  # times as soon, while nothing moves it


class LanePass:
    def __init__(self, hand: Hand, lane: Lane, duty: Callable[[], Duty]) -> None:
        self._hand, self._lane, self._wish, self._duty = hand, lane, lane.wish, duty
        table, layout = hand.table, hand.layout
        self._furthest_tap = layout.outermost - hand.feet.lane - MARGIN  # that a figure gets round
        build = table.build
        sliding = (
            layout.pitch - hand.feet.lane
        ) / build.slide_speed + build.slide_speed / build.slide_acceleration
        self._getting_there = sliding + _WINDING_BACK  # from a tap, until the next figure is behind the ball
        self.struck_at: float | None = None  # the y on the next rod, once the swing has begun
        self._tapping: Tap | None = None
        self._clear_of = hand.ball.y, hand.ball.y  # the run of the last tap
        self._poised = self._has_tapped = False

    def way(self) -> tuple[Vec2, ...]:
        return self._lane.way(self._strike_point())

    def play(self) -> Stroke:
        hand, since_word = self._hand, 0.0
        while hand.reaches and not is_away(hand) and since_word < _GIVES_UP:
            if not self._wish().goes:  # once the word is given, the pass stays the one that the guide showed
                self._lane.note_wing()
            played, was = 0, hand.ball[:2]
            for command in self._next_move():
                played += 1
                yield hand.once_braked(command)
            if not played:
                yield hand.stay()
            is_stuck = hand.path.speed < AT_REST and dist(was, hand.ball[:2]) < MARGIN
            since_word += max(1, played) * DECISION * self._wish().goes * (_STUCK if is_stuck else 1.0)
        yield from shoot(hand, lambda: self._lane.aim(hand.path.at(SWING)))

    @property
    def _held(self) -> bool:
        """The first tap is the same whether or not the word has come."""
        return self._has_tapped and not self._wish().goes

    # The plan

    def _tap(self, duty: Duty) -> Tap | None:
        """The tap that leads to a pass, or keeps a held ball going."""
        hand, wing, wish = self._hand, self._lane.wing, self._wish()
        y, coming_out = hand.ball.y * wing, hand.path.vy * wing > ROLLING
        if self._lane.from_the_spot or (self._lane.on_wing and self._held):
            to_go = max(self._lane.spot - y, SPOT)
            carries = 1.4 * sqrt(2 * hand.table.rolling_resistance * GRAVITY * to_go)
            brisk = _OUTWARDS * to_go if wish.goes else min(_OUTWARDS * to_go, _FASTEST_HELD)
            speed = max(_SLOWEST_TAP, carries, brisk, hand.path.vy * wing + 0.2)
            outwards = None
            if y < self._lane.spot - hand.feet.lane and not (
                coming_out and not wish.goes and self._lane.on_wing
            ):
                outwards = plan_tap(hand, wing, speed, to_go, to_neighbour=True)
                if not outwards and (outwards := plan_tap(hand, wing, speed, to_go)):
                    is_transfer = duty.mover not in (None, outwards.figure)
                    outwards = outwards if is_transfer or not duty.transfer else None
            if outwards or hand.path.vy * wing < -2 * ROLLING:
                return outwards
            return plan_transfer(hand, -wing)
        rolls = abs(hand.path.vy) > ROLLING
        way = (-1 if hand.path.vy > 0 else 1) if rolls else wish.side or -wing
        return plan_transfer(hand, way, either_way=True)

    def _strike_point(self) -> Vec2:
        """By trying the taps that are still to come in the mind's eye."""
        hand, duty = self._hand, self._duty()
        ball = hand.ball.x, hand.ball.y
        if not self._tapping and (strike := self._lane.strike(hand.path, duty, self._clear_of)):
            return strike.at if strike.seconds > SWING or self._poised else hand.path.at(_LINING_UP)
        if self._lane.from_the_spot:
            return ball[0], self._lane.wing * self._lane.spot
        if tap := self._tapping or self._tap(duty):
            tapped = BallPath(hand.table, self._lane.rolling(ball, 0.0, tap.direction * tap.speed))
            set_up = duty._replace(mover=tap.figure)
            if strike := self._lane.strike(
                tapped, set_up, self._run_of(tap, _TOUCH), least_ahead=-hand.reach
            ):
                return strike.at
        return ball

    def _run_of(self, tap: Tap, after: float = 0.0) -> Vec2:
        """From where the ball is tapped to where the next figure is sure to be behind it."""
        y = self._hand.ball.y
        return y, y + tap.direction * tap.speed * (after + self._getting_there)

    # The moves

    def _next_move(self) -> Stroke:
        hand, duty, goes = self._hand, self._duty(), self._wish().goes
        strike = self._lane.strike(hand.path, duty, self._clear_of)
        if goes and not strike and self._is_escaping():
            self._lane.hurried = True  # the ball would not last to the wall, so it is brushed from here
            strike = self._lane.strike(hand.path, duty, self._clear_of)
        if hand.layout.role == KEEPER:
            yield from self._follow(hand.figure_for(hand.ball.y)) if is_kickable_soon(hand) else tee_up(hand)
        elif self._held and hand.soon(2 * _TAP_TAKES)[0] > _FAR_OUT * hand.reach:
            yield hand.lift(hand.rod.slide) if hand.path.speed < AT_REST else catch(hand, 1)
        elif strike and (goes or self._rolls_on() or abs(hand.path.vy) < 2 * ROLLING):
            yield from self._follow(strike.figure)
        elif not goes and self._rolls_on():
            yield hand.stay()
        else:
            yield from self._work_the_ball(duty)

    def _work_the_ball(self, duty: Duty) -> Stroke:
        hand = self._hand
        if abs(hand.soon(_TAP_TAKES)[0]) > _EDGE * hand.reach and abs(hand.onward) > AT_REST:
            yield catch(hand, 1 if hand.onward > 0 else -1)
        elif tap := self._tap(duty):
            self._tapping, self._poised = tap, False
            ahead = hand.feet.easy_spot if self._held else (hand.feet.easy_spot + hand.feet.best_kick) / 2
            was_safe = not self._is_escaping()
            for command in true_tap(hand, tap, ahead, self._seconds_to_strike(tap)):
                if was_safe and self._is_escaping() and not command.slide_speed:
                    self._tapping = None
                    return
                yield command
            self._tapping, self._clear_of, self._has_tapped = None, self._run_of(tap), True
        elif hand.path.speed >= AT_REST:
            yield self._leave_alone()
        elif abs(hand.ball.y) > self._furthest_tap:
            yield from off_the_wall(hand, duty.spares_a_wall)
        else:
            yield from rescue(hand)

    def _is_escaping(self) -> bool:
        hand = self._hand
        return hand.ahead > _FAR_OUT * hand.reach and hand.onward > AT_REST

    def _seconds_to_strike(self, tap: Tap) -> float:
        """Roughly. The ball keeps its drift through later taps, so it is given no more than it needs."""
        hand = self._hand
        if self._held or (not self._wish().goes and hand.ahead > hand.feet.easy_spot - MARGIN):
            return _HELD_FOR
        to_spot = self._lane.spot - hand.ball.y * self._lane.wing
        if self._lane.from_the_spot and tap.direction == self._lane.wing:
            return max(to_spot / tap.speed, self._getting_there) + SWING
        reach = hand.layout.offsets[tap.figure + tap.direction] * tap.direction - hand.stop
        to_figure = max((reach - hand.ball.y * tap.direction) / tap.speed, self._getting_there) + SWING
        return to_figure + _HELD_FOR / 2 * (self._lane.from_the_spot or hand.ahead > hand.feet.nearest_kick)

    def _leave_alone(self) -> RodCommand:
        """Until the ball is where a figure can get at it. One that stays by the wall is stopped there."""
        hand = self._hand
        if abs(hand.path.rest()[1]) > self._furthest_tap and abs(hand.onward) > AT_REST:
            return catch(hand, 1 if hand.onward > 0 else -1)
        return hand.lift(hand.rod.slide)

    def _rolls_on(self) -> bool:
        """Whether a held ball is left alone a little longer."""
        hand = self._hand
        if abs(hand.path.vy) < 2 * ROLLING:
            return False
        way = 1 if hand.path.vy > 0 else -1
        if hand.soon(_TAP_TAKES)[1] * way > self._furthest_tap + MARGIN:
            return False
        if self._lane.on_wing or self._lane.from_the_spot:
            return way == self._lane.wing
        beyond = hand.ball.y * way - self._clear_of[0] * way > _LET_RUN * hand.layout.pitch
        return not (beyond and plan_transfer(hand, -way))

    def _follow(self, figure: int) -> Stroke:
        """Poised behind the ball for a decision, or else the swing."""
        hand, duty = self._hand, self._duty()
        aim = self._lane.aim(hand.path.at(SWING))
        stance = line_up(hand, aim, figure)
        strike = self._lane.strike(hand.path, duty, self._clear_of)
        self._poised = stance.ready
        is_time = self._wish().goes and (hand.layout.role == KEEPER or (strike and strike.seconds <= SWING))
        if is_time and stance.ready and can_rehearse(hand):
            if swing := plan_swing(hand, aim, figure):
                self.struck_at = self.way()[-1][1]
                yield from swing_through(hand, swing)
                return
            if hand.path.speed < AT_REST:
                yield from rescue(hand)
                return
        yield stance.command
