"""settings.toml as a person writes it."""

import os
import random
import re
import tomllib

import pytest
import tomlkit

from tablefootball.core.files.storage import config_folder
from tablefootball.games import TITLES, load_game
from tablefootball.games.rods.table import playable
from tablefootball.profile.settings import CHECK_DELAY, Settings
from tablefootball.shell import preferences
from tablefootball.shell.app import App
from tablefootball.shell.input.bindings import KEYBOARD
from tablefootball.shell.preferences import MUTE, TILT
from tests.games.rods.table.any_table import any_table_data
from tests.shell.headless import HeadlessShell

BEFORE = """\
# The club's machine
version = 1
Tilt   = 50  # steep, für Zoë

# Left-handed
[bindings.rods.keyboard]
shoot = "x"  # by the thumb

# Done in May
[lesson_taken]
rods = true
"""
AFTER = """\
# The club's machine
version = 1
Tilt   = 40.0  # steep, für Zoë
mute = true

# Left-handed
[bindings.rods.keyboard]
shoot = "y"  # by the thumb
lift = "z"

# Done in May
[lesson_taken]
rods = true

[opponent]
rods = "ricochet"
"""
LAYOUTS = [
    BEFORE,
    "# one\n[bindings.rods.keyboard]\nshoot = 'x'\n# two",
    "# only a comment",
    "bindings.rods.keyboard.shoot = 'x'\ntilt = nan # one\nbindings.rods.pad.lift = 'y'\n# two\n",
    "bindings = {rods = {keyboard = {shoot = 'x'}}}  # one\ntilt = 5",
    "bindings = {rods.keyboard.shoot = 'x', rods.keyboard.lift = 'y'}  # one\nopponent = {} # two\n",
    "[bindings] # one\nrods.keyboard.shoot = 'x'\nflick = {pad = {lift = 'y'}}\nrods.pad.lift = 'y'\n",
    "[bindings.rods.pad]\nlift = 'y'\n# one\n[other]\n  [bindings.rods.keyboard]\n  a = 1\n[bindings]\n",
    "[bindings.rods.pad]\nlift = 'y'\n# one\n[\"Bindings\".Rods.KEYBOARD]\nSHOOT = 'x'\n",
    'note = """\n[opponent]\n# one\n"""\nlist = [\n[1], # two\n]\n',
    "bindings = 3\nopponent = [1]\n[tilt]\nx = 1\n[[other]]\nx = 1\n",
]


@pytest.fixture
def path():
    config_folder().mkdir(parents=True, exist_ok=True)
    return config_folder() / "settings.toml"


def started(path, content):
    path.write_text(content, "utf-8")
    shell = HeadlessShell()
    shell.wait(2 * CHECK_DELAY, 0.25)
    return shell


def comments(text):
    """But for the one that goes with its key, when that is removed."""
    return re.findall("#(?! by the thumb).*", text)


def values(table, *above):
    found = {}
    for name, value in table.items():
        found |= values(value, *above, name) if isinstance(value, dict) else {(*above, name): repr(value)}
    return found


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("quotes", ['""', "\u201c\u201d"])
def test_a_save_changes_its_own_lines_only(path, encoding, line_end, quotes):
    path.write_bytes(BEFORE.replace('"x"', "x".join(quotes)).replace("\n", line_end).encode(encoding))
    settings = Settings(pytest.fail)
    assert settings.get(TILT) == 50
    settings.set(TILT, 40.0)
    settings.set(MUTE, True)
    settings.put(("bindings", "rods", "keyboard", "shoot"), "y")
    settings.put(("bindings", "rods", "keyboard", "lift"), "z")
    settings.put(("opponent", "rods"), "ricochet")
    settings.save()
    assert path.read_bytes().decode() == AFTER.replace("\n", line_end)


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS, ids=range(len(LAYOUTS)))
def test_any_changes_to_any_layout_read_back_and_keep_the_comments(path, layout):
    dice = random.Random(1)
    schemes = [("bindings", game, scheme) for game in ("rods", "flick") for scheme in ("keyboard", "pad")]
    keys = [("tilt",), ("mute",), ("opponent", "rods")]
    keys += [(*scheme, action) for scheme in schemes for action in ("shoot", "lift")]
    for _ in range(6):
        path.write_text(layout, "utf-8")
        said = []
        settings = Settings(said.append)
        for _ in range(6):
            if dice.random() < 0.2:
                settings.put(dice.choice(schemes), None)
            else:
                settings.put(dice.choice(keys), dice.choice([0.5, True, "q", 'C:\\é "1"\x1b.toml']))
            settings.save()
            assert settings.is_saved, (said, path.read_text("utf-8"))
        assert values(Settings(pytest.fail).table()) == values({**settings.table(), "version": 1})
        assert comments(path.read_text("utf-8")) == comments(layout)


def test_restoring_the_keys_keeps_the_comments_round_them(path):
    path.write_text(BEFORE, "utf-8")
    settings = Settings(pytest.fail)
    settings.put(("bindings", "rods", "keyboard"), None)
    settings.save()
    assert path.read_text("utf-8") == BEFORE.replace('shoot = "x"  # by the thumb\n', "")


def test_names_match_in_any_letter_case(path):
    shell = started(
        path,
        'GAME = "Rods"\nLevel = "PRO"\nTable = "Tournament"\nrules = "CLASSIC"\nRoom = "Pub"\n'
        '[Opponent]\nRODS = "Ricochet"\n[bindings.flick.pad]\n[Bindings.Rods.Keyboard]\nShoot = "LShift"\n',
    )
    games = shell.app.games
    chosen = games.options(games.chosen)
    assert [chosen[name] for name in ("table", "rules", "room")] == ["tournament", "classic", "pub"]
    assert [games.opponent(load_game(name)).id for name in ("rods", "flick")] == ["ricochet", "pro"]
    assert games.bindings(games.chosen).input_of(KEYBOARD, "shoot") == "lshift"
    assert shell.logged == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("tillt = 5", "tillt (a slip for tilt?) is not known"),
        ("[sound]\nvolume = 1", "sound is not known"),
        ("tilt = 5\nTilt = 6", "tilt is given twice"),
        ("a = 1\nb = 1\nc = 1\nd = 1", "a, b, c and 1 more are not known"),
        ("game = 'chess'", "game must be one of"),
        ("pace = 'warp'", "pace must be one of"),
        ("opponent.rods = 'nobody'", "opponent.rods must be one of"),
        ("opponent.flick = ['pro']", "opponent.flick must be one of"),
        ("opponent.rod = 'pro'", "opponent.rod (a slip for rods?)"),
        ("[lesson_taken]\ntilt = 5", "lesson_taken.tilt is not known"),
        ("lesson_taken.rods = 'yes'", "must be true or false"),
        ("bindings.chess.pad.shoot = 'south'", "bindings.chess is not known"),
        ("bindings.flick.joystick.a = 'south'", "bindings.flick.joystick is not known"),
        ("bindings.rods.pad.juggle = 'south'", "bindings.rods.pad.juggle is not known"),
        ("bindings.rods.keyboard.shoot = 'any key'", "must name an input"),
        ("bindings.rods = 3", "bindings.rods must be a table"),
        ("table = 'nowhere'", "there is no table 'nowhere'"),
        ('table = "a\\u0000.toml"', "cannot be read"),
        ("room = 'moon'", "room must be one of"),
        ("viewpoint = -1", "viewpoint must be"),
    ],
)
def test_what_is_unknown_is_reported_once_and_kept_and_a_match_starts(path, content, words):
    shell = started(path, content)
    (message,) = shell.logged
    assert words in message
    shell.start_match()
    shell.tap("pageup")
    assert shell.screen == "PlayScreen"
    shell.app.quit()
    assert len(shell.logged) == 1
    assert values(tomllib.loads(path.read_text("utf-8"))).keys() >= values(tomllib.loads(content)).keys()


@pytest.mark.parametrize("make", [name for name in ("mkdir", "mkfifo") if hasattr(os, name)])
def test_a_table_that_is_no_file_costs_that_choice_only(path, tmp_path, make):
    getattr(os, make)(tmp_path / "mine.toml")
    shell = started(path, f"table = '{tmp_path / 'mine.toml'}'")
    shell.start_match()
    assert (shell.play.run.session.setup.options["table"], len(shell.logged)) == ("reference", 1)


@pytest.mark.slow
def test_an_unplayable_table_holds_up_no_menu_and_one_match_only(path, tmp_path, monkeypatch):
    trials, real = [], playable.gets_going
    monkeypatch.setattr(playable, "gets_going", lambda *trial: trials.append(real(*trial)) or trials[-1])
    (tmp_path / "mine.toml").write_text(tomlkit.dumps(any_table_data(593) | {"name": "Too weak a kick"}))
    shell = started(path, f"table = '{tmp_path / 'mine.toml'}'  # my own")
    shell.app.games.rules(shell.app.games.chosen)
    assert (shell.app.host.screen.sight() is not None, trials) == (True, [])
    shell.start_match()
    assert shell.play.run.session.setup.options["table"] == "reference"
    assert (set(trials), ["after a restart" in line for line in shell.logged]) == ({False}, [True])
    shell.app.quit()
    assert re.search(r"table = .reference.  # my own", path.read_text("utf-8"))


@pytest.mark.parametrize("game", TITLES)
def test_every_setting_of_every_game_is_known(path, game):
    settings = Settings(pytest.fail)
    for option in (*preferences.ALL, *(one for name in TITLES for one in load_game(name).options())):
        settings.set(option, option.default)
    settings.put(("game",), game)
    settings.put(("dead_bands",), False)
    settings.put(("lesson_taken", game), True)
    settings.save()
    assert started(path, path.read_text("utf-8")).logged == []


def test_no_game_is_loaded_for_the_check_before_the_first_screen_or_without_need(path):
    loaded = []
    for content, wanted in (("tilt = 5", set()), ("pace = 'warp'", set(TITLES))):
        path.write_text(content, "utf-8")
        app = App(TITLES, lambda name: loaded.append(name) or load_game(name), lambda _: None)
        app.settings.update(CHECK_DELAY)
        assert loaded == []
        app.settings.update(0)
        assert set(loaded) == wanted
