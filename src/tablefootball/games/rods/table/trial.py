"""A trial match on a table, to see what really comes of a restart."""

from tablefootball.core.teams import TEAMS
from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.match.match import RodsMatch
from tablefootball.games.rods.match.score import MatchFormat
from tablefootball.games.rods.opponent.levels import LEVELS
from tablefootball.games.rods.opponent.opponent import Opponent
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.referee.rulesets import STANDARD
from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.table.layout import DEFENCE, Table


def gets_going(table: Table, role: int, level: str, seed: int, seconds: float) -> bool:
    """Whether the ball gets to another rod, with no call, from restarts that begin on the 5-rod or 2-rod."""
    world = World(table)
    if role == DEFENCE:  # a dead ball in front of the rod brings a goalie restart
        rod = table.rod("red", role)
        world.place_ball(BallState((rod.x + table.rods[rod.index + 1].x) / 2, 0.0, table.ball_radius))
    match = RodsMatch(table, STANDARD, MatchFormat(), "red", world)
    players = {team: Opponent(table, team, LEVELS[level], seed) for team in TEAMS}
    server, calls = None, 0
    while match.ticks < seconds * TICK_RATE:
        now = match.snapshot()
        if now.restart:
            server, calls = table.rods[now.restart.rod], len(match.calls)
        in_play = now.phase == "live" and len(match.calls) == calls
        if in_play and now.ball and table.coverage.rod_reaching(now.ball.x) not in (None, server):
            return True
        for team, player in players.items():
            match.obey(team, player.command(now))
        match.advance(TICKS_PER_DECISION)
    return False
