"""Why a try was missed, and by how much."""

from math import atan, copysign, degrees, radians, remainder, sin

from tablefootball.core.words.message import NOTHING, Message, joined, msg
from tablefootball.games.rods.match.match import RodsMatch
from tablefootball.games.rods.practice.defence import Defence
from tablefootball.games.rods.practice.gaps import Gap
from tablefootball.games.rods.practice.layout import slide_to
from tablefootball.games.rods.practice.measuring.holes import open_lines
from tablefootball.games.rods.practice.measuring.movement import CARRIED, SLID
from tablefootball.games.rods.practice.record import Meeting, Strike, TryRecord
from tablefootball.games.rods.practice.wording import blocked, metres_a_second, mm, ms, wide
from tablefootball.games.rods.referee.terms import ticks
from tablefootball.games.rods.strokes.footwork import footwork, half_mouth
from tablefootball.games.rods.strokes.lane_pass import wing_of
from tablefootball.games.rods.table.rod_layout import RodLayout

_GAP_EDGE = 0.003  # from the middle, so that a straight ball is in neither gap
_UNTILTED = 0.008  # metres by which a foot may fall short of its place for a catch
_SOFT = 0.6  # of the table's usual shot
_IN_FLIGHT = ticks(0.5)  # a ball that was struck longer ago has had its time
_JUST_NOW = ticks(0.05)
_ON_IT = 0.002  # metres from an open line
_SKEWED = 2.0  # degrees


class Causes:
    """Reads one try's record. Each answer is a sentence or two, or nothing where that was not the fault."""

    def __init__(self, match: RodsMatch, record: TryRecord, defence: Defence) -> None:
        self._match, self._table, self._drill = match, match.table, defence.drill
        self.record, self._defence, self._gaps = record, defence, defence.gaps
        self._rod = match.table.rod("red", self._drill.role)

    @property
    def _strike(self) -> Strike | None:
        """By the drill's own rod: a figure that jabs at a pass has not played it."""
        return self.record.strikes.get(self._rod.index)

    # A ball that comes to a rod

    def miss(self, rod: RodLayout) -> Message:
        meeting = self.record.meetings.get(rod.index)
        if meeting is None or (rod is self._rod and not self._drill.feed):
            return self.lost()
        off = mm(meeting.out_of_line)
        if not meeting.touched and meeting.out_of_line < footwork(self._table).lane / 2:
            return msg("You were within {off} of its line, but your feet were up.", off=off)
        return self._slide_fault(meeting) or msg("Your figure was {off} out of line.", off=off)

    def _slide_fault(self, meeting: Meeting) -> Message:
        if not (response := self.record.response) or meeting.rod is not self._rod:
            return NOTHING
        off, before, slide = mm(meeting.out_of_line), response.slides[0], meeting.state.slide
        wanted, slid = slide_to(meeting.rod, meeting.y, before) - before, slide - before
        if (slide - response.slide_at(meeting.tick - _JUST_NOW)) * copysign(1, meeting.aside) > SLID / 5:
            return msg("Too late: your figure was still on its way, {off} out of line.", off=off)
        if abs(slid) < SLID:
            return msg("You did not slide, and your figure was {off} out of line.", off=off)
        # A long slide the other way was meant to bring the next figure.
        if slid * wanted < 0 and abs(slid) < meeting.out_of_line:
            return msg("Wrong side: you slid away from its line, and were {off} out.", off=off)
        if slid * meeting.aside > 0:
            return msg("Too short: your figure stopped {off} before its line.", off=off)
        return msg("Too far: your figure went {off} past its line.", off=off)

    def drop(self, rod: RodLayout) -> Message:
        meeting, feet = self.record.meetings.get(rod.index), footwork(self._table)
        if meeting is None or not meeting.touched:
            return joined(" ", msg("It got past."), self.miss(rod))
        way = 1 if rod.role > self._drill.role or rod.x > 0 else -1
        tilt = sin(radians(feet.catch_angle[way])) - sin(radians(remainder(meeting.state.angle, 360)))
        if (short := way * tilt * feet.length) > _UNTILTED:
            return msg("It bounced off: the foot was {way} short of its tilt. Tilt it sooner.", way=mm(short))
        if meeting.out_of_line > feet.lane / 2 and (fault := self._slide_fault(meeting)):
            return joined(" ", msg("It glanced off."), fault)
        return msg("It glanced off, {off} from the figure's centre.", off=mm(meeting.out_of_line))

    # A ball that is played

    def direct(self) -> Message:
        record = self.record
        tick = record.strike.tick if record.strike else record.tick
        since = record.last_transfer if 0 < record.last_transfer <= tick else 0
        held = msg("Illegal pass: the ball had been with one figure for {time}.", time=ms(tick - since))
        return joined(" ", held, msg("It must touch a second."))

    def lost(self) -> Message:
        if self._strike:
            return msg(
                "It came back, {time} after your strike.", time=ms(self.record.tick - self._strike.tick)
            )
        ball = self._match.world.ball
        if speed := self.record.nudge:
            return msg("Too soft: the foot only pushed the ball, at {speed}.", speed=metres_a_second(speed))
        if ball and ball.x < self._rod.x:
            return msg("You lost the ball: it went backwards off your figure.")
        return msg("You lost the ball: it rolled away before you struck it.")

    def stopped(self, move_fault: Message) -> Message:
        """For a ball that was blocked or went wide: the first thing that went wrong, and what came of it."""
        record, block, strike = self.record, self.record.block, self._strike
        if strike is None:
            return self.lost()
        if timing := self._timing(strike.tick):
            return timing
        outcome = blocked(block.rod, record.room_lacking(block)) if block else wide(record.wide_by or 0.0)
        if block and self._drill.move == "bank":  # it may have been on its way to the wall
            on_its_way = abs(strike.position[1] + strike.slope * (self._table.length / 2 - self._rod.x))
            move_fault = move_fault if on_its_way < self._table.side_limit else NOTHING
        cause = move_fault or self._side(strike) or self._shut_on(strike)
        cause = cause or (self._inside_the_lane() if self._drill.task == "pass" else self._length(strike))
        return joined(" ", cause or self._astray(strike.tick), outcome)

    def stalled(self) -> Message:
        """For a ball that had got nowhere when it died, or when the time ran out."""
        record, strike, ball = self.record, self._strike, self._match.world.ball
        if self._drill.feed or ball is None:
            return NOTHING
        if strike is None:
            if abs(ball.x - self._rod.x) > self._table.reach:
                return self.lost()
            return msg("You never struck the ball.")
        if record.block or record.wide_by is not None:
            return self.stopped(NOTHING)
        if (since := record.tick - strike.tick) < _IN_FLIGHT:
            return msg("Too late: you struck only {time} before the end.", time=ms(since))
        if any(one.touched and one.rod is not self._rod for one in record.meetings.values()):
            return msg("Your next rod touched it, but did not stop it.")
        speed, way = metres_a_second(strike.speed), mm(ball.x - strike.position[0])
        return msg("Too soft: it left at {speed}, and went only {way}.", speed=speed, way=way)

    def gap_fault(self) -> Message:
        """Why a ball that got through did not go by the gap."""
        strike = self._strike
        tick = strike.tick if strike else self.record.last_touch
        return self._timing(tick) or (self._side(strike) if strike else NOTHING) or self._astray(tick)

    def _gap(self, tick: int) -> Gap | None:
        return self._gaps.nearest(tick) if self._gaps else None

    def _timing(self, tick: int) -> Message:
        if (gap := self._gap(tick)) and tick < gap.opens:
            return msg("Too early: you struck {time} before a gap opened.", time=ms(gap.opens - tick))
        if gap and tick > gap.closes:
            return msg("Too late: you struck {time} after the gap had closed.", time=ms(tick - gap.closes))
        return NOTHING

    def _passed_at(self) -> float:
        """The y at which the ball came to the gap, or would have."""
        record, defence, ball = self.record, self._defence, self._match.world.ball
        meeting = record.crossings.get(defence.rods[-1 if defence.guards_goal else 0].index)
        if meeting:
            return meeting.y
        if defence.guards_goal and record.goal_y is not None:
            return record.goal_y
        return ball.y if ball else 0.0

    def _beside(self, gap: Gap) -> float:
        """How far the ball was to the shut side."""
        return _GAP_EDGE - gap.side * (self._passed_at() - self._defence.gate[1])

    def _astray(self, tick: int) -> Message:
        if (gap := self._gap(tick)) and (way := self._beside(gap)) > 0:
            return msg("It passed {way} to the shut side of the gap.", way=mm(max(way, 0.001)))
        return NOTHING

    def _side(self, strike: Strike) -> Message:
        gap = self._gap(strike.tick)
        if gap is None or self._beside(gap) <= 0:
            return NOTHING
        if self._drill.task == "pass":
            way = mm(max(self._beside(gap), 0.001))
            if gap.side * self._defence.gate[1] > 0:
                return msg("Wrong side: the wall was open, and you passed {way} inside the gap.", way=way)
            return msg("Wrong side: the lane was open, and you passed {way} too near the wall.", way=way)
        away = gap.side * (strike.from_y - self._passed_at())
        if away < -CARRIED or gap.side * strike.carried > CARRIED or self._drill.move == "bank":
            return NOTHING
        if away < CARRIED and gap.side < 0:
            return msg("You played it straight, and the gap was on the pull side.")
        if away < CARRIED:
            return msg("You played it straight, and the gap was on the push side.")
        if gap.side < 0:
            return msg(
                "Wrong side: the gap was on the pull side, and you went {way} the other way.", way=mm(away)
            )
        return msg(
            "Wrong side: the gap was on the push side, and you went {way} the other way.", way=mm(away)
        )

    def _shut_on(self, strike: Strike) -> Message:
        gap, block = self._gap(strike.tick), self.record.block
        if not (gap and block and block.tick > gap.closes):
            return NOTHING
        time = ms(block.tick - gap.closes)
        if self._drill.task != "pass" and strike.speed < _SOFT * footwork(self._table).shot_speed:
            speed = metres_a_second(strike.speed)
            return msg(
                "Too soft: at {speed}, it came {time} after the gap had closed.", speed=speed, time=time
            )
        return msg("Too late: the gap closed {time} before the ball got there.", time=time)

    def _inside_the_lane(self) -> Message:
        way = wing_of(self._table, self._rod).lane - abs(self._passed_at())
        if way > footwork(self._table).lane:
            return msg("It went up the middle, {way} inside the lane.", way=mm(way))
        return NOTHING

    def _length(self, strike: Strike) -> Message:
        """Against the nearest spot from which a straight ball would have gone through."""
        table, task, y, way = self._table, self._drill.task, strike.position[1], copysign(1, strike.carried)
        if self._drill.move == "bank" or abs(strike.carried) < CARRIED:
            return NOTHING
        rods = self._defence.rods
        figures = [self.record.stance(rod).slide + offset for rod in rods for offset in rod.offsets]
        lines = open_lines(table, figures, half_mouth(table) if task == "goal" else table.side_limit)
        gap = self._gap(strike.tick)
        lines = [line for line in lines if way * (line - strike.from_y) > 0]
        lines = [line for line in lines if not gap or gap.side * (line - self._defence.gate[1]) > 0]
        if not lines:
            return NOTHING
        spot = min(lines, key=lambda line: abs(line - y))
        went, takes = mm(strike.carried), mm(spot - strike.from_y)
        if way * (spot - y) > _ON_IT:
            return msg(
                "Too short: the ball went {went} sideways, and the hole began at {takes}.",
                went=went,
                takes=takes,
            )
        if way * (y - spot) > _ON_IT:
            return msg(
                "Too long: the ball went {went} sideways, and the hole ended at {takes}.",
                went=went,
                takes=takes,
            )
        if (skew := abs(degrees(atan(strike.slope)))) > _SKEWED:
            return msg(
                "Not straight: the hole was ahead, but the ball left {skew:.0f}\N{DEGREE SIGN} askew.",
                skew=skew,
            )
        return NOTHING
