"""The forward kick: get behind the ball, line up, and swing through it at a point on the table."""

from math import asin, atan2, ceil, copysign, degrees, hypot, inf, radians, sin, tan
from typing import NamedTuple

from tablefootball.core.maths import GRAVITY, clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.strokes.footwork import LIFTED, Footwork
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.rehearsal import can_rehearse, rehearse, renew_allowance

_WIDEST_HEADING = 46.0
_OFFSET_GAIN = 1.25  # friction straightens an off-centre kick, so the foot stands a little wider
_CARRIED = 0.6  # the share of a rolling ball's sideways speed that outlasts a kick
_BANK_STEEPENING = 1.25  # a wall's friction takes speed along it, so the ball leaves more steeply
_DULLEST_WALL = 1e-6
_USUAL_POWER = 0.86  # of the share that a speed is of the top speed: a slower swing is more efficient
_LINED_UP = 0.0015
_TRUE_ENOUGH = 0.6  # degrees
_REHEARSALS = 3
_FEEBLE = 0.2  # of the speed asked for
_SOFTER, _SOFTEST = 0.78, 0.55  # of the power, for a kick that would hop
_LONGEST_SWING = 0.2


class Aim(NamedTuple):
    x: float
    y: float
    power: float = 1.0  # share of an ordinary shot's turning rate
    bank: int = 0  # by way of the wall on this side


class Stance(NamedTuple):
    command: RodCommand
    figure: int
    due: bool  # the ball will be in range by the time that a swing begun now gets to it
    ready: bool  # and the figure is wound back and lined up
    exact: bool  # the rod's travel lets the figure stand where the aim needs it


def power_for(hand: Hand, speed: float) -> float:
    return min(1.0, _USUAL_POWER * speed / hand.feet.shot_speed)


def is_kickable(hand: Hand, ahead: float) -> bool:
    return hand.feet.nearest_kick <= ahead <= hand.reach


def line_up(hand: Hand, aim: Aim, figure: int | None = None) -> Stance:
    """Called once a decision while a kick is prepared."""
    renew_allowance(hand)
    feet = hand.feet
    backswing = max(8.0, feet.run_up * aim.power**2) + 6.0
    lead = feet.swing_seconds(backswing, aim.power * feet.top_turn)
    ahead, y = hand.soon(lead)
    arriving = ahead > hand.reach and hand.onward < 0
    if arriving:
        y = hand.soon(hand.seconds_to(feet.best_kick) or lead)[1]
    wanted = y - offset_for(hand, _first_heading(hand, aim, ahead, y))
    if figure is None:
        figure = hand.figure_for(wanted)
    offset, slide = hand.layout.offsets[figure], hand.slide_for(wanted, figure)

    # The rod can still slide a little during the swing.
    leeway = _LINED_UP + hand.table.build.slide_acceleration * lead * lead / 6
    lined_up = abs(hand.rod.slide + hand.rod.slide_rate * lead / 2 - slide) < leeway
    enough = (0.7 if aim.power <= 1.0 else 0.92) * backswing  # the hardest shot waits for its whole run-up
    wound = hand.angle < max(feet.blocked(min(ahead, hand.reach))[0] - enough, 5 - feet.furthest)
    can_touch = abs(slide + offset - y) < feet.flat + 0.88 * feet.touch
    due = _is_due(hand, aim)

    nearest = min(hand.ahead, ahead, feet.best_kick if hand.onward < -0.2 else ahead)
    touch = feet.blocked(nearest)[0] if nearest >= feet.nearest_kick else -LIFTED
    next_decision = hand.slide_for(wanted + (0.0 if arriving else hand.path.vy * DECISION), figure)
    command = hand.approach(next_decision, touch - backswing)
    exact = abs(wanted - offset - slide) < _LINED_UP / 2
    return Stance(command, figure, due, due and wound and lined_up and can_touch, exact)


def plan_swing(hand: Hand, aim: Aim, figure: int, over_the_top: bool = False) -> RodCommand | None:
    """The swing that sends the ball nearest to the aim, or None if none would send it on its way."""
    extra_turn = 360.0 * over_the_top
    lead = seconds_to_touch(hand, aim, extra_turn)
    heading = _first_heading(hand, aim, *hand.soon(lead))
    distance = max(0.01, abs(aim.x - hand.ball.x))
    best, least_error = None, float("inf")
    for _ in range(_REHEARSALS * (2 if aim.bank else 1)):
        slide = hand.slide_for(hand.soon(lead)[1] - offset_for(hand, heading), figure)
        swing = hand.to(slide, LIFTED + extra_turn, 0.0, aim.power * hand.feet.top_turn)
        if swing == best or (best and not can_rehearse(hand)) or not (ball := _after(hand, aim, swing, lead)):
            break
        hop = _height_at_next_bar(hand, ball) - hand.table.build.height
        if hop > hand.table.ball_radius:  # squeezed against a wall, it would fly over: an Illegal Aerial
            heading /= 2
            continue
        # A foot that meets the ball on the rise lifts it, and a low bar in the next row then stops it.
        if aim.power > _SOFTEST and hop > -hand.table.ball_radius - hand.table.leg.radius:
            softer = aim._replace(power=aim.power * _SOFTER)
            return plan_swing(hand, softer, figure, over_the_top) or swing
        arrival = _arrival(hand, aim, ball)
        error = degrees(atan2(aim.y - hand.ball.y, distance) - atan2(arrival - hand.ball.y, distance))
        if abs(error) < least_error:
            best, least_error = swing, abs(error)
        if abs(error) < _TRUE_ENOUGH:
            break
        heading = clamp(heading + (-error if aim.bank else error), -_WIDEST_HEADING, _WIDEST_HEADING)
    return best


def swing_through(hand: Hand, swing: RodCommand, to_the_end: bool = False) -> Stroke:
    for _ in range(ceil(_LONGEST_SWING / DECISION)):
        yield swing
        if hand.rod.angle > swing.angle - 15.0 or (hand.ahead > hand.reach and not to_the_end):
            return


def across_to(hand: Hand, aim: Aim, y: float) -> float:
    """How far to the side a ball at this y must head. A bank heads for a point beyond its wall."""
    if not aim.bank:
        return aim.y - y
    wall = aim.bank * (hand.table.width / 2 - hand.table.ball_radius)
    return (wall - y) + (wall - aim.y) / (_BANK_STEEPENING * wall_bounce(hand))


def wall_bounce(hand: Hand) -> float:
    """The walls' restitution, to divide by. Off a dead wall, a stroke is played as off a very dull one."""
    return max(hand.table.wall.restitution, _DULLEST_WALL)


def _is_due(hand: Hand, aim: Aim) -> bool:
    """A ball that is rolling towards a better place is left to get there."""
    feet = hand.feet
    ahead = hand.soon(seconds_to_touch(hand, aim, 0.0))[0]
    if hand.onward > 0.04 and ahead + hand.onward * DECISION < min(feet.best_kick, feet.nearest_kick + 0.008):
        return False
    if hand.onward < -0.1 and ahead + hand.onward * DECISION / 2 > feet.best_kick - 0.002:
        return False
    return is_kickable(hand, ahead)


def seconds_to_touch(hand: Hand, aim: Aim, extra_turn: float) -> float:
    """For a swing begun now."""
    feet, top = hand.feet, aim.power * hand.feet.top_turn
    seconds = 0.0
    for _ in range(2):
        ahead = clamp(hand.soon(seconds)[0], feet.nearest_kick, hand.reach)
        seconds = feet.swing_seconds(feet.blocked(ahead)[0] + extra_turn - hand.angle, top)
    return seconds


def _first_heading(hand: Hand, aim: Aim, ahead: float, y: float) -> float:
    across = across_to(hand, aim, y)
    along = max(0.01, abs(aim.x - hand.layout.x) - ahead)
    drift = atan2(_CARRIED * hand.path.vy, aim.power * hand.feet.shot_speed)
    return clamp(degrees(atan2(across, along) - drift), -_WIDEST_HEADING, _WIDEST_HEADING)


def offset_for(hand: Hand, heading: float) -> float:
    """How far to the side of the figure the ball must be, to leave on this heading."""
    feet = hand.feet
    flat = clamp(heading / _TRUE_ENOUGH, -1.0, 1.0) * feet.flat
    return flat + copysign(feet.touch * sin(radians(abs(heading) * _OFFSET_GAIN)), heading)


def slope_from(feet: Footwork, offset: float, vy: float, speed: float) -> float:
    """The other way round: how a ball that lies so far to the side, and rolls at `vy`, leaves the foot."""
    off_the_flat = offset - clamp(offset, -feet.flat, feet.flat)
    return tan(asin(clamp(off_the_flat / feet.touch, -1.0, 1.0)) / _OFFSET_GAIN + atan2(_CARRIED * vy, speed))


def _after(hand: Hand, aim: Aim, swing: RodCommand, lead: float) -> BallState | None:
    """The ball as this swing would send it away; for a bank shot, as it nears the aim. None for a miskick."""
    table = hand.table
    gone = abs(aim.x - hand.layout.x) - 2 * table.ball_diameter if aim.bank else table.reach
    decisions = ceil((lead + (0.6 if aim.bank else 0.05)) / DECISION)
    ball = rehearse(hand, hand.rod, [swing] * decisions, gone)
    if ball is None or ball.vx * hand.layout.forward <= 0:
        return None
    far_out = hand.ahead > 0.9 * table.reach  # where only a graze is to be had
    return ball if far_out or hypot(ball.vx, ball.vy) > _FEEBLE * aim.power * hand.feet.shot_speed else None


def _arrival(hand: Hand, aim: Aim, ball: BallState) -> float:
    """Where the ball would cross the aim's line."""
    path = BallPath(hand.table, ball)
    seconds = path.seconds_to(aim.x)
    if seconds is None or aim.bank:
        return ball.y + ball.vy * (aim.x - ball.x) / ball.vx
    return path.at(seconds)[1]


def _height_at_next_bar(hand: Hand, ball: BallState) -> float:
    """Of the ball's centre, if it has not come down by then."""
    table = hand.table
    seconds = (table.rods[hand.layout.index + hand.layout.forward].x - ball.x) / ball.vx
    return ball.z + (ball.vz - GRAVITY * seconds / 2) * seconds if seconds > 0 else -inf
