"""Pulls, pushes, snakes, fakes and banks from the default keys, and what the guide and the counts say."""

import math
import random
from itertools import pairwise, product

import pytest

from tablefootball.core.match.intent import Intent
from tablefootball.games.rods.coach.style import StyleWatcher
from tablefootball.games.rods.events import Touch, WallTouch
from tablefootball.games.rods.strokes.footwork import footwork, half_mouth
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD
from tests.games.rods.bench import REAL_TABLES, REFERENCE, TABLES, TOURNAMENT, rolling, speed
from tests.games.rods.key_driver import at_table

ALL = TABLES | REAL_TABLES
FAST = {name: table for name, table in ALL.items() if table is not REFERENCE}
STROKES = {"pulls", "pushes", "snakes", "banks", "tic-tacs", "angled shots"}


def with_ball(table, y=0.0, pinned=False, role=ATTACK, ahead=0.018, rods=()):
    rod = table.rod("red", role)
    slide = min((y - offset for offset in rod.offsets), key=abs)
    person = at_table(table, rolling(table, rod.x + ahead, y), {rod.name: (slide, -60), **dict(rods)})
    person.key("s", pinned)
    person.wait(1.0 if pinned else 0.1)
    person.key("s", False)
    person.way, person.onlooker, frame = [], StyleWatcher(table, "red"), person.frame

    def watched(**how):
        person.onlooker.watch(person.match.snapshot())
        frame(**how)
        if person.ball and not person.calls:
            person.way.append(person.ball.state()[:2])

    person.frame = watched
    return person


def sweep(person, metres, frames=6):
    for before, after in pairwise(math.cos(math.pi * frame / frames) for frame in range(frames + 1)):
        person.mouse(up=metres * (before - after) / 2)
        person.frame()


def hole(person, key="space"):
    """Presses, and gives the y at which the ball goes in."""
    table = person.match.table
    person.tap(key)
    person.wait(2.5, until=lambda: person.calls)
    assert person.calls == ["Point Scored"]
    flight = [at for at in person.way if at[0] < table.length / 2 - table.ball_radius]
    (x0, y0), (x1, y1) = flight[-2:]
    return y1 + (y1 - y0) * (table.length / 2 - x1) / (x1 - x0)


def played(person):
    return STROKES & set(+person.onlooker.counts)


def went_over_the_top(person):
    return [event for event in person.events if isinstance(event, Touch)][-1].angle > 330


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize("name", ALL)
def test_the_hole_is_as_far_as_the_slide_and_where_the_guide_says(name, pinned):
    for slide in (0.03, -0.05, 0.07):
        start = -math.copysign(0.02, slide)
        person = with_ball(ALL[name], start, pinned)
        sweep(person, slide)
        shown = person.controls.guide().markers[-1]
        assert (shown.shape, shown.points[-1][1]) == ("arrow", pytest.approx(start + slide, abs=0.001))
        assert hole(person) == pytest.approx(start + slide, abs=0.008)
        if name in FAST:
            assert played(person) == {"snakes" if pinned else "pushes" if slide > 0 else "pulls"}


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize("name", FAST)
def test_a_long_one_is_past_the_defence_before_a_defender_sees_it_begin(name, pinned):
    table = FAST[name]
    person = with_ball(table, -0.02, pinned)
    sweep(person, 0.07)
    hole(person)
    on_its_way = [x for x, y in person.way if y > -0.018 and x < table.rod("blue", DEFENCE).x]
    assert len(on_its_way) / 60 < 0.23


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize("action", ["up", "slide_up"], ids=["key", "stick"])
def test_a_longer_press_of_a_key_or_the_stick_is_a_longer_hole(action, pinned):
    holes = []
    for frames in (8, 11, 14):
        person = with_ball(TOURNAMENT, -0.06, pinned)
        for _ in range(frames):
            person.frame(intent=Intent({action: 1.0}))
        holes.append(hole(person))
    assert all(0.018 < longer - shorter < 0.034 for shorter, longer in pairwise(holes))


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize("name", ALL)
def test_the_defence_pulls_as_far_as_the_slide_too_even_to_its_other_figure(name, pinned):
    for slide in (0.05, 0.09):
        person = with_ball(ALL[name], -0.03, pinned, DEFENCE)
        sweep(person, slide)
        assert hole(person) == pytest.approx(slide - 0.03, abs=0.015)


def test_a_ball_between_the_travels_of_two_figures_still_follows_the_slide():
    for y in (0.086, 0.092, 0.098):
        person = with_ball(REFERENCE, y)
        sweep(person, -0.06)
        person.wait(0.8)
        assert hole(person) == pytest.approx(y - 0.06, abs=0.012)


@pytest.mark.parametrize("name", ALL)
def test_a_key_held_on_past_the_post_still_scores(name):
    for frames in (17, 20, 24):
        person = with_ball(ALL[name], -0.03)
        person.hold("up", frames / 60)
        assert hole(person) > 0.03, frames


@pytest.mark.parametrize("pinned", [False, True])
def test_a_flick_of_the_mouse_with_the_press_still_angles_the_shot(pinned):
    person = with_ball(TOURNAMENT, 0.0, pinned)
    for _ in range(3):
        person.mouse(up=0.003)
        person.frame()
    person.mouse(up=0.003)
    assert hole(person) > 0.035  # three times the slide


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize("name", ALL)
def test_after_any_fakes_the_ball_is_in_hand_where_the_slide_ended(name, pinned):
    table, chance, y = ALL[name], random.Random(name), 0.0
    person = with_ball(table, y, pinned)
    for _ in range(5):
        to = chance.uniform(-0.8, 0.8) * half_mouth(table)
        sweep(person, to - y, chance.choice((6, 9, 15)))
        person.wait(chance.choice((0.0, 0.1)))
        y = to
    person.wait(0.8)
    assert person.ball.y == pytest.approx(y, abs=0.01) and speed(person.ball) < 0.04
    assert hole(person) == pytest.approx(y, abs=0.012)


@pytest.mark.parametrize("frames", [15, 120])
@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize("name", ALL)
def test_a_ball_on_the_wing_is_brought_to_the_middle_figure(name, pinned, frames):
    person = with_ball(ALL[name], 0.2, pinned)
    sweep(person, -0.19, frames)
    person.wait(0.8)
    assert hole(person) == pytest.approx(0.01, abs=0.012)


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize("name", ["reference", "american"])
def test_winding_back_in_the_middle_of_a_pull_loses_nothing(name, pinned):
    person = with_ball(ALL[name], 0.0, pinned)
    sweep(person, 0.04)
    person.hold("left", 0.5)
    person.wait(0.7)
    assert not person.calls and all(marker.shape != "text" for marker in person.controls.guide().markers)
    assert hole(person) == pytest.approx(0.04, abs=0.015)


@pytest.mark.parametrize("name", FAST)
def test_a_snake_comes_from_wherever_catch_pins_after_any_slide(name):
    table, chance = FAST[name], random.Random(name)
    in_range = [at / 1000 for at in range(70) if footwork(table).pins(at / 1000, 1)]
    for ahead in (0.02, in_range[0], *chance.sample(in_range, 3), in_range[-1]):
        person = with_ball(table, -0.03, pinned=True, ahead=ahead)
        person.key("s", True)
        person.hold("up", chance.randint(1, 24) / 60)
        assert hole(person) > -0.03 and went_over_the_top(person), ahead


@pytest.mark.parametrize("name", ["tournament", "american"])
def test_a_snake_at_a_ball_that_was_never_pinned_is_no_spin(name):
    table, snakes = FAST[name], 0
    for ahead, frames in product((0.044, 0.05, 0.057), range(1, 8)):
        rod = table.rod("red", ATTACK)
        person = at_table(table, rolling(table, rod.x + ahead, 0.0), {rod.name: (-0.03, 0)})
        person.wait(0.1)
        person.key("up", True)
        person.wait(frames / 60)
        person.tap("space")
        person.key("up", False)
        person.wait(0.6)
        snakes += went_over_the_top(person)
        assert "Illegal Spin" not in str(person.calls), (ahead, frames)
    assert snakes >= 3


@pytest.mark.parametrize("name", FAST)
def test_a_snake_comes_from_the_defence_too_after_any_walk(name):
    for frames in (0, 6, 10, 14):
        person = with_ball(FAST[name], -0.03, pinned=True, role=DEFENCE)
        person.key("up", True)
        person.wait(frames / 60)
        assert hole(person) > -0.03 and went_over_the_top(person), frames


@pytest.mark.parametrize("role", [KEEPER, DEFENCE, MIDFIELD, ATTACK])
@pytest.mark.parametrize("name", FAST)
def test_a_bank_goes_where_the_guide_says(name, role):
    for y, pinned in ((0.06, False), (-0.04, True)) if role == KEEPER else ((0.24, False), (-0.04, True)):
        person = with_ball(FAST[name], y, pinned, role)
        (shown,) = (m for m in person.controls.guide().markers if (m.shape, m.tone) == ("arrow", "faint"))
        person.events.clear()
        assert hole(person, "c") == pytest.approx(shown.points[-1][1], abs=0.03)
        wall = next(event for event in person.events if isinstance(event, WallTouch))
        assert (wall.part, wall.position[0]) == ("side", pytest.approx(shown.points[1][0], abs=0.03))
        assert played(person) == {"banks"}


def test_no_bank_is_shown_that_is_too_far_or_blocked():
    def banks(person):
        return [m for m in person.controls.guide().markers if (m.shape, m.tone) == ("arrow", "faint")]

    assert not banks(with_ball(REFERENCE, 0.05, role=DEFENCE))
    (shown,) = banks(with_ball(TOURNAMENT, 0.2, role=DEFENCE))
    keeper = TOURNAMENT.rod("blue", KEEPER)
    _, y, _ = min(shown.points, key=lambda point: abs(point[0] - keeper.x))
    assert not banks(with_ball(TOURNAMENT, 0.2, role=DEFENCE, rods={keeper.name: (y, 0)}))


@pytest.mark.parametrize("name", ["reference", "tournament", "european"])
def test_shoot_alone_is_counted_as_no_other_stroke(name):
    table, chance, kicks = ALL[name], random.Random(name), 0
    for role in (DEFENCE, MIDFIELD, ATTACK, ATTACK, ATTACK) * 3:
        y = chance.choice((table.side_limit, chance.uniform(-0.2, 0.2)))
        person = with_ball(table, y, role=role, ahead=chance.uniform(-0.8, 0.5) * table.reach)
        person.tap("space")
        person.wait(1.5, until=lambda p=person: p.onlooker.counts["kicks"])
        kicks += person.onlooker.counts["kicks"]
        assert not played(person), (role, y)
    assert kicks >= 10
