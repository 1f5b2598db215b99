"""The pass button. The slide picks the lane, and letting go of the button is the word to pass."""

from collections.abc import Callable
from functools import partial
from math import copysign

from tablefootball.core.maths import Vec2
from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.controls.assists import MOST_CORRECTION, catching, has_ball
from tablefootball.games.rods.controls.own_side import OwnSide
from tablefootball.games.rods.controls.shooting import first_time
from tablefootball.games.rods.strokes.hand import Hand, Stroke
from tablefootball.games.rods.strokes.kick import Aim
from tablefootball.games.rods.strokes.lane_pass import ROLLING, Duty, Lane, Wish
from tablefootball.games.rods.strokes.pass_moves import LanePass
from tablefootball.games.rods.strokes.passing import pass_power
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.strokes.trap import meeting
from tablefootball.games.rods.table.layout import KEEPER

_MEANT = 0.3  # of a full lean; any less is an unsteady hand
_LINGERS = 0.1 * TICK_RATE  # for which a slide still counts, since two fingers never let go quite together
_FIRST_TIME_SLOPE = 0.2


class PassAssist:
    def __init__(self, own_side: OwnSide, to_a_figure: bool = False) -> None:
        """A pass goes to a figure where it stands: always `to_a_figure`, and else only a partner's."""
        self._own_side, self._share, self._to_a_figure = own_side, own_side.share, to_a_figure
        self._side, self._slid_at = 0, 0
        self._held = False
        self._word: Wish | None = Wish(0)  # None while the button is still held
        self._pass: LanePass | None = None

    @property
    def is_waiting(self) -> bool:
        """For the word."""
        return self._word is None

    def steer(self, lean: float, held: bool) -> None:
        tick = self._own_side.now.tick
        if abs(lean) > _MEANT:
            self._side, self._slid_at = int(copysign(1, lean)), tick
        elif tick - self._slid_at > _LINGERS:
            self._side = 0
        self._held = held
        if self._word is None and not held:
            self._word = Wish(self._side)

    def play(self, hand: Hand, power: float | None = None) -> Stroke:
        struck = power or pass_power(hand)
        self._word = None if self._held and has_ball(hand) else Wish(self._side)
        self._pass = self._lane_pass(hand, self._wish, struck)
        if has_ball(hand):
            return self._pass.play()
        self._pass = None
        x = hand.table.rod(hand.layout.team, hand.layout.role + 1).x
        across = self._side * _FIRST_TIME_SLOPE * abs(x - hand.layout.x)
        return first_time(hand, lambda: Aim(x, hand.ball.y + across, struck))

    def way(self, hand: Hand, under_way: bool) -> tuple[Vec2, ...]:
        """Of the pass that is being played, or else of the one that a tap of the button would play now."""
        if under_way and self._pass:
            return self._pass.way()
        return self._lane_pass(hand, lambda: Wish(self._side), pass_power(hand)).way()

    def receiving_slide(self, receiver: Hand) -> float:
        """Until the swing it only keeps level with the ball, so that it gives no lane away."""
        if receiver.onward > UNDER_CONTROL:
            return receiver.slide_for(meeting(receiver, 1)[0])
        aimed = self._pass.struck_at if self._pass else None
        return receiver.slide_for(receiver.ball.y if aimed is None else aimed)

    def _wish(self) -> Wish:
        return self._word or Wish(self._side, goes=False)

    def _lane_pass(self, hand: Hand, wish: Callable[[], Wish], power: float) -> LanePass:
        return LanePass(
            hand,
            Lane(hand, wish, partial(self._waiting_figures, hand), power, self._to_a_figure),
            partial(self._duty, hand),
        )

    def _waiting_figures(self, hand: Hand) -> list[float]:
        receiver = hand.table.rod(hand.layout.team, hand.layout.role + 1)
        slide = self._own_side.now.rods[receiver.index].slide
        if self._share.holds(receiver.index) and not self._to_a_figure:
            return []
        return [slide + offset for offset in receiver.offsets]

    def _duty(self, hand: Hand) -> Duty:
        now = self._own_side.now
        if not (held := now.possession) or hand.layout.role == KEEPER:
            return Duty()
        mover = held.mover[1] if held.mover and held.mover[0] == hand.layout.index else None
        stops = now.rules.restricts_passes and hand.path.speed < ROLLING  # before it could be struck
        return Duty(held.restricted or held.must_transfer or stops, mover, held.walls < now.rules.walls)


def receive(hand: Hand, slide: float) -> Stroke:
    """Stand at this slide until the pass is caught or lost. The slide that picked its lane moves nothing."""
    while hand.onward > UNDER_CONTROL / 2 and hand.ahead < hand.reach:
        yield catching(hand, slide, MOST_CORRECTION)
