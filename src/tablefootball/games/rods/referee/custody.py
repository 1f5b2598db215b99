"""Who last had the ball: the blame for a ball off the table, and the credit for a goal."""

from tablefootball.core.maths import Vec3
from tablefootball.core.teams import OTHER, Team
from tablefootball.games.rods.referee.findings import Scored, arrow, ring
from tablefootball.games.rods.referee.possession import Move
from tablefootball.games.rods.referee.zones import Zone

_FRESH_IMPETUS = 2.0  # a touch that multiplies the ball's speed along the table by less only deflects it


class Custody:
    def __init__(self) -> None:
        self.controller: Team | None = None  # the last team with controlled possession
        self.last_zone: Zone | None = None  # that the ball has left
        self.first_holder: Team = "red"  # answers for a ball that nobody has controlled
        self._mover: Team | None = None
        self._sent: tuple[Zone, Move] | None = None  # what set the ball going the way that it is

    @property
    def responsible(self) -> Team:
        return self.controller or self.first_holder

    def comes_from_opponent(self, zone: Zone) -> bool:
        """A ball that nobody has played yet does so if it arrives from the zone in front."""
        if self._mover is None:
            return self.last_zone is not None and self.last_zone.place == zone.place + zone.rod.forward
        return zone.team not in (self._mover, self.controller)

    def moved(self, zone: Zone, move: Move, vx_before: float, vx_after: float) -> None:
        self._mover = zone.team
        if vx_before * vx_after <= 0 or abs(vx_after) > _FRESH_IMPETUS * abs(vx_before):
            self._sent = (zone, move)

    def goal(self, tick: int, conceded_by: Team, position: Vec3) -> Scored:
        scorer = OTHER[conceded_by]
        if self._sent is None:
            fact = f"The whole ball crossed {conceded_by}'s goal line."
            return Scored(tick, scorer, False, fact, (ring(position, tone=scorer),))
        zone, move = self._sent
        if zone.team == conceded_by:
            fact = f"{conceded_by.title()} put the ball into its own goal from the {zone.name}."
        else:
            fact = f"{scorer.title()} scored from the {zone.name} at {move.speed:.1f} m/s."
        evidence = (
            ring(move.position, f"{move.speed:.1f} m/s", scorer),
            arrow(move.position, position, scorer),
        )
        return Scored(tick, scorer, zone.team == conceded_by, fact, evidence)
