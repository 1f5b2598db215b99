"""Whatever a file says within the documented ranges, it is played, or refused with a range that would do."""

import random
import re
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
import tomlkit

from tablefootball.core.errors import InputError
from tablefootball.core.match.intent import CONFIRM, Intent
from tablefootball.core.match.seats import whole_teams
from tablefootball.core.match.session import Session, checked_setup, new_lineup, new_setup
from tablefootball.core.scenery.scene import DrawOptions
from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.game import GAME
from tablefootball.games.rods.strokes.opening import can_open
from tablefootball.games.rods.table import playable
from tablefootball.games.rods.table.file import BUILT_IN_TABLES, load_table, table_content
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, MIDFIELD
from tests.games.rods.bench import edited_table
from tests.games.rods.table.any_table import any_table_data

pytestmark = pytest.mark.slow

BASE = new_setup(GAME, whole_teams({"red": "club", "blue": "club"}), 0, {})
COMPUTERS = [card.id for card in GAME.opponents()]
EXERCISES = [exercise.name for exercise in GAME.exercises() if not exercise.name.startswith("moment")]
KEYS = (
    [action.name for action in GAME.actions] + [CONFIRM] + ["shoot", "pass", "bank", "catch", "sideways"] * 3
)


def setup_on(data, seed, red, blue, **options):
    seats = whole_teams({"red": red, "blue": blue})
    return replace(BASE, seed=seed, seats=seats, options=BASE.options | options, equipment={"table": data})


def press_any_keys(lineup, seconds, chance, view=None):
    session, held = Session(GAME, lineup), set()
    for frame in range(seconds * 60):
        keys = {chance.choice(KEYS)} if chance.random() < 0.1 else set()
        let_go = {key for key in sorted(held) if chance.random() < 0.08}
        held = (held - let_go) | keys
        for seat, controls in lineup.controls.items():
            session.feed(seat, Intent(dict.fromkeys(held, 1.0), tuple(keys), tuple(sorted(let_go - keys))))
            if frame % 6 == 0:
                controls.guide()
        session.advance(TICK_RATE // 60)
        if frame % 30 == 0:
            hud, pose = lineup.match.hud(["red"]), lineup.match.pose()
            assert np.isfinite(pose).all()
            if view:
                assert all(
                    np.isfinite(batch.transforms).all()
                    for batch in view.moving(pose, 0, DrawOptions(hud.guide.highlights))
                )


def european(**changes):
    return table_content(edited_table("european", **changes))


def saved(folder, data):
    (path := folder / "mine.toml").write_text(tomlkit.dumps(data))
    return str(path)


def gets_going(setup, seconds=40):
    """Whether a restart is completed, and the ball then gets to another rod with no call between."""
    session = Session(GAME, new_lineup(GAME, setup))
    match, server, calls = session.match, None, 0
    while match.ticks < seconds * TICK_RATE:
        for seat in session.controls:  # a person who only ever shoots
            session.feed(seat, Intent(pressed=("shoot",) if match.ticks % TICK_RATE == 0 else ()))
        session.advance(8)
        now = session.snapshot()
        if now.restart:
            server, calls = match.table.rods[now.restart.rod], len(match.calls)
        in_play = now.phase == "live" and now.ball and len(match.calls) == calls
        if in_play and match.table.coverage.rod_reaching(now.ball.x) not in (None, server):
            return True
    return False


AWKWARD = {
    "figures with no legs": european(leg={"below": 0, "above": 0}),
    "sharp feet": european(toe={"radius": 0.001, "below": 0.078, "depth": 0.006, "height": 0.0}),
    "bricks for feet": european(toe={"depth": 0.03, "height": 0.056}),
    "dead walls": european(wall={"restitution": 0}),
    "a 5-rod that hardly slides": european(midfield={"pitch": 0.14, "travel": 0.05}),
    "two far apart": european(midfield={"figures": 2, "pitch": 0.5, "travel": 0.1}),
    "dead feet on a slow field": european(figure={"restitution": 0}, rolling_resistance=0.03),
}
UNPLAYABLE = {
    "midfield.pitch": european(
        width=1.2,
        rolling_resistance=0.05,
        corner_ramp=None,
        side_strip=None,
        rod={"slide_speed": 1},
        figure={"restitution": 0},
        midfield={"figures": 2, "pitch": 1.1, "travel": 0.05},
    ),
    "rod.turn_rate": any_table_data(480),  # short, dead feet that turn slowly, on a long and slow field
}
DYING = {  # the opening is completed, and then the ball gets no further
    "a weak kick": ("rolling_resistance", 593),
    "a sluggish rod on a slow field": ("rolling_resistance", 493),
    "dead, sticky feet on a rough field": ("figure.friction", 194),
}


@pytest.mark.parametrize("player", ["club", "human"])
@pytest.mark.parametrize("name", AWKWARD)
def test_the_first_kick_off_gets_going_on_an_awkward_table(tmp_path, name, player):
    load_table(saved(tmp_path, AWKWARD[name]))
    assert gets_going(setup_on(AWKWARD[name], 1, player, player), seconds=10)


ANY_TABLES = [*product(range(20), [False]), *product(range(10), [True])]


@pytest.mark.parametrize(("seed", "boxed"), ANY_TABLES)
def test_play_gets_going_on_any_table(tmp_path, seed, boxed):
    load_table(saved(tmp_path, data := any_table_data(seed, boxed)))
    assert gets_going(setup_on(data, seed, "club", "club"))


@pytest.mark.parametrize("seed", [*range(19, 26), 27, 28])
def test_nothing_breaks_on_any_table(cli, tmp_path, seed):
    data, chance = any_table_data(seed, boxed=seed >= 27), random.Random(seed)
    assert cli("table", saved(tmp_path, data), "--json").json["length"] == pytest.approx(data["length"])
    setup = setup_on(data, seed, "human", chance.choice(COMPUTERS))
    press_any_keys(new_lineup(GAME, setup), 6, chance, GAME.view(setup))
    press_any_keys(GAME.practise(setup, chance.choice(EXERCISES), seed % 2 == 0), 3, chance)


def test_banks_are_played_off_dead_walls():
    data, chance = AWKWARD["dead walls"], random.Random(0)
    session = Session(GAME, new_lineup(GAME, setup_on(data, 1, "ricochet", "ricochet")))
    session.advance(20 * TICK_RATE)
    assert any(team.shots for team in session.match.result().teams.values())
    for shown in (True, False):
        press_any_keys(GAME.practise(setup_on(data, 1, "human", "club"), "bank-shot", shown), 4, chance)


@pytest.mark.parametrize("name", BUILT_IN_TABLES)
def test_every_rod_of_a_built_in_table_can_restart(name):
    assert all(can_open(load_table(name), role) for role in (DEFENCE, MIDFIELD, ATTACK))


@pytest.mark.parametrize("key", UNPLAYABLE)
def test_what_cannot_be_played_is_refused_with_a_range_that_does(tmp_path, key):
    data, (section, inner) = UNPLAYABLE[key], key.split(".")
    assert not gets_going(setup_on(data, 1, "club", "club"), seconds=15)
    with pytest.raises(InputError, match=f"mine.toml: {key} is ") as caught:
        load_table(saved(tmp_path, data))
    for value in map(float, re.search(r"from ([\d.]+) to ([\d.]+)", str(caught.value)).groups()):
        mended = data | {section: data[section] | {inner: value}}
        load_table(saved(tmp_path, mended))
        assert gets_going(setup_on(mended, 1, "club", "club"))


@pytest.mark.parametrize("kind", DYING)
def test_a_table_on_which_every_restart_dies_is_refused_with_a_range_that_does(tmp_path, kind):
    key, seed = DYING[kind]
    data, (*sections, inner) = any_table_data(seed), key.split(".")
    assert not gets_going(setup_on(data, seed, "club", "club"), seconds=15)
    with pytest.raises(InputError, match=f"mine.toml: {key} is .* after a restart") as caught:
        load_table(saved(tmp_path, data))
    advised = re.search(r"must be (?:from ([\d.]+) to )?([\d.]+)", str(caught.value)).groups()
    for value in map(float, filter(None, advised)):
        (data[sections[0]] if sections else data)[inner] = value
        load_table(saved(tmp_path, data))
        assert gets_going(setup_on(data, seed, "club", "club"))


@pytest.mark.parametrize(("key", "seed"), [("defence.pitch", 128), ("rod.turn_rate", 581)])
def test_a_table_on_which_only_the_goalie_restarts_die_is_refused(tmp_path, key, seed):
    data = any_table_data(seed)
    assert gets_going(setup_on(data, seed, "club", "club"))
    with pytest.raises(
        InputError, match=f"{key} is .* the defence cannot .* after a restart; it must be from"
    ):
        load_table(saved(tmp_path, data))


def test_a_table_on_which_only_some_restarts_die_is_accepted(tmp_path):
    load_table(saved(tmp_path, data := any_table_data(120)))
    assert {gets_going(setup_on(data, seed, "club", "club")) for seed in (144, 1, 2)} == {False, True}


@pytest.mark.parametrize("name", BUILT_IN_TABLES)
def test_a_copy_of_a_built_in_table_is_spared_the_trial_match(tmp_path, monkeypatch, name):
    monkeypatch.setattr(playable, "gets_going", lambda *_: pytest.fail("a trial was played"))
    assert load_table(saved(tmp_path, table_content(load_table(name)))) == load_table(name)


@pytest.mark.parametrize("data", UNPLAYABLE.values(), ids=UNPLAYABLE)
def test_a_stored_match_opens_on_a_table_that_is_refused_as_a_file(data):
    stored = checked_setup(GAME, setup_on(data, 1, "club", "club"))
    assert GAME.view(stored).pitch == (data["length"], data["width"])
