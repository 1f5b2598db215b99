"""People and the computer as partners."""

import json
import random
from contextlib import closing
from functools import cache

import pytest

from tablefootball.core.match.intent import Intent
from tablefootball.core.match.session import Session, new_lineup
from tablefootball.core.match.standing import resumed
from tablefootball.core.replay.reader import open_replay
from tablefootball.core.replay.recorder import Recorder
from tablefootball.core.replay.verify import find_difference
from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games import load_game
from tablefootball.games.rods.game import GAME
from tablefootball.games.rods.table.layout import DEFENCE, MIDFIELD
from tests.games.rods.bench import REFERENCE, TABLES, rolling
from tests.games.rods.doubles.pair import FORWARD, GOALIE, press, setup_of, wait, with_ball


def on_defence(table, seed, widest):
    chance = random.Random(seed)
    x = table.rod("red", DEFENCE).x + chance.uniform(0.01, 0.03)
    return rolling(table, x, chance.uniform(-widest, widest))


def held_rods(session, seat):
    """Each with whether it is marked in the team's second colour."""
    guide = session.controls[seat].guide()
    return {name: name in guide.held_by_partner for name, level in guide.highlights.items() if level == 1}


def test_a_switch_swaps_peoples_rods_but_not_their_colours_and_is_in_the_replay(tmp_path):
    setup = setup_of("human+human", "idle", seed=1)
    with closing(Recorder(GAME, setup, tmp_path / "match")) as recorder:
        session = Session(GAME, new_lineup(GAME, setup), [recorder])
        press(session, FORWARD, "switch")
        wait(session, 2.5)
        assert held_rods(session, GOALIE) == {"red.midfield": True}
        assert held_rods(session, FORWARD) == {"red.defence": False}
        wait(session, 0.7, forward=["up"])
        assert session.snapshot().rods[1].slide > 0.1
        wait(session, 1.4, forward=["down"])
        assert session.snapshot().rods[1].slide < -0.1
    assert [call.rule.id for call in session.match.calls] == ["Switching Positions"]
    assert find_difference(open_replay(tmp_path / "match", load_game)) is None


def test_the_switch_key_does_nothing_in_singles():
    session = Session(GAME, new_lineup(GAME, setup_of("human", "club+club")))
    press(session, "red", "switch")
    assert not session.match.calls
    assert not any(partners.switched for partners in session.snapshot().partners)


def test_the_computer_takes_the_rods_that_its_partner_has_left():
    attack = REFERENCE.rod("red", 3)
    session = with_ball("club+human", REFERENCE, rolling(REFERENCE, attack.x + 0.02, 0.0))
    assert not wait(session, 1.5, lambda seen: seen.score[0] or abs(seen.ball.vx) > 0.01)
    press(session, FORWARD, "switch")
    assert wait(session, 8, lambda seen: seen.ball.x > 0.4)
    assert [len(player.shots) for player in session.match.result().players] == [1, 0]


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("pair", ["club+human", "human+club", "human+human"])
def test_the_goalies_pass_is_caught_though_the_forward_presses_nothing(pair, table):
    midfield = table.rod("red", MIDFIELD).index

    def is_caught(seen):
        return seen.possession and seen.possession.rod == midfield and abs(seen.ball.vx) < 0.05

    caught = tried = 0
    for seed in range(10):
        session = with_ball(pair, table, on_defence(table, seed, 0.25), seed)
        if GOALIE in session.controls:
            wait(session, 0.6)
            press(session, GOALIE, "pass")
        wait(session, 8, lambda seen: seen.ball.x > -0.3)
        if session.snapshot().barred_rod is None:  # or else the computer chose to clear it
            tried += 1
            caught += wait(session, 1, is_caught)
    assert tried >= 5
    assert caught >= 0.8 * tried


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("forward", ["novice", "club", "human"])
def test_the_forward_lifts_both_rods_for_the_goalies_shot(forward, table):
    for seed in range(3):
        session = with_ball(f"human+{forward}", table, on_defence(table, seed, 0.04), seed)
        wait(session, 1)
        press(session, GOALIE, "shoot")
        assert wait(session, 3, lambda seen: seen.score[0])
        goalie, partner = session.match.result().players
        assert (goalie.goals, len(goalie.shots), partner.goals, len(partner.shots)) == (1, 1, 0, 0)


def test_a_partner_knows_nothing_newer_than_its_own_delay():
    """Its partner's rods and the ball go another way from some moment on."""
    setup = setup_of("pro+club", "pro")
    session, seen = Session(GAME, new_lineup(GAME, setup)), []
    wait(session, 12, seen.append)
    one, two = (GAME.computer(setup, setup.seats[1]) for _ in range(2))
    parting = next(index for index in range(300, 600) if seen[index].phase == "live")
    other = [*seen[:parting], *(seen[-1]._replace(tick=now.tick) for now in seen[parting:])]
    same = [one.command(a) == two.command(b) for a, b in zip(seen, other, strict=True)]
    assert same.index(False) - parting >= 0.23 * 60


@cache
def played():
    setup = setup_of("pro+pro", "novice+club", table="tournament")
    session = Session(GAME, new_lineup(GAME, setup))
    session.advance(60 * TICK_RATE)
    return session


@pytest.mark.slow
def test_the_players_figures_add_up_to_their_teams():
    result = played().match.result()
    for team, other in (("red", "blue"), ("blue", "red")):
        whole, pair = result.teams[team], [player for player in result.players if player.team == team]
        assert [player.place for player in pair] == ["goalie", "forward"]
        assert sum(player.goals for player in pair) + result.teams[other].own_goals == whole.goals
        assert sorted(shot for player in pair for shot in player.shots) == sorted(whole.shots)
        assert sum(player.passes for player in pair) == whole.passes
        assert sum(player.passes_tried for player in pair) == whole.passes_tried
    assert result.players[1].goals > 0
    assert set(result.players[1].possession) == {"5-rod", "3-rod"}


def test_a_foul_goes_to_the_player_who_had_the_ball():
    session = with_ball("idle+idle", REFERENCE, rolling(REFERENCE, -0.04, 0.06))
    wait(session, 13, lambda _: session.match.calls)
    assert [player.fouls for player in session.match.result().players] == [{}, {"Time Limit on 5-rod": 1}]


@pytest.mark.slow
def test_a_resumed_match_keeps_the_players_figures_and_places():
    session = played()
    standing = json.loads(json.dumps(session.match.standing()))
    standing["partners"]["blue"]["switched"] = True
    match = GAME.new_match(resumed(session.setup, standing))
    assert match.standing() == standing
    assert match.result().players[1].goals == session.match.result().players[1].goals > 0
    assert [partners.switched for partners in match.snapshot().partners] == [False, True]


@pytest.mark.slow
def test_partners_who_resume_in_each_others_places_keep_their_own_figures():
    standing = played().match.standing()
    standing["partners"]["blue"]["switched"] = True
    match = GAME.new_match(resumed(setup_of("pro+pro", "club+novice", table="tournament"), standing))
    before, after = ({p.name: p.possession for p in m.result().players[2:]} for m in (played().match, match))
    assert before["Club"] != before["Novice"]
    assert after == before
    assert not match.snapshot().partners[1].switched


def test_simulate_gives_each_partners_figures(cli):
    report = cli(
        "simulate", "--red", "pro+pro", "--blue", "idle", "--max-seconds", 30, "--seed", 1, "--json"
    ).json
    assert [(player["team"], player["place"]) for player in report["players"]] == [
        ("red", "goalie"),
        ("red", "forward"),
    ]
    assert sum(player["shots"] for player in report["players"]) == report["teams"]["red"]["shots"] > 0


def play_with_random_keys(path, red, blue, seed, seconds):
    chance, actions = random.Random(seed), [*(action.name for action in GAME.actions), "confirm"]
    setup = setup_of(red, blue, seed, table=chance.choice(list(TABLES)), points_to_win=2)
    with closing(Recorder(GAME, setup, path)) as recorder:
        session = Session(GAME, new_lineup(GAME, setup), [recorder])
        while session.match.ticks < seconds * TICK_RATE:
            for seat, controls in session.controls.items():
                held = [action for action in actions if chance.random() < 0.03]
                rare = [
                    action for action in held if action not in ("time_out", "switch") or chance.random() < 0.3
                ]
                session.feed(seat, Intent(dict.fromkeys(held, 1.0), tuple(rare)))
                controls.guide()
            session.advance(chance.randint(1, 6 * TICKS_PER_DECISION))
            session.match.hud(["red"])
    return session.match


@pytest.mark.slow
@pytest.mark.parametrize("red, blue", [("human+human", "human+human"), ("club+human", "human+pro")])
def test_random_keys_break_nothing_and_the_replay_verifies(tmp_path, red, blue):
    match = play_with_random_keys(tmp_path / "match", red, blue, 0, 40)
    assert {"Switching Positions", "Illegal Switch"} & {call.rule.id for call in match.calls}
    assert find_difference(open_replay(tmp_path / "match", load_game)) is None
