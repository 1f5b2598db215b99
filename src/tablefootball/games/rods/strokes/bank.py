"""The way to the goal off a side wall.

At a ball at rest, the foot slides as it swings, and so meets it squarely at any angle. That plan depends
only on where the ball lies, so the aim guide can show the very path that it will take.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, ceil, cos, degrees, radians, sqrt, tan
from typing import NamedTuple

from tablefootball.core.maths import Vec2, clamp
from tablefootball.core.ticks import TICK, TICKS_PER_DECISION
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.events import WallTouch
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.snapshot import BallState, RodState
from tablefootball.games.rods.strokes.footwork import LIFTED, footwork, half_mouth
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.kick import Aim, across_to
from tablefootball.games.rods.strokes.lanes import goal_line, widest_lane
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_GOAL_POINTS = (0.0, -0.5, 0.5)  # of the half mouth
_STILL, _STOPPING = 0.002, 0.05  # m/s
_GRID = 0.00005  # metres; a ball that has moved less has the same plan
_RUN_UP, _SHORTEST_RUN_UP = 0.045, 0.002  # metres of slide before the touch
_FLATTEST, _STEEPEST = 5.0, 80.0  # degrees
_TRIES = 7
_TRUE, _INSIDE = 0.25, 0.75  # of the half mouth: good enough to stop trying, and to be played
_LONGEST_FLIGHT = 0.9  # seconds
_MOST_WORK = 120  # for one rehearsal; a stroke that takes more has jammed the ball
_PATIENCE = 0.5


class Bank(NamedTuple):
    stance: RodCommand  # angles count from upright
    swing: RodCommand
    decisions: int  # until the foot has met the ball
    way: tuple[Vec2, ...] = ()  # of the ball
    miss: float = 0.0  # from the middle of the goal, away from the wall


def sight_bank(hand: Hand, rods: tuple[RodState, ...], side: int) -> tuple[float, Aim]:
    """The best bank off the wall on this side, and the room that it has on both of its legs."""
    ball, x = hand.path.at(2 * DECISION), goal_line(hand)
    wall = side * (hand.table.width / 2 - hand.table.ball_radius)

    def room(aim: Aim) -> float:
        bounce = ball[0] + (x - ball[0]) * max(0.01, (wall - ball[1]) / across_to(hand, aim, ball[1]))
        out, _ = widest_lane(hand, rods, bounce, [wall], 0.0, ball)
        back, _ = widest_lane(hand, rods, x, [aim.y], 0.0, (bounce, wall))
        return min(out, back)

    aims = (Aim(x, point * half_mouth(hand.table), bank=side) for point in _GOAL_POINTS)
    return max(((room(aim), aim) for aim in aims), key=lambda sighted: sighted[0])


def tries(hand: Hand, side: int) -> Iterator[Bank | None]:
    """The best bank so far off the wall on this side, after each rehearsal. None is one that would miss."""
    if hand.path.speed > _STILL:
        return
    table, half = hand.table, half_mouth(hand.table)
    x, y = (round(at / _GRID) * _GRID for at in (hand.ball.x, hand.ball.y))
    to_goal = abs(goal_line(hand) - x)
    heading = degrees(atan2(abs(across_to(hand, Aim(goal_line(hand), 0.0, bank=side), y)), to_goal))
    flat, steep, best, last = _FLATTEST, _STEEPEST, None, None
    for _ in range(_TRIES):
        if not (bank := _rehearse(table, hand.layout, x, y, side, heading)):
            return
        if bank.way and abs(bank.miss) < (abs(best.miss) if best else _INSIDE * half):
            best = bank
        yield best
        if best and abs(best.miss) < _TRUE * half:
            return
        flat, steep = (flat, heading) if bank.miss > 0 else (heading, steep)
        gain = 0.6 * to_goal * radians(1) / cos(radians(heading)) ** 2
        if last and (bank.miss - last[1]) * (heading - last[0]) > 0:
            gain = clamp((bank.miss - last[1]) / (heading - last[0]), gain / 3, gain * 3)
        last = heading, bank.miss
        heading -= clamp(bank.miss / gain, -12.0, 12.0)
        if not flat < heading < steep:
            heading = (flat + steep) / 2


def play_set_bank(hand: Hand, side: int) -> Stroke:
    """Thinks once a decision. It ends without a kick if there is no such bank."""
    for _ in range(ceil(_PATIENCE / DECISION)):
        if not _STILL < hand.path.speed < _STOPPING:
            break
        yield hand.stay()
    bank = None
    for bank in tries(hand, side):
        yield hand.approach(*bank.stance[:2]) if bank else hand.stay()
    if not bank:
        return
    for _ in range(ceil(_PATIENCE / DECISION)):
        if hand.path.speed > _STILL:
            return
        there = abs(hand.rod.slide - bank.stance.slide) < _GRID and abs(hand.angle - bank.stance.angle) < 0.01
        if there and not (hand.rod.slide_rate or hand.rod.turn_rate):
            yield from [hand.to(*bank.swing)] * bank.decisions
            return
        yield hand.approach(*bank.stance[:2])


def _brush(table: Table, layout: RodLayout, ahead: float, y: float, side: int, heading: float) -> Bank | None:
    """The stroke whose corner runs at the ball's centre on this heading."""
    feet, build, slope = footwork(table), table.build, tan(radians(heading))
    low, high = feet.blocked(ahead)
    for _ in range(14):  # the angle at the touch
        angle = (low + high) / 2
        forwards, upwards = feet.towards_ball(ahead, angle)
        aside = sqrt(max(0.0, feet.touch**2 - forwards**2 - upwards**2))
        low, high = (angle, high) if aside < forwards * slope else (low, angle)
    stop = layout.travel / 2
    touches = [(y - offset) * side - aside - feet.flat for offset in layout.offsets]
    if not (touches := [at for at in touches if _SHORTEST_RUN_UP - stop < at < stop - _SHORTEST_RUN_UP]):
        return None
    touch = min(touches, key=abs)
    metres_a_degree = feet.length * radians(1) * cos(radians(angle))
    # The slide must be able to stop at its bumper, too.
    run_up = min(_RUN_UP, touch + stop, stop - touch)
    speed = min(sqrt(2 * build.slide_acceleration * run_up), build.slide_speed)
    turn = min(feet.top_turn, speed / slope / metres_a_degree)
    speed = turn * metres_a_degree * slope
    seconds = max(speed / build.slide_acceleration, turn / feet.turn_push)
    back = turn * seconds - turn**2 / (2 * feet.turn_push)
    if back > (room := angle + feet.furthest):
        turn *= room / back
        back = turn * seconds - turn**2 / (2 * feet.turn_push)
    across = speed * seconds - speed**2 / (2 * build.slide_acceleration)
    stance = RodCommand(
        round(side * max(-stop, touch - across), 4), round(max(angle - back, -feet.furthest), 2)
    )
    swing = RodCommand(side * stop, LIFTED, round(speed, 3), round(turn))
    return Bank(stance, swing, ceil(seconds / DECISION) + 2)


@lru_cache(maxsize=4 * _TRIES)
def _rehearse(table: Table, layout: RodLayout, x: float, y: float, side: int, heading: float) -> Bank | None:
    """A ball that does not come off the wall and on to the goal line has no way."""
    if not (bank := _brush(table, layout, (x - layout.x) * layout.forward, y, side, heading)):
        return None
    world = World(table, solid=(layout.index,))
    world.set_rod(layout.index, *bank.stance[:2])
    world.place_ball(BallState(x, y, table.rest_height(x, y)))
    world.drive(layout.index, bank.swing)
    ball = world.ball
    assert ball
    way, banked, line = [(x, y)], False, table.length / 2 - 2 * table.ball_radius
    # A ball that hops as high as a lifted figure may hit it.
    girth = max(table.leg.radius, table.foot.radius + table.foot.depth / 2)
    hops, highest = False, table.build.height - girth - table.ball_radius
    for tick in range(round(_LONGEST_FLIGHT / TICK)):
        events = world.tick()
        if not world.ball or world.work > _MOST_WORK:
            return None
        if ball.z > highest and table.coverage.rod_reaching(ball.x) not in (None, layout):
            hops = True
        bounces = any(isinstance(event, WallTouch) and event.part == "side" for event in events)
        if bounces or (banked and tick % (2 * TICKS_PER_DECISION) == 0):
            way.append((ball.x, ball.y))
        banked |= bounces
        if ball.x * layout.forward > line or (banked and ball.y * side < -table.goal_width):
            break
    if ball.vx * layout.forward <= 0:
        return None
    end = layout.forward * table.length / 2
    way.append((end, ball.y + ball.vy * (end - ball.x) / ball.vx))
    scores = (
        banked
        and not hops
        and ball.x * layout.forward > line
        and ball.z < table.goal_height - table.ball_radius
    )
    return bank._replace(way=tuple(way) if scores else (), miss=-side * way[-1][1])
