"""What the shoot and bank buttons, and a flick of the rod, play."""

from collections.abc import Callable
from math import ceil, copysign, radians, tan

from tablefootball.core.maths import clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.controls.assists import MOST_CORRECTION, RESTING, has_ball
from tablefootball.games.rods.strokes.bank import play_set_bank
from tablefootball.games.rods.strokes.carry import Carry, side_on_top
from tablefootball.games.rods.strokes.footwork import LIFTED, half_mouth
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import Aim, line_up, plan_swing, power_for, swing_through
from tablefootball.games.rods.strokes.lanes import goal_line
from tablefootball.games.rods.strokes.rehearsal import can_rehearse
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL, can_snake, shoot

AIM_LEAD = 2 * DECISION  # a kick is aimed from where the ball will be so long from now
_EARLY_SECONDS = 0.12  # a press this long before the ball comes waits for it
_WIDEST_AIM = 25.0
INSIDE_POSTS = 0.85
_SHOT_SPEED = 8.0  # m/s from a moving ball; a set ball or a wound-back rod gets the table's whole shot_rate
_WOUND_BACK = -30.0
_WOUND_RIGHT_BACK = -60.0  # a flick from here gets all that the rod has
SOFT = 0.5
_BACKSWING = -50.0
_PULL_SECONDS = 0.1  # that a figure needs to get round a rolling ball
_SNAKE_RUN = 0.04  # metres, where the ball has only been walked


def shot_aim(hand: Hand, lean: float, power: float | None = None, dragging: bool = True) -> Callable[[], Aim]:
    """Straight unless the person is sliding. A ball dragged across the goal's mouth goes straight too."""
    dragging &= has_ball(hand) and hand.path.vy * lean > 0 and abs(hand.path.vy) > RESTING
    short_of_goal = hand.soon(_PULL_SECONDS)[1] * lean < -half_mouth(hand.table) * abs(lean)
    slope = 0.0 if dragging and not short_of_goal else tan(radians(_WIDEST_AIM * lean))
    is_set = hand.path.speed < RESTING or hand.angle < _WOUND_BACK or dragging
    struck = power or (1.0 if is_set else power_for(hand, _SHOT_SPEED))
    return lambda: _aim_along(hand, slope, struck)


def _aim_along(hand: Hand, slope: float, power: float) -> Aim:
    """A ball angled towards the goal is angled no less, and no further, than puts it between the posts."""
    goal_x, y = goal_line(hand), hand.soon(AIM_LEAD)[1]
    distance, inside = abs(goal_x - hand.ball.x), INSIDE_POSTS * half_mouth(hand.table)
    if slope and y * copysign(1.0, slope) < inside:
        steepest = tan(radians(_WIDEST_AIM))
        target = clamp(y + slope * distance, -inside, inside)
        slope = clamp((target - y) / distance, -steepest, steepest)
    along = 3 * hand.reach
    return Aim(hand.ball.x + hand.layout.forward * along, y + slope * along, power)


def play_shot(hand: Hand, lean: float, power: float | None = None) -> Stroke:
    """With no power given, it is that of an ordinary shot."""
    if lean and has_ball(hand) and side_on_top(hand) > 0 and can_snake(hand):
        carry = Carry(hand)
        carry.move(copysign(_SNAKE_RUN, lean))
        yield from carry.strike(lambda: Aim(goal_line(hand), carry.mark, power or 1.0))
    else:
        yield from _strike(hand, shot_aim(hand, lean, power))


def is_at_foot(hand: Hand) -> bool:
    """Whether the ball is near enough to a figure for a swing to meet it, or is about to be."""
    seconds = 0.0 if hand.reaches else _seconds_to_meet(hand)
    if seconds is None:
        return False
    return abs(hand.beside(hand.soon(seconds)[1], hand.rod.slide)) <= hand.feet.lane + MOST_CORRECTION


def play_turn(hand: Hand, lean: float) -> Stroke | None:
    """The kick that a flick of the rod means, if a figure is near enough. A slide aims it, as for a shot."""
    if not is_at_foot(hand):
        return None
    aim = shot_aim(hand, lean)
    if hand.angle > _WOUND_RIGHT_BACK:
        return _strike(hand, aim)
    return _strike(hand, lambda: aim()._replace(power=hand.table.build.turn_rate / hand.table.shot_rate))


def play_bank(hand: Hand, lean: float) -> Stroke:
    """With no bank to be had from a ball at rest, it is kicked as nearly that way as it will go."""
    wall = bank_wall(hand, lean)
    if has_ball(hand):
        yield from play_set_bank(hand, wall)
        if hand.onward > UNDER_CONTROL:
            return
    yield from _strike(hand, lambda: Aim(goal_line(hand), 0.0, 1.0, wall))


def bank_wall(hand: Hand, lean: float) -> int:
    return int(copysign(1, lean or hand.ball.y))


def swing(hand: Hand, fine: bool = False) -> Stroke:
    """A plain swing from where the rod stands. Its wind-up stops short of the ball."""
    slide = hand.rod.slide
    for _ in range(3):
        if hand.angle < _BACKSWING + 15.0:
            break
        wind_up = hand.approach(slide, _BACKSWING)
        if abs(wind_up.slide - slide) > 0.002:
            break
        yield wind_up
    rate = (SOFT if fine else 1.0) * hand.feet.top_turn
    yield from swing_through(hand, hand.to(slide, LIFTED, 0.0, rate), to_the_end=True)


def _strike(hand: Hand, aim: Callable[[], Aim]) -> Stroke:
    return shoot(hand, aim) if has_ball(hand) else first_time(hand, aim)


def _seconds_to_meet(hand: Hand) -> float | None:
    """Until a passing ball is at the foot, if that is soon enough for a press to wait for it."""
    seconds = hand.seconds_to(hand.feet.best_kick)
    return seconds if seconds is not None and seconds < _EARLY_SECONDS + 3 * DECISION else None


def first_time(hand: Hand, aim: Callable[[], Aim]) -> Stroke:
    """At a ball that is passing through. If it does not come to the figure in time, the swing misses."""
    slide = hand.rod.slide

    def limited(command: RodCommand) -> RodCommand:
        return command._replace(slide=clamp(command.slide, slide - MOST_CORRECTION, slide + MOST_CORRECTION))

    seconds = _seconds_to_meet(hand)
    if hand.reaches or seconds is not None:
        for _ in range(ceil(((seconds or 0.0) + _EARLY_SECONDS) / DECISION)):
            if hand.reaches and hand.path.speed < RESTING:
                yield from shoot(hand, aim)
                return
            stance = line_up(hand, aim())
            if stance.due and can_rehearse(hand):
                planned = plan_swing(hand, aim(), stance.figure)
                if planned:
                    yield from swing_through(hand, limited(planned))
                    return
            yield limited(stance.command)
    yield from swing(hand)
