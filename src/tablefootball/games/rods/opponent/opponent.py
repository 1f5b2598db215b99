"""Turns a late view of the table into commands."""

from collections.abc import Sequence
from math import dist, inf
from random import Random
from typing import Any

from tablefootball.core.match.blank import blank
from tablefootball.core.match.delay import DelayLine
from tablefootball.core.maths import clamp
from tablefootball.core.teams import Team
from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.commands import Command, RodCommand
from tablefootball.games.rods.opponent.aiming import Aiming
from tablefootball.games.rods.opponent.foresight import Foresight
from tablefootball.games.rods.opponent.levels import Level, at_table
from tablefootball.games.rods.opponent.partner import PartnerAiming
from tablefootball.games.rods.opponent.requests import ComputerRequests
from tablefootball.games.rods.opponent.stations import Stations
from tablefootball.games.rods.opponent.tactics import Tactics
from tablefootball.games.rods.opponent.waiting import is_slow
from tablefootball.games.rods.partnership import Share
from tablefootball.games.rods.snapshot import BallState, Snapshot
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.opening import opening_end
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.table.layout import ROLES, Table

# Keeps a rod wherever it stands, for a player who has not yet seen where that is.
_STAY = RodCommand(slide_speed=0.0001, turn_speed=0.0001)
_NOTHING = Command()
# A rod that the ball is not coming to is placed only every so many decisions: the fewest, and the most.
_GLANCES = (2, 4)
_GLANCE = 0.3  # of its reaction time
_SOON = 0.2  # seconds
_IDLE_SECONDS = 10.0
_STARTLING = 0.02  # metres; a ball this far from where it was thought to be needs a new plan
_CLEAR_FOR = 0.1 * TICK_RATE  # ticks after a kick by which the referee shows whether a catch is barred


def _is_concerned(hand: Hand, path: BallPath) -> bool:
    """Whether the ball is at the hand's rod, or soon will be."""
    half_way = path.vx * _SOON / 2
    return abs(path.ball.x + half_way - hand.layout.x) < abs(half_way) + hand.reach


class Idle:
    """Never moves, but answers "ready", and in the end gives up a ball that no clock would take from it."""

    def command(self, snapshot: Snapshot) -> Command:
        held = snapshot.possession
        if held and held.seconds_left == inf and held.held_seconds > _IDLE_SECONDS:
            return Command(choice=1)
        return _NOTHING


class Opponent:
    """The computer as a player: it gives each of its rods a station or the ball."""

    def __init__(
        self,
        table: Table,
        team: Team,
        level: Level,
        seed: int,
        roles: Sequence[int] = (),
        beside_person: bool = False,
    ) -> None:
        """A doubles partner begins with only `roles`; with none, it plays all four rods."""
        level = at_table(level, is_slow(footwork(table)))
        self._table, self._team, self._level = table, team, level
        chance = Random(" ".join(map(str, (seed, team, *roles))))
        self._share = Share(team, roles)
        self._sight: DelayLine[Snapshot] = DelayLine()
        self._foresight = Foresight(table, team, self._share.roles)
        self._hands = [Hand(table, table.rod(team, role)) for role in range(len(ROLES))]
        self._stations = Stations(self._hands, level, chance)
        aiming = PartnerAiming(level, chance, beside_person) if roles else Aiming(level, chance)
        self._tactics = Tactics(level, chance, aiming)
        self._requests = ComputerRequests(table, team, self._share, beside_person)
        self._holder: Hand | None = None
        self._stroke: Stroke = iter(())
        self._held_until = 0
        self._glance = TICKS_PER_DECISION * round(clamp(_GLANCE * level.reaction / DECISION, *_GLANCES))
        self._commands = [_STAY] * len(ROLES)

    def command(self, snapshot: Snapshot) -> Command:
        # Nothing of the present snapshot is read but the time.
        tick = snapshot.tick
        seen = self._sight.exchange(tick, snapshot, self._level.reaction)
        if seen is None:
            command = Command(tuple(self._commands))
        else:
            if self._share.follow(seen):
                self._take_other_rods(seen)
            command = self._requests.command(self._move_rods(seen, tick), seen, self._foresight.ball)
        self._foresight.remember(tick, command.rods)
        return command

    def __reduce__(self) -> tuple[object, ...]:
        """A stroke cannot be pickled. A copy plans anew for the ball, and keeps all that it has learnt."""
        state: Any = self.__getstate__()
        return blank, (Opponent,), {**state, "_holder": None, "_stroke": iter(())}

    def _take_other_rods(self, seen: Snapshot) -> None:
        self._foresight = Foresight(self._table, self._team, self._share.roles)
        self._foresight.take_rods(seen)
        self._commands, self._holder = [_STAY] * len(ROLES), None

    def _move_rods(self, seen: Snapshot, tick: int) -> tuple[RodCommand, ...]:
        foresight, hands = self._foresight, self._hands
        believed = foresight.ball
        foresight.look(seen, tick)
        path = BallPath(self._table, foresight.ball) if foresight.ball else hands[0].feet.no_ball
        if seen.restart and (server := self._table.rods[seen.restart.rod]).team != self._team:
            # It does not chase the opening's to and fro, but waits where the first shot can come from.
            path = BallPath(self._table, BallState(server.x, opening_end(server), self._table.ball_radius))
        if believed and foresight.surprised and dist(believed[:2], path.ball[:2]) > _STARTLING:
            self._holder = None
        self._tactics.watch(seen)
        self._stations.watch(path, seen)
        lifted = self._tactics.lifted
        played = self._play_ball(path, seen, tick)

        commands = self._commands
        everyone = tick % self._glance == 0 or self._tactics.lifted != lifted or self._share.from_partner
        for role in self._share.roles[::-1]:
            hand = hands[role]
            if hand is self._holder and played:
                commands[role] = played
            elif everyone or _is_concerned(hand, path):
                hand.see(path, foresight.rod(role))
                waiting = seen.phase != "live" and hand.reaches
                commands[role] = _STAY if waiting else self._station(hand, seen)
        return tuple(commands)

    def _station(self, hand: Hand, seen: Snapshot) -> RodCommand:
        share = self._share
        lifted = self._must_lift(hand, seen) or share.makes_way(hand)
        command = self._stations.command(hand, lifted)
        if share.pass_is_coming and hand.onward < UNDER_CONTROL and not hand.reaches:
            return command._replace(slide=hand.rod.slide)  # the partner aims at a figure where it stands
        return command

    def _play_ball(self, path: BallPath, seen: Snapshot, tick: int) -> RodCommand | None:
        """The command for the rod that has the ball, if one has."""
        rod = (
            self._hands[0].coverage.rod_reaching(path.ball.x)
            if seen.phase == "live" and self._foresight.ball
            else None
        )
        holder = self._hands[rod.role] if rod and self._share.holds(rod.index) else None
        if holder:
            holder.see(path, self._foresight.rod(holder.layout.role))
            if holder is not self._holder:
                if abs(holder.onward) < UNDER_CONTROL and not self._must_lift(holder, seen):
                    self._stroke = self._tactics.play(holder, self._foresight.unseen_touches)
                else:
                    holder = None
        played = next(self._stroke, None) if holder else None
        self._holder = holder if played else None
        if played:
            self._held_until = tick
        elif seen.tick > self._held_until + _CLEAR_FOR:
            self._tactics.lifted = ()
        return played

    def _must_lift(self, hand: Hand, seen: Snapshot) -> bool:
        return seen.barred_rod == hand.layout.index or hand.layout.role in self._tactics.lifted
