"""Watches one spell of active play, tick by tick, and notes what it finds."""

from collections.abc import Sequence
from typing import Protocol

from tablefootball.core.words.message import Message
from tablefootball.games.rods.events import Event, Goal, OffTable, Touch, WallTouch
from tablefootball.games.rods.motion import MovingBall
from tablefootball.games.rods.referee.aerial import aerial_offence, clearing_height
from tablefootball.games.rods.referee.clock import PossessionClock
from tablefootball.games.rods.referee.custody import Custody
from tablefootball.games.rods.referee.direct_pass import DirectPassWatch
from tablefootball.games.rods.referee.findings import Dead, Ending, Finding, Missed, Offence, Out, position_of
from tablefootball.games.rods.referee.goals import valued
from tablefootball.games.rods.referee.passing import PassWatch
from tablefootball.games.rods.referee.penalty_shot import ShotWatch
from tablefootball.games.rods.referee.possession import FigureContact, TrackedPossession, Transition
from tablefootball.games.rods.referee.restarts import CLOCK_STEP, OPENING_STEPS, OpeningSequence, Placement
from tablefootball.games.rods.referee.rulebook import (
    INCOMPLETE_OPENING,
    NO_OPENING_TRANSFER,
    PRE_CONTACT_SPIN,
    RESTRICTED_PASS,
)
from tablefootball.games.rods.referee.ruleset import SEQUENCE_RULES, Ruleset
from tablefootball.games.rods.referee.serve import OpeningTransfer
from tablefootball.games.rods.referee.spin import RodRotations, SpinWatch
from tablefootball.games.rods.referee.strike_zone import pre_contact_spin
from tablefootball.games.rods.referee.terms import IMMEDIATELY, NEVER, STATIONARY_SPEED, is_stationary
from tablefootball.games.rods.referee.tracker import BallTracker
from tablefootball.games.rods.referee.walls import WallCount
from tablefootball.games.rods.referee.zones import Zone, Zones
from tablefootball.games.rods.table.layout import ATTACK, MIDFIELD, Table


class PlayListener(Protocol):
    """Is told of the legal side of play, for the statistics."""

    def held(self, zone: Zone, ticks: int) -> None: ...
    def sent(self, transition: Transition) -> None: ...
    def entered(self, zone: Zone, y: float) -> None: ...
    def controlled(self, zone: Zone, caught_pass: bool) -> None: ...


class Referee:
    """Divides play into possessions, and tells each rule's own watch or counter what happens in them.

    `findings` fills up as things happen, for the match to take. An Ending is always the last.
    """

    def __init__(
        self,
        table: Table,
        zones: Zones,
        ruleset: Ruleset,
        ball: MovingBall,
        rotations: RodRotations,
        listener: PlayListener,
    ) -> None:
        self.findings: list[Finding] = []
        self.ending: Ending | None = None  # provisional until it is among the findings
        self.possession: TrackedPossession | None = None
        self.clock: PossessionClock | None = None
        self.walls: WallCount | None = None
        self.opening: OpeningSequence | None = None  # while it is incomplete
        self.serve: OpeningTransfer | None = None  # likewise
        self.direct: DirectPassWatch | None = None
        self.passes = PassWatch(ruleset.applies(RESTRICTED_PASS))
        self.tracker = BallTracker(table, ball, zones.at(ball.x))
        self.ball = ball
        self._table, self._zones, self._ruleset = table, zones, ruleset
        self._listener = listener
        self._spins = SpinWatch(rotations, table.rods, ruleset.turn_limit)
        self._tick = 0
        self._x, self._vx = ball.x, ball.vx  # as they were a tick ago
        self._stopped_at = (0.0, 0.0, 0.0)  # where a still ball was last found to be in reach
        self._due = NEVER  # the next tick at which a clock needs looking at
        self._clearing_height = clearing_height(table)
        self.custody = Custody()
        self._contact: FigureContact | None = None
        self._shot: ShotWatch | None = None
        self._unmoved: Placement | None = None  # a restart, until its ball is first moved
        self._counts_entries = ruleset.applies(PRE_CONTACT_SPIN)
        if self.tracker.patchy:
            self.tracker.reach_has_changed(self.tracker.patchy)

    def begin_open_play(self, tick: int) -> None:
        """Take up a ball that is in play already, untouched."""
        zone = self._zones.at(self.ball.x).zone
        self._tick = tick
        if zone:
            self.custody.first_holder = zone.team
            self._enter(zone, arrived=False)
        elif self.ball.vx < 0:
            self.custody.first_holder = "blue"
        if is_stationary(self.ball):
            self.tracker.still_since = tick

    def begin_restart(self, tick: int, due: Placement, penalty_shot: bool) -> None:
        """Take up a ball that is about to be moved for the first time."""
        zone, applies = self._zones.of_rod[due.rod.index], self._ruleset.applies
        self._tick, self._unmoved = tick, due
        self.opening = OpeningSequence() if applies(*SEQUENCE_RULES) else None
        self.serve = OpeningTransfer(due) if applies(NO_OPENING_TRANSFER) else None
        self._enter(zone, arrived=False).controlled = True
        self.custody.controlled(zone)
        self._shot = ShotWatch(zone.team) if penalty_shot else None
        self._vx = 0.0
        self.tracker.forget_strip()

    @property
    def owes_opening(self) -> bool:
        """Whether it would be a foul to send the ball away before the opening has gone further."""
        owes_sequence = self.opening is not None and self._ruleset.applies(INCOMPLETE_OPENING)
        return owes_sequence or self.serve is not None

    @property
    def stopped(self) -> bool:
        return self.tracker.reachable and self._tick - self.tracker.still_since > IMMEDIATELY

    @property
    def awaits_second_figure(self) -> bool:
        if self.opening:
            return self.opening.steps < CLOCK_STEP
        return self.serve is not None and not self.serve.reached_second_figure

    def watch(self, tick: int, events: Sequence[Event]) -> None:
        """This runs on every tick, so all that is rare is behind a comparison."""
        self._tick = tick
        if self.ending is None:
            ball, tracker = self.ball, self.tracker
            x, vx = ball.x, ball.vx
            still = -STATIONARY_SPEED < vx < STATIONARY_SPEED and is_stationary(ball)
            if events:
                self._read(events, moving=not still or tracker.still_since == NEVER)
            if not tracker.low <= x <= tracker.high:
                self._cross(x)
            if tracker.patchy and tracker.reach_has_changed(tracker.patchy):
                self._run_clock()  # in a dead area the ball is still that rod's, but its clock waits
            if not still:
                tracker.still_since = NEVER
            elif tracker.still_since == NEVER:
                tracker.still_since = tick
            elif tick - tracker.still_since == IMMEDIATELY + 1 or (
                tick - tracker.still_since > IMMEDIATELY and self._stopped_at != (x, ball.y, ball.z)
            ):
                self._check_stopped()
            if ball.z > self._clearing_height and self.passes.flight:
                self._note(aerial_offence(self._table, tick, self.passes.flight, ball, self._x))
            self._x, self._vx = x, vx
        if tick >= self._due:
            self._review()

    def reset(self) -> None:
        """Zero the holder's clock and wall count."""
        if self.clock:
            self.clock.zero(self._tick)
        if self.walls:
            self.walls.zero()
        if self.direct:
            self.direct.zero_bounces()

    def start_clock_again(self) -> None:
        """After a mere warning for running out of time."""
        if self.clock and not self.clock.seconds_left(self._tick):
            self.clock.zero(self._tick)
            self._run_clock()

    def finish(self) -> None:
        """Play has been stopped."""
        if self.possession:
            self._listener.held(self.possession.zone, self._tick - self.possession.began)
        self.possession = self.clock = self.walls = self.direct = None

    def _read(self, events: Sequence[Event], moving: bool) -> None:
        for event in events:
            if isinstance(event, Touch):
                self._touch(event, moving)
            elif isinstance(event, WallTouch):
                if self.walls and event.part == "side" and self.possession and self.possession.move:
                    self.walls.bounce(event.position, self.possession.move.contact)
                if self.direct:
                    self.direct.met_wall(event, served=not self.owes_opening)
            elif isinstance(event, Goal):
                goal = self.custody.goal(self._tick, event.conceded_by, position_of(self.ball))
                self._end(valued(goal, self._table, self._ruleset.values.goals))
            elif isinstance(event, OffTable):
                self._end(Out(self._tick, event.position, self.custody.responsible))

    def _touch(self, touch: Touch, moving: bool) -> None:
        tick, contact, possession = self._tick, self._contact, self.possession
        goes_on = contact is not None and contact.takes(touch, tick)
        if not (goes_on and possession and contact and possession.contact is contact):
            if goes_on and (possession is None or possession.zone is not self._zones.of_rod[touch.rod]):
                return  # the foot has followed the ball out of the zone
            possession, contact = self._begin_contact(touch)
        if touch.squeezed:
            possession.press(contact, tick)
            if self.direct:
                self.direct.pressed(contact, touch, tick)
        if moving:
            ball, earlier = self.ball, possession.move
            move = possession.moved(contact, touch, (ball.vx, ball.vy, ball.vz), tick)
            self.custody.moved(possession.zone, move, self._vx, ball.vx)
            if self.direct:
                self.direct.moved(contact, touch.position)
            if self.serve:
                self.serve.moved(contact)
            if self._unmoved:
                self._note(self._unmoved.wrong_figure(tick, touch))
                self._unmoved = None
            self._spins.moved(touch, tick, same_contact=earlier is not None and earlier.contact is contact)
            if not possession.controlled and tick >= possession.control_due:
                self._control(possession)

    def _begin_contact(self, touch: Touch) -> tuple[TrackedPossession, FigureContact]:
        tick, possession, zone = self._tick, self.possession, self._zones.of_rod[touch.rod]
        if possession is None or possession.zone is not zone:
            # The ball has only just come in, or it is in the air, where a figure reaches further.
            self._leave()
            possession = self._enter(zone, arrived=True)
            self.tracker.forget_strip()
        contact = self._contact = possession.begin_contact(touch, tick)
        self._due = tick
        self.passes.touched(zone, contact)
        if self.opening and self.opening.touched(contact):
            if self.opening.steps == CLOCK_STEP:
                self._start_counting(zone)
            elif self.opening.steps == OPENING_STEPS:
                self.opening = None
        if self.serve:
            self.serve = None if self.serve.completed_by(contact) else self.serve
            self._run_clock()
        if self.direct:
            self.direct.touched(contact, transfer=possession.last_transfer == tick)
        if self.walls:
            self._note(self.walls.touched(tick, transfer=possession.last_transfer == tick))
        return possession, contact

    def _cross(self, x: float) -> None:
        strip, possession = self._zones.at(x), self.possession
        if self.ending:
            return
        if possession and possession.zone is not strip.zone:
            if possession.zone.is_approached(x, self.ball.vx):
                return
            self._leave()
        self.tracker.enter(strip)
        self._due = self._tick
        if strip.zone and not self.possession and not self.ending:
            self._enter(strip.zone, arrived=True)
        else:
            self._run_clock()

    def _run_clock(self) -> None:
        """Or suspend it, while the ball is out of reach."""
        self._due = self._tick
        if self.clock:
            tracker, runs = self.tracker, self._ruleset.values.clock
            in_place = tracker.reachable or (runs.between_goalie_rods and tracker.is_between_rods)
            self.clock.run(self._tick, in_place and (runs.from_answer or not self.awaits_second_figure))

    def _enter(self, zone: Zone, arrived: bool) -> TrackedPossession:
        from_opponent = arrived and self.custody.comes_from_opponent(zone)
        possession = self.possession = TrackedPossession(zone, self._tick, arrived, from_opponent)
        self.clock = PossessionClock(zone, self._ruleset.time_limits.get(zone.rod.role))
        if (rules := self._ruleset.direct_pass_rules) and zone.rod.role != ATTACK:
            self.direct = DirectPassWatch(self._table, possession, rules, self._ruleset.values.limits.walls)
        if self.opening is None:
            self._start_counting(zone)
        self.passes.entered(zone)
        if self._shot:
            self._miss(self._shot.entered(zone))
        self._listener.entered(zone, self.ball.y)
        return possession

    def _start_counting(self, zone: Zone) -> None:
        self.walls = WallCount(self._table, zone.team, self._ruleset) if zone.rod.role == MIDFIELD else None
        self._run_clock()

    def _leave(self) -> None:
        possession, walls, opening = self.possession, self.walls, self.opening
        if possession is None:
            return
        zone, serve, bar = possession.zone, self.serve, self.direct.on_last_move if self.direct else None
        self.finish()
        self.opening, self.serve, self._unmoved, self.custody.last_zone = None, None, None, zone
        forward = (self.ball.x - zone.rod.x) * zone.rod.forward > 0
        self.passes.left(zone)
        if transition := possession.transition(forward):
            if opening:
                self._note(opening.broken_off(self._tick, zone.rod, position_of(self.ball)))
            if serve:
                self._note(serve.broken_off(self._tick, position_of(self.ball)))
            if walls:
                self._note(walls.transition(self._tick, transition.move.position))
            self._judge_spin()
            self.passes.sent(transition, bar)
            self._listener.sent(transition)
        self._due = self._tick
        if self._shot:
            self._miss(self._shot.left(zone, forward))

    def _judge_spin(self) -> None:
        """A swing that breaks two spinning rules is called once."""
        swing = self._spins.swing
        if self._counts_entries and swing and (offence := pre_contact_spin(self._table, self._tick, swing)):
            self._note(offence)
        else:
            self._spins.sent()

    def _check_stopped(self) -> None:
        """A ball that has stopped may yet creep, or be nudged, out of reach."""
        tick, possession, reachable = self._tick, self.possession, self._zones.is_reachable(self.ball)
        if reachable:
            self._stopped_at = (self.ball.x, self.ball.y, self.ball.z)
            if tick - self.tracker.still_since != IMMEDIATELY + 1:
                return
        if not reachable and self.tracker.is_rolling_on_a_slope():
            self.tracker.still_since = NEVER
            return
        position = position_of(self.ball)
        if self._shot:
            self._miss(self._shot.stopped())
        if not reachable:
            if self.serve and possession and possession.move and not self.ending:
                self._note(self.serve.broken_off(tick, position, dead=True))
            self._end(Dead(tick, position))
        elif possession and not self.ending:
            possession.stop(tick)
            if self.direct:
                self.direct.stopped(position)
            self._due = tick
            if self.walls:
                on_arrival = possession.arrived and possession.contacts <= 1
                self._note(self.walls.stopped(tick, position, on_arrival))

    def _control(self, possession: TrackedPossession) -> None:
        zone, caught = possession.zone, self.passes.caught_by(possession)
        possession.controlled = True
        self.custody.controlled(zone)
        if caught and caught.is_illegal:
            self._note(caught.offence(self._tick, zone, position_of(self.ball)))
        self._listener.controlled(zone, caught is not None and not caught.is_illegal)

    def _review(self) -> None:
        """Look at all that runs by the clock, and work out when to look again."""
        tick, possession, clock = self._tick, self.possession, self.clock
        due = NEVER
        if self._spins.suspects:
            self.findings += self._spins.offences(tick)
        if self.ending:
            if not self._spins.suspects:
                self.findings.append(self.ending)
        elif possession and clock:
            if not possession.controlled and tick >= possession.control_due:
                self._control(possession)
            if tick >= clock.due:
                self._note(clock.expire(tick, self.ball))
            due = clock.due if possession.controlled else min(clock.due, possession.control_due)
            if self.walls and self.walls.trap:
                self.walls.follow_trapped(self.ball.y)
                due = tick + 1
        self._due = tick + 1 if self._spins.suspects else due

    def _note(self, offence: Offence | None) -> None:
        if offence and self._ruleset.applies(offence.rule):
            self.findings.append(offence)

    def _miss(self, reason: Message | None) -> None:
        if reason:
            self._end(Missed(self._tick, position_of(self.ball), reason))

    def _end(self, ending: Ending) -> None:
        if self.ending is None:
            self.ending = ending
            self.passes.flight = None
            self._due = self._tick
            if isinstance(ending, Dead | Missed):
                self.finish()
            else:
                self._leave()
