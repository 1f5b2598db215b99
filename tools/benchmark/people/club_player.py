"""An ordinary club player with two sticks: catches by tilting, passes to its 3-rod, and pulls or snakes."""

from math import copysign

from benchmark.people.player import SLOW, STILL, Steps, comes_to, inwards
from benchmark.people.thumbs import StickHabits, Thumb, TwoHanded
from tablefootball.core.maths import Vec2, clamp
from tablefootball.games.rods.controls import pulling
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.strokes.footwork import footwork, half_mouth
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.strokes.lane_pass import wing_of
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD
from tablefootball.games.rods.table.rod_layout import RodLayout

# Of the way from a stick's centre to its rim.
_TILT = 0.33
_LEAN = 0.6  # the slide that picks a lane
_WALK, _PULL = 0.7, 1.0

_FLICK, _SOFT_FLICK = 0.1, 0.18  # seconds
_LOOKS_FOR = (0.3, 1.2)  # at the goal, before it shoots
_PIN_TAKES = 0.7
_PASS_TAKES = 1.0  # at most
_SNAKES = 0.35  # of its attacks, where figures can
_HOLES = (-0.7, 0.0, 0.7)  # of the half mouth
_SET_WITHIN = 0.07  # metres from the middle
_SETTINGS = 2  # tries at bringing the ball there
_SHORTEST_PULL = 0.02

_WING = 0.1  # metres from the middle, beyond which either pass is played from beside the wall
_ACROSS = 0.11  # metres that a pass from further in goes to the side
_WHIM = 0.1  # radians by which it likes one lane more, for no reason

_SWAPS_AFTER = (0.4, 1.2)  # seconds
_BAITS = 0.25  # of the time, for which the defender leaves the ball's line to the keeper
_APART = 1.8  # lanes between keeper and defender, so that no ball fits through


def _without_ball(person: TwoHanded) -> Steps:
    on_line = KEEPER if person.chance.random() < _BAITS else DEFENCE
    for _ in person.wait(*_SWAPS_AFTER):
        if not (ball := person.ball) or person.own_ball:
            return
        for thumb, rod in person.hands:
            thumb.post = _post(person, rod, ball, on_line)
            thumb.turn = copysign(_TILT, ball.vx) * comes_to(rod, ball)
        yield


def _post(person: TwoHanded, rod: RodLayout, ball: BallState, on_line: int) -> float:
    """Keeper and defender take turns on the ball's line, and the other stands inside it."""
    y = person.place_to_meet(rod, ball)
    is_ours = ball.x < person.table.rod("red", DEFENCE).x + person.table.reach
    if rod.role > DEFENCE or abs(ball.vx) > SLOW or is_ours:
        return y
    half = half_mouth(person.table)
    y += inwards(ball) * _APART * footwork(person.table).lane * (rod.role != on_line)
    return clamp(y, -half, half) if rod.role == KEEPER else y


def _with_ball(person: TwoHanded) -> Steps:
    thumb, role = person.thumb, person.rod.role
    yield from _trap(person, thumb)
    if not (ball := person.own_ball) or person.rod.role != role:
        return
    if role == ATTACK:
        yield from _attack(person)
    elif role == MIDFIELD:
        yield from _pass(person, ball)
    else:
        passes = role == DEFENCE and person.chance.random() < 0.5
        yield from (_soft_flick if passes else _flick)(person, thumb)
    yield from person.watch_it_go()


def _trap(person: TwoHanded, thumb: Thumb) -> Steps:
    """Stays over a ball that still rolls."""
    ball = person.own_ball
    if ball and abs(ball.vx) + abs(ball.vy) > STILL:
        thumb.turn = copysign(_TILT, ball.x - person.rod.x)
        yield from person.watch_it_settle()
        thumb.let_go()
    yield from person.wait(0.1, 0.3)


def _flick(person: TwoHanded, thumb: Thumb) -> Steps:
    thumb.turn = 1.0
    yield from person.count(_FLICK)
    thumb.let_go()


def _soft_flick(person: TwoHanded, thumb: Thumb) -> Steps:
    steps = len(list(person.count(_SOFT_FLICK)))
    for step in range(steps):
        thumb.turn = (step + 1) / steps
        yield
    thumb.let_go()


def _fancy(person: TwoHanded, start: Vec2, end: Vec2) -> float:
    """It likes an open lane, but does not always pick the best."""
    return person.room(start, end) + person.chance.gauss(0, _WHIM)


def _pass(person: TwoHanded, ball: BallState) -> Steps:
    """The right hand waits at the end of a lane, tilted, and the left hand brushes the ball there."""
    to = person.table.rod("red", ATTACK).x
    inward = inwards(ball)
    spot, wall, lane = (-inward * out for out in wing_of(person.table, person.rod))
    inside = (spot, 2 * lane - spot) if abs(ball.y) > _WING else (ball.y, ball.y + inward * _ACROSS)
    lanes = {-inward: (spot, wall), inward: inside}  # by the slide that picks it: its start and its end
    side = max(lanes, key=lambda side: _fancy(person, (ball.x, lanes[side][0]), (to, lanes[side][1])))
    person.right.post, person.right.turn = lanes[side][1], _TILT
    yield from person.wait(0.2, 0.5)
    person.right.post = None
    person.left.slide = side * _LEAN
    yield from _flick(person, person.left)
    for _ in person.wait(_PASS_TAKES):
        if not person.ball or person.rod.role != MIDFIELD:
            return
        yield


def _attack(person: TwoHanded) -> Steps:
    thumb = person.right
    for _ in range(_SETTINGS):
        if not (ball := person.own_ball) or abs(ball.y) < _SET_WITHIN:
            break
        yield from _carry(person, person.chance.uniform(-0.5, 0.5) * _SET_WITHIN - ball.y, _WALK)
        yield from person.watch_it_settle()
    if footwork(person.table).snakes and person.chance.random() < _SNAKES:
        thumb.turn = _TILT
        yield from person.wait(_PIN_TAKES)
    yield from person.wait(*_LOOKS_FOR)
    if not (ball := person.own_ball):
        return
    holes = [half_mouth(person.table) * share for share in _HOLES]
    hole = max(holes, key=lambda y: _fancy(person, (ball.x, y), (person.table.length / 2, y)))
    if abs(hole - ball.y) > _SHORTEST_PULL:
        yield from _carry(person, hole - ball.y, _PULL)
    yield from _flick(person, thumb)


def _carry(person: TwoHanded, way: float, push: float) -> Steps:
    """It knows how fast the stick takes the ball, and so for how long to hold it."""
    speed = pulling.pace(Hand(person.table, person.rod), None).stick * push**2
    person.right.slide = copysign(push, way)
    yield from person.count(abs(way) / speed)
    person.right.slide = 0.0


CLUB_PLAYER = StickHabits(_with_ball, _without_ball)
