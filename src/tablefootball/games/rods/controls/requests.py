"""What a person says to the referee: ready, time-out, a choice, the next game's ruleset."""

from collections.abc import Collection

from tablefootball.core.intent import CONFIRM
from tablefootball.core.teams import Team
from tablefootball.games.rods.commands import Command, RodCommand
from tablefootball.games.rods.snapshot import Snapshot

_OFFER_ACTIONS = (CONFIRM, "pass", "catch")  # for an offer's first, second and third option
_WAITS = ("game", "time-out")


class Requests:
    def __init__(self, team: Team) -> None:
        self._team = team
        self._confirmed: object = None  # the wait that the person has ended
        self.next_ruleset = 0

    def command(
        self,
        rods: tuple[RodCommand, ...],
        now: Snapshot,
        pressed: Collection[str],
        own_restart: bool,
        by_hand: bool,
    ) -> Command:
        """`own_restart` is true while the person plays a restart alone, and so must say when to begin."""
        wait = (
            now.pause.kind if now.pause and now.pause.kind in _WAITS else "restart" if own_restart else None
        )
        if CONFIRM in pressed or wait != self._confirmed:
            self._confirmed = wait if CONFIRM in pressed else None
        choice = 0
        if now.offer and now.offer.team == self._team:
            offered = _OFFER_ACTIONS[: len(now.offer.options)]
            choice = next((number for number, action in enumerate(offered, 1) if action in pressed), 0)
        elif now.possession and now.possession.precarious and CONFIRM in pressed:
            choice = 1  # gives the ball up
        ready = wait == self._confirmed
        return Command(rods, ready, "time_out" in pressed, choice, own_restart or by_hand, self.next_ruleset)
