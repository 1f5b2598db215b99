"""The table in use: the physics, the teams' hands on its rods, and the noise that it makes."""

from abc import abstractmethod
from collections.abc import Sequence

from tablefootball.core.match.protocols import PlainMatch
from tablefootball.core.shown.pose import Pose
from tablefootball.core.shown.sounds import Sound, SoundKind, SoundQueue
from tablefootball.core.teams import TEAMS, Team
from tablefootball.games.rods.commands import Command, RodCommand
from tablefootball.games.rods.events import Bounce, Event, Goal, OffTable, Touch
from tablefootball.games.rods.physics.world import World
from tablefootball.games.rods.pose import make_pose
from tablefootball.games.rods.referee.terms import CONTACT_GAP, NEVER, ticks
from tablefootball.games.rods.table.layout import ROD_OF, Table

_SOUND_GAP = ticks(0.02)  # a touch that follows another of its kind sooner than this is the same one
_FAINTEST = 0.005


class LiveTable(PlainMatch):
    """The base of every rod match: it drives the rods as commanded, and turns events into sounds."""

    def __init__(self, table: Table, world: World) -> None:
        self.table = table
        self.world = world
        self.ticks = 0
        self.events: Sequence[Event] = ()  # of the latest tick
        self.commands: dict[Team, Command] = dict.fromkeys(TEAMS, Command())
        self.touches = (0, 0)  # of the ball so far, by red and by blue
        self._last_touched: dict[tuple[int, int], int] = {}  # the tick, by rod and figure
        self._borrowed: int | None = None
        self._unattended: tuple[int, ...] = ()
        self._sounds = SoundQueue()
        self._last_heard: dict[type, int] = {}
        top_speed = table.shot_rate * table.sweep
        self._hardest = table.ball_mass * top_speed * (1 + table.figure.restitution)

    @property
    def pace(self) -> float:
        return 1.0

    @property
    @abstractmethod
    def score(self) -> tuple[int, int]: ...

    def obey(self, team: Team, command: Command) -> None:
        self.commands[team] = command
        self._drive(team)

    def leave_unattended(self, rods: tuple[int, ...]) -> None:
        """These rods stay as they are, whatever is commanded. Any that did so until now obey again."""
        if rods != self._unattended:
            self._unattended, states = rods, self.world.rod_states()
            for index in rods:
                self.world.drive(index, RodCommand(*states[index][:2]))
            for team in TEAMS:
                self._drive(team)

    def borrow_rod(self, index: int, target: RodCommand) -> None:
        """Drive a rod for its team, whose own commands for it wait until it is returned."""
        self._borrowed = index
        self.world.drive(index, target)

    def return_rod(self) -> None:
        if self._borrowed is not None:
            rod = self.table.rods[self._borrowed]
            self.world.drive(rod.index, self.commands[rod.team].rods[rod.role])
            self._borrowed = None

    def pose(self) -> Pose:
        return make_pose(self.world.ball_state(), self.world.rod_states(), self.score)

    def take_sounds(self) -> Sequence[Sound]:
        return self._sounds.take()

    def whistle(self) -> None:
        self._sounds.add(Sound("whistle"))

    def _drive(self, team: Team) -> None:
        targets = self.commands[team].rods
        for role, index in enumerate(ROD_OF[team]):
            if index != self._borrowed and not (self._unattended and index in self._unattended):
                self.world.drive(index, targets[role])

    def _notice(self, events: Sequence[Event]) -> None:
        """Make their sounds, and count the touches among them."""
        tick, last_heard = self.ticks, self._last_heard
        for event in events:
            kind = type(event)
            if tick - last_heard.get(kind, -NEVER) > _SOUND_GAP:
                self._sound(event)
            last_heard[kind] = tick
            if isinstance(event, Touch):
                figure = (event.rod, event.figure)
                if tick - self._last_touched.get(figure, -NEVER) >= CONTACT_GAP:
                    (red, blue), is_reds = self.touches, event.rod in ROD_OF["red"]
                    self.touches = (red + is_reds, blue + (not is_reds))
                self._last_touched[figure] = tick

    def _sound(self, event: Event) -> None:
        if isinstance(event, Goal):
            end = self.table.length / 2
            self._sounds.add(Sound("goal", 1.0, (end if event.conceded_by == "blue" else -end, 0.0)))
        elif not isinstance(event, OffTable) and (strength := event.impulse / self._hardest) > _FAINTEST:
            kind: SoundKind
            if isinstance(event, Touch | Bounce):
                kind = "figure" if isinstance(event, Touch) else "bounce"
            else:
                kind = "post" if event.part == "post" else "wall"
            self._sounds.add(Sound(kind, min(1.0, strength), event.position[:2]))
