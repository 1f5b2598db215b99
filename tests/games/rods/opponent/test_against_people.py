import pytest

from tests.games.rods.person import StandIn, in_match, play_out
from tests.games.rods.tactics import CHEAP_TACTICS, mash_shoot


def games_won(level, tactic, games):
    """By red, of so many games of five points."""
    people = (in_match(level, seed, games_to_win=1) for seed in range(games))
    return sum(play_out(person, tactic(person)).winner == "red" for person in people)


def test_a_stand_in_for_a_person_beats_novice_in_most_games():
    assert games_won("novice", lambda person: StandIn(person, 0), 7) >= 4


def test_a_stand_in_for_a_person_loses_to_pro_in_most_games():
    assert games_won("pro", lambda person: StandIn(person, 0), 3) <= 1


def test_mashing_loses_to_club():
    assert games_won("club", mash_shoot, 3) == 0


@pytest.mark.parametrize("tactic", CHEAP_TACTICS)
def test_no_cheap_tactic_wins_a_match_against_pro(tactic):
    person = in_match("pro", 0)
    assert play_out(person, tactic(person)).winner == "blue"
