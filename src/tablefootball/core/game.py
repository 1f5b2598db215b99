"""The Game protocol: all that the shell knows of a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple, Protocol, TypeVar

from tablefootball.core.files.document import Section
from tablefootball.core.hud import Guide, Hud
from tablefootball.core.intent import Action, Intent
from tablefootball.core.options import Option, Setup, Value
from tablefootball.core.pose import Pose
from tablefootball.core.results import Result
from tablefootball.core.rules import Call, Rule
from tablefootball.core.seats import OpponentCard, Place, Seat
from tablefootball.core.sounds import Sound
from tablefootball.core.teams import Team

if TYPE_CHECKING:
    from tablefootball.core.scenery.scene import View

TICK_RATE: Final = 480
TICK: Final = 1 / TICK_RATE
TICKS_PER_DECISION: Final = 8  # players decide 60 times a second of game time

SnapshotT = TypeVar("SnapshotT")
CommandT = TypeVar("CommandT")
Seen = TypeVar("Seen", contravariant=True)
Shown = TypeVar("Shown", covariant=True)
Given = TypeVar("Given", covariant=True)
Taken = TypeVar("Taken", contravariant=True)


class Player(Protocol[Seen, Given]):
    """Anything that turns snapshots into commands."""

    def command(self, snapshot: Seen) -> Given:
        """Asked every TICKS_PER_DECISION ticks. The answer holds until the next one."""


class Controls(Player[Seen, Given], Protocol):
    """A person's player. It is also asked for a command on the tick after each `feed`."""

    @property
    def captures_mouse(self) -> bool:
        """True for relative motion with a hidden pointer; False for a free pointer."""

    def feed(self, intent: Intent) -> None: ...

    def set_option(self, name: str, value: Value) -> None:
        """A live option has changed. What affects the match must travel in a command, for the replay."""

    def guide(self) -> Guide: ...


class Match(Protocol[Shown, Taken]):
    """A match or an exercise under way. The same setup and commands give the same course."""

    @property
    def ticks(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def live(self) -> bool:
        """Whether the ball is in play."""

    @property
    def pace(self) -> float:
        """Game seconds to a real second in the window: under 1 in slow motion."""

    @property
    def calls(self) -> Sequence[Call]:
        """Every ruling so far. It only grows."""

    def obey(self, team: Team, command: Taken) -> None:
        """Take a team's new command, which holds until its next."""

    def advance(self, ticks: int) -> None:
        """Run this many ticks, or until the match is over. How ticks are grouped changes nothing."""

    def snapshot(self) -> Shown:
        """An immutable picture for the players. Like the queries below, it leaves the course alone."""

    def pose(self) -> Pose: ...

    def hud(self, humans: Sequence[Team]) -> Hud: ...

    def take_sounds(self) -> Sequence[Sound]:
        """The sounds since the last time; only the latest few are kept when nobody listens."""

    def result(self) -> Result: ...


class Exercise(NamedTuple):
    name: str
    title: str
    summary: str
    kind: Literal["lesson", "free", "drill"]  # only a drill has a demonstration and a mark
    medals: tuple[float, ...] = ()  # the marks that earn bronze, silver and gold


class Lineup(NamedTuple):
    """A match and who plays it, by the id of each seat. The seats in `controls` are people's."""

    setup: Setup
    match: Match[Any, Any]
    players: Mapping[str, Player[Any, Any]]
    controls: Mapping[str, Controls[Any, Any]]


class Game(Protocol[SnapshotT, CommandT]):
    @property
    def name(self) -> str: ...

    @property
    def engine_version(self) -> int:
        """Goes up whenever the same commands would give another match, so that a replay can say so."""

    @property
    def actions(self) -> Sequence[Action]: ...

    def options(self) -> Sequence[Option]:
        """Its own options. The level and the number of people are the shell's."""

    def equipment(self, options: Mapping[str, Value]) -> Mapping[str, Any]:
        """Plain data from any file that the options name, so that a setup stands without that file."""

    def rules(self, options: Mapping[str, Value]) -> Sequence[Rule]: ...

    def new_match(self, setup: Setup) -> Match[SnapshotT, CommandT]: ...

    def opponents(self) -> Sequence[OpponentCard]:
        """The computer players that a seat can hold. The first are the three LEVELS."""

    def computer(self, setup: Setup, seat: Seat) -> Player[SnapshotT, CommandT]:
        """The player for a seat that holds an opponent or IDLE."""

    @property
    def places(self) -> Sequence[Place]:
        """How partners share a team, from its own goal forwards. Empty where the game has no doubles."""

    @property
    def merge(self) -> Callable[[Mapping[Seat, CommandT]], CommandT] | None:
        """Makes a team's command from those of partners. None where one seat always plays a whole team."""

    def controls(self, setup: Setup, seat: Seat) -> Controls[SnapshotT, CommandT]: ...

    def view(self, setup: Setup) -> View: ...

    def pack(self, command: CommandT) -> Sequence[float]:
        """A command as finite numbers, always as many. They are rounded to 0.0001 before use."""

    def unpack(self, numbers: Sequence[float]) -> CommandT: ...

    def exercises(self) -> Sequence[Exercise]: ...

    def practise(self, setup: Setup, exercise: str, demonstration: bool) -> Lineup:
        """Start an exercise for red: played by a person, or shown by the computer."""

    def run_scenario(self, document: Section, folder: Path, trace: bool) -> dict[str, Any]:
        """Run a scenario file, whose `version` and `game` are already read, and report as JSON."""

    def scenario_at(self, setup: Setup, pose: Pose) -> dict[str, Any]:
        """The content of a scenario file that starts from this moment."""


AnyGame = Game[Any, Any]
