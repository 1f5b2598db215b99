"""The pass is the person's own choice: its lane and its moment."""

import random

import pytest

from tablefootball.core.match.intent import Intent
from tablefootball.core.match.seats import whole_teams
from tablefootball.core.match.session import new_setup
from tablefootball.games.rods.game import GAME
from tablefootball.games.rods.referee.rulesets import RULESETS
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, MIDFIELD
from tests.games.rods.bench import REAL_TABLES, TABLES, TOURNAMENT, rolling, speed
from tests.games.rods.key_driver import at_table

PLAYED_ON = {**TABLES, "american": REAL_TABLES["american"]}
KEYS = {1: "up", -1: "down"}


@pytest.fixture(params=PLAYED_ON)
def table(request):
    return PLAYED_ON[request.param]


def with_ball(table, y, role=MIDFIELD, rods=(), **options):
    person = at_table(table, rolling(table, table.rod("red", role).x + 0.018, y), rods, **options)
    person.wait(0.4)
    return person


def let_go(person, side):
    """Of D, or a tap of it, with a short slide to this side. Gives the ring that the guide showed."""
    if side:
        person.key(KEYS[side], True)
    person.frame()
    ring = person.controls.guide().markers[-1]
    person.hold("d", 0.05)
    person.frame()
    if side:
        person.key(KEYS[side], False)
    return ring


def crossing(person, x):
    assert person.wait(3, until=lambda: person.ball.x > x - 0.02)
    ball = person.ball
    return ball.y + ball.vy * (x - ball.x) / ball.vx


def is_caught(person, role=MIDFIELD):
    person.wait(3, until=lambda: person.calls or person.match.result().teams["red"].passes)
    person.wait(0.2)
    table = person.match.table
    return not person.calls and table.coverage.rod_reaching(person.ball.x) is table.rod("red", role + 1)


@pytest.mark.slow
@pytest.mark.parametrize("role", [DEFENCE, MIDFIELD])
def test_each_pass_is_caught_where_the_guide_shows_and_is_legal_under_any_rules(table, role):
    chance, caught, shown = random.Random(role), 0, 0
    for ruleset in RULESETS.values():
        for side in (-1, 0, 1):
            person = with_ball(table, chance.uniform(-0.26, 0.26), role, ruleset=ruleset)
            ring = let_go(person, side).points[0]
            shown += abs(crossing(person, ring[0]) - ring[1]) < 0.025
            caught += is_caught(person, role)
            assert set(person.calls) <= {"Dead Ball"}
    assert caught >= 11 and shown >= 10


@pytest.mark.parametrize("wing", [1, -1])
def test_a_blocker_at_the_wall_leaves_the_lane_and_one_in_the_lane_leaves_the_wall(table, wing):
    blocker, crossings = table.rod("blue", MIDFIELD), {}
    for side in (wing, -wing):
        person = with_ball(table, wing * 0.15)
        let_go(person, side)
        crossings[side] = crossing(person, blocker.x)
    wall, lane = crossings[wing], crossings[-wing]
    assert wing * wall > table.width / 2 - table.ball_diameter
    assert wing * (wall - lane) > table.ball_diameter + table.figure_width

    for shut in (wing, -wing):
        slide = wing * min(wing * crossings[shut] - blocker.offsets[-1], blocker.travel / 2)
        for side in (wing, -wing):
            person = with_ball(table, wing * 0.15, rods={blocker.name: (slide, 0)})
            let_go(person, side)
            person.wait(1.2)
            assert (blocker.index in dict(person.touches)) == (side == shut)


def test_a_held_pass_keeps_the_ball_moving_and_goes_by_the_slide_at_the_end(table):
    five = table.rod("red", MIDFIELD)
    person = with_ball(table, 0.03)
    person.key("d", True)
    person.hold("up", 2)  # all this is a fake of the wall pass
    assert table.coverage.rod_reaching(person.ball.x) is five and len(person.touches) >= 3
    assert person.ball.y > 0.15
    let_go(person, -1)
    assert crossing(person, -five.x) < table.width / 2 - 0.08
    assert is_caught(person)


@pytest.mark.parametrize("side", [1, -1], ids=["wall", "lane"])
def test_a_pass_on_the_wing_is_stopped_and_can_be_carried_to_the_middle(table, side):
    three = table.rod("red", ATTACK)
    person = with_ball(table, 0.25)
    let_go(person, side)
    assert is_caught(person)
    person.wait(0.4)
    y = person.ball.y
    assert y > 0.15 and speed(person.ball) < 0.12
    for _ in range(30):
        person.mouse(up=-y / 30)
        person.frame()
    person.wait(1)
    assert table.coverage.rod_reaching(person.ball.x) is three and person.ball.y == pytest.approx(0, abs=0.02)


@pytest.mark.parametrize("y", [0.15, -0.15])
def test_a_pass_that_is_held_for_long_is_not_batted_away(y):
    five = TOURNAMENT.rod("red", MIDFIELD)
    for ahead in (0.004, 0.01, 0.016):
        person = at_table(TOURNAMENT, rolling(TOURNAMENT, five.x + ahead, y))
        person.wait(0.4)
        person.hold("d", 2)
        assert person.top_speed < 1.2 and TOURNAMENT.coverage.rod_reaching(person.ball.x) is five


def test_catch_calls_a_held_pass_off(table):
    person = with_ball(table, 0.15)
    person.key("d", True)
    person.wait(0.6)
    person.key("s", True)
    person.frame()
    person.key("d", False)
    person.wait(1)
    assert table.coverage.rod_reaching(person.ball.x) is table.rod("red", MIDFIELD)


@pytest.mark.parametrize(
    "intent", [Intent({"slide_up": 1.0}), Intent(motion=(0.0, 0.004))], ids=["stick", "mouse"]
)
def test_the_stick_and_the_mouse_pick_the_lane_too_and_need_not_stop_for_the_catch(intent):
    person = with_ball(TOURNAMENT, 0.15)
    person.frame(intent=Intent({"pass": 1.0}, ("pass",)))
    for _ in range(3):
        person.frame(intent=Intent({**intent.held, "pass": 1.0}, motion=intent.motion))
    for _ in range(60):
        if person.touches[-1:] != [(TOURNAMENT.rod("red", ATTACK).index, 2)]:
            person.frame(intent=intent)
    assert person.ball.y > 0.3 and is_caught(person)


@pytest.mark.parametrize("blue, shapes", [("club", {"area", "arrow", "line", "ring"}), ("human", {"area"})])
def test_a_rival_on_the_same_screen_is_shown_no_aim(blue, shapes):
    setup = new_setup(GAME, whole_teams({"red": "human", "blue": blue}), 0, {"table": "tournament"})
    controls = GAME.controls(setup, setup.seats[0])
    controls.command(with_ball(TOURNAMENT, 0.05).match.snapshot())
    assert {marker.shape for marker in controls.guide().markers} == shapes
