"""Rolls a ball at one of red's rods: a pass to the 3-rod, a shot at the defence, or a ball at the 5-rod."""

from collections.abc import Sequence
from math import hypot
from random import Random

from tablefootball.core.shown.markers import Marker
from tablefootball.games.rods.practice.drill_file import Drill
from tablefootball.games.rods.practice.layout import out_of_line
from tablefootball.games.rods.snapshot import BallState, RodState
from tablefootball.games.rods.strokes.footwork import footwork, half_mouth
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_WIDEST_SLOPE = 0.15
_WIDEST_SHOOTER = 0.2  # of the table's width, to each side
_LOOKS = 24  # lines that a live feeder considers
_IN_LINE, _CLEAR = 0.75, 1.2  # lanes from a figure's centre
_ARROW = 0.7  # of the way to the rod


def feed_along(table: Table, rod: RodLayout, y: float, speed: float) -> BallState:
    """From this y: straight along the table, or for the defence at the nearer post."""
    x = _start(table, rod)
    if rod.role > DEFENCE:
        return _rolling(table, x, y, rod.x, y, speed)
    return _rolling(table, x, y, -table.length / 2, (0.7 if y > 0 else -0.7) * half_mouth(table), speed)


def feed_through(table: Table, rod: RodLayout, y: float, speed: float) -> BallState:
    """At the middle of the goal, crossing the rod at this y."""
    x, end = _start(table, rod), -table.length / 2
    return _rolling(table, x, y * (x - end) / (rod.x - end), end, 0.0, speed)


def feed_past(
    table: Table, ours: Sequence[RodLayout], rods: Sequence[RodState], speed: float, chance: Random
) -> BallState:
    """On a line that the first of our rods could get to, but that is clear of all where they now stand."""
    rod, clear = ours[0], _CLEAR * footwork(table).lane

    def room(ball: BallState) -> float:
        return -1.0 if rod.shortfall(crossing(ball, rod.x)) else min(clear, off_line(ours, rods, ball))

    return max((_any_line(table, rod, speed, chance) for _ in range(_LOOKS)), key=room)


def guards(table: Table, drill: Drill) -> list[RodLayout]:
    """The rods that may meet a feed. In a moving defence, the keeper may."""
    return [table.rod("red", role) for role in (drill.role, *[KEEPER] * (drill.move == "shuffle"))]


def off_line(ours: Sequence[RodLayout], rods: Sequence[RodState], ball: BallState) -> float:
    """From a feed's line to the nearest figure of our rods."""
    return min(out_of_line(rod, rods[rod.index].slide, crossing(ball, rod.x)) for rod in ours)


def is_covered(table: Table, ours: Sequence[RodLayout], rods: Sequence[RodState], ball: BallState) -> bool:
    return off_line(ours, rods, ball) <= _IN_LINE * footwork(table).lane


def crossing(ball: BallState, x: float) -> float:
    return ball.y + ball.vy * (x - ball.x) / ball.vx


def feed_arrow(ball: BallState, rod: RodLayout) -> Marker:
    x = ball.x + (rod.x - ball.x) * _ARROW
    return Marker("arrow", ((ball.x, ball.y, 0.0), (x, crossing(ball, x), 0.0)), "warning")


def _start(table: Table, rod: RodLayout) -> float:
    """Beyond an opposing rod, and short of red's next, which would otherwise be handed to the player."""
    if rod.role == ATTACK:
        return 0.0
    opposite = table.rod("blue", ATTACK if rod.role in (KEEPER, DEFENCE) else MIDFIELD)
    return opposite.x + (opposite.x - rod.x) / 2 if rod.role == MIDFIELD else opposite.x - table.reach / 2


def _any_line(table: Table, rod: RodLayout, speed: float, chance: Random) -> BallState:
    x = _start(table, rod)
    if rod.role <= DEFENCE:
        y = chance.uniform(-1, 1) * _WIDEST_SHOOTER * table.width
        return _rolling(table, x, y, -table.length / 2, chance.uniform(-0.9, 0.9) * half_mouth(table), speed)
    y = chance.uniform(-0.7, 0.7) * table.side_limit
    aside = chance.uniform(-1, 1) * _WIDEST_SLOPE * (rod.x - x)
    return _rolling(table, x, y + aside, rod.x, y, speed)


def _rolling(table: Table, x: float, y: float, to_x: float, to_y: float, speed: float) -> BallState:
    radius, rate = table.ball_radius, speed / hypot(to_x - x, to_y - y)
    vx, vy = (to_x - x) * rate, (to_y - y) * rate
    return BallState(x, y, radius, vx, vy, 0.0, -vy / radius, vx / radius)
