"""Ways to play the rod game: six kinds of people, and tactics that have only one trick."""

from math import atan2, degrees

from benchmark.person import Habit, Habits, Person, Steps, inwards
from tablefootball.core.maths import clamp
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.strokes.lanes import sight_goal
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER

_SPEED_A_DEGREE = 0.02  # m/s of mouse, as a person learns it


def _mashing(action: str) -> Habit:
    def mash(person: Person) -> Steps:
        person.press(action)
        yield from person.wait(0.13, 0.25)

    return mash


def pressing(action: str) -> Habit:
    def press(person: Person) -> Steps:
        person.press(action)
        yield from person.watch_it_go()

    return press


def _sweep(person: Person) -> Steps:
    for way in ("up", "up", "down", "down"):
        person.press(way, 0.25)
        yield from person.wait(0.25)
        person.press("shoot")
        yield from person.wait(0.5)


def _hesitate(person: Person) -> Steps:
    yield from person.wait(0.5, 1.6)
    if person.own_ball:
        yield from pressing("pass" if person.chance.random() < 0.25 else "shoot")(person)


def _swipe_now_and_then(person: Person) -> Steps:
    if (
        person.ball
        and abs(person.ball.x - person.rod.x) < person.table.reach
        and person.chance.random() < 0.08
    ):
        person.press("shoot")
        yield from person.wait(0.7)


def _turn(person: Person) -> Steps:
    """Back and through, as the ball comes to the rod."""
    ball = person.ball
    if ball and abs(ball.x + ball.vx * person.habits.reaction - person.rod.x) < 1.1 * person.table.reach:
        for action, least, most in (("left", 0.05, 0.15), ("right", 0.1, 0.3)):
            seconds = person.chance.uniform(least, most)
            person.press(action, seconds)
            yield from person.wait(seconds)
        yield from person.wait(0.4, 0.9)


def _catch(person: Person) -> Steps:
    if person.ball and abs(person.ball.vx) > 0.15 and person.rod.role > DEFENCE:
        person.press("catch")
    yield from ()


def _angled_shot(person: Person, ball: BallState, goal_y: float) -> Steps:
    angle = degrees(atan2(goal_y - ball.y, person.table.length / 2 - ball.x))
    speed = clamp(angle * _SPEED_A_DEGREE * person.chance.gauss(1, 0.25), -0.6, 0.6) * (abs(angle) > 3)
    yield from person.move(speed, person.chance.uniform(0.05, 0.1))
    person.press("shoot")
    yield from person.move(speed, 0.03)
    yield from person.watch_it_go()


def _building_up(finish: Habit) -> Habit:
    """Passes from rod to rod, and leaves the 3-rod to `finish`."""

    def play(person: Person) -> Steps:
        yield from person.wait(0.1, 0.4)
        if person.own_ball:
            role = person.rod.role
            clears = role == KEEPER or (role == DEFENCE and person.chance.random() < 0.5)
            yield from (finish if role == ATTACK else pressing("shoot" if clears else "pass"))(person)

    return play


def _pick_the_gap(person: Person) -> Steps:
    if (ball := person.own_ball) and abs(ball.y) > person.table.goal_width:
        person.press("sideways")
        yield from person.wait(0.5, 0.8)
    if ball := person.own_ball:
        aim = sight_goal(Hand(person.table, person.rod), person.seen.rods, (ball.x, ball.y))[1]
        yield from _angled_shot(person, ball, aim.y + person.chance.gauss(0, person.habits.misjudgement))


def _far_post(person: Person) -> Steps:
    if ball := person.own_ball:
        yield from _angled_shot(person, ball, 0.35 * inwards(ball) * person.table.goal_width)


def _pull(person: Person) -> Steps:
    if ball := person.own_ball:
        yield from person.move(0.4 * inwards(ball), 0.2)
        yield from pressing("shoot")(person)


def _tap_and_shoot(person: Person) -> Steps:
    person.press("sideways")
    yield from person.wait(0.25)
    yield from pressing("shoot")(person)


def _wiggle(person: Person) -> Steps:
    for way in ("up", "down"):
        person.press(way, 0.25)
        yield from person.wait(0.25)
        if person.own_ball:
            person.press("shoot")


def _whirl(person: Person) -> Steps:
    for way in ("left", "right"):
        person.press(way, 0.12)
        yield from person.wait(0.12)


_MASH = _mashing("shoot")

PEOPLE = {
    "eyes shut": Habits(_MASH, _MASH, "nothing"),
    "blind sweeper": Habits(_sweep, _sweep, "nothing"),
    "masher": Habits(_MASH, _MASH, misjudgement=0.02, chases_own_ball=True),
    "timid": Habits(_hesitate, _swipe_now_and_then, "keys", reaction=0.35, misjudgement=0.02),
    "turner": Habits(_turn, _turn, misjudgement=0.012, anticipates=True, chases_own_ball=True),
    "decent": Habits(
        _building_up(_pick_the_gap), _catch, reaction=0.25, misjudgement=0.008, anticipates=True
    ),
}

# Unless sliding is the trick, each follows the ball with the mouse while the other side has it.
TRICKS = {
    "blast at once": Habits(pressing("shoot")),
    "blast and never slide": Habits(pressing("shoot"), slides_by="nothing"),
    "bank everything": Habits(pressing("bank")),
    "angle everything at the far post": Habits(_far_post),
    "tap sideways and blast": Habits(_tap_and_shoot),
    "pass up and shoot straight": Habits(_building_up(pressing("shoot"))),
    "pass up and pull": Habits(_building_up(_pull)),
    "mash pass": Habits(_mashing("pass"), _mashing("pass")),
    "wiggle and blast": Habits(_wiggle, _wiggle, "nothing"),
    "whirl the rod": Habits(_whirl, _whirl, chases_own_ball=True),
}
