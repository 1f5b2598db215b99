"""Table files as people save and edit them. tests/core/test_document.py has more on the reader itself."""

import math
import re
from pathlib import Path

import pytest
import tomlkit

from tablefootball.core.errors import InputError
from tablefootball.core.files import storage
from tablefootball.core.files.document import read_toml
from tablefootball.core.files.storage import data_folder
from tablefootball.games.rods.table.file import (
    BUILT_IN_TABLES,
    find_table,
    known_tables,
    load_table,
    table_content,
    table_from_data,
)
from tablefootball.games.rods.table.layout import ROLES
from tests.games.rods.bench import REAL_TABLES, REFERENCE, TABLES, TOURNAMENT

NO_PITCHES = {f"{role}.pitch": None for role in ROLES}
SIX_FIGURES = {**NO_PITCHES, **{f"{role}.figures": 6 for role in ROLES}}
DEEP_TOE = {"toe.radius": 0.004, "toe.length": 0.008, "toe.below": 0.034, "toe.depth": 0.012}
WITH_EVERY_KEY = {**TABLES, "european": REAL_TABLES["european"]}
RANGE = re.compile(r"must be .*?from ([\d.]+) to ([\d.]+)")


def edited(name, changes):
    """A built-in table's content, changed by dotted keys. None leaves a key out."""
    data = read_toml(find_table(name))
    for path, value in changes.items():
        *section, key = path.split(".")
        owner = data.setdefault(section[0], {}) if section else data
        owner[key] = value
        if value is None:
            del owner[key]
    return data


def numbers_of(table):
    """Every number that a file for this table can hold, by dotted key."""
    found = {}
    for key, value in table_content(table).items():
        found |= (
            {f"{key}.{inner}": v for inner, v in value.items()} if isinstance(value, dict) else {key: value}
        )
    return {key: value for key, value in found.items() if key not in ("name", "version")}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


@pytest.fixture
def load(path):
    def load_edited(name, changes):
        path.write_text(tomlkit.dumps(edited(name, changes)))
        return load_table(str(path))

    return load_edited


@pytest.fixture
def refusal(load, path):
    """The message for a wrong file, after the file's name, with which it must begin."""

    def message(name, changes):
        with pytest.raises(InputError) as caught:
            load(name, changes)
        assert str(caught.value).startswith(f"{path}: ")
        return str(caught.value).removeprefix(f"{path}: ")

    return message


def other_case(text):
    return re.sub(r"(?m)^\[?\w+", lambda key: key[0].title(), text)


SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "integers for floats": lambda text: re.sub(r"\.0\b", "", text).encode(),
    "floats for integers": lambda text: re.sub(r"(?m)= (\d)$", r"= \1.0", text).encode(),
    "other letter case": lambda text: other_case(text).encode(),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "all at once": lambda text: re.sub(r"\.0\b", "", other_case(text)).replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(path, name, way):
    clean = find_table(name).read_text()
    path.write_bytes(SAVED_AS[way](clean))
    assert path.read_bytes() != clean.encode()
    assert load_table(str(path)) == TABLES[name]


def test_tables_in_the_data_folder_are_found_by_name_in_any_case():
    (data_folder() / "tables").mkdir(parents=True)
    for file in ("tables/Pub.TOML", "cellar.toml", "reference.toml"):
        (data_folder() / file).write_text(tomlkit.dumps(edited("tournament", {"name": None})))
    assert list(known_tables()) == [*BUILT_IN_TABLES, "pub", "cellar"]
    assert (load_table("PUB").name, load_table("pub").rods) == ("Pub", TOURNAMENT.rods)
    assert load_table("Reference") == REFERENCE
    with pytest.raises(InputError, match="reference, tournament, american, european, home, pub, cellar"):
        load_table("attic")


@pytest.mark.parametrize("name", ["american", "european", "home"])
def test_a_users_table_keeps_a_name_that_was_built_in_later(tmp_path, name):
    ours, mine = load_table(name), tomlkit.dumps(edited("tournament", {"name": "mine"}))
    (tmp_path / name).write_text(mine)
    assert load_table(name, tmp_path).name == "mine"
    data_folder().mkdir(parents=True)
    (data_folder() / f"{name.title()}.toml").write_text(mine)
    assert load_table(name).name == "mine"
    assert {name, f"built-in {name}"} < set(known_tables())
    assert load_table(f"built-in {name}") == ours


@pytest.mark.slow
@pytest.mark.parametrize("name", WITH_EVERY_KEY)
def test_every_number_is_refused_by_key_and_range_when_it_is_no_sensible_number(refusal, name):
    for key, right in numbers_of(WITH_EVERY_KEY[name]).items():
        for wrong in (math.nan, math.inf, -1, 1e6, str(right), True):
            message = refusal(name, {key: wrong})
            low, high = map(float, RANGE.search(message).groups())
            assert message.startswith(f"{key} is ") and low <= right <= high, message


@pytest.mark.parametrize("name", WITH_EVERY_KEY)
def test_every_length_in_millimetres_is_refused_as_such(refusal, name):
    other_units = r".*(mass|resistance|decay|restitution|friction|inertia|speed|acceleration|rate|figures)"
    for key, metres in numbers_of(WITH_EVERY_KEY[name]).items():
        if not re.fullmatch(other_units, key):
            message = refusal(name, {key: round(1000 * metres, 1)})
            assert message.startswith(f"{key} is ") and "metres, not millimetres" in message, message


@pytest.mark.parametrize("section", ["", "rod.", "leg.", "toe.", "wall.", "keeper.", "attack."])
def test_an_unknown_key_is_refused_with_the_known_ones(refusal, section):
    message = refusal("tournament", {f"{section}colour": 1})
    assert message.startswith(f"{section}colour is not a known key")
    for key in numbers_of(TOURNAMENT):
        assert not key.startswith(section) or key.removeprefix(section).split(".")[0] in message


def test_a_newer_version_is_refused_before_anything_else(refusal):
    message = refusal("reference", {"version": 2, "length": "long"})
    assert message == "version is 2, but the newest known is 1; update the game"


@pytest.mark.parametrize(
    ("name", "changes", "key", "words"),
    [
        ("reference", {"length": 0.7}, "length", "rods overlap"),
        ("tournament", {"length": 0.9}, "length", "rods overlap"),
        ("reference", {"keeper.from_goal": 0.2}, "keeper.from_goal", "overlap"),
        ("reference", {"keeper.from_goal": 0.02}, "keeper.from_goal", "end wall"),
        ("reference", {"defence.from_goal": 0.1}, "defence.from_goal", "overlap"),
        ("tournament", {"midfield.from_goal": 0.58}, "midfield.from_goal", "overlap"),
        ("tournament", {"attack.from_goal": 0.375}, "attack.from_goal", "overlap"),
        ("reference", {"length": 1.0, "attack.from_goal": 0.825}, "length", "attack.from_goal"),
        ("reference", {"leg.below": 0.04}, "leg.below", "through the floor"),
        ("tournament", {"toe.below": 0.08, "length": 1.3}, "toe.below", "through the floor"),
        ("tournament", {"rod.height": 0.07}, "toe.below", "through the floor at rod.height 0.07"),
        (
            "tournament",
            {"rod.height": 0.075, "leg.radius": 0.012, "leg.below": 0.065},
            "leg.below",
            "through the floor",
        ),
        ("tournament", {"rod.height": 0.1}, "toe.below", "too high to kick"),
        ("european", {"toe.below": 0.079, "toe.depth": 0.02, "length": 1.3}, "toe.below", "toe.depth 0.02"),
        ("reference", DEEP_TOE, "toe.depth", "pass under a lifted figure"),
        ("european", {"toe.depth": 0.035}, "toe.depth", "0.03"),
        ("european", {"toe.height": 0.06}, "toe.height", "into the rod"),
        ("european", {"toe.radius": 0.001, "toe.depth": 0.002}, "toe.depth", "too thin"),
        ("tournament", {"toe.radius": 0.002}, "toe.radius", "from 0.004"),
        ("european", {"leg.below": 0.07}, "leg.below", "past toe.below"),
        ("european", {"rod.turn_rate": 90.0}, "rod.shot_rate", "to 90"),
        ("reference", {"rod.wall_gap": 0.005}, "rod.wall_gap", "through the wall"),
        ("reference", {"rod.wall_gap": 0.1}, "rod.wall_gap", "ball at the wall"),
        ("tournament", {"attack.travel": 0.35}, "attack.travel", "through the wall at pitch 0.184"),
        ("tournament", {"keeper.travel": 0.0}, "keeper.travel", "from 0.05"),
        ("european", {"midfield.pitch": 0.16, "midfield.travel": 0.05}, "midfield.pitch", "no room to slide"),
        ("european", {"corner_ramp.width": 0.3}, "corner_ramp.width", "past the goal's post"),
        ("european", {"corner_ramp.height": 0.001}, "corner_ramp.height", "too flat"),
        ("european", {"side_strip.width": 0.01}, "side_strip.width", "too narrow to touch"),
        ("european", {"side_strip.height": 0.02}, "side_strip.height", "too steep"),
        ("reference", {"goal_width": 0.03}, "goal_width", "ball_diameter"),
        ("reference", {"goal_height": 0.03}, "goal_height", "ball_diameter"),
        ("reference", {"goal_width": 0.7}, "goal_width", "width"),
        ("reference", {"wall_height": 0.05}, "wall_height", "goal_height"),
        ("tournament", {"ball_diameter": 0.25}, "ball_diameter", "0.045"),
        ("reference", {"ball_diameter": 0.04}, "ball_diameter", "rod.height"),
        ("tournament", {"width": 0.55}, "width", "keeper.pitch"),
        ("tournament", {"attack.figures": 4}, "attack.pitch", "or left out"),
        ("tournament", {"midfield.pitch": 0.04}, "midfield.pitch", "too little room"),
        ("reference", {"defence.figures": 1}, "defence.figures", "opening sequence"),
        ("reference", {"midfield.figures": 11}, "midfield.figures", "whole number"),
        ("reference", {"field.friction": 0.9}, "field.friction", "0.6"),
        ("reference", {"ball_mass": 18.75}, "ball_mass", "kg"),
        ("reference", {"goal_width": None}, "goal_width", "missing"),
    ],
    ids=str,
)
def test_a_misfit_names_the_likeliest_key_and_a_range_that_mends_it(load, refusal, name, changes, key, words):
    message = refusal(name, changes)
    assert message.startswith(f"{key} is ") and words in message, message
    low, high = map(float, RANGE.search(message).groups())
    wrong = changes[key] if changes.get(key) is not None else numbers_of(WITH_EVERY_KEY[name])[key]
    load(name, {**changes, key: min(low, high, key=lambda end: abs(end - wrong))})


EDITS = [
    {"length": 1.0},
    {"length": 1.6},
    {"width": 0.55, **NO_PITCHES},
    {"width": 0.65},
    {"width": 0.85},
    {"goal_width": 0.14},
    {"goal_width": 0.3},
    {"ball_diameter": 0.028},
    {"ball_diameter": 0.0355},
    {"field.friction": 0.1, "figure.friction": 0.8},
    {"field.friction": 0.6, "figure.friction": 1.0},
    {"keeper.figures": 1, "defence.figures": 2, "midfield.figures": 2, "attack.figures": 2},
    SIX_FIGURES,
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "changes"),
    [
        *((name, changes) for name in TABLES for changes in EDITS),
        ("reference", {"length": 0.9}),
        ("tournament", {"ball_diameter": 0.04}),
        ("tournament", {"rod.wall_gap": 0.055}),
        ("home", {f"{role}.travel": 0.05 for role in ROLES}),
        *((name, {}) for name in REAL_TABLES),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_sensible_edit_is_accepted_and_a_match_gets_under_way(cli, load, path, name, changes):
    table = load(name, changes)
    assert table_from_data(table_content(table), "a stored match") == table
    report = cli("simulate", "--table", path, "--max-seconds", 11, "--seed", 1, "--json").json
    assert report["matches"][0]["live_seconds"] > 2
    assert any(team["shots"] or team["passes_tried"] for team in report["teams"].values())
    assert not {"Delay of Game", "Incomplete Opening Sequence"} & set(report["calls"])


def test_what_is_left_out_follows_the_rest(load):
    table = load("reference", {"length": 1.6, "width": 0.6, "ball_diameter": 0.03, "attack.figures": 4})
    assert [rod.x for rod in table.rods] == pytest.approx([-0.7, -0.5, -0.3, -0.1, 0.1, 0.3, 0.5, 0.7])
    assert [row.pitch for row in table.rows] == pytest.approx([0.6, 0.3, 0.12, 0.15])
    assert table.goal_depth == 0.06


def test_on_a_short_table_the_keeper_still_turns_clear_of_the_end_wall(load):
    table = load("tournament", {"length": 1.05})
    assert table.rows[0].from_goal == pytest.approx(table.sweep)
    assert len(table.dead_bands) == 9


def test_the_manual_lists_every_key():
    manual = (Path(__file__).parents[4] / "docs" / "tables.md").read_text(encoding="utf-8")
    for key in numbers_of(REAL_TABLES["european"]):
        section, _, inner = key.partition(".")
        assert f"| `{key}` |" in manual or (f"`[{section}]`" in manual and f"| `{inner}` |" in manual), key


def test_the_settings_are_no_table_where_they_share_its_folder(monkeypatch):
    monkeypatch.setattr(storage, "config_folder", data_folder)
    data_folder().mkdir(parents=True)
    storage.settings_file().write_text("version = 1")
    assert list(known_tables()) == list(BUILT_IN_TABLES)


def test_a_file_that_is_written_anew_gives_the_new_table(tmp_path):
    path, content = tmp_path / "mine.toml", table_content(load_table())
    for mass in (0.021, 0.022, 0.021):
        path.write_text(tomlkit.dumps({**content, "ball_mass": mass}))
        assert load_table(str(path)).ball_mass == mass
