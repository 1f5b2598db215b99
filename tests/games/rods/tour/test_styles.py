"""Each speciality, as a set piece. How often it shows in a match, and who beats whom, is the benchmark's."""

from math import hypot

import pytest

from benchmark.set_pieces import Answer, Situation, Trial, successes
from benchmark.styles import TRAITS
from benchmark.weaknesses import HINTS
from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.events import Touch
from tablefootball.games.rods.table.file import load_table
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, MIDFIELD
from tablefootball.games.rods.tour.roster import rivals
from tests.games.rods.bench import REFERENCE, TOURNAMENT, rolling
from tests.games.rods.opponent.set_piece import SEEDS, first_kick, without_chance
from tests.games.rods.opponent.test_opponent import with_ball


@pytest.mark.parametrize("opponent", rivals())
def test_the_benchmark_knows_what_a_file_asks_it_to_measure(opponent):
    assert rivals()[opponent].known_for in ("", *TRAITS)
    assert rivals()[opponent].beaten_by in ("", *HINTS)


def test_the_benchmark_counts_the_tries_of_a_set_piece_by_how_they_end():
    """Nobody kicks the ball that lies at our 3-rod."""
    untouched = {end: Situation("red", ATTACK, (0, 0.35), (end,)) for end in ("scored", "nothing")}
    counts = {end: successes(Trial("thumper", lie, Answer(), 2)) for end, lie in untouched.items()}
    assert counts == {"scored": 0, "nothing": 2}


@pytest.mark.parametrize(
    ("opponent", "speciality", "role", "y", "kick"),
    [
        ("terrier", "long_shots", MIDFIELD, 0.03, "straight blasts from the 5-rod"),
        ("ricochet", "banks", DEFENCE, 0.15, "banks"),
        ("heron", "angles", ATTACK, 0.03, "angled shots"),
        ("drawbridge", "counters", DEFENCE, 0.03, "straight blasts from the back"),
        ("metronome", "tic_tacs", MIDFIELD, 0.15, "tic-tacs"),
        ("plough", "pushes", ATTACK, -0.06, "pushes"),
        ("whip", "pulls", ATTACK, 0.06, "pulls"),
        ("cobra", "snakes", ATTACK, 0.03, "snakes"),
    ],
)
def test_a_speciality_is_its_usual_choice_and_gives_its_kick(opponent, speciality, role, y, kick):
    level = rivals()[opponent].level
    assert getattr(level, speciality) > 0.5
    for share in (0, 1):
        for seed in (0, 2, 3, 5):  # about one tic-tac in ten loses the ball before any kick, as with 1
            kinds, _ = first_kick(without_chance(level, **{speciality: share}), TOURNAMENT, role, y, seed)
            assert (kick in kinds) == share


def test_the_metronome_passes_along_the_wall():
    level = rivals()["metronome"].level._replace(aim_error=0, tic_tacs=0)
    assert all("wall passes" in first_kick(level, TOURNAMENT, MIDFIELD, 0.15, seed)[0] for seed in SEEDS)


@pytest.mark.parametrize(("opponent", "volleys"), [("pinball", True), ("stroller", False)])
def test_the_pinball_hits_back_first_time_what_another_would_catch(opponent, volleys):
    table = load_table("tournament")
    rod = table.rod("red", MIDFIELD)
    played = with_ball(opponent, table, rolling(table, rod.x + 0.36, 0.03, -0.5, 0.0))
    match = played.match
    while not any(isinstance(event, Touch) and event.rod == rod.index for event in match.events):
        played.advance(1)
        assert match.ticks < 2 * TICK_RATE
    played.advance(TICK_RATE // 20)
    ball = match.world.ball_state()
    assert (ball.vx > 0 and hypot(ball.vx, ball.vy) > 1.0) == volleys


@pytest.mark.parametrize("opponent", ["ricochet", "cobra"])
def test_a_specialist_scores_into_an_open_goal_on_a_table_that_does_not_suit_it(opponent):
    level = without_chance(rivals()[opponent].level)
    for seed in SEEDS:
        assert first_kick(level, REFERENCE, ATTACK, 0.03, seed)[1].score == (1, 0)
