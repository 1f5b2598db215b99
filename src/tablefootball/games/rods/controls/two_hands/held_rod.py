"""One of two hands, on the rod that it holds: what its slide, its wrist and its buttons play."""

from itertools import islice
from math import ceil, copysign
from typing import Literal

from tablefootball.core.maths import Vec2
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.controls import assists, pulling, shooting
from tablefootball.games.rods.controls.grip import Grip
from tablefootball.games.rods.controls.own_side import OwnSide
from tablefootball.games.rods.controls.pass_assist import PassAssist
from tablefootball.games.rods.controls.recovery import Recovery
from tablefootball.games.rods.controls.steering import Steering
from tablefootball.games.rods.controls.two_hands.ends import MOVE_SECONDS
from tablefootball.games.rods.controls.two_hands.hand_input import HandInput
from tablefootball.games.rods.controls.two_hands.stick_wrist import PASSING, RIM, StickWrist, power_of
from tablefootball.games.rods.strokes.footwork import LIFTED, half_mouth
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import power_for
from tablefootball.games.rods.strokes.passing import pass_power
from tablefootball.games.rods.strokes.trap import is_pinned, pin
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD

Kick = Literal["shot", "pass"]

_SLOWEST_TURN = 200.0  # degrees/s
# Degrees, from where a kick ends. That ends a snake's turn, so that a rebound off the rod is no spin.
_COMES_BACK = 0.5
_TRICKLE = 0.06  # m/s towards our own goal
_LONGEST_ROLL_OUT = 1.0  # seconds
_FADES_IN = 0.2  # seconds, for a slide that is held over from another rod


def _firmest_pass(hand: Hand) -> float:
    """That can be caught. From the defence, it must leave the hands time to get to the front."""
    if hand.layout.role != DEFENCE:
        return pass_power(hand)
    way = abs(hand.table.rod(hand.layout.team, MIDFIELD).x - hand.layout.x) - hand.reach
    return min(pass_power(hand), power_for(hand, way / (MOVE_SECONDS + 3 * DECISION)))


def _getting_on_top(hand: Hand) -> Stroke:
    """Of a ball that no foot gets to the side of, so that the slide can drag it."""
    for command in islice(pin(hand), ceil(_LONGEST_ROLL_OUT / DECISION)):
        if is_pinned(hand):
            return
        yield command


class HeldRod:
    def __init__(self, side: OwnSide, role: int) -> None:
        self._side = side
        self._steering = Steering(side.hands[role].layout.forward)
        self._wrist = StickWrist()
        self._pass = PassAssist(side, to_a_figure=True)
        self._recovery = Recovery()
        self._wants_kick = self._holds_catch = False
        self.take(role)

    @property
    def hand(self) -> Hand:
        return self.grip.hand

    @property
    def has_ball(self) -> bool:
        return self._side.now.ball is not None and (assists.has_ball(self.hand) or bool(self.grip.carry))

    @property
    def awaits_pass(self) -> bool:
        return self._holds_catch or self._wrist.tilt > 0

    @property
    def recovers(self) -> bool:
        """From a kick that met nothing. A rod that has the ball may always play it."""
        return self._recovery.lasts(self.hand.layout.role, self._side.now.tick) and not self.has_ball

    def pass_way(self) -> tuple[Vec2, ...]:
        return self._pass.way(self.hand, self.kick == "pass")

    def take(self, role: int, from_another: bool = False) -> None:
        """As it stands."""
        hand = self._side.hands[role]
        self.grip = Grip(hand, self._steering, hand.rod.slide)
        self.kick: Kick | None = None  # that is being played
        self._catching = False
        self._turn_speed = self._held_for = 0.0
        self._held_over = self._steering.lean * from_another

    def feed(self, given: HandInput) -> None:
        self._steering.feed(given.slides, direct=False)
        self._wrist.feed(given.turning)
        self._wants_kick |= given.kicks
        self._holds_catch = given.catches

    def steer(self, ball_is_ours: bool, is_awaited: bool, may_kick: bool) -> None:
        """Take in the person's movement. `is_awaited`: the other hand stands ready to catch."""
        side, grip, hand, wrist = self._side, self.grip, self.hand, self._wrist
        wrist.follow(side.seconds, ball_is_ours)
        pressed, self._wants_kick = self._wants_kick, False
        self._catching = self._holds_catch or (side.assisted and self._tilts_to_catch())
        if grip.pinning and not self._catching and not wrist.flicked:
            grip.release()
        # Wound back, the foot slides behind the ball to line up.
        may_carry = side.may_carry(hand) and (wrist.tilt >= 0 or self._catching or bool(grip.carry))
        grip.guarding = hand.layout.role <= DEFENCE and hand.onward < -_TRICKLE
        grip.steer(side.seconds, self._pacing_travel(), may_carry, self._catching)
        if grip.carry and grip.carry.is_stranded:
            grip.begin(_getting_on_top(hand), firm=True)
        self._pass.steer(self._steering.lean, held=False)
        if side.game_has(hand):
            grip.release()
        if not grip.busy or grip.carry:
            self.kick = None
        if self.recovers:
            if pressed:  # flailing on only keeps the feet up
                self._recovery.begin(hand.layout.role, side.now.tick)
        elif may_kick and not (self.kick or side.game_has(hand) or side.is_barred(hand)):
            if pressed:
                self._press(is_awaited)
            elif side.assisted and self._flicks_at_ball():
                wrist.spend()
                self._strike(power_of(hand, wrist.speed), is_awaited or wrist.speed <= PASSING)

    def command(self, coming: Kick | None, from_afar: bool) -> RodCommand:
        """`coming` is our own kick from behind; `from_afar`, if the hand has had to travel to meet it."""
        side, hand = self._side, self.hand
        self._recovery.follow(hand, self.kick is not None)
        if stroke := self.grip.stroke_command(side.on_decision):
            return hand.once_braked(stroke) if self.kick else stroke
        if self.kick and side.now.phase == "live":
            self._recovery.judge(hand, side.now.tick)
        command = self._between_strokes(coming, from_afar)
        is_lifted = command.angle == hand.upright + LIFTED
        return command._replace(angle=command.angle - _COMES_BACK) if is_lifted else command

    def _between_strokes(self, coming: Kick | None, from_afar: bool) -> RodCommand:
        side, grip, hand, tilt = self._side, self.grip, self.hand, self._wrist.tilt
        lets_pass_by = side.is_barred(hand) and not side.hands[hand.layout.role - 1].reaches  # it is illegal
        if self.recovers or (lets_pass_by and (side.assisted or not tilt)):
            return grip.lifted()
        receives = coming == "pass" and side.assisted and (self.awaits_pass or (from_afar and not tilt))
        if receives or self._catching:
            return self._catch(receives)
        # The swing of a flick waits for the flick to be whole, so that it does not nudge the ball first.
        if tilt and not (tilt > 0 and side.assisted and self.has_ball and not side.restarts(hand)):
            return self._turned(tilt)
        if side.restarts(hand) and side.now.restart and side.now.restart.stage != "opening":
            return grip.manual(assisted=False)
        if coming == "shot" or side.share.makes_way(hand):
            return grip.lifted()
        return grip.at_ease() if side.assisted else self._turned(0.0)

    def _pacing_travel(self) -> float:
        """A lone keeper's is too long. A slide that was meant for the last rod begins gently."""
        self._held_for += self._side.seconds
        self._held_over *= self._held_over * self._steering.lean > 0
        share = min(1.0, self._held_for / _FADES_IN) if self._held_over else 1.0
        return share * min(self.hand.layout.travel, self._side.hands[DEFENCE].layout.travel)

    def _catch(self, receives: bool) -> RodCommand:
        """It goes on to stop a ball that rolls along the rod, and to pin a still one on the tilt's side."""
        side, grip, hand = self._side, self.grip, self.hand
        if side.assisted and self.has_ball and hand.path.speed > assists.RESTING and not self._steering.lean:
            grip.begin(grip.stop_ball())
            if stopping := grip.stroke_command(on_decision=True):
                return stopping
        behind = hand.feet.pins(hand.ahead, -1) and not hand.feet.pins(hand.ahead, 1)
        may_pin = self._holds_catch or self._wrist.tilt * (-1 if behind else 1) > 0
        return grip.catching(side.seconds, side.assisted, from_partner=receives, may_pin=may_pin)

    def _tilts_to_catch(self) -> bool:
        """Part of the way over: away from a ball that is coming, or steadily over one that is here."""
        hand, wrist = self.hand, self._wrist
        if not 0 < abs(wrist.tilt) < RIM or self._side.now.ball is None:
            return False
        way = 1 if wrist.tilt > 0 else -1
        if self._catching and hand.reaches and hand.angle * way > 0:
            return True
        if not assists.has_ball(hand):
            return hand.onward * way > assists.RESTING / 4 and hand.ahead * way < hand.reach
        return wrist.is_steady and (way > 0 or hand.feet.pins(hand.ahead, way))

    def _flicks_at_ball(self) -> bool:
        """Only a whole swing meets a passing ball, since half of one is the tilt for a catch."""
        if self._side.now.ball is None:
            return False
        return self._wrist.flicked if self.has_ball else self._wrist.swung and shooting.is_at_foot(self.hand)

    def _press(self, is_awaited: bool) -> None:
        if self._side.assisted and self._side.now.ball:
            self._strike(None, is_awaited)
        else:
            self._begin("shot", shooting.swing(self.hand))

    def _strike(self, power: float | None, passes: bool) -> None:
        """With no power given, it is that of an ordinary shot or pass."""
        hand, steering, carry = self.hand, self._steering, self.grip.carry
        way = copysign(1.0, steering.lean) * bool(steering.lean)
        if passes and hand.layout.role != ATTACK and (self.has_ball or hand.layout.role > KEEPER):
            self._begin("pass", self._pass.play(hand, min(power or 1.0, _firmest_pass(hand))))
        elif self.has_ball and (carry.start if carry else hand.ball.y) * way > half_mouth(hand.table):
            self._begin("shot", shooting.play_bank(hand, steering.lean))  # from wide, towards the near wall
        elif carry:
            self._begin("shot", pulling.play_pull(carry, steering, power))
        else:
            self._begin("shot", shooting.play_shot(hand, steering.lean, power))

    def _begin(self, kick: Kick, stroke: Stroke) -> None:
        self.grip.begin(stroke, firm=kick == "pass" and self.has_ball)
        self.kick, self._catching = kick, False

    def _turned(self, tilt: float) -> RodCommand:
        """As fast as the stick. One that is slowing down does not brake a swing that is still on its way."""
        hand, angle = self.hand, tilt * LIFTED
        speed = power_of(hand, abs(self._wrist.speed)) * hand.feet.top_turn
        under_way = (angle - hand.angle) * hand.rod.turn_rate > 0
        self._turn_speed = max(_SLOWEST_TURN, speed, self._turn_speed * under_way)
        return self.grip.turned(angle, self._turn_speed, round_the_ball=tilt < 0 and self._side.assisted)
