"""What makes skill count: turning by hand, the cost of a wild swing, passes, and the aim guide."""

import random

import pytest

from tablefootball.core.match.intent import Intent
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD
from tests.games.rods.bench import REFERENCE, TABLES, TOURNAMENT, rolling
from tests.games.rods.controls.test_feel import defending, own_kick_off
from tests.games.rods.controls.test_techniques import FIVE, THREE, scores
from tests.games.rods.key_driver import at_table


@pytest.fixture(params=TABLES)
def table(request):
    return TABLES[request.param]


def by_keys(person):
    person.hold("left", 0.1)
    person.hold("right", 0.35)


def by_stick(person):
    for way, pushes in (("left", (0.4, 1, 1, 1, 1, 0.3)), ("right", (0.4, 0.9, *[1] * 8, 0.5))):
        for push in pushes:
            person.frame(intent=Intent({f"turn_{way}": push}))


def by_mouse(person):
    person.tap("v")
    for right in (-0.01, -0.02, -0.01, 0, 0.008, 0.025, 0.03, 0.025, 0.008):
        person.mouse(right=right)
        person.frame()


@pytest.mark.parametrize("turn", [by_keys, by_stick, by_mouse])
def test_turning_gives_a_crisp_kick_and_comes_back_upright(table, turn):
    person = at_table(table, rolling(table, THREE + 0.025, 0.0), {"red.attack": (0, -30)})
    person.wait(0.1)
    turn(person)
    assert scores(person)
    assert person.top_speed > (5 if table is TOURNAMENT else 1.2)
    person.wait(0.7)
    assert person.rod(ATTACK).angle == pytest.approx(0, abs=1)


@pytest.mark.parametrize("ahead", [-0.6, -0.2, 0.1, 0.5])
def test_winding_back_by_key_never_heels_the_ball_into_our_goal(table, ahead):
    x = table.rod("red", KEEPER).x + ahead * table.reach
    person = at_table(table, rolling(table, x, 0.0), {"red.keeper": (0, 90)})
    person.wait(0.1)
    by_keys(person)
    person.wait(1.5, until=lambda: person.ball.x > 0)
    assert person.match.score[1] == 0


def test_a_key_that_is_held_on_turns_the_rod_right_round(table):
    person = defending(table, MIDFIELD)
    person.hold("right", 0.5)
    assert person.rod(MIDFIELD).angle == pytest.approx(90)
    person.key("right", True)
    person.wait(1.3)
    assert person.rod(MIDFIELD).angle > 360


def test_the_screen_says_when_direct_mode_is_on():
    person = defending(REFERENCE, MIDFIELD)
    for expected in (["Direct mode"], []):
        person.tap("v")
        person.frame()
        assert [str(gauge.label) for gauge in person.controls.guide().gauges] == expected


@pytest.mark.parametrize("swings", [False, True])
def test_a_ball_passes_under_the_feet_after_a_wild_swing(table, swings):
    in_line = {"red.defence": (0.03 - table.rod("red", DEFENCE).offsets[1], 0), "red.keeper": (0.03, 0)}
    person = at_table(table, rolling(table, -0.115, 0.03, vx=-1.2), in_line, rod_choice="manual")
    person.tap("e")
    person.frame()
    if swings:
        person.tap("space")
    person.wait(0.7, until=lambda: person.calls or DEFENCE in dict(person.touches))
    assert (DEFENCE in dict(person.touches)) != swings


@pytest.mark.parametrize("y", [-0.03, 0.02, 0.04])
def test_a_shot_that_comes_straight_back_off_a_figure_was_no_wild_swing(table, y):
    x = table.rod("red", DEFENCE).x + 0.02
    in_line = {"red.defence": (y - table.rod("red", DEFENCE).offsets[1], -40), "blue.attack": (y, 0)}
    person = at_table(table, rolling(table, x, y), in_line)
    person.wait(0.2)
    person.tap("space")
    person.wait(0.5, until=lambda: person.ball.vx < -0.1)
    assert person.ball.vx < -0.1
    person.wait(0.15)
    assert person.rod(KEEPER).angle == 0


def test_the_feet_come_down_again_unless_the_flailing_goes_on(table):
    person = defending(table, DEFENCE)
    for _ in range(4):
        person.tap("space")
        person.wait(0.25)
        assert person.rod(DEFENCE).angle == pytest.approx(90, abs=1)
    person.wait(0.25)
    assert person.rod(DEFENCE).angle == 0


@pytest.mark.parametrize("key", ["space", "d", "f", "c"])
def test_no_button_puts_a_ball_behind_the_keeper_into_our_goal(table, key):
    chance, keeper = random.Random(key), table.rod("red", KEEPER)
    balls = [(-0.5426, 0.0463, -0.0383, -0.1118)]
    for _ in range(6):
        x = keeper.x - chance.uniform(0.2, 0.9) * table.reach
        balls.append((x, chance.uniform(-0.12, 0.12), 0.0, chance.uniform(-0.15, 0.15)))
    for ball in balls:
        person = at_table(table, rolling(table, *ball), {"red.keeper": (0, 90)})
        person.wait(0.1)
        person.tap(key)
        person.wait(2, until=lambda p=person: p.calls or p.ball.x > -0.3)
        assert person.match.score == (0, 0), ball


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("from_wall", [0, 0.003, 0.04, 0.15])
def test_a_ball_on_the_end_wall_is_out_within_five_seconds(side, from_wall):
    table = TOURNAMENT
    y = side * (table.width / 2 - table.ball_radius - from_wall)
    person = at_table(table, rolling(table, table.ball_radius - table.length / 2, y))
    for _ in range(6):
        person.tap("space")
        if person.wait(0.8, until=lambda: person.ball.x > -0.45):
            return
    pytest.fail("it is still there")


def test_shoot_says_ready_and_kicks_nothing():
    person = own_kick_off(restarts="by-hand")
    person.wait(2)
    person.tap("space")
    person.wait(0.5)
    assert person.match.snapshot().restart.stage == "opening"
    assert person.calls == [] and person.ball.vx == 0

    person = at_table(REFERENCE, rolling(REFERENCE, 0.25, 0.05))
    person.wait(0.5)
    person.tap("t")
    person.wait(2)
    person.tap("space")
    assert person.wait(3, until=lambda: person.match.snapshot().phase == "live")


def test_the_guide_shows_a_goal_only_where_the_shot_scores(table):
    chance, shown = random.Random(0), set()
    for _ in range(25):
        rods = {name: (chance.uniform(-0.11, 0.11), 0) for name in ("blue.defence", "blue.keeper")}
        y = chance.uniform(-0.07, 0.07)
        person = at_table(table, rolling(table, THREE + 0.02, y), rods | {"red.attack": (y, -60)})
        person.wait(0.1)
        *lanes, shot = person.controls.guide().markers
        person.tap("space")
        person.wait(0.6, until=lambda p=person: p.calls)
        untouched = all(rod == 5 for rod, _ in person.touches)
        assert (shot.tone == "good") == untouched
        assert any(lane.points[1][1] < y < lane.points[2][1] for lane in lanes) <= untouched
        shown.add(shot.tone)
    assert shown == {"good", "warning"}


def test_the_guide_shows_where_a_pass_arrives_and_can_be_turned_off(table):
    rods = {"blue.midfield": (0.03, 0), "red.midfield": (0, -60)}
    person = at_table(table, rolling(table, FIVE + 0.02, 0.05), rods, aim_guide="aim")
    person.wait(0.5)
    markers = person.controls.guide().markers
    assert [marker.shape for marker in markers] == ["line", "line", "ring"]
    person.controls.set_option("aim_guide", "off")
    assert person.controls.guide().markers == ()
    person.tap("d")
    person.wait(2, until=lambda: person.ball.x > THREE - 0.02)
    assert person.ball.y == pytest.approx(markers[-1].points[0][1], abs=0.04)
