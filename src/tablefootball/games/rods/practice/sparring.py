"""Blue in free play: out of the way, blocking only, or the computer at the player's level."""

from random import Random

from tablefootball.core.match.delay import DelayLine
from tablefootball.core.match.setup import Setup
from tablefootball.core.maths import clamp
from tablefootball.games.rods.commands import Command, RodCommand
from tablefootball.games.rods.opponent.levels import LEVELS
from tablefootball.games.rods.opponent.opponent import Opponent
from tablefootball.games.rods.practice.free_play import BLOCKS, PLAYS, FreePlay
from tablefootball.games.rods.practice.layout import slide_to
from tablefootball.games.rods.referee.terms import ticks
from tablefootball.games.rods.snapshot import BallState, Snapshot
from tablefootball.games.rods.strokes.footwork import LIFTED, half_mouth
from tablefootball.games.rods.table.layout import DEFENCE, KEEPER, ROLES
from tablefootball.games.rods.table.rod_layout import RodLayout

_HAND_SPEED = 0.6  # m/s
_SHUFFLE = (0.5, 1.3)  # seconds for which it leaves the same gap
_FEED_TICKS = ticks(0.5)  # for which a feed is let through
_OUT_OF_THE_WAY = Command((RodCommand(0.0, LIFTED),) * len(ROLES))


class Sparring:
    def __init__(self, match: FreePlay, setup: Setup) -> None:
        self._match, self._table, self._seed = match, match.table, setup.seed
        self._level = LEVELS.get(setup.occupant("blue"), LEVELS["club"])
        self._chance = Random(setup.seed)
        self._opponent: Opponent | None = None
        self._sight: DelayLine[BallState | None] = DelayLine()
        self._shuffle_at = 0
        self._covered = [0.0] * len(ROLES)  # the point of the goal for each rod, in half mouths

    def command(self, snapshot: Snapshot) -> Command:
        match = self._match
        seen = self._sight.exchange(snapshot.tick, snapshot.ball, self._level.reaction)
        feeding = snapshot.tick < match.fed_at + _FEED_TICKS
        if match.defence == PLAYS and not feeding:
            self._opponent = self._opponent or Opponent(self._table, "blue", self._level, self._seed)
            return self._opponent.command(snapshot)
        self._opponent = None  # it would remember commands that the rods did not obey
        if match.defence not in (BLOCKS, PLAYS):
            return _OUT_OF_THE_WAY
        if snapshot.tick >= self._shuffle_at:
            self._shuffle_at = snapshot.tick + ticks(self._chance.uniform(*_SHUFFLE))
            self._covered = [self._chance.uniform(-0.8, 0.8) for _ in ROLES]
        rods = (self._table.rod("blue", role) for role in range(len(ROLES)))
        return Command(tuple(self._block(rod, seen, snapshot, feeding) for rod in rods))

    def _block(self, rod: RodLayout, seen: BallState | None, now: Snapshot, feeding: bool) -> RodCommand:
        slide = now.rods[rod.index].slide
        if seen is None or seen.x > rod.x or (feeding and rod.role > DEFENCE):
            return RodCommand(slide, 0.0 if rod.role == KEEPER else LIFTED)
        goal_y = self._covered[rod.role] * half_mouth(self._table)
        share = clamp((rod.x - seen.x) / (self._table.length / 2 - seen.x), 0.0, 1.0)
        return RodCommand(slide_to(rod, seen.y + (goal_y - seen.y) * share, slide), 0.0, _HAND_SPEED)
