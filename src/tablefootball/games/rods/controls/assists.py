"""Catching and tapping the ball. An assist only issues ordinary rod commands, and it can miss."""

from math import copysign

from tablefootball.core.maths import clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.strokes.hand import Hand, Stroke
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL, tee_up
from tablefootball.games.rods.strokes.sideways import plan_tap, plan_transfer, plan_wall_tap, play_tap
from tablefootball.games.rods.strokes.trap import catch
from tablefootball.games.rods.table.layout import DEFENCE, KEEPER

MOST_CORRECTION = 0.015  # metres of lining up on a ball that is passing through
RESTING = 0.12  # m/s; a ball this slow is fetched by the nearest figure
_TIC_TAC_SPEED = 0.35
_SHOT = 0.6  # m/s


def has_ball(hand: Hand) -> bool:
    """Resting in reach or rolling along the rod, rather than passing through."""
    settled = hand.path.speed < RESTING or abs(hand.onward) < min(UNDER_CONTROL, abs(hand.path.vy))
    return hand.reaches and settled


def play_sideways(hand: Hand, way: float) -> Stroke:
    """With no way given, a rolling ball is sent back, for a tic-tac, and a still one towards the middle."""
    if not hand.reaches or abs(hand.onward) > UNDER_CONTROL:
        return
    if hand.layout.role == KEEPER and hand.ahead < -hand.reach / 3:
        yield from tee_up(hand)  # from so far behind, a tap along the rod could go in
        return
    rolling = abs(hand.path.vy) > RESTING
    direction = int(copysign(1, way or (-hand.path.vy if rolling else -hand.ball.y)))
    tap = plan_transfer(hand, direction) or plan_tap(hand, direction, _TIC_TAC_SPEED, hand.layout.pitch / 2)
    if tap := tap or (None if way else plan_transfer(hand, -direction) or plan_wall_tap(hand)):
        yield from play_tap(hand, tap)


def catching(hand: Hand, slide: float, correction: float) -> RodCommand:
    """Tilted away from the ball, and lined up on it if it is coming within `correction` of this slide."""
    still = abs(hand.onward) < RESTING / 4
    side = (1 if hand.angle > 0 else -1) if still and hand.reaches else -1 if hand.ahead > 0 else 1
    if hand.reaches and not still:
        side = 1 if hand.onward > 0 else -1
    command = catch(hand, side)
    coming = hand.reaches or hand.ahead * hand.onward < 0
    is_shot = hand.layout.role <= DEFENCE and hand.onward < -_SHOT  # which is the person's own to meet
    if coming and not is_shot and abs(command.slide - slide) < correction + hand.feet.lane:
        return command._replace(slide=clamp(command.slide, slide - correction, slide + correction))
    return command._replace(slide=slide)
