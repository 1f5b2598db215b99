"""Taking the ball along the rod to a mark, and striking it there: the pull, the push and the snake.

A free ball is pushed and stopped with the side of a foot. A pinned one is rolled and stopped under the toe.
"""

from collections.abc import Callable
from itertools import islice
from math import ceil, copysign, sqrt

from tablefootball.core.maths import clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.physics.ball import SLIP_GAIN
from tablefootball.games.rods.strokes.footwork import half_mouth
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import Aim, line_up, plan_swing, seconds_to_touch, swing_through
from tablefootball.games.rods.strokes.rehearsal import can_rehearse, renew_allowance
from tablefootball.games.rods.strokes.shot import AT_REST, can_snake, shoot

_ROUND_THE_BALL = 1.6  # lanes that a foot slides to get round the ball
_STEP_OVER = 55.0  # and degrees that it turns, each way
_OFF_THE_PIN = 1.45  # times as long, to get from the top of the ball to behind it
_FASTEST = 0.9  # m/s
_SHARE_OF_SHOT = 0.3  # a ball that crosses any faster cannot be struck straight
_NEAR = 0.009  # metres; a ball this near the mark is left where it is
_NEAR_PINNED = 0.004
_LAGGING = 0.7  # of the speed wanted; a slower ball gets another touch
_STAND_OFF = 0.003
_SPIN_KEPT = 0.3  # by a ball that meets the side of a foot
_FOR_THE_SKID = 1.1  # a pushed ball slows as it begins to roll
_STEEPEST_DRIFT = 0.25
_SIDE_ON = 8.0  # degrees from the best angle for a push
_CLEAR = 5.0  # degrees by which a foot steps over the ball
_ROLLING, _SLOWEST = 0.1, 0.005  # m/s
_TO_STOP_IT = 1.3  # times as long as to get behind it
_HOVER, _PRESS = 2.0, 4.0  # degrees off the ball, and beyond the touch
_DIP = 0.5  # degrees
_TOE_EDGE = 0.004  # metres beyond its flat at which a toe still holds the ball
_FAR_OUT = 0.7  # of the reach; from here on, the side of a foot would push the ball further out
_SLOWEST_SNAKE = 2000.0  # degrees/s; any slower, and the swing would end before the foot is round
_PATIENCE = 0.6  # seconds


def side_on_top(hand: Hand) -> int:
    """1 if a foot is over a ball that a front pin would hold, -1 likewise for a back pin, and else 0."""
    side = 1 if hand.angle > 0 else -1
    above = (hand.angle - hand.feet.blocked(hand.ahead)[side > 0]) * side > -_PRESS
    over = abs(hand.beside(hand.ball.y, hand.rod.slide)) < hand.feet.lane / 2
    return side * (above and over and hand.feet.pins(hand.ahead, side, margin=0.0))


class Carry:
    """Whoever holds it moves `mark`. The ball trails that by the time that a foot needs to get round it."""

    def __init__(self, hand: Hand) -> None:
        self.hand, self.pin_side, self.start = hand, side_on_top(hand), hand.ball.y
        self.mark = self.start
        feet, build = hand.feet, hand.table.build
        self._figure = hand.figure_for(self.start)
        # Outwards, as far as this figure can go and still get round the ball.
        end = (
            abs(hand.layout.offsets[self._figure])
            + hand.stop
            - feet.lane * (0.5 if self.pin_side else 1.0)
            - _NEAR
        )
        self._furthest = max(abs(self.start), half_mouth(hand.table), end)
        self._handing_over: float | None = None  # the slide at which the next figure is over a pinned ball
        self._moved = 0.0  # the mark, since the last decision
        stepping = 2 * sqrt(_ROUND_THE_BALL * feet.lane / build.slide_acceleration)
        self._stepping = stepping + 2 * feet.swing_seconds(_STEP_OVER, feet.top_turn) + DECISION
        if self.pin_side and not can_snake(hand):
            self._stepping *= _OFF_THE_PIN
        self._changing = hand.layout.pitch / build.slide_speed + build.slide_speed / build.slide_acceleration
        self._fastest = min(_FASTEST, _SHARE_OF_SHOT * feet.shot_speed)

    @property
    def is_settled(self) -> bool:
        return abs(self.mark - self.hand.ball.y) < _NEAR and self.hand.path.speed < 2 * AT_REST

    @property
    def is_stranded(self) -> bool:
        """The ball is wanted elsewhere, but can be neither pushed nor dragged from where it lies."""
        hand, gap = self.hand, self.mark - self.hand.ball.y
        is_loose = not (self.pin_side or hand.feet.pins(hand.ahead, 1))
        return is_loose and abs(gap) >= _NEAR and self._is_out_of_touch(gap)

    @property
    def _trail(self) -> float:
        """Longer where the rod must cross over, to bring another figure to the mark."""
        hand = self.hand
        beyond = abs(self.mark - hand.layout.offsets[self._figure]) > hand.stop
        return max(self._stepping, self._changing) if beyond else self._stepping

    def move(self, by: float) -> None:
        self._moved += by
        self.mark = clamp(self.mark + by, -self._furthest, self._furthest)

    def follow(self) -> Stroke:
        """Until the ball is out of hand."""
        while command := self._next():
            yield command

    def strike(self, aim: Callable[[], Aim]) -> Stroke:
        """As the ball gets to the mark."""
        hand = self.hand
        if self._runs_out_of_travel() or self._cuts_far_back(aim()):
            for step in islice(self.follow(), ceil(_PATIENCE / DECISION)):
                if self._pace() < _ROLLING and abs(self.mark - hand.ball.y) < 1.5 * _NEAR:
                    break
                yield step
        for _ in range(ceil(_PATIENCE / DECISION)):
            renew_allowance(hand)
            over_the_top = self.pin_side > 0 and can_snake(hand)
            if over_the_top:
                seconds = seconds_to_touch(hand, self._for_a_snake(aim()), 360.0) + DECISION / 2
                due = self._is_due(seconds) and not self._outruns_the_rod(seconds)
            elif self.pin_side:  # if the foot would be late, it stops the ball first
                due = abs(hand.soon(self._trail)[1] - self.mark) < 1.5 * _NEAR
            else:
                due = self._is_due(self._trail + DECISION / 2)
            if due or not (command := self._next(striking=True)):
                break
            yield command
        if self.pin_side > 0 and can_snake(hand):
            if hand.rod.turn_rate > 1 or abs(hand.angle - hand.feet.blocked(hand.ahead)[1]) > _DIP:
                # The referee would count the turn that lifted the foot as part of the snake. A dip ends it.
                yield hand.to(hand.slide_for(hand.soon(DECISION)[1]), hand.angle - _DIP)
            figure = hand.figure_for(hand.ball.y)
            if swing := plan_swing(hand, self._for_a_snake(aim()), figure, over_the_top=True):
                yield from swing_through(hand, swing, to_the_end=True)
                return
        for _ in range(ceil(2 * self._trail / DECISION)):
            beyond = (hand.ball.y - self.mark) * hand.path.vy > 0
            stance = line_up(hand, aim())
            seconds = seconds_to_touch(hand, aim(), 0.0) + DECISION / 2
            due = stance.ready and (beyond or self._is_due(seconds))
            if due and can_rehearse(hand) and (swing := plan_swing(hand, aim(), stance.figure)):
                yield from swing_through(hand, swing)
                return
            yield stance.command
        yield from shoot(hand, aim)

    def _for_a_snake(self, aim: Aim) -> Aim:
        return aim._replace(power=max(aim.power, _SLOWEST_SNAKE / self.hand.feet.top_turn))

    def _pace(self) -> float:
        return abs(self.hand.path.vy)

    def _runs_out_of_travel(self) -> bool:
        """Whether the ball is going where its figure cannot strike it. It is then stopped first."""
        hand = self.hand
        offset = hand.layout.offsets[self._figure]
        furthest = max(abs(y - offset) for y in (self.mark, hand.soon(self._stepping)[1]))
        return furthest > hand.stop - hand.feet.flat - _NEAR_PINNED

    def _cuts_far_back(self, aim: Aim) -> bool:
        """Against the ball's own run, which no kick does truly."""
        hand = self.hand
        return self._pace() > _ROLLING and (self.mark - aim.y) * copysign(1.0, hand.path.vy) > hand.feet.lane

    def _outruns_the_rod(self, seconds: float) -> bool:
        """Whether in this time the ball rolls to where the figure over it has no room left to aim."""
        hand = self.hand
        offset = hand.layout.offsets[hand.figure_for(hand.ball.y)]
        beyond = (hand.soon(seconds)[1] - offset) * copysign(1.0, hand.path.vy) - hand.stop
        return self._pace() > _ROLLING and beyond > -hand.feet.lane / 2

    def _is_due(self, seconds: float) -> bool:
        """Whether the ball is at the mark, or will have got there in this time."""
        now, then = self.mark - self.hand.ball.y, self.mark - self.hand.soon(seconds)[1]
        return now * then <= 0 or (abs(now) < _NEAR and abs(then) > abs(now) - _NEAR / 4)

    def _next(self, striking: bool = False) -> RodCommand | None:
        hand = self.hand
        if not hand.reaches:
            return None
        if self.pin_side and not hand.feet.pins(hand.ahead, self.pin_side, margin=0.0):
            self.pin_side = 0
        elif hand.ahead > _FAR_OUT * hand.reach and hand.feet.pins(hand.ahead, 1):
            self.pin_side = 1
        gap = self.mark - hand.ball.y
        if not self.pin_side and abs(gap) >= _NEAR and self._is_out_of_touch(gap):
            if hand.feet.pins(hand.ahead, 1):
                self.pin_side, self._figure = 1, hand.figure_for(hand.ball.y)
            elif striking:
                return None
        wanted = clamp(gap / self._trail, -self._fastest, self._fastest)
        going_on = striking or self._moved / DECISION * copysign(1.0, gap) > _LAGGING * self._pace()
        self._moved = 0.0
        return self._roll(gap, wanted) if self.pin_side else self._dribble(gap, wanted, going_on)

    def _is_out_of_touch(self, gap: float) -> bool:
        """By a wall, or between the travels of two figures, no foot gets to the side of a still ball."""
        hand = self.hand
        stance = hand.ball.y - copysign(hand.feet.lane, gap)
        return hand.path.speed < AT_REST and abs(hand.beside(stance, hand.slide_for(stance))) > _STAND_OFF / 3

    def _dribble(self, gap: float, wanted: float, going_on: bool) -> RodCommand | None:
        hand = self.hand
        speed = (hand.soon(self._trail)[1] - hand.ball.y) / self._trail
        way = int(copysign(1, gap))
        if abs(gap) < _NEAR:
            if abs(self.mark - hand.path.rest()[1]) < _NEAR and abs(speed) < 2 * AT_REST:
                return hand.stay()
            return self._touch(-int(copysign(1, speed)), 0.0, self.mark if speed * gap > 0 else None)
        beyond = (hand.rod.slide + hand.layout.offsets[self._figure] - hand.ball.y) * way > 0
        if speed / wanted < _LAGGING * (0.5 if beyond and not going_on else 1.0):
            return self._touch(way, abs(wanted))
        if not beyond and (going_on or speed * _TO_STOP_IT * self._trail / gap < 1):
            return self._touch(way, None)
        return self._touch(-way, 0.0, self.mark)

    def _touch(self, way: int, speed: float | None, at: float | None = None) -> RodCommand | None:
        """Sends the ball this way at this speed, once it is `at` that y. With no speed, only stays by it."""
        hand, feet = self.hand, self.hand.feet
        if not (side_on := feet.side_on(hand.soon(2 * DECISION)[0], self._drift(way, speed or 0.0))):
            return None
        angle, touch, _ = side_on
        slide = self._stance(way, at)
        room = (hand.ball.y - hand.rod.slide - hand.layout.offsets[self._figure]) * way
        if abs(hand.angle - angle) > _SIDE_ON or not touch - _STAND_OFF < room < 3 * feet.lane:
            return self._step(slide, angle, way)
        if room < feet.lane + _STAND_OFF / 3:
            angle = hand.angle  # a foot that turns against the ball drags it off its line
        if speed is None:
            behind = hand.soon(DECISION)[1] - way * (feet.lane + _STAND_OFF)
            return self._keep_up(hand.slide_for(behind, self._figure), angle)
        # As fast as still leaves a decision in which to get to the speed of the push.
        push, spare = self._push(way, speed), room - feet.lane - _STAND_OFF
        closing = hand.ball.vy * way + spare / (2 * DECISION)
        if spare < max(_STAND_OFF, (push - hand.ball.vy * way) * DECISION):
            return hand.to(copysign(hand.stop, push * way), angle, max(_SLOWEST, abs(push)))
        if at is None:
            return hand.to(way * hand.stop, angle, max(_SLOWEST, push, closing))
        slide = hand.slide_for(at - way * feet.lane, self._figure)
        return hand.to(slide, angle, max(_SLOWEST, closing) if (slide - hand.rod.slide) * way > 0 else 0.0)

    def _stance(self, way: int, at: float | None) -> float:
        """The slide for a touch, allowing for the time to get there. Another figure takes over if it must."""
        hand, push = self.hand, self.hand.table.build.slide_acceleration
        beside = way * (hand.feet.lane + _STAND_OFF)
        if abs(hand.ball.y - beside - hand.layout.offsets[self._figure]) > hand.stop + _STAND_OFF:
            self._figure = hand.figure_for(hand.ball.y - beside)
        slide = hand.slide_for(hand.ball.y - beside, self._figure)
        for _ in range(2):
            to_go = slide - hand.rod.slide
            rate = hand.rod.slide_rate * copysign(1.0, to_go)
            seconds = (2 * sqrt(push * abs(to_go) + rate**2 / 2) - rate) / push
            ys = (hand.soon(seconds + 1.5 * DECISION)[1], hand.ball.y, hand.ball.y if at is None else at)
            slide = hand.slide_for(way * min(way * y for y in ys) - beside, self._figure)
        return slide

    def _step(self, slide: float, angle: float, way: int) -> RodCommand:
        """Over the ball, and down beside it only once the rod's own momentum cannot take it into the ball."""
        hand, rod = self.hand, self.hand.rod
        braked = rod.slide + rod.slide_rate * abs(rod.slide_rate) / 2 / hand.table.build.slide_acceleration
        slides = [at + hand.layout.offsets[self._figure] for at in (rod.slide, braked, slide)]
        rooms = [(hand.soon(seconds)[1] - at) * way for at in slides for seconds in (0.0, DECISION)]
        if hand.feet.lane <= min(rooms) and max(rooms) < hand.layout.pitch - hand.feet.lane:
            return hand.to(slide, angle)
        behind, in_front = hand.feet.blocked(hand.ahead)
        forwards = hand.angle > (behind + in_front) / 2 - _SIDE_ON or behind - _CLEAR < -hand.feet.furthest
        return hand.approach(slide, in_front + _CLEAR if forwards else behind - _CLEAR)

    def _drift(self, way: int, speed: float) -> float:
        """Each push brings the ball towards a good place for the kick, and at once if it is too far back."""
        hand, feet = self.hand, self.hand.feet
        change = max(_ROLLING, speed - hand.ball.vy * way)
        too_far_back = hand.ahead < feet.nearest_kick + _STAND_OFF
        seconds = self._trail * (1 if too_far_back else 3)
        if speed:  # it keeps its drift for the whole run, and a run from the wing is surely to the goal
            run = max((self.mark - hand.ball.y) * way, -hand.ball.y * way)
            seconds = max(seconds, run / speed)
        onward = (feet.easy_spot - hand.ahead) / seconds if speed else 0.0
        steepest = _STEEPEST_DRIFT * (2 if too_far_back else 1)
        return clamp((onward - hand.onward) / change, -steepest, steepest)

    def _push(self, way: int, speed: float) -> float:
        """The foot's speed that gives the ball this one. To stop it, the foot gives way."""
        hand = self.hand
        before, skidding = hand.ball.vy * way, 1 - 1 / SLIP_GAIN
        spin = hand.path.vy * way - before * skidding
        after = speed * _FOR_THE_SKID if speed else -spin * _SPIN_KEPT / skidding
        return before + (after - before) / (1 + hand.table.figure.restitution)

    def _roll(self, gap: float, wanted: float) -> RodCommand:
        hand, side = self.hand, self.pin_side
        speed, hold = hand.path.vy, hand.feet.flat + _TOE_EDGE
        top = hand.feet.blocked(hand.ahead)[side > 0]
        wanted = clamp(wanted, -1.3 * hold / DECISION, 1.3 * hold / DECISION)
        beside = hand.beside(hand.ball.y, hand.rod.slide)
        if abs(gap) > _NEAR_PINNED and hand.rod.slide * copysign(1.0, gap) > hand.stop - _NEAR_PINNED:
            # At the bumper the next figure takes over, from above if it reaches and else from the side.
            self._figure = hand.figure_for(hand.ball.y + copysign(2 * _NEAR, gap))
            slide = hand.slide_for(hand.ball.y, self._figure)
            if abs(slide - hand.rod.slide) > hand.feet.lane:
                self.pin_side *= abs(hand.beside(hand.ball.y, slide)) < _NEAR_PINNED
                self._handing_over = slide
        if self._handing_over is not None:
            if abs(hand.rod.slide - self._handing_over) > hand.feet.lane and self.pin_side:
                return hand.to(self._handing_over, top + side * _CLEAR)
            self._handing_over = None
        if (hand.angle - top) * side < -_PRESS:
            return hand.approach(hand.slide_for(hand.soon(2 * DECISION)[1]), top + side * _HOVER)
        stops = abs(gap) < _NEAR_PINNED or (speed * gap > 0 and abs(gap) < abs(speed) * DECISION)
        if stops:
            wanted = 0.0
        if stops or speed / wanted < _LAGGING:
            ends = beside + (wanted if wanted else -speed / 2) * DECISION * 0.75
            if abs(beside) < hold and abs(ends) < hold + 1e-4 and (hand.angle - top) * side < 3 * _HOVER:
                if not wanted:
                    return hand.to(hand.rod.slide, top - side * _PRESS)
                return hand.to(copysign(hand.stop, wanted), top - side * _PRESS, 2 * abs(wanted))
        # Each touch rolls the ball backwards along the toe, so it begins from behind the middle.
        behind = copysign(hand.feet.flat / 2, wanted) if wanted else 0.0
        return self._keep_up(hand.slide_for(hand.soon(DECISION)[1] - behind), top + side * _HOVER)

    def _keep_up(self, slide: float, angle: float) -> RodCommand:
        """Through this slide at the next decision, without braking for it."""
        hand = self.hand
        way = slide - hand.rod.slide
        if self._pace() < _ROLLING or abs(way) > hand.feet.lane:
            return hand.to(slide, angle)
        return hand.to(copysign(hand.stop, way), angle, max(_SLOWEST, abs(way) / DECISION))
