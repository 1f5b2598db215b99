import pytest

from tablefootball.core.replay.reader import open_replay
from tablefootball.games import load_game

PLAYERS = """
from tablefootball.api import Command, RodCommand

class Lifted:
    def __init__(self, table, team):
        pass

    def command(self, snapshot):
        return Command((RodCommand(angle=90),) * 4)

class Broken(Lifted):
    def command(self, snapshot):
        return 1 / 0
"""


@pytest.fixture
def players(tmp_path):
    path = tmp_path / "my players.py"
    path.write_text(PLAYERS)
    return path


def test_a_class_plays_in_each_process_and_is_recorded_as_a_program(cli, players, tmp_path):
    terms = ["--matches", 2, "--jobs", 2, "--games-to-win", 1, "--points-to-win", 1, "--json"]
    report = cli(
        "simulate", "--red", "pro", "--blue", f"{players}:Lifted", "--record", tmp_path / "m", *terms
    ).json
    assert [match["winner"] for match in report["matches"]] == ["red", "red"]
    assert open_replay(tmp_path / "m-1", load_game).setup.occupant("blue") == "program"


@pytest.mark.parametrize(
    ("side", "words"),
    [
        ("{}:Broken", "ZeroDivisionError: division by zero, in my players.py line 13"),
        ("{}:Missing", "has no class 'Missing'"),
        ("{}x.py:Lifted", "cannot be loaded"),
        ("no_such_module:Lifted", "No module named"),
    ],
)
def test_its_faults_are_named_as_its_own(cli, players, side, words):
    outcome = cli("simulate", "--blue", side.format(players), "--max-seconds", 1)
    assert (outcome.status, len(outcome.err.splitlines())) == (2, 1)
    assert words in outcome.err


def test_what_it_prints_stays_out_of_the_json(cli, players):
    chatter = PLAYERS.replace("pass", "print('made')").replace(
        "return Command", "print('asked')\n        return Command"
    )
    players.write_text(f"print('loaded'){chatter}")
    outcome = cli("simulate", "--red", f"{players}:Lifted", "--max-seconds", 0.1, "--json")
    assert len(outcome.json["matches"]) == 1
    assert set(outcome.err.split()) == {"loaded", "made", "asked"}


def test_the_sister_games_take_no_class(cli, players):
    assert "only the rod game" in cli("simulate", "--game", "flick", "--red", f"{players}:Lifted").err


@pytest.mark.parametrize("file", ["mine.py", "c++.py", "pro+mine.py"])
@pytest.mark.parametrize("side", ["{0}", "pro+{0}", "{0}+pro", "{0}+{0}", "{0} + pro"])
def test_a_class_takes_either_place_whatever_its_path(cli, tmp_path, file, side):
    (tmp_path / file).write_text(PLAYERS)
    flags = ["--red", side.format(f"{tmp_path / file}:Lifted"), "--record", tmp_path / "m"]
    assert cli("simulate", *flags, "--max-seconds", 1).status == 0
    seated = open_replay(tmp_path / "m", load_game).setup.occupant("red")
    assert seated == side.format("program").replace(" ", "")
