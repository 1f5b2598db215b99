"""Sets the table up for a try. Every place follows from the table's own measurements."""

from math import copysign, sqrt

from tablefootball.core.maths import GRAVITY, clamp
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.practice.drill_file import Drill
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.strokes.footwork import LIFTED, footwork
from tablefootball.games.rods.table.file import load_table
from tablefootball.games.rods.table.layout import DEFENCE, KEEPER, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_USUAL_WIDTH = 0.7
_BESIDE = 1.4  # lanes from a ball that is to be moved along the rod to the figure that moves it
_ROLL_UP = 0.07  # metres that a ball rolls before it dies in the lesson


def table_for(drill: Drill, table: Table) -> Table:
    """The player's own, unless the technique cannot be played on it."""
    feet = footwork(table)
    cannot = {"snake": not feet.snakes, "bank": not feet.banks}.get(drill.move, False)
    return load_table("tournament") if cannot else table


def slide_to(rod: RodLayout, y: float, now: float = 0.0) -> float:
    """The slide that brings a figure nearest to this y, and of those the least way from `now`."""
    stop = rod.travel / 2
    slides = [(y - offset, clamp(y - offset, -stop, stop)) for offset in rod.offsets]
    return min(slides, key=lambda pair: (round(abs(pair[0] - pair[1]), 3), abs(pair[1] - now)))[1]


def out_of_line(rod: RodLayout, slide: float, y: float) -> float:
    """From this y to the centre of the nearest figure."""
    return min(abs(slide + offset - y) for offset in rod.offsets)


def spot(drill: Drill, table: Table, number: int) -> float:
    """Every second try is mirrored, so that both sides are practised. A pull or a push has its own."""
    y = drill.spots[number % len(drill.spots)] * table.width / _USUAL_WIDTH
    return y * (-drill.way or (-1) ** number)


def still_ball(drill: Drill, table: Table, y: float) -> BallState:
    feet, rod = footwork(table), table.rod("red", drill.role)
    ahead = feet.easy_spot if _starts_beside(drill) else feet.best_kick
    if drill.move in ("pin", "snake"):
        ahead = feet.front_pin
    elif table.has_low_foot:  # it lofts the ball, unless it strikes while it is still coming down
        ahead = min(ahead, max(feet.nearest_kick, 0.0) + table.reach / 10)
    # Where the travel is short, the ball moves in, to leave a figure room behind or beside it.
    home = min(rod.offsets, key=lambda offset: abs(y - offset))
    leeway = rod.travel / 2 - _BESIDE * feet.lane * _starts_beside(drill)
    y = clamp(y, home - leeway, home + leeway) if drill.move != "tic-tac" else y
    return BallState(rod.x + ahead, y, table.rest_height(rod.x + ahead, y))


def middle_band(table: Table) -> tuple[float, float] | None:
    return next((band for band in table.dead_bands if band[0] < 0 < band[1]), None)


def dying_ball(table: Table, y: float) -> BallState:
    """One that will stop on the halfway line, between the 5-rods."""
    speed = sqrt(2 * table.rolling_resistance * GRAVITY * _ROLL_UP)
    return BallState(_ROLL_UP, y, table.ball_radius, -speed, wy=-speed / table.ball_radius)


def start_world(drill: Drill, table: Table, y: float) -> World:
    """With no ball yet. Only red's figures that have a part to play are down."""
    world = World(table)
    for rod in table.rods:
        world.set_rod(rod.index, 0.0, LIFTED)
    rod, slide = table.rod("red", drill.role), 0.0
    if not drill.feed and drill.task != "watch":
        slide = slide_to(rod, y + copysign(_BESIDE * footwork(table).lane, y) * _starts_beside(drill))
    world.set_rod(rod.index, slide, 0.0 if drill.feed or _starts_beside(drill) else -30.0)
    if drill.role == DEFENCE:
        world.set_rod(table.rod("red", KEEPER).index, 0.0, 0.0)
    return world


def _starts_beside(drill: Drill) -> bool:
    return drill.move in ("tic-tac", "pull", "push")
