"""From a ball anywhere in reach to a ball on its way forwards."""

from collections.abc import Callable
from math import ceil

from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import Aim, Stance, line_up, plan_swing, swing_through
from tablefootball.games.rods.strokes.rehearsal import can_rehearse
from tablefootball.games.rods.strokes.rescue import rescue
from tablefootball.games.rods.strokes.sideways import Tap, arrives_ahead, plan_tap, play_tap
from tablefootball.games.rods.strokes.trap import catch

UNDER_CONTROL = 0.3  # m/s along the table; a slower ball in reach is that rod's to play
AT_REST = 0.02  # m/s; slow enough for a stroke to be planned as if the ball lay still

_TEE_UP_SPEED = 0.5
_TEE_UP_ACROSS = 0.05
_LONGEST_LINE_UP = 0.6
OPEN = 0.005  # room beside the ball at which a lane is worth taking
_LAST_CHANCE = 0.1  # seconds
_ROLLING = 0.1  # m/s
_LONGEST_SNAKE = 345.0  # degrees before the touch

Sight = Callable[[], tuple[float, Aim]]  # how much room the best aim has just now, and that aim


def is_kickable_soon(hand: Hand) -> bool:
    """Whether the ball can be kicked about now, or soon will be if left alone."""
    ahead = hand.soon(4 * DECISION)[0]
    return ahead >= hand.feet.nearest_kick or (
        hand.onward > 0 and hand.soon(0.5)[0] > hand.feet.nearest_kick + 0.002
    )


def tee_up(hand: Hand) -> Stroke:
    """One move towards a ball that can be kicked: stop it, tap it forwards, or work it free."""
    if hand.onward < -AT_REST:
        yield catch(hand, -1)
    elif tap := _forward_tap(hand):
        yield from play_tap(hand, tap)
    elif hand.path.speed > AT_REST:
        yield catch(hand, -1)
    else:
        yield from rescue(hand)


def kick(
    hand: Hand, sight: Sight, figure: int | None = None, latest: float = 0.0, earliest: float = 0.0
) -> Stroke:
    """One try at lining up and striking, with this figure or the nearest.

    Until `latest` seconds have passed, it follows the ball, poised, and waits for a lane to open.
    It ends early if the ball will not come good.
    """
    refusals = 0
    for decision in range(ceil((latest + _LONGEST_LINE_UP) / DECISION)):
        if not is_kickable_soon(hand) or hand.ahead > hand.reach:
            return
        still = hand.path.speed < AT_REST
        if figure is not None and still:
            return
        room, aim = sight()
        stance = line_up(hand, aim, figure)
        if stance.ready and can_rehearse(hand):
            is_open = stance.exact and room > OPEN and decision * DECISION >= earliest
            if is_open or _is_last_chance(hand, stance, decision * DECISION >= latest):
                if swing := plan_swing(hand, aim, stance.figure):
                    yield from swing_through(hand, swing)
                    return
                refusals += still
                if refusals > 1:
                    break
        yield stance.command
    if hand.path.speed < AT_REST and figure is None:
        yield from rescue(hand)


def _is_last_chance(hand: Hand, stance: Stance, overdue: bool) -> bool:
    """Whether the ball is about to roll beyond the foot, or has been waited for long enough."""
    ahead, y = hand.soon(_LAST_CHANCE)
    offset = hand.layout.offsets[stance.figure]
    outside_now, outside_soon = abs(hand.ball.y - offset) - hand.stop, abs(y - offset) - hand.stop
    if not hand.feet.nearest_kick < ahead < 0.85 * hand.reach or outside_soon > max(0.0, outside_now):
        return True
    return overdue and (stance.exact or hand.path.speed < _ROLLING or outside_soon > outside_now)


def blindly(aim: Callable[[], Aim]) -> Sight:
    """For a kick that does not wait for a lane."""
    return lambda: (2 * OPEN, aim())


def shoot(hand: Hand, aim: Callable[[], Aim]) -> Stroke:
    """Whatever it takes, until the ball has gone."""
    while hand.reaches and not is_away(hand):
        played = False
        for command in kick(hand, blindly(aim)) if is_kickable_soon(hand) else tee_up(hand):
            played = True
            yield command
        if not played:
            yield hand.stay()


def is_away(hand: Hand) -> bool:
    return (
        hand.onward > 0.25
        and hand.ahead > hand.feet.nearest_kick
        and hand.angle > hand.feet.catch_angle[1] + 15
    )


def can_snake(hand: Hand) -> bool:
    """The turn before the touch must stay well short of a spin."""
    behind, in_front = hand.feet.blocked(hand.ahead)
    over_it = hand.angle > (behind + in_front) / 2 and 0 < hand.ahead < hand.reach
    return hand.feet.snakes and over_it and behind + 360.0 - hand.angle < _LONGEST_SNAKE


def _forward_tap(hand: Hand) -> Tap | None:
    """A tap that brings the ball into kicking range before it meets a wall."""
    ball, feet = hand.ball, hand.feet
    options = []
    for direction in (-1, 1):
        room = hand.table.width / 2 - hand.table.ball_radius - ball.y * direction
        speed = max(_TEE_UP_SPEED, hand.path.vy * direction + _TEE_UP_SPEED / 2)
        tap = plan_tap(hand, direction, speed, _TEE_UP_ACROSS)
        if tap and arrives_ahead(hand, tap, min(room, 2.5 * _TEE_UP_ACROSS)) > feet.nearest_kick + 0.003:
            effort = abs(ball.y - direction * feet.lane - hand.layout.offsets[tap.figure] - hand.rod.slide)
            # Best is a tap that is near to hand, goes inwards, and meets a rolling ball head on.
            options.append((effort + 0.2 * ball.y * direction + hand.path.vy * direction, tap))
    return min(options)[1] if options else None
