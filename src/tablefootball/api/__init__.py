"""The public Python names: plug your own player into the rod game, and run a match. See docs/python.md."""

from tablefootball.api.evaluation import Verdict, evaluate
from tablefootball.api.keys import Keys
from tablefootball.api.match import Match
from tablefootball.api.play import play_match
from tablefootball.api.players import Player
from tablefootball.core.errors import InputError, MachineError
from tablefootball.core.match.results import Result, Shot, TeamStatistics
from tablefootball.core.teams import Team
from tablefootball.games.rods.commands import Command, RodCommand
from tablefootball.games.rods.snapshot import (
    BallState,
    Offer,
    OfferOption,
    Pause,
    Possession,
    Restart,
    RodState,
    Snapshot,
)
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout

__all__ = [
    "BallState",
    "Command",
    "InputError",
    "Keys",
    "MachineError",
    "Match",
    "Offer",
    "OfferOption",
    "Pause",
    "Player",
    "Possession",
    "Restart",
    "Result",
    "RodCommand",
    "RodLayout",
    "RodState",
    "Shot",
    "Snapshot",
    "Table",
    "Team",
    "TeamStatistics",
    "Verdict",
    "evaluate",
    "play_match",
]
