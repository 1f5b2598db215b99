import math
import random
from dataclasses import replace

import pytest

from tablefootball.core.match.seats import whole_teams
from tablefootball.core.match.session import Session, new_lineup, new_setup
from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.events import Touch
from tablefootball.games.rods.game import GAME
from tablefootball.games.rods.match.match import RodsMatch
from tablefootball.games.rods.match.score import MatchFormat
from tablefootball.games.rods.opponent.levels import LEVELS
from tablefootball.games.rods.opponent.opponent import Opponent
from tablefootball.games.rods.referee.rulebook import RULEBOOK
from tablefootball.games.rods.referee.rulesets import STANDARD
from tablefootball.games.rods.snapshot import BallState, Offer, OfferOption, RodState, Snapshot
from tablefootball.games.rods.table.layout import ATTACK, MIDFIELD
from tests.games.rods.bench import REFERENCE, TABLES, TOURNAMENT, cleared, random_table_data, rolling
from tests.games.rods.opponent.set_piece import SEEDS, alone_with_ball, first_kick, without_chance


def session(red, blue, seed=0, data=None, **options):
    setup = new_setup(GAME, whole_teams({"red": red, "blue": blue}), seed, {"games_to_win": 99, **options})
    return Session(GAME, new_lineup(GAME, replace(setup, equipment={"table": data}) if data else setup))


def with_ball(level, table, ball, seed=0):
    setup = new_setup(GAME, whole_teams({"red": level, "blue": "idle"}), seed, {"table": table.name})
    match = RodsMatch(table, STANDARD, MatchFormat(), "red", cleared(table, ball))
    return Session(GAME, new_lineup(GAME, setup)._replace(match=match))


def snapshots(seconds):
    played = session("pro", "pro")
    seen = []
    for _ in range(seconds * TICK_RATE // TICKS_PER_DECISION):
        seen.append(played.match.snapshot())
        played.advance(TICKS_PER_DECISION)
    return seen


@pytest.mark.parametrize("name, milliseconds", [("novice", 380), ("club", 230), ("pro", 110)])
def test_commands_depend_on_nothing_newer_than_the_delay(name, milliseconds):
    """Two histories are the same up to a moment and wholly different after it."""
    history, chance = snapshots(8), random.Random(0)
    soonest = math.inf
    for fork in range(90, 420, 37):
        other = history[:fork] + [
            Snapshot(
                now.tick,
                BallState(
                    chance.uniform(-0.5, 0.5), chance.uniform(-0.3, 0.3), 0.01725, chance.uniform(-1, 1)
                ),
                tuple(RodState(chance.uniform(-0.05, 0.05), chance.uniform(-90, 90)) for _ in now.rods),
            )
            for now in history[fork:]
        ]
        one, two = (Opponent(REFERENCE, "red", LEVELS[name], 0) for _ in range(2))
        pairs = zip(history, other, strict=True)
        first_difference = next(a.tick for a, b in pairs if one.command(a) != two.command(b))
        soonest = min(soonest, (first_difference - history[fork].tick) * 1000 / TICK_RATE)
    assert milliseconds <= soonest < milliseconds + 1000 / 60


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_it_plays_on_any_valid_table(seed):
    level = ("club", "pro")[seed % 2]  # against its like, since pro may keep the ball from club
    played = session(level, level, seed + 10, random_table_data(seed))
    played.advance(60 * TICK_RATE)
    teams = played.match.result().teams.values()
    assert all(team.shots for team in teams)
    assert sum(team.passes for team in teams) >= 2
    assert sum(sum(team.fouls.values()) for team in teams) <= 1


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_it_gets_a_resting_ball_moving_from_anywhere_in_reach(table):
    wall, end = table.width / 2 - table.ball_radius, table.length / 2 - table.ball_radius
    for role, share, y in (
        (r, s, y) for r in (0, 2) for s in (-0.95, -0.6, -0.1, 0.95) for y in (0, 0.07, wall)
    ):
        x = max(table.rod("red", role).x + share * table.reach, -end)
        played = with_ball("novice", table, rolling(table, x, y))
        for _ in range(30):
            played.advance(TICK_RATE // 10)
            ball = played.match.world.ball
            if played.match.calls or math.dist((x, y), (ball.x, ball.y)) > 0.004:
                break
        else:
            pytest.fail(f"role {role} left the ball at {share} of its reach, y = {y}")


@pytest.mark.parametrize(
    ("shares", "kick"),
    [
        ({"snakes": 1}, "snakes"),
        ({"moving_shots": 1, "gap": 1}, "pulls or pushes"),
        ({"gap": 0}, "set shots"),
    ],
)
def test_pro_scores_into_an_open_goal_with_each_of_its_shots(shares, kick):
    for seed in SEEDS:
        kinds, match = first_kick(without_chance(LEVELS["pro"], **shares), TOURNAMENT, ATTACK, 0.03, seed)
        assert kinds & set(kick.split(" or "))
        assert [call.rule.id for call in match.calls] == ["Point Scored"] and match.score == (1, 0)


@pytest.mark.parametrize("pins", [0, 1])
def test_pro_pins_the_ball_before_it_shoots_when_it_chooses_to(pins):
    for seed in SEEDS:
        played = alone_with_ball(
            without_chance(LEVELS["pro"], pins=pins, gap=0), TOURNAMENT, ATTACK, 0.03, seed
        )
        match, pinned = played.match, False
        while match.world.ball.vx < 1:
            assert match.ticks < 10 * TICK_RATE
            played.advance(1)
            pressed = any(isinstance(event, Touch) and event.squeezed for event in match.events)
            pinned |= pressed and abs(match.world.ball.vx) < 0.02
        assert pinned == pins


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("wall_passes", [0, 1])
def test_it_passes_legally_from_the_five_through_a_lane_or_along_the_wall(table, wall_passes):
    level = without_chance(LEVELS["pro"], wall_passes=wall_passes)
    for seed in SEEDS:
        kinds, match = first_kick(level, table, MIDFIELD, 0.13, seed)
        red = match.result().teams["red"]
        assert (red.passes, red.fouls, "wall passes" in kinds) == (1, {}, wall_passes)


def test_it_takes_a_penalty_shot():
    played = with_ball("pro", REFERENCE, rolling(REFERENCE, -0.35, 0.1))
    played.match.declare(RULEBOOK.declared["Airborne Catch"], "blue")
    played.advance(10 * TICK_RATE)
    assert [call.rule.id for call in played.match.calls][:2] == ["Airborne Catch", "Point Scored"]
    assert played.match.score[0] == 1


@pytest.mark.parametrize("continued_on, choice", [(5, 2), (1, 1), (2, 1)])
def test_it_continues_only_where_that_is_better(continued_on, choice):
    offer = Offer(
        "red", (OfferOption("5-rod Possession Award", 3), OfferOption("Continue", continued_on)), 5.0
    )
    opponent = Opponent(REFERENCE, "red", LEVELS["club"], 0)
    asked = [Snapshot(tick, None, (RodState(),) * 8, "choice", offer=offer) for tick in range(0, 240, 8)]
    assert [opponent.command(snapshot) for snapshot in asked][-1].choice == choice
