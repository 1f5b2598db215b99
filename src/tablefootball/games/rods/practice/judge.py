"""Says whether a try has succeeded, or else what went wrong and by how much."""

from collections.abc import Callable
from typing import NamedTuple

from tablefootball.core.words.message import NOTHING, Message, joined, msg
from tablefootball.games.rods.match.match import RodsMatch
from tablefootball.games.rods.physics.ball import Ball
from tablefootball.games.rods.practice.causes import Causes
from tablefootball.games.rods.practice.defence import Defence
from tablefootball.games.rods.practice.feed import guards, is_covered, off_line
from tablefootball.games.rods.practice.measuring.movement import Response
from tablefootball.games.rods.practice.moves import move_fault
from tablefootball.games.rods.practice.record import Meeting, TryRecord
from tablefootball.games.rods.practice.wording import mm, ms
from tablefootball.games.rods.referee.rulebook import DEAD_BALL
from tablefootball.games.rods.referee.ruleset import PASSING_RULES
from tablefootball.games.rods.referee.terms import ticks
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.table.layout import DEFENCE
from tablefootball.games.rods.table.rod_layout import RodLayout

_HELD_SECONDS = 0.4
_DOES_NOT_COUNT = {
    "pass": msg("A legal pass, and caught, but it does not count."),
    "clear": msg("Through, but it does not count."),
    "goal": msg("Goal, but it does not count."),
}


class Judgement(NamedTuple):
    success: bool
    reason: Message
    merit: float = 0.0  # from 0 to 1: how quick or how exact a success was


def _failed(*sentences: Message) -> Judgement:
    return Judgement(False, joined(" ", *sentences))


class Judge:
    """Watches one try until it has succeeded or failed."""

    def __init__(self, match: RodsMatch, defence: Defence, is_live: bool, response: Response | None) -> None:
        assert match.world.ball
        self.record = TryRecord(match, response)
        self._match, self._table, self._drill = match, match.table, defence.drill
        self._defence, self._gaps = defence, defence.gaps
        self._is_live = is_live
        self._rod = match.table.rod("red", self._drill.role)
        self._causes = Causes(match, self.record, defence)
        # A rod that is swept to and fro meets one ball in three, so it must be in line as the ball is played.
        self._late = NOTHING
        feed = guards(match.table, self._drill), match.world.rod_states(), match.world.ball.state()
        if is_live and self._drill.feed and not is_covered(match.table, *feed):
            self._late = msg(
                "You were still {off} from its line when it was played.", off=mm(off_line(*feed))
            )
        self._began = 0
        tasks: dict[str, Callable[[Ball], Judgement | None]] = {
            "block": self._block,
            "catch": self._catch,
            "pass": self._pass,
            "clear": self._clear,
            "goal": self._shot,
            "watch": lambda ball: None,
        }
        self._task = tasks[self._drill.task]

    def watch(self, tick: int, began: int) -> Judgement | None:
        """Called after each tick of the try, whose clock was started at `began`."""
        record, ball = self.record, self._match.world.ball
        self._began = began
        record.follow(tick)
        if record.off_table or ball is None:
            return _failed(msg("The ball flew off the table, {time} after your touch.", time=self._untouched))
        if record.goal and record.goal.conceded_by == "red":
            left_open = self._late if self._drill.move == "shuffle" else NOTHING
            return _failed(msg("It went in."), left_open or self._causes.miss(self._rod))
        if judgement := self._task(ball) if record.goal else self._ruling(ball) or self._task(ball):
            return judgement
        if tick - began >= ticks(self._drill.seconds):
            out = msg("Time ran out after {time}.", time=self._elapsed)
            return _failed(out, self._move_fault() or self._causes.stalled())
        return None

    @property
    def _elapsed(self) -> Message:
        return ms(self.record.tick - self._began)

    @property
    def _untouched(self) -> Message:
        return ms(self.record.tick - self.record.last_touch)

    # The tasks

    def _block(self, ball: Ball) -> Judgement | None:
        record = self.record
        ours = record.meetings.get(self._rod.index)
        touched = [meeting for meeting in record.meetings.values() if meeting.touched]
        if touched and (ball.vx > 0 or record.still_for > _HELD_SECONDS or record.wide_by is not None):
            if self._drill.move == "shuffle":
                if self._late:
                    return _failed(msg("Stopped, but it does not count."), self._late)
                ours = touched[0]
            if ours and ours.touched:
                off = mm(ours.out_of_line)
                return self._met(ours, msg("Stopped, {off} from the figure's centre.", off=off))
            if self._is_live:
                return _failed(msg("Only your keeper stopped it."), self._causes.miss(self._rod))
            return Judgement(True, msg("Your keeper stopped it."))
        past = self._drill.role > DEFENCE and self._has_left(ball)
        return _failed(self._causes.miss(self._rod)) if past or record.wide_by is not None else None

    def _catch(self, ball: Ball) -> Judgement | None:
        if self._has_left(ball):
            return _failed(self._causes.drop(self._rod))
        ours = self.record.meetings.get(self._rod.index)
        caught = self.record.pin and self.record.still_for > _HELD_SECONDS
        if not (ours and caught):
            return None
        if self._late:
            return _failed(msg("Caught, but it does not count."), self._late)
        return self._met(ours, msg("Caught, {off} from the figure's centre.", off=mm(ours.out_of_line)))

    def _pass(self, ball: Ball) -> Judgement | None:
        record, receiver = self.record, self._table.rod("red", self._drill.role + 1)
        if self._match.result().teams["red"].passes and record.still_for > _HELD_SECONDS / 2:
            return self._through()
        if receiver.index in record.meetings and self._has_left(ball, receiver):
            is_legal = record.transfers or not self._match.ruleset.in_force.restricts_passes
            return _failed(
                self._causes.gap_fault()
                or (self._causes.drop(receiver) if is_legal else self._causes.direct())
            )
        return self._stopped(ball)

    def _clear(self, ball: Ball) -> Judgement | None:
        beyond = self._table.rod("blue", self._drill.defenders[0]).x + self._table.reach
        return self._through() if ball.x > beyond else self._stopped(ball)

    def _shot(self, ball: Ball) -> Judgement | None:
        return self._through() if self.record.goal else self._stopped(ball)

    # How a try ends

    def _met(self, meeting: Meeting, reason: Message) -> Judgement:
        merit = max(0.0, 1 - meeting.out_of_line / footwork(self._table).lane)
        return Judgement(True, reason, merit)

    def _through(self) -> Judgement:
        """The ball has got where it should. It must have done so by the move, and by the gap."""
        strike, task = self.record.strike, self._drill.task
        if fault := self._move_fault() or self._causes.gap_fault():
            return _failed(_DOES_NOT_COUNT[task], fault)
        if self._gaps and strike:
            gap = self._gaps.nearest(strike.tick)
            time = ms(strike.tick - gap.opens)
            reasons = {
                "pass": msg("A legal pass, and caught: struck {time} after the gap opened.", time=time),
                "clear": msg("Through: struck {time} after the gap opened.", time=time),
                "goal": msg("Goal: struck {time} after the gap opened.", time=time),
            }
            return Judgement(True, reasons[task], self._gaps.share_left(strike.tick))
        reasons = {
            "pass": msg("A legal pass, and caught, after {time}.", time=self._elapsed),
            "clear": msg("Through, after {time}.", time=self._elapsed),
            "goal": msg("Goal, after {time}.", time=self._elapsed),
        }
        return Judgement(True, reasons[task])

    def _stopped(self, ball: Ball) -> Judgement | None:
        record = self.record
        is_wide, is_back = record.wide_by is not None, ball.vx <= 0
        if (record.block and (is_back or is_wide)) or (is_wide and is_back):
            return _failed(self._causes.stopped(self._move_fault()))
        if not record.strike and self._drill.role > DEFENCE and is_back and self._has_left(ball):
            return _failed(self._causes.lost())
        return None

    def _ruling(self, ball: Ball) -> Judgement | None:
        if not self._match.calls:
            return None
        call = self._match.calls[0]
        if self._drill.task == "watch":
            return Judgement(True, call.fact)
        if any(call.rule.id == rule.id for rule in PASSING_RULES):
            return _failed(self._causes.direct())
        if call.rule.id == DEAD_BALL.id and (beyond := abs(ball.x - self._rod.x) - self._table.reach) > 0:
            died = msg("The ball died {way} beyond your rod's reach.", way=mm(max(beyond, 0.001)))
            return _failed(self._causes.stalled() or died)
        return _failed(msg("{rule}, after {time}.", rule=call.rule.title, time=self._elapsed), call.fact)

    # What went wrong

    def _has_left(self, ball: Ball, rod: RodLayout | None = None) -> bool:
        ahead = ball.x - (rod or self._rod).x
        return abs(ahead) > self._table.reach and ahead * ball.vx > 0

    def _move_fault(self) -> Message:
        return move_fault(self._defence, self.record, self._began)
