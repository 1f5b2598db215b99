"""The 3-rod's serve from beside the wall: the wing figure plays the ball off it, to the next figure."""

from functools import lru_cache
from itertools import product

from tablefootball.core.ticks import TICKS_PER_DECISION
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.events import BARE_ROD, Touch
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.snapshot import BallState, RodState
from tablefootball.games.rods.strokes.footwork import LIFTED
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke, nearest_upright
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.sideways import Tap, play_tap
from tablefootball.games.rods.table.layout import ATTACK, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_GAP = 0.9  # from ball to wall, of a figure's width
_CLEARANCE = 0.004
_LONGEST = 2.8  # seconds; the referee allows 3
_SPEEDS = (0.6, 0.8, 1.0, 1.3, 0.45, 1.7, 2.2)  # m/s, of the tap at the wall
_DRIFTS = (0.0, 0.1, -0.1)
_DEAD_ENOUGH = 0.1  # m/s


class WingServe:
    """Reach `stance`, put the ball on `spot`, then ask for a command at each decision until it is `done`."""

    def __init__(self, table: Table, layout: RodLayout, rod: RodState, tap: Tap) -> None:
        hand = self._hand = Hand(table, layout)
        ahead = max(hand.feet.nearest_kick, 0.0) + 0.008
        side_on = hand.feet.side_on(ahead, tap.drift)
        y = table.side_limit - _GAP * table.figure_width
        self.spot = BallState(layout.x + layout.forward * ahead, y, table.ball_radius)
        slide = hand.slide_for(y - hand.feet.lane - _CLEARANCE, tap.figure)
        self.stance = RodCommand(slide, nearest_upright(rod.angle) + (side_on[0] if side_on else 0.0))
        self.done = False
        self._steps = self._serve(tap)
        self._decisions = 0

    def command(self, ball: BallState, rod: RodState) -> RodCommand:
        self._hand.see(BallPath(self._hand.table, ball), rod)
        self._decisions += 1
        step = next(self._steps, None) if self._decisions * DECISION < _LONGEST else None
        self.done = step is None
        return step or RodCommand(rod.slide, rod.angle)

    def _serve(self, tap: Tap) -> Stroke:
        hand, second = self._hand, tap.figure - 1
        lane, pitch = hand.feet.lane, hand.layout.pitch
        yield from play_tap(hand, tap)
        waiting = hand.slide_for(hand.table.goal_width / 4, second)
        while hand.ball.y > waiting + hand.layout.offsets[second] + pitch - lane - _CLEARANCE:
            if hand.path.speed < _DEAD_ENOUGH / 4:
                break
            yield hand.to(waiting, -LIFTED)
        yield from play_tap(hand, Tap(second, 1, 0.0, 0.0))


@lru_cache(maxsize=8)
def wing_tap(table: Table) -> Tap | None:
    """The tap that makes this serve on the table, by rehearsal: at best, one that leaves the ball set."""
    layout, fair = table.rod("red", ATTACK), None
    for drift, speed in product(_DRIFTS, _SPEEDS):
        tap = Tap(layout.figures - 1, 1, speed, drift)
        if hand := _rehearse(table, layout, tap):
            if hand.path.speed < _DEAD_ENOUGH and hand.soon(_LONGEST)[0] >= hand.feet.nearest_kick:
                return tap
            fair = fair or tap
    return fair


def _rehearse(table: Table, layout: RodLayout, tap: Tap) -> Hand | None:
    """How it leaves the ball, if that has gone from the wing figure to another and will stay in reach."""
    world, serve = World(table, solid=(layout.index,)), WingServe(table, layout, RodState(), tap)
    world.set_rod(layout.index, *serve.stance[:2])
    world.place_ball(serve.spot)
    rod, figures = world.rods[layout.index], list[int]()
    while (ball := world.ball_state()) and not serve.done:
        world.drive(layout.index, serve.command(ball, rod.state()))
        for _ in range(TICKS_PER_DECISION):
            figures += [event.figure for event in world.tick() if isinstance(event, Touch)]
    if not (ball and figures and figures[0] == tap.figure and set(figures) - {tap.figure, BARE_ROD}):
        return None
    hand = Hand(table, layout)
    hand.see(BallPath(table, ball), rod.state())
    return hand if table.coverage.touches(layout, *hand.path.rest(), ball.z) else None
