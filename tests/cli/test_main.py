import errno
import os
import subprocess
import sys
import tempfile

import pytest

from tablefootball import __version__
from tablefootball.cli.main import COMMANDS
from tests.cli.helpers import COMMAND, refusal


def test_version_and_help(cli):
    assert cli("--version") == (0, f"tablefootball {__version__}\n", "")
    assert all(name in cli("--help").out for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(cli, name):
    outcome = cli(name, "--help")
    assert outcome.status == 0
    assert outcome.out.startswith(f"usage: tablefootball {name}")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("dance", "simulate"),
        ("rules --colour", "--colour"),
        ("rules --game chess", "rods, push-kick, flick"),
        ("rules --rules house", "standard, classic"),
        ("rules --game flick --rules classic", "does not apply to flick"),
        ("scenario", "FILE"),
        ("simulate --red ace", "novice, club, pro, idle"),
        ("simulate --matches 0", "from 1 to"),
        ("simulate --seed one", "whole number"),
        ("simulate --max-seconds nan", "--max-seconds"),
        ("simulate --max-seconds -1", "--max-seconds"),
        ("simulate --points-to-win 100", "from 1 to 99"),
        ("simulate --points-to-win 2.5", "whole number"),
        ("simulate --games-to-win 0", "--games-to-win"),
        ("simulate --half-seconds 60", "does not apply to rods"),
        ("simulate --game flick --half-seconds inf", "--half-seconds"),
        ("simulate --game push-kick --table tournament", "does not apply to push-kick"),
        ("simulate --table nowhere", "reference, tournament"),
        ("simulate --record .", "a file's name"),
        ("simulate --record no/such/folder/file", "folder that exists"),
        ("screenshot out.png --size 0x0", "1280x720"),
        ("table --json --toml", "one of them"),
        ("table missing.toml", "missing.toml"),
        ("replay missing.tfreplay --verify", "missing.tfreplay"),
    ],
)
def test_a_bad_argument_is_named_with_what_is_allowed(cli, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    assert words in refusal(cli(*arguments.split()))


def test_a_flag_of_another_game_may_spell_out_its_default(cli):
    assert cli("rules", "--game", "FLICK", "--rules", "Standard") == cli("rules", "--game", "flick")


def test_commands_that_need_no_display_import_no_graphics(tmp_path):
    (tmp_path / "scenario.toml").write_text("version = 1\nseconds = 0.1\nkickoff = 'red'\n")
    code = """
import sys
from tablefootball.cli.main import main
from tablefootball.games import TITLES

assert main(["table"]) == main(["scenario", "scenario.toml"]) == 0
for game in TITLES:
    assert main(["rules", "--game", game]) == 0
    assert main(["simulate", "--game", game, "--max-seconds", "1", "--record", "match"]) == 0
    assert main(["replay", "match", "--verify"]) == 0
assert not {"pyglet", "moderngl"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe differently")
def test_a_closed_pipe_ends_a_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "table"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("command", [("play", "--record"), ("simulate", "--record"), ("screenshot",)])
def test_a_file_that_cannot_be_written_is_refused_before_the_work(cli, tmp_path, monkeypatch, command):
    def refuse(**_):
        raise PermissionError(errno.EACCES, "Permission denied")

    path = tmp_path / "out"
    path.write_text("precious")
    path.chmod(0o444)
    outcome = cli(*command, path)
    assert (outcome.status, outcome.out, path.read_text()) == (2, "", "precious")
    assert "read-only" in outcome.err

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)  # no folder's mode keeps root out
    outcome = cli(*command, tmp_path / "new")
    assert outcome.status == 2
    assert "Permission denied" in outcome.err
