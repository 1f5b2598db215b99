"""A tick in which the ball is near something: sub-steps that end at each touch."""

from math import hypot
from typing import Final

from tablefootball.core.maths import DEGREE, GRAVITY
from tablefootball.core.ticks import TICK
from tablefootball.core.tuples import new_tuple
from tablefootball.games.rods.events import Bounce, Event, Touch, WallTouch
from tablefootball.games.rods.physics.ball import Ball
from tablefootball.games.rods.physics.colliders import CabinetCollider, FigureCollider
from tablefootball.games.rods.physics.contact import Contact
from tablefootball.games.rods.physics.rod import Rod
from tablefootball.games.rods.physics.solver import Motors, apply_guess, solve
from tablefootball.games.rods.table.layout import Table

_SKIN: Final = 2e-5  # a smaller gap is a touch, and a smaller overlap is left alone
_WEDGE_GAP: Final = 3e-4  # surfaces this near count towards a squeeze
_STRIDE: Final = 2e-3  # the most that a near figure and the ball may move against each other in a sub-step
_LOOK_AHEAD: Final = 1.5 * _STRIDE
_SHORTEST_STEP: Final = 1e-6
_LEAST_BOUNCE: Final = 0.05  # m/s; a slower touch has no restitution
_MOST_CARRIED_FORCE: Final = 300.0  # newtons; more, from a tiny sub-step, would fire the ball in the next one
_SETTLING: Final = 0.002  # m/s up or down, at which the ball counts as lying on the field
_LEAST_REPORTED: Final = 1e-6  # m/s of impulse

_SLOPES: Final = ("ramp", "strip")
_GROUND: Final = (
    "field",
    "ramp",
)  # a touch is reported only as a landing. A side strip counts as wall (SMR 2)


def _is_wedged(contact: Contact, contacts: list[Contact]) -> bool:
    """Whether the ball is caught between this surface and another, one of them a rod's."""
    return any(
        other.gap < _WEDGE_GAP
        and (contact.rod is not None or other.rod is not None)
        and contact.opposes(other)
        for other in contacts
    )


class Encounter:
    """Moves the ball through one tick among figures and walls."""

    def __init__(self, table: Table) -> None:
        self.work = 0
        self._ball_mass, self._sweep = table.ball_mass, table.sweep
        self._end, self._post = table.length / 2, table.goal_width / 2
        self._figures = FigureCollider(table)
        self._cabinet = CabinetCollider(table)
        self._sloped = bool(table.slopes)
        self._pressed: list[Contact] = []  # in the last solve
        self._per_second = 0.0  # turns their impulses into forces, per kilogram
        self._events: dict[object, Touch | WallTouch | Bounce] = {}

    def forget(self) -> None:
        self._pressed = []

    def run(self, ball: Ball, rods: list[Rod], scored: bool) -> list[Event]:
        """Move the ball and the rods near it through one tick."""
        left = TICK
        while left > 1e-12:
            self.work += 1
            contacts, seconds = self._survey(ball, rods, left, scored)
            if self._bounce(ball, contacts):
                contacts, seconds = self._survey(ball, rods, left, scored)
            seconds, pressing = self._until_next_touch(ball, contacts, seconds)
            if pressing:
                self._press(ball, rods, contacts, seconds)
            else:
                self._coast(ball, rods, seconds)
            left -= seconds
        if not self._events:
            return []
        events: list[Event] = list(self._events.values())
        self._events.clear()
        return events

    def _survey(self, ball: Ball, rods: list[Rod], left: float, scored: bool) -> tuple[list[Contact], float]:
        """The surfaces within reach, still ones last, and the longest step that skips no figure."""
        contacts: list[Contact] = []
        speed = hypot(ball.vx, ball.vy, ball.vz)
        seconds = left
        for rod in rods:
            gap = self._figures.nearest(ball, rod, _LOOK_AHEAD, contacts)
            room = gap if gap > _STRIDE else _STRIDE
            closing = speed + rod.top_foot_speed(left)
            if closing * seconds > room:
                seconds = room / closing
        self._cabinet.near(ball, speed * seconds + _LOOK_AHEAD, scored, contacts)
        for contact in contacts:
            if contact.gap < -_SKIN:
                _separate(ball, contact, contacts)
        return contacts, seconds

    def _bounce(self, ball: Ball, contacts: list[Contact]) -> bool:
        """Resolve an impact, which takes no time. A squeezed ball does not bounce, or it would rattle."""
        hit = False
        for contact in contacts:
            if contact.gap <= _SKIN:
                closing = contact.closing_speed(ball.vx, ball.vy, ball.vz)
                if closing > _LEAST_BOUNCE:
                    hit = True
                    contact.floor_speed = contact.restitution * closing
        if not hit:
            return False
        touching = [contact for contact in contacts if contact.gap <= _SKIN]
        if any(_is_wedged(contact, contacts) for contact in touching):
            for contact in touching:
                contact.floor_speed = 0.0
        landing = ball.vz < -_LEAST_BOUNCE
        for contact in touching:
            contact.swing = contact.rod.turn_rate if contact.rod else 0.0
        self.work += 2 * solve(ball, touching, [])
        for contact in touching:
            if contact.rod:
                contact.rod.resting = False
            if landing or contact.part not in _GROUND:
                self._report(ball, contact, contacts)
        self.forget()
        return True

    def _until_next_touch(self, ball: Ball, contacts: list[Contact], seconds: float) -> tuple[float, bool]:
        """Shorten the step so that no bounce is swallowed, and say whether anything will press meanwhile."""
        pressing = False
        for contact in contacts:
            gap = contact.gap
            closing = contact.closing_speed(ball.vx, ball.vy, ball.vz)
            if contact.part == "field":
                if gap <= _SKIN and abs(closing) < _SETTLING:
                    ball.z, ball.vz = ball.radius, 0.0
                    continue
                flight = ball.seconds_aloft()
                if closing + GRAVITY * flight > _LEAST_BOUNCE and flight > _SHORTEST_STEP:
                    seconds = min(seconds, flight)
                elif flight < seconds:
                    pressing = True
            elif gap > _SKIN and closing > _LEAST_BOUNCE:
                seconds = min(seconds, max(gap / closing, _SHORTEST_STEP))
            elif self._sloped and contact.part in _SLOPES:
                pressing |= (closing + GRAVITY * seconds) * seconds > gap
            elif closing * seconds > gap or (
                gap < _WEDGE_GAP and contact.rod and self._may_press(contact, seconds)
            ):
                pressing = True
        return seconds, pressing

    def _may_press(self, contact: Contact, seconds: float) -> bool:
        """Whether a rod's motors may close this gap in the step, though the rod is not closing it yet."""
        rod = contact.rod
        if not rod or rod.resting:
            return False
        slide_rate, turn_rate = rod.wanted_rates(seconds)
        arm = contact.nx * contact.arm_x + contact.nz * contact.arm_z
        return (slide_rate - rod.slide_rate) * contact.ny + (turn_rate - rod.turn_rate) * arm > 0

    def _coast(self, ball: Ball, rods: list[Rod], seconds: float) -> None:
        for rod in rods:
            if not rod.resting:
                rod.advance(seconds)
        ball.coast(seconds)
        if self._pressed:
            self.forget()

    def _press(self, ball: Ball, rods: list[Rod], contacts: list[Contact], seconds: float) -> None:
        """A step under lasting contact. Each solve starts from the last one's forces, or pins would creep."""
        engaged: list[Rod] = []
        for contact in contacts:
            if contact.rod is not None:
                contact.swing = contact.rod.turn_rate
                if not engaged or engaged[-1] is not contact.rod:
                    engaged.append(contact.rod)
        motors = [Motors(rod, seconds) for rod in engaged]
        per_second, last = self._per_second, contacts[-1]
        if last.part == "field" and last.gap <= _SKIN:
            earlier = self._earlier(last)
            ball.resist_turning(seconds, earlier.push * per_second / GRAVITY if earlier else 1.0)
        if self._sloped:
            for contact in contacts:
                if contact.part in _SLOPES and (earlier := self._earlier(contact)):
                    load = earlier.push * per_second / GRAVITY
                    ball.resist_turning_on(contact.nx, contact.ny, contact.nz, seconds, load)
        ball.vz -= GRAVITY * seconds
        for contact in contacts:
            contact.floor_speed = -(0.0 if contact.gap < 0.0 else contact.gap) / seconds
            if earlier := self._earlier(contact):
                _guess(contact, earlier, per_second, seconds)
                apply_guess(ball, contact)
        self.work += 2 * solve(ball, contacts, motors)

        self._pressed, hardest = [], 0.0
        for contact in contacts:
            if contact.push:
                self._pressed.append(contact)
                hardest = max(hardest, contact.push)
                if contact.part not in _GROUND:
                    self._report(ball, contact, contacts)
        self._per_second = 1.0 / max(seconds, hardest / (_MOST_CARRIED_FORCE / self._ball_mass))
        ball.x += ball.vx * seconds
        ball.y += ball.vy * seconds
        ball.z += ball.vz * seconds
        for rod in rods:
            if rod in engaged:
                rod.shift(rod.slide_rate * seconds, rod.turn_rate * seconds)
            elif not rod.resting:
                rod.advance(seconds)

    def _earlier(self, contact: Contact) -> Contact | None:
        """The same surface in the last solve, if it pressed."""
        for other in reversed(self._pressed):
            if other.rod is contact.rod and other.figure == contact.figure and other.part == contact.part:
                return other
        return None

    def _report(self, ball: Ball, contact: Contact, contacts: list[Contact]) -> None:
        """Add to the tick's one event for this surface."""
        if contact.push < _LEAST_REPORTED:
            return
        rod = contact.rod
        key = (rod.index, contact.figure) if rod else contact.part
        impulse = contact.push * self._ball_mass
        position = (ball.x, ball.y, ball.z)
        if earlier := self._events.get(key):
            self._events[key] = earlier._replace(impulse=earlier.impulse + impulse)
        elif rod:
            normal, foot_speed = (contact.nx, contact.ny, contact.nz), contact.swing * DEGREE * self._sweep
            squeezed = any(not other.rod and other.push > 0 and contact.opposes(other) for other in contacts)
            touch = (rod.index, contact.figure, position, normal, impulse, rod.angle, foot_speed, squeezed)
            self._events[key] = new_tuple(Touch, touch)
        elif contact.part in _GROUND:
            self._events[key] = Bounce(position, impulse)
        elif abs(ball.x) > self._end:
            self._events[key] = WallTouch("goal", position, impulse)
        elif contact.part in ("side", "strip"):
            self._events[key] = WallTouch("side", position, impulse)
        else:
            on_edge = contact.part == "crossbar" or abs(ball.y) < self._post
            self._events[key] = WallTouch("post" if on_edge else "end", position, impulse)


def _guess(contact: Contact, earlier: Contact, per_second: float, seconds: float) -> None:
    """Start from an earlier force, with its friction laid into the plane of the contact as it is now."""
    x, y, z = earlier.rub_x * per_second, earlier.rub_y * per_second, earlier.rub_z * per_second
    along = x * contact.nx + y * contact.ny + z * contact.nz
    contact.push = earlier.push * per_second * seconds
    contact.rub_x = (x - along * contact.nx) * seconds
    contact.rub_y = (y - along * contact.ny) * seconds
    contact.rub_z = (z - along * contact.nz) * seconds


def _separate(ball: Ball, contact: Contact, contacts: list[Contact]) -> None:
    """Undo an overlap by position alone, which adds no speed. In a squeeze it is the rod that gives way."""
    depth = -contact.gap - _SKIN / 2
    rod = contact.rod
    if rod and contact.part != "bar" and _is_wedged(contact, contacts):
        by_slide = rod.slide_yield * contact.ny
        arm = contact.nx * contact.arm_x + contact.nz * contact.arm_z
        by_turn = rod.turn_yield * arm
        # The last term keeps the move small where the foot points straight at the ball and has no leverage.
        share = depth / (by_slide * contact.ny + by_turn * arm + rod.slide_yield / 50)
        rod.shift(-by_slide * share, -by_turn * share)
    else:
        ball.x += depth * contact.nx
        ball.y += depth * contact.ny
        ball.z = max(ball.radius, ball.z + depth * contact.nz)
