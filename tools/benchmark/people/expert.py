"""A strong club player: reads lanes and tells, varies its holes, fakes and shuffles, 220 ms late."""

from math import copysign
from typing import NamedTuple

from benchmark.people.habits import angled_shot, pressing
from benchmark.people.person import Habits, Person
from benchmark.people.player import RATE, STILL, Steps, inwards
from tablefootball.core.maths import clamp
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.strokes.footwork import footwork, half_mouth
from tablefootball.games.rods.strokes.lane_pass import wing_of
from tablefootball.games.rods.table.layout import ATTACK, KEEPER, MIDFIELD

_HAND_ERROR = 0.1  # of any slide's length, one standard deviation
_GLANCE = (0.05, 0.1)  # seconds from one look at the lanes to the next

_HOLES = (-0.8, -0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6, 0.8)  # of the half mouth
_SET_WITHIN = 0.06  # metres from the middle
_WIDE = 0.9  # of the goal's width from the middle; from further out it taps the ball in
_PATIENCE = 6.0  # seconds over which it lowers its sights
_WIDE_OPEN = 0.13  # radians to spare, that it hopes for
_AMPLE = 0.2
_ANGLE_COSTS, _PULL_COSTS = 0.04, 0.3  # radians; of a flick, and of each metre of a pull
_WHIM = 0.015  # radians by which it likes one shot more, for no reason
_SHORTEST_PULL = 0.025
_PULL_SPEED = 0.6  # m/s
_FAKES, _PINS = 0.15, 0.3  # of its looks at a shut goal; of its attacks, where figures can snake
_FEINTS = 0.5  # of its moves, that begin with a slide the other way
_SELLS = (0.0, 0.3)  # seconds that it gives the defender to bite
_FAKE_RUN = 0.045

_BRUSH = 0.24  # across for each unit forwards, of a lane pass
_WING = 0.1  # metres from the middle, beyond which a pass is played from beside the wall
_FIRST_TAP = (0.3, 0.5)  # seconds
_PASS_TAKES = 0.2
_TO_THE_WING = 0.7  # seconds
_STRAIGHT_COSTS = 0.1  # radians; a defender minds that lane first
_PASS_ROOM = 0.2
_PASS_PATIENCE = 3.0

_LEAD = 0.35  # seconds by which it runs ahead of a rolling ball
_FUNNEL = 0.25  # of the half mouth: it stands on the line to this middle part, and the keeper has the rest
_SHUFFLE = 0.016  # metres to each side
_SHUFFLE_SECONDS = (0.15, 0.4)
_READY = 0.02  # metres that it edges the way of a pull


class _Shot(NamedTuple):
    worth: float
    spot: float  # the y from which it is struck
    hole: float


def _slide(person: Person, way: float, speed: float) -> Steps:
    steps = max(4, round(abs(way) / speed * RATE))
    yield from person.move(way * person.chance.gauss(1, _HAND_ERROR) * RATE / steps, steps / RATE)


def _with_ball(person: Person) -> Steps:
    yield from person.wait(0.05, 0.15)
    if not person.own_ball:
        return
    if person.rod.role == ATTACK:
        yield from _attack(person)
    elif person.rod.role == KEEPER:
        yield from pressing("pass")(person)
    else:
        yield from _pass(person)


def _attack(person: Person) -> Steps:
    yield from _set_the_ball(person)
    if footwork(person.table).snakes and person.chance.random() < _PINS:
        person.press("catch", 1.0)
        yield from person.wait(1.0)
    began = person.seconds
    while (ball := person.own_ball) and person.rod.role == ATTACK:
        shot = max(_shots(person, ball))
        waited = (person.seconds - began) / _PATIENCE
        if shot.worth > _WIDE_OPEN * (1 - waited) or waited > 1 or _seconds_left(person) < 2:
            yield from _shoot(person, ball, shot)
            return
        if person.chance.random() < _FAKES:
            way = person.chance.choice((-1, 1)) * _FAKE_RUN
            yield from _slide(person, way, _PULL_SPEED)
            yield from _slide(person, -way, _PULL_SPEED)
            yield from person.wait(0.25, 0.35)
        yield from person.wait(*_GLANCE)


def _seconds_left(person: Person) -> float:
    held = person.seen.possession
    return held.seconds_left if held else _PATIENCE


def _set_the_ball(person: Person) -> Steps:
    for _ in range(4):
        if not (ball := person.own_ball):
            return
        if abs(ball.vy) > STILL:
            person.press("catch", 0.3)
            yield from person.watch_it_settle()
        elif abs(ball.y) > person.table.goal_width * _WIDE:
            person.press("sideways")
            yield from person.wait(0.2)
            yield from person.watch_it_settle()
        elif abs(ball.y) > _SET_WITHIN + 0.01:
            yield from _slide(person, person.chance.uniform(-1, 1) * _SET_WITHIN - ball.y, 0.4)
            yield from person.watch_it_settle()


def _shots(person: Person, ball: BallState) -> list[_Shot]:
    """Straight, angled at each hole, and pulled or pushed to it."""
    goal, half = person.table.length / 2, half_mouth(person.table)
    ways = [(0.0, ball.y, ball.y)] * (abs(ball.y) < half * _HOLES[-1])
    for hole in (half * share for share in _HOLES):
        if abs(hole - ball.y) > _SHORTEST_PULL:
            ways += [(_ANGLE_COSTS, ball.y, hole), (_PULL_COSTS * abs(hole - ball.y), hole, hole)]
    return [
        _Shot(
            min(_AMPLE, person.room((ball.x, spot), (goal, hole))) - cost + person.chance.gauss(0, _WHIM),
            spot,
            hole,
        )
        for cost, spot, hole in ways
    ]


def _shoot(person: Person, ball: BallState, shot: _Shot) -> Steps:
    if shot.hole != ball.y and person.chance.random() < _FEINTS:
        feint = -copysign(_FAKE_RUN, shot.hole - ball.y)
        yield from _slide(person, feint, _PULL_SPEED)
        yield from person.wait(*_SELLS)
        ball = ball._replace(y=ball.y + feint)
    if shot.spot != shot.hole:
        yield from angled_shot(person, ball, shot.hole)
        return
    if way := shot.spot - ball.y:
        yield from _slide(person, way, min(_PULL_SPEED, abs(way) / 0.12))
        yield from person.wait(0.0, 0.04)
    yield from pressing("shoot")(person)


def _pass(person: Person) -> Steps:
    """Keeps the ball going with Pass held, and lets go when a lane is open.

    The 5-rod takes it to the wing first, where the defender must choose between two lanes.
    """
    rod, began, side = person.rod, person.seconds, 0.0
    person.press("pass", 1.0)
    if rod.role == MIDFIELD and (ball := person.own_ball):
        yield from person.move(-inwards(ball) * 0.3, _TO_THE_WING)
        person.press("pass", 1.0)
        began = person.seconds
    yield from person.wait(*_FIRST_TAP)
    while (ball := person.own_ball) and person.rod is rod:
        person.press("pass", 1.0)
        room, side = max(_passes(person, ball))
        waited = (person.seconds - began) / _PASS_PATIENCE
        if room > _PASS_ROOM * (1 - waited) or waited > 1:
            break
        yield from person.wait(*_GLANCE)
    person.press("pass")
    yield from person.move(side * 0.3, 0.08)
    yield from person.watch_it_go()


def _passes(person: Person, ball: BallState) -> list[tuple[float, float]]:
    """The room in each lane, and the slide that picks it."""
    rod, inward = person.rod, inwards(ball)
    run = (person.table.rod("red", rod.role + 1).x - rod.x) / 2  # to the rod in the way
    y = ball.y + ball.vy * _PASS_TAKES
    lanes = {0.0: (y, y), inward: (y, y + inward * _BRUSH * run)}
    if rod.role == MIDFIELD and abs(ball.y) > _WING:
        spot, wall, lane = (-inward * out for out in wing_of(person.table, rod))
        lanes |= {-inward: (spot, wall), inward: (spot, lane)}
    rooms = {
        side: person.room((rod.x, start), (rod.x + 2 * run, 2 * by - start))
        for side, (start, by) in lanes.items()
    }
    return [(room - _STRAIGHT_COSTS * (not side), side) for side, room in rooms.items()]


def _without_ball(person: Person) -> Steps:
    shuffle = person.chance.uniform(-1, 1) * _SHUFFLE
    for _ in person.wait(*_SHUFFLE_SECONDS):
        if not (ball := person.ball) or person.own_ball:
            return
        person.press("catch")  # so that it keeps what it blocks
        holder = person.table.coverage.rod_reaching(ball.x)
        if holder and holder.team == "blue" and abs(ball.vx) < 0.2:
            y = ball.y + ball.vy * _LEAD
            person.post = _before_goal(person, ball, y) + shuffle if holder.role == ATTACK else y
        yield


def _before_goal(person: Person, ball: BallState, y: float) -> float:
    y += _tell(person, ball) * _READY
    middle = half_mouth(person.table) * _FUNNEL
    return y + (clamp(y, -middle, middle) - y) * (ball.x - person.rod.x) / (ball.x + person.table.length / 2)


def _tell(person: Person, ball: BallState) -> float:
    """The way of the pull that a figure shows by standing beside a still ball, or else 0."""
    rod, lane = person.table.rod("blue", ATTACK), footwork(person.table).lane
    beside = min((person.seen.rods[rod.index].slide + offset - ball.y for offset in rod.offsets), key=abs)
    return -copysign(1.0, beside) * (abs(ball.vy) < STILL and 0.8 * lane < abs(beside) < 2 * lane)


EXPERT = Habits(_with_ball, _without_ball, reaction=0.22, misjudgement=0.005, anticipates=True)
