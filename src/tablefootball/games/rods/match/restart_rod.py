"""The rod that restarts: the game works it for its team, unless the team takes it by hand."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tablefootball.core.shown.hud import Prompt
from tablefootball.core.teams import TEAM_NAMES, Team
from tablefootball.core.words.message import in_context, msg
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.match.phase import MatchParts
from tablefootball.games.rods.match.sanctions import PendingPenalty, play_on
from tablefootball.games.rods.referee.penalties import Penalty
from tablefootball.games.rods.referee.restarts import Placement, StageClock
from tablefootball.games.rods.referee.rulebook import INCOMPLETE_OPENING, NO_OPENING_TRANSFER
from tablefootball.games.rods.referee.ruleset import SEQUENCE_RULES
from tablefootball.games.rods.snapshot import BallState, RodState
from tablefootball.games.rods.strokes.opening import Opening
from tablefootball.games.rods.strokes.wing_serve import WingServe, wing_tap
from tablefootball.games.rods.table.layout import ATTACK, MIDFIELD

_SLIDE_TOLERANCE = 1e-4  # m
_ANGLE_TOLERANCE = 0.1  # degrees


class _SavableOpening:
    """A stroke cannot be pickled, so an opening is begun again and shown all that it has seen."""

    def __init__(
        self, begin: Callable[[], Opening | WingServe], seen: Sequence[tuple[BallState, RodState]] = ()
    ) -> None:
        self._begin, self._opening = begin, begin()
        self.stance, self.spot, self.done = self._opening.stance, self._opening.spot, False
        self._seen: list[tuple[BallState, RodState]] = []
        for ball, rod in seen:
            self.command(ball, rod)

    def command(self, ball: BallState, rod: RodState) -> RodCommand:
        self._seen.append((ball, rod))
        command = self._opening.command(ball, rod)
        self.done = self._opening.done
        return command

    def __reduce__(self) -> tuple[object, ...]:
        return _SavableOpening, (self._begin, self._seen)


class RestartRod:
    """Places the ball and plays the opening for a team, and keeps the time of each stage."""

    def __init__(self, parts: MatchParts, due: Placement) -> None:
        self._live_table, self._official = parts.live_table, parts.official
        ruleset, role = self._official.ruleset, due.rod.role
        self._has_places = ruleset.values.restarts.serve_places
        # The serve from the wing has two touches, so it cannot be where the rules want three.
        from_wing = self._has_places and role == ATTACK and not ruleset.applies(*SEQUENCE_RULES)
        self._wing_tap = wing_tap(self._official.table) if from_wing else None
        central = due.central or (self._has_places and role == MIDFIELD)
        self.due = replace(due, central=central, wing=self._wing_tap is not None)
        self.clock = StageClock(due.team, "position", self._live_table.ticks, due, self._official.ruleset)
        self._opening: _SavableOpening | None = None
        self.take_stance()

    @property
    def automatic(self) -> bool:
        """Whether the game still works the rod, and not its team."""
        return self._opening is not None

    def take_stance(self) -> None:
        """Pick the ball up, and bring the rod to where the opening begins."""
        live_table, rod = self._live_table, self.due.rod
        table, state = live_table.table, live_table.world.rod_states()[rod.index]
        opening = self._opening = _SavableOpening(
            partial(WingServe, table, rod, state, self._wing_tap)
            if self._wing_tap
            else partial(Opening, table, rod, state, self._has_places)
        )
        live_table.world.remove_ball()
        live_table.borrow_rod(rod.index, opening.stance)

    def place_ball(self) -> bool:
        """Put the ball down, if the rod has reached its stance."""
        assert self._opening
        rod, stance = self._live_table.world.rods[self.due.rod.index], self._opening.stance
        if (
            abs(rod.slide - stance.slide) > _SLIDE_TOLERANCE
            or abs(rod.angle - stance.angle) > _ANGLE_TOLERANCE
        ):
            return False
        self._live_table.world.place_ball(self._opening.spot)
        return True

    @property
    def wanted_by_hand(self) -> bool:
        return self._live_table.commands[self.due.team].by_hand

    def hand_over(self) -> None:
        self._opening = None
        self._live_table.return_rod()

    def play_opening(self) -> None:
        if self._opening is None:
            return
        world, index = self._live_table.world, self.due.rod.index
        ball = world.ball_state()
        if ball is None or self.wanted_by_hand:
            self.hand_over()
            return
        self._live_table.borrow_rod(index, self._opening.command(ball, world.rod_states()[index]))
        if self._opening.done:
            self.hand_over()

    def call_delay(self, tick: int, in_play: bool) -> PendingPenalty | None:
        """The team whose time has run out may only be warned; or else there is a case to settle."""
        offence = self.clock.overrun(tick)
        penalty = self._official.discipline.charge(offence, in_play, int(offence.team in self.due.warned))
        self.due = self.due.with_warning(offence.team)
        if penalty is not Penalty.WARNING:
            return PendingPenalty(offence, penalty, self.due, in_play)
        play_on(self._official, offence, Penalty.WARNING)
        return None

    def prompt(self, humans: Sequence[Team]) -> Prompt:
        """For the opening itself."""
        if self.automatic or self.due.team not in humans:
            return self.waiting_prompt()
        applies = self._official.ruleset.applies
        if applies(NO_OPENING_TRANSFER) and not applies(INCOMPLETE_OPENING):
            off_the_wall = msg("Play the ball off the wall to the next figure.")
            return Prompt(
                in_context("the ball is live", "Play"),
                off_the_wall if self.due.wing else msg("Move the ball to a second figure."),
                tone="good",
            )
        return Prompt(
            in_context("the ball is live", "Play"),
            msg("Move the ball to a second figure, and on or back to another."),
            tone="good",
        )

    def waiting_prompt(self) -> Prompt:
        if self._official.shot:
            return Prompt(msg("Wait"), msg("Penalty shot for {team}", team=TEAM_NAMES[self.due.team]))
        return Prompt(msg("Wait"), self.due.title)
