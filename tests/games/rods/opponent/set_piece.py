"""The computer alone with a still ball, so that what it plays has one right answer."""

from tablefootball.core.match.seats import whole_teams
from tablefootball.core.match.session import Session, new_lineup, new_setup
from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.coach.style import StyleWatcher
from tablefootball.games.rods.game import GAME
from tablefootball.games.rods.match.match import RodsMatch
from tablefootball.games.rods.match.score import MatchFormat
from tablefootball.games.rods.opponent.opponent import Opponent
from tablefootball.games.rods.referee.rulesets import STANDARD
from tablefootball.games.rods.strokes.footwork import footwork
from tests.games.rods.bench import cleared, rolling
from tests.games.rods.key_driver import Still

SEEDS = range(4)


def without_chance(level, **shares):
    """It aims true, and of the moves that any level may draw it plays only those in `shares`."""
    plain = {"aim_error": 0, "pins": 0, "moving_shots": 0, "second_moves": 0, "wall_passes": 0, "passes": 1}
    return level._replace(**plain | {"fakes": 0, "quick_passes": 1} | shares)


def alone_with_ball(level, table, role, y, seed, ahead=None):
    """Red has the ball, and blue's feet are up."""
    x = table.rod("red", role).x + (ahead or footwork(table).easy_spot)
    world = cleared(table, rolling(table, x, y))
    match = RodsMatch(table, STANDARD, MatchFormat(), "red", world)
    setup = new_setup(GAME, whole_teams({"red": "club", "blue": "idle"}), seed, {"table": table.name})
    players = {"red": Opponent(table, "red", level, seed), "blue": Still(world)}
    return Session(GAME, new_lineup(GAME, setup, players)._replace(match=match))


def first_kick(level, table, role, y, seed):
    """What an onlooker calls red's first kick, and the match a second later."""
    session, onlooker = alone_with_ball(level, table, role, y, seed), StyleWatcher(table, "red")

    def watch():
        onlooker.watch(session.snapshot())
        session.advance(TICKS_PER_DECISION)

    while not onlooker.counts["kicks"]:
        assert session.match.ticks < 10 * TICK_RATE
        watch()
    for _ in range(18):  # time enough to come off a wall
        watch()
    session.advance(TICK_RATE)
    return set(+onlooker.counts), session.match
