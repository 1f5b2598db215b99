"""Medals and interrupted matches as version 1 wrote them. Never change or remake these files."""

import shutil
from pathlib import Path

import pytest

from tablefootball.core.files.storage import data_folder
from tablefootball.profile.tour import TourProgress
from tests.shell.headless import HeadlessShell

SAMPLES = Path(__file__).parent / "version_1_progress"


def test_medals_read():
    data_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "tour.json", data_folder())
    progress = TourProgress()
    met = [("rods", "dawdler"), ("rods", "thumper"), ("rods", "scarecrow"), ("flick", "hoofer")]
    assert [progress.medals(*each) for each in met] == [("win", "clear_win"), ("win", "feat"), (), ("win",)]
    assert progress.take_warning() is None


@pytest.mark.parametrize(
    ("name", "game", "blue", "games", "origin"),
    [
        ("tour", "rods", "whip", ((0, 1),), {"kind": "tour", "opponent": "whip"}),
        ("doubles", "rods", "pro+pro", ((0, 3), (0, 1)), {}),
        ("push-kick", "push-kick", "pro", ((0, 1),), {}),
        ("flick", "flick", "pro", ((0, 1),), {}),
    ],
)
def test_an_interrupted_match_goes_on(name, game, blue, games, origin):
    data_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / f"resume-{name}.json", data_folder() / "resume.json")
    shell = HeadlessShell()
    shell.choose("Continue")
    setup, result = shell.play.run.session.setup, shell.match.result()
    assert (setup.game, setup.occupant("blue"), result.games) == (game, blue, games)
    assert result.teams["blue"].goals == sum(points for _, points in games)
    assert shell.play.play.fixture.origin == origin
    assert shell.logged == []
