"""A player's whole folder as release 2.0 left it. Never change or remake these files."""

import shutil
from pathlib import Path

import pytest

from tablefootball.core.files.storage import data_folder, settings_file
from tablefootball.core.replay.notes import Notes, this_platform
from tablefootball.core.replay.reader import open_replay
from tablefootball.core.words.translation import translate
from tablefootball.games import load_game
from tablefootball.games.rods.referee.house_rules import load_ruleset, ruleset_of
from tablefootball.games.rods.table.file import load_table, table_of
from tablefootball.profile.friends import Friends
from tablefootball.shell import preferences
from tests.shell.headless import HeadlessShell

SAMPLES = Path(__file__).parent / "release_2_0"
REPLAYS = dict(zip(("rods", "push-kick", "flick"), sorted((SAMPLES / "replays").iterdir()), strict=True))
TABLE, RULESET = SAMPLES / "tables" / "club-room.toml", SAMPLES / "rulesets" / "club-night.toml"


@pytest.fixture
def installed():
    shutil.copytree(SAMPLES, data_folder())
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.move(data_folder() / "settings.toml", settings_file())


def test_the_settings_and_the_players_own_translation_hold_and_a_save_keeps_every_line(installed):
    shell = HeadlessShell()
    settings = shell.app.settings
    options = (*preferences.ALL, *shell.app.games.chosen.options())
    values = {option.name: settings.get(option) for option in options}
    expected = {
        "controls": "two-hands",
        "keeper": "automatic",
        "table": "club-room",
        "rules": "club-night",
        "kits": "white",
        "text_size": 1.2,
        "game_speed": 0.8,
        "motion": False,
        "toggles": True,
        "stroke_replays": False,
        "window_width": 1024,
        "window_height": 768,
    }
    assert {name: values[name] for name in expected} == expected
    assert settings.table("bindings", "rods", "two-hands", "keyboard") == {"left_up": "position:k"}
    labels = [translate(item.label) for item in shell.app.host.screen.menu.items]
    assert "Feierabend" in labels and "Einstellungen" in labels
    settings.set(preferences.TILT, 50.0)
    shell.app.quit()
    before, after = (path.read_text().splitlines() for path in (SAMPLES / "settings.toml", settings_file()))
    assert [line for line in after if line != "tilt = 50.0"] == before != after
    assert shell.logged == []


def test_the_records_read_and_the_waiting_matches_go_on(installed):
    shell = HeadlessShell(language="en")
    profile = shell.app.profile
    met = [("rods", "pro"), ("push-kick", "cannon"), ("flick", "pro")]
    assert [profile.records.record(*each) for each in met] == [(0, 0, 1), (1, 0, 0), (0, 1, 0)]
    assert [entry.rates["saving"] for entry in profile.history.entries("rods")] == [(0, 2)]
    assert profile.tour.medals("push-kick", "cannon") == ("win", "clear_win", "feat")
    assert all(profile.results.has(open_replay(path, load_game).header.key) for path in REPLAYS.values())
    assert [match.setup.game for match in profile.waiting] == ["push-kick", "rods"]
    shell.choose("Continue")
    shell.tap("enter")
    assert shell.play.run.session.setup.game == "push-kick"
    shell.app.host.return_to(shell.app.host.screens[0])
    shell.choose("Continue")
    shell.tap("down", "enter")
    assert (shell.match.result().games, shell.match.ruleset.name) == (((0, 1),), "friendly")
    assert shell.play.run.session.setup.options["controls"] == "two-hands"
    assert shell.logged == []


def test_the_friends_keep_their_night_ratings_and_controls(installed):
    friends = Friends()
    night = friends.night
    table = [(night.name_of(row.side), row.points) for row in night.table]
    assert table == [("Ada", 3), ("Computer 1", 0), ("Bo", 0), ("Zoë", 0)]
    assert friends.rivalries("Ada", "rods") == [("Zoë", (2, 0, 0))]
    assert (friends.entrant("Computer 1").occupant, friends.controls("Ada")) == ("pro", "two-hands")
    assert friends.rating("Ada", "rods").shown == 1186
    assert friends.take_warning() is None


@pytest.mark.parametrize(
    ("game", "fact"),
    [
        ("rods", "Red held the ball 12.0 s on the 5-rod; the limit is 12 s."),
        ("push-kick", "Second half: ends and colours change, so Red plays black."),
        ("flick", "The ball last touched Red 3."),
    ],
)
def test_a_replay_verifies_and_its_messages_read(cli, game, fact):
    replay = open_replay(REPLAYS[game], load_game)
    assert (replay.header.release, replay.setup.game, replay.cut_off) == ("2.0.0", game, False)
    assert fact in [str(call.fact) for call in replay.calls]
    outcome = cli("replay", REPLAYS[game], "--verify")
    if outcome.status and replay.header.platform != this_platform():
        pytest.xfail(f"the arithmetic of {this_platform()} differs: {outcome.err}")
    assert (outcome.status, outcome.err) == (0, "")


def test_the_continued_replay_holds_both_parts_and_the_table_and_ruleset_of_the_files():
    replay = open_replay(REPLAYS["rods"], load_game)
    assert sum(Notes.from_bytes(page.notes).resumed is not None for page in replay.pages()) == 1
    assert (replay.hud_at(0).score, replay.ending.games) == ((0, 0), ((0, 2),))
    assert table_of(replay.setup) == load_table(str(TABLE))
    for ruleset in (ruleset_of(replay.setup), load_ruleset(str(RULESET))):
        rules = ruleset.in_force
        assert (ruleset.name, rules.keeper_worth, rules.possession_seconds) == ("Club night", 2, (12,) * 4)


def test_a_table_with_a_box_toe_reads(cli):
    table = cli("table", TABLE, "--json").json
    assert (table["name"], table["toe"]["depth"], table["toe"]["height"]) == ("Club room", 0.008, 0.016)


def test_a_saved_moment_runs_with_the_ruleset_and_table_that_it_holds(cli):
    (path,) = (SAMPLES / "scenarios").iterdir()
    report = cli("scenario", path, "--json").json
    assert report["ball"]["position"] == pytest.approx([-0.0668, -0.0573, 0.0174], abs=1e-4)
    assert "warnings" not in report
