"""Counts shots, passes, possession, goals and fouls as the referee sees them."""

from collections.abc import Mapping, Sequence

from tablefootball.core.match.results import PlayerStatistics, Shot, TeamStatistics
from tablefootball.core.match.rules import Call
from tablefootball.core.teams import OTHER, TEAMS, Team
from tablefootball.games.rods.motion import MovingRod
from tablefootball.games.rods.places import PLACES, place_of
from tablefootball.games.rods.referee.findings import Offence, Scored
from tablefootball.games.rods.referee.possession import Move, Transition
from tablefootball.games.rods.referee.switching import Partnerships
from tablefootball.games.rods.referee.terms import seconds
from tablefootball.games.rods.referee.zones import ZONE_NAMES, Zone
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, Table

PartnerNames = Mapping[Team, Sequence[str]]  # of each team of two, goalie first
SINGLES: PartnerNames = {}

_BLAST = 3.5  # m/s; nobody means a ball this fast to be caught


class RodsStatistics:
    """A ball struck forward is a shot if it comes from the 3-rod, or gets to the goalie rods in front of the
    goal. So is whatever scores. Any other controlled ball struck forward is a pass tried, as is every pass
    that is caught.

    A blast is never a pass: it is too fast to be meant for a catch, or the next rod has its feet up.
    """

    def __init__(
        self, table: Table, rods: Sequence[MovingRod], pairs: Partnerships, partners: PartnerNames
    ) -> None:
        self.teams = {
            team: TeamStatistics(possession=dict.fromkeys(ZONE_NAMES.values(), 0.0)) for team in TEAMS
        }
        self.players = {  # by the place in which each began
            (team, place): PlayerStatistics(team=team, place=place.id, name=name)
            for team, names in partners.items()
            for place, name in zip(PLACES, names, strict=True)
        }
        self._table, self._rods, self._pairs = table, rods, pairs
        self._sender: dict[Team, list[TeamStatistics]] = {}  # the books of whoever last sent the ball
        self._latest: dict[Team, Transition] = {}  # until the team has the ball again, or play stops
        self._undecided: set[Team] = set()  # whose latest is neither a shot nor a pass yet
        self._shooting: set[Team] = set()  # whose latest is a shot
        self._blasting: set[Team] = set()  # whose latest is no pass, whatever becomes of it

    def held(self, zone: Zone, ticks: int) -> None:
        key = ZONE_NAMES[zone.rod.role]
        for book in self._books(zone.team, zone.rod.role):
            book.possession[key] = book.possession.get(key, 0.0) + seconds(ticks)

    def sent(self, transition: Transition) -> None:
        zone, struck = transition.zone, transition.move.contact.struck
        if transition.controlled or struck:
            self._forget(zone.team)
            self._sender[zone.team] = self._books(zone.team, zone.rod.role)
            if transition.forward:
                self._latest[zone.team] = transition
                self._undecided.add(zone.team)
                if zone.rod.role == ATTACK:
                    if struck:
                        self._shoot(zone.team)
                elif self._is_blast(transition):
                    self._blasting.add(zone.team)

    def entered(self, zone: Zone, y: float) -> None:
        team = OTHER[zone.team]
        near_goal = zone.rod.role == DEFENCE and abs(y) < self._table.goal_width
        if near_goal and team in self._undecided and self._latest[team].move.contact.struck:
            self._shoot(team)

    def controlled(self, zone: Zone, caught_pass: bool) -> None:
        if caught_pass and zone.team not in self._blasting:
            self._undecided.discard(zone.team)
            for book in self._sender[zone.team]:
                book.passes += 1
                book.passes_tried += 1
        self._forget(zone.team)

    def scored(self, goal: Scored) -> None:
        for book in self._books(goal.team, None if goal.own_goal else goal.role):
            book.goals += 1
        if goal.own_goal:
            for book in self._books(OTHER[goal.team], goal.role):
                book.own_goals += 1
        elif goal.move:
            if goal.team in self._shooting and self._latest[goal.team].move.contact is goal.move.contact:
                for book in self._sender[goal.team]:
                    book.shots.pop()  # it was counted as it left the rod
            self._undecided.discard(goal.team)
            for book in self._books(goal.team, goal.role):
                book.shots.append(_shot(goal.move, scored=True))

    def fouled(self, offence: Offence) -> None:
        for book in self._books(offence.team, offence.role):
            book.count_foul(offence.rule.id)

    def called(self, call: Call) -> None:
        if call.restart:
            for team in TEAMS:
                self._forget(team)

    def _books(self, team: Team, role: int | None) -> list[TeamStatistics]:
        """The team's, and in doubles those of the player who now has this rod."""
        if role is None or team not in self._pairs.teams:
            return [self.teams[team]]
        return [self.teams[team], self.players[team, self._pairs.place_now(team, place_of(role))]]

    def _is_blast(self, transition: Transition) -> bool:
        sender = transition.zone.rod
        receiver = self._table.rod(sender.team, sender.role + 1).index
        lifted = footwork(self._table).are_up(self._rods[receiver].angle)
        return lifted or transition.move.speed > _BLAST

    def _shoot(self, team: Team) -> None:
        for book in self._sender[team]:
            book.shots.append(_shot(self._latest[team].move, scored=False))
        self._undecided.discard(team)
        self._shooting.add(team)

    def _forget(self, team: Team) -> None:
        transition = self._latest.pop(team, None)
        if transition and team in self._undecided - self._blasting and transition.controlled:
            played = transition.move.contact.struck and transition.zone.rod.role != ATTACK
            for book in self._sender[team]:
                book.passes_tried += played
        self._undecided.discard(team)
        self._shooting.discard(team)
        self._blasting.discard(team)


def _shot(move: Move, scored: bool) -> Shot:
    return Shot(move.position[0], move.position[1], move.speed, scored)
