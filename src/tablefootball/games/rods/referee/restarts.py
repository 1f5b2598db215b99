"""Putting the ball into play: where, how soon, and by which touches (SMR 5)."""

from dataclasses import dataclass, replace

from tablefootball.core.maths import Vec3
from tablefootball.core.teams import TEAM_NAMES, Team
from tablefootball.core.words.message import Message, msg, verbatim
from tablefootball.games.rods.events import BARE_ROD, Touch
from tablefootball.games.rods.referee.findings import Offence, ring
from tablefootball.games.rods.referee.possession import FigureContact
from tablefootball.games.rods.referee.rulebook import DELAY_OF_GAME, INCOMPLETE_OPENING, WRONG_FIGURE
from tablefootball.games.rods.referee.ruleset import Ruleset
from tablefootball.games.rods.referee.terms import NEVER, seconds, ticks
from tablefootball.games.rods.referee.zones import Zones, team_and_rod
from tablefootball.games.rods.snapshot import RestartStage
from tablefootball.games.rods.table.layout import DEFENCE, MIDFIELD, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

CLOCK_STEP = 2  # the opening's step that starts the possession clock and the wall count
OPENING_STEPS = 3


@dataclass(frozen=True, slots=True)
class Placement:
    """A restart that is due."""

    rod: RodLayout
    central: bool = False  # the middle figure must begin it
    wing: bool = False  # an outer figure must
    after_pause: bool = False  # it follows a goal or a game, with no call since
    after_time_out: bool = False  # the team stopped play on this rod with a time-out
    after_interrupt: bool = False  # a call stopped play, or a player who gave the ball up
    warned: frozenset[Team] = frozenset()  # for delay, in this restart
    replays: int = 0  # of this serve, which its team has spoilt

    @property
    def team(self) -> Team:
        return self.rod.team

    @property
    def title(self) -> Message:
        return msg("{team:capital} restarts on the {rod}", **team_and_rod(self.rod))

    @property
    def sentence(self) -> Message:
        return msg("{restart}.", restart=self.title)

    def with_warning(self, team: Team) -> "Placement":
        return replace(self, warned=self.warned | {team})

    def may_begin(self, figure: int) -> bool:
        """With an even number of figures, either of the middle two is central."""
        if self.wing:
            return figure in (0, self.rod.figures - 1)
        return not self.central or abs(2 * figure - (self.rod.figures - 1)) <= 1

    def wrong_figure(self, tick: int, touch: Touch) -> Offence | None:
        """Judge the first touch of a kick-off."""
        if self.wing or self.may_begin(touch.figure):
            return None
        fact = msg(
            "{team:capital} began the kick-off with a figure that is not the middle one.",
            team=TEAM_NAMES[self.team],
        )
        return Offence(tick, WRONG_FIGURE, self.team, fact, (ring(touch.position),), role=self.rod.role)


def kick_off(table: Table, team: Team, after_pause: bool = False) -> Placement:
    return Placement(table.rod(team, MIDFIELD), central=True, after_pause=after_pause)


def goalie_restart(table: Table, team: Team) -> Placement:
    return Placement(table.rod(team, DEFENCE))


def dead_ball_restart(table: Table, x: float, kicker: Team) -> Placement:
    if x <= table.rod("red", MIDFIELD).x:
        return goalie_restart(table, "red")
    if x >= table.rod("blue", MIDFIELD).x:
        return goalie_restart(table, "blue")
    return kick_off(table, kicker)


def restart_at(table: Table, zones: Zones, x: float, kicker: Team) -> Placement:
    """Where the ball is; in a band, as if it had died there."""
    zone = zones.at(x).zone
    return Placement(zone.rod) if zone else dead_ball_restart(table, x, kicker)


class StageClock:
    """The time that one team has for one stage of a restart."""

    def __init__(
        self, team: Team, stage: RestartStage, tick: int, placement: Placement, ruleset: Ruleset
    ) -> None:
        self.team = team
        self._stage = stage
        limits = ruleset.values.restarts
        self._once_warned = ticks(limits.warned_seconds)
        self._allowed = self._once_warned if team in placement.warned else ticks(limits.stage_seconds)
        self.due = tick + self._allowed + 1 if ruleset.applies(DELAY_OF_GAME) else NEVER

    def overrun(self, tick: int) -> Offence:
        """Call the delay, and count again from now."""
        late: dict[str, Message | float] = {"team": TEAM_NAMES[self.team], "limit": seconds(self._allowed)}
        fact = {
            "position": msg("{team:capital} took over {limit:g} s to place the ball.", **late),
            "ask": msg("{team:capital} took over {limit:g} s to ask 'Ready?'.", **late),
            "answer": msg("{team:capital} took over {limit:g} s to answer 'Ready!'.", **late),
            "opening": msg(
                "{team:capital} took over {limit:g} s to get the ball to a second figure.", **late
            ),
        }[self._stage]
        self._allowed = self._once_warned
        self.due = tick + self._allowed + 1
        return Offence(tick, DELAY_OF_GAME, self.team, fact)


class OpeningSequence:
    """One figure moves the ball, a second touches it, and then any figure but the second."""

    def __init__(self) -> None:
        self._steps: list[FigureContact] = []

    @property
    def steps(self) -> int:
        return len(self._steps)

    def touched(self, contact: FigureContact) -> bool:
        """True if this contact is the next step."""
        if contact.figure == BARE_ROD or (self._steps and contact.by_same_figure(self._steps[-1])):
            return False
        self._steps.append(contact)
        return True

    def broken_off(self, tick: int, rod: RodLayout, position: Vec3) -> Offence:
        fact = msg(
            "The ball left {team}'s rod after {made} of the opening's 3 touches.",
            team=TEAM_NAMES[rod.team],
            made=self.steps,
        )
        touches = (ring(step.position, verbatim(str(n)), "plain") for n, step in enumerate(self._steps, 1))
        return Offence(tick, INCOMPLETE_OPENING, rod.team, fact, (*touches, ring(position)), role=rod.role)
