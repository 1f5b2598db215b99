"""What the computer says to the referee. It is always ready."""

from math import hypot

from tablefootball.core.teams import Team
from tablefootball.games.rods.commands import Command, RodCommand, moving
from tablefootball.games.rods.partnership import Share
from tablefootball.games.rods.snapshot import BallState, Offer, Snapshot
from tablefootball.games.rods.strokes.shot import AT_REST
from tablefootball.games.rods.table.layout import Table

_STUCK_SECONDS = 4.0  # far longer than it ever leaves a ball alone that it can move


class ComputerRequests:
    def __init__(self, table: Table, team: Team, share: Share, beside_person: bool) -> None:
        self._table, self._team, self._share = table, team, share
        self._chooses = not beside_person
        self._time_outs_used = 0
        self._asking: tuple[RodCommand, ...] = ()  # while it asks for a time-out, its rods keep to this
        self._asked_on: int | None = None  # a second time-out in the same possession would be a foul

    def command(self, rods: tuple[RodCommand, ...], seen: Snapshot, ball: BallState | None) -> Command:
        """`ball` is as the player believes it to be now, which it may have freed since it was seen."""
        if seen.pause and seen.pause.kind == "game":
            self._time_outs_used = 0
        if self._share.partners:  # the partner may have used some
            self._time_outs_used = seen.rules.time_outs - self._share.partners.time_outs
        if seen.offer and seen.offer.team == self._team and self._chooses:
            return Command(rods, choice=self._best(seen.offer))
        held = seen.possession
        if held and held.rod != self._asked_on:
            self._asked_on = None
        if not (held and held.held_seconds > _STUCK_SECONDS and self._share.holds(held.rod)):
            self._asking = ()
            return moving(rods)
        # As a player would, it takes a time-out over a ball that it cannot free, or else gives the ball up.
        may_ask = seen.rules.time_outs_in_play and self._time_outs_used < seen.rules.time_outs
        still = ball is not None and hypot(ball.vx, ball.vy) < AT_REST
        if self._asked_on is None and may_ask and still and not seen.penalty_taker:
            self._asking, self._asked_on = rods, held.rod
            self._time_outs_used += 1
        if self._asking:  # to play on would be a foul
            return Command(self._asking, time_out=True)
        return Command(rods, choice=int(held.precarious))

    def _best(self, offer: Offer) -> int:
        """The option that puts the ball furthest up the table in our hands."""
        rods = [self._table.rods[option.rod] for option in offer.options]
        worths = [(rod.role + 1) * (1 if rod.team == self._team else -1) for rod in rods]
        return 1 + worths.index(max(worths))
