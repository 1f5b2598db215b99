"""One whole match of each game, by its digest, so that no change of play slips by.

If the same commands now give another match, raise that game's `engine_version` and add its digest here. If
only the computer's choices or a call's wording have changed, replace the digest, and say so in the commit.
"""

import sys

import pytest

from tablefootball.core.match.seats import whole_teams
from tablefootball.core.match.session import new_lineup, new_setup
from tablefootball.core.match.simulation import play_out
from tablefootball.games import TITLES, load_game

OPTIONS = {"games_to_win": 1, "points_to_win": 3, "half_seconds": 30}
DIGESTS = {  # by game and engine version
    ("rods", 2): "a71de30bc7568427658c78ce48ac3369",
    ("push-kick", 3): "20e9155422d1bfae10eb287fbade6229",
    ("flick", 3): "57e3926ff901b3bd83333430cab939d4",
}


@pytest.mark.skipif(
    sys.platform != "linux", reason="another system's arithmetic may differ in the last digit"
)
@pytest.mark.parametrize("name", TITLES)
def test_a_seeded_match_takes_the_course_that_it_always_took(name):
    game = load_game(name)
    setup = new_setup(game, whole_teams({"red": "pro", "blue": "club"}), 1, OPTIONS)
    report = play_out(game, new_lineup(game, setup))
    assert report.result.winner
    assert report.digest == DIGESTS[name, game.engine_version]
