"""What the rod that has the ball does with it."""

from collections.abc import Callable, Collection
from math import copysign
from random import Random

from tablefootball.games.rods.opponent.aiming import Aiming
from tablefootball.games.rods.opponent.build_up import BuildUp
from tablefootball.games.rods.opponent.clock import Clock
from tablefootball.games.rods.opponent.dribbling import SETTLED, escape, is_getting_away, is_leaving
from tablefootball.games.rods.opponent.finishing import Finishing
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.side_wall import (
    is_by_the_wall,
    is_coming_off_the_wall,
    lies_at_the_wall,
    make_room,
    may_touch_the_wall,
    work_free,
)
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.strokes.hand import DECISION, Hand, Stroke
from tablefootball.games.rods.strokes.shot import OPEN, Sight, is_away, is_kickable_soon, kick, tee_up
from tablefootball.games.rods.strokes.trap import catch
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD

_LONG_SHOT_WAITS = 0.3  # seconds, for a gap
_ATTEMPTS = 4  # at something better than a plain kick, once its patience is spent
_TAP_GAINS = 0.014  # metres that one tap brings a ball forwards
_SWINGING = 600.0  # degrees/s


def _has_time(hand: Hand, clock: Clock) -> bool:
    return not clock.is_hurried and hand.path.speed < SETTLED and not is_leaving(hand)


class Tactics:
    """Chooses the strokes for a ball that the computer has."""

    def __init__(self, level: Level, chance: Random, aiming: Aiming) -> None:
        self._level, self._chance, self._aiming = level, chance, aiming
        self.lifted: Collection[int] = ()  # roles that must let the coming kick through

    def watch(self, seen: Snapshot) -> None:
        """Called every decision."""
        self._aiming.watch(seen)

    def play(self, hand: Hand, unseen_touches: Callable[[], int]) -> Stroke:
        """Runs until the ball has gone."""
        clock = Clock(self._aiming.seen, hand.layout.role, self._level.patience)
        self._aiming.study(hand)
        wedged = False  # whatever frees such a ball may send it forwards, where it may not be caught
        for command in self._play(hand, clock, unseen_touches):
            wedged = abs(hand.path.vy) < SETTLED and (
                is_by_the_wall(hand) if wedged else lies_at_the_wall(hand)
            )
            if wedged and hand.layout.role < ATTACK and self._aiming.seen.rules.restricts_passes:
                self.lifted = {*self.lifted, max(MIDFIELD, hand.layout.role + 1)}
            yield command
            self._aiming.study(hand)
            clock.watch(self._aiming.seen, self._aiming.rhythm.is_foreseen)

    def _play(self, hand: Hand, clock: Clock, unseen_touches: Callable[[], int]) -> Stroke:
        level, aiming, role = self._level, self._aiming, hand.layout.role
        finishing = Finishing(hand, level, self._chance, aiming, clock)
        thought = self._chance.uniform(0.6, 1.3) * level.thought * clock.pace**2
        attempts = 0
        countering = role < MIDFIELD and self._may_score(hand) and self._chooses(level.counters)
        passing = self._chooses(level.passes)
        while not is_away(hand):
            self.lifted = ()
            stay = hand.stay()
            if side := escape(hand):
                yield catch(hand, side)
            elif is_coming_off_the_wall(hand) and not clock.is_hurried and not is_leaving(hand):
                yield make_room(hand)
            elif countering and is_kickable_soon(hand):
                countering, thought = False, 0.0
                aiming.begin_stroke()
                yield from self._long_shot(hand, lambda: aiming.at_goal(hand))
            elif (thought > 0 or aiming.rhythm.is_counting) and _has_time(hand, clock):
                thought -= DECISION
                yield stay
            else:
                attempts += 1
                aiming.begin_stroke()
                hurried = clock.is_hurried or (clock.has_no_wall_left and may_touch_the_wall(hand))
                build_up = BuildUp(hand, level, self._chance, aiming, clock)
                plainly = hurried or attempts > _ATTEMPTS * (1 + clock.is_patient)
                if not plainly and build_up.must_work_free():
                    stroke = work_free(hand)
                elif self._needs_teeing_up(hand, plainly):
                    stroke = tee_up(hand)
                elif plainly or is_leaving(hand):
                    at_once = passing and not hurried and self._may_pass_at_once(hand)
                    stroke = (
                        build_up.pass_at_once(unseen_touches) if at_once else self._plain_kick(hand, build_up)
                    )
                elif role == ATTACK:
                    self.lifted = () if self._chooses(level.rebounds) else (ATTACK,)
                    stroke = finishing.attempt()
                else:
                    stroke = self._attempt(hand, build_up, passing)
                in_hand = role < ATTACK and not is_leaving(hand)
                yield next(stroke, stay)
                for command in stroke:
                    if build_up.is_barred:
                        self.lifted = (role + 1,)
                    yield command
                    too_late = clock.pace < 1 and not hurried and clock.is_last_moment
                    gone_wrong = in_hand and is_getting_away(hand)
                    if (too_late or gone_wrong) and abs(hand.rod.turn_rate) <= _SWINGING:
                        break

    def _needs_teeing_up(self, hand: Hand, plainly: bool) -> bool:
        """A ball that lies only just too far back is brought forwards by the tap that begins a move."""
        return not is_kickable_soon(hand) and (plainly or hand.ahead < hand.feet.nearest_kick - _TAP_GAINS)

    def _may_pass_at_once(self, hand: Hand) -> bool:
        leaves = hand.layout.role == MIDFIELD and is_leaving(hand)
        return leaves and is_kickable_soon(hand) and not self._must_transfer()

    def _attempt(self, hand: Hand, build_up: BuildUp, passing: bool) -> Stroke:
        role, aiming = hand.layout.role, self._aiming
        if speciality := self._speciality(hand, build_up):
            return speciality
        if role == MIDFIELD and not self._may_score(hand):
            return build_up.pass_on()
        if role == KEEPER and not is_kickable_soon(hand):
            return self._plain_kick(hand, build_up)
        if role == KEEPER and aiming.seen.rules.keeper_worth > 1 and aiming.at_goal(hand)[0] > OPEN:
            return self._long_shot(hand, lambda: aiming.at_goal(hand))
        return build_up.pass_on() if passing else self._plain_kick(hand, build_up)

    def _chooses(self, share: float) -> bool:
        return self._chance.random() < share

    def _speciality(self, hand: Hand, build_up: BuildUp) -> Stroke | None:
        role, level, aiming = hand.layout.role, self._level, self._aiming
        if role == MIDFIELD and self._chooses(level.tic_tacs):
            return build_up.tic_tac_and_pass()
        if role == KEEPER or not self._may_score(hand) or not is_kickable_soon(hand) or self._must_transfer():
            return None
        if self._chooses(level.banks):
            side = int(copysign(1, hand.ball.y))
            return self._long_shot(hand, lambda: aiming.bank(hand, side))
        if role == MIDFIELD and self._chooses(level.long_shots):
            return self._long_shot(hand, lambda: aiming.at_goal(hand))
        return None

    def _long_shot(self, hand: Hand, sight: Sight) -> Stroke:
        self.lifted = range(hand.layout.role + 1, ATTACK + 1)
        return kick(hand, sight, latest=_LONG_SHOT_WAITS)

    def _may_score(self, hand: Hand) -> bool:
        return self._aiming.seen.rules.counts_goal_from(hand.layout.role)

    def _must_transfer(self) -> bool:
        held = self._aiming.seen.possession
        return held is not None and held.must_transfer

    def _plain_kick(self, hand: Hand, build_up: BuildUp) -> Stroke:
        """A shot, or from the back a clearance. The rod that might not legally catch it lifts."""
        role, aiming = hand.layout.role, self._aiming
        self.lifted = (DEFENCE, MIDFIELD) if role < MIDFIELD else (ATTACK,)
        if not is_kickable_soon(hand):
            return tee_up(hand)
        if role == MIDFIELD and self._must_transfer():
            self.lifted = ()
            return build_up.pass_on()
        if role < MIDFIELD:
            return kick(hand, lambda: aiming.up_the_table(hand))
        if self._may_score(hand):
            return kick(hand, lambda: aiming.at_goal(hand))
        if aiming.seen.rules.restricts_passes:  # it is played to come back off the end wall to the 3-rod
            return kick(hand, lambda: aiming.at_end_wall(hand))
        self.lifted = ()
        return kick(hand, build_up.sight)
