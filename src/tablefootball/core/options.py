"""What can be chosen before a match, and the choices made for one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from tablefootball.core.teams import TEAMS, Team

Value = str | int | float | bool

LEVELS = ("novice", "club", "pro")
IDLE = "idle"  # never moves, but answers "ready"
HUMAN = "human"


class Choice(NamedTuple):
    value: Value
    label: str


class Option(NamedTuple):
    name: str  # its key in the settings file; games that use the same name share the setting
    label: str
    default: Value
    choices: tuple[Choice, ...]  # what the menu cycles through
    help: str = ""
    screen: Literal["match", "settings"] = "match"
    live: bool = False  # also offered on the pause screen, and passed to `Controls.set_option`
    span: tuple[float, float] | None = None  # numbers in this range are allowed beyond the choices
    takes_path: bool = False  # a file's path is allowed beyond the choices


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is needed to start the same match again, as plain data. A replay stores it."""

    game: str
    seed: int
    seats: Mapping[Team, str]  # HUMAN, IDLE or one of LEVELS
    options: Mapping[str, Value]  # a value for each of the game's options
    equipment: Mapping[str, Any] = field(default_factory=dict)  # from `Game.equipment`

    @property
    def humans(self) -> tuple[Team, ...]:
        return tuple(team for team in TEAMS if self.seats[team] == HUMAN)
