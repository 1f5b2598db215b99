"""What the rods that do not have the ball do: block, cover the goal, receive, or lift clear."""

from math import exp
from random import Random

from tablefootball.core.maths import clamp
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.opponent.anticipation import Anticipation
from tablefootball.games.rods.opponent.blocking import Blocking
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.volleys import Volleys
from tablefootball.games.rods.opponent.waiting import CATCHABLE_SPEED, waiting_angle
from tablefootball.games.rods.snapshot import RulesInForce, Snapshot
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.strokes.trap import catch, meeting
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER

_FAR_OFF = 0.7  # seconds; a ball that takes longer to come is not yet worth leaving one's post for
_READING_SECONDS = 0.3  # in which most of the first misreading of a shot's line goes
_SOON = 0.4  # seconds; a rod counts on those before it only as far as they can get in this time
_HASTE = 1.6  # more speed towards a shot that it is sure of, or a quick habit would always be first
_SURE = 0.5  # of a set play, to leave the middle for it
_RECEIVING = 0.8  # m/s at least, to get ready for its own pass
_TOO_LATE = 0.12  # seconds; a goalie rod that turned to catch a ball so near would only let it by
_UNTURNED = 5.0  # degrees
_IN_THE_WAY = 0.9  # of a lane
_SHUT = 0.6  # of a lane: a figure this near to a ball's line stops it, and does not just graze it


class Stations:
    """Places the computer's rods that are off the ball."""

    def __init__(self, hands: list[Hand], level: Level, chance: Random) -> None:
        self._hands, self._level, self._chance = hands, level, chance
        self._speed = level.hand_speed * (1.0 - level.ease)
        self._receiving = max(self._speed, _RECEIVING)
        self._waiting = [waiting_angle(hand.feet, hand.layout.role) for hand in hands]
        self._until_shuffle = 0.0
        self._blocking = Blocking(hands[KEEPER].table, hands[KEEPER].layout.team, level, chance)
        self._anticipation = Anticipation(hands[KEEPER])
        self._volleys = Volleys(level, chance)
        self._rules = RulesInForce()
        self._may_score = [True] * len(hands)
        self._pressing = False
        self._misreading = 0.0
        self._watched = 0.0  # seconds for which a ball has been seen coming at our goal

    def watch(self, path: BallPath, seen: Snapshot) -> None:
        """Called every decision. The rods keep shuffling, so that the same gap is never open for long."""
        if seen.rules is not self._rules:
            self._rules = seen.rules
            self._may_score = [seen.rules.counts_goal_from(hand.layout.role) for hand in self._hands]
        coming = path.vx * self._hands[KEEPER].layout.forward < -UNDER_CONTROL
        self._watched = self._watched + DECISION if coming else 0.0
        if self._watched == DECISION:
            self._misreading = self._chance.gauss(0, self._level.misreading)
        self._until_shuffle -= DECISION
        if self._until_shuffle < 0:
            chance = self._chance
            self._until_shuffle = chance.uniform(0.5, 1.5) * self._level.shuffle
            self._pressing = chance.random() < self._level.press
            self._blocking.shuffle()
        self._anticipation.watch(path, seen)
        self._blocking.watch(self._anticipation.kept or path, seen)

    def command(self, hand: Hand, lifted: bool) -> RodCommand:
        """Ask for the rods from the front, since each covers what those before it leave."""
        role, slides, kept = hand.layout.role, self._blocking.slides, self._anticipation.kept
        if role <= DEFENCE and self._anticipation.is_bank:
            return hand.to(slides[role], 0.0, self._speed)
        if kept and (kept.ball.x - hand.layout.x) * hand.layout.forward > 0 and not _must_save(hand):
            hand.see(kept, hand.rod)
        if lifted and (hand.ahead < hand.reach or hand.onward > 0):
            command = hand.lift(hand.rod.slide)
        elif meet := self._volley(hand) or self._meet(hand):
            command = meet
        elif hand.reaches:
            command = catch(hand, 1 if hand.onward > 0 else -1)
        elif hand.ahead > 0:
            command = self._cover(hand)
        else:
            command = hand.to(_coarse(hand.slide_for(hand.ball.y)), hand.feet.catch_angle[1], self._receiving)
        near = _SOON * self._speed
        slides[role] = clamp(command.slide, hand.rod.slide - near, hand.rod.slide + near)
        return command

    def _volley(self, hand: Hand) -> RodCommand | None:
        return self._volleys.command(hand) if self._may_score[hand.layout.role] else None

    def _meet(self, hand: Hand) -> RodCommand | None:
        side = 1 if hand.onward > 0 else -1
        seconds = hand.seconds_to(hand.feet.catch_spot[side])
        if seconds is None or seconds > _FAR_OFF:
            return None
        if side < 0 and seconds < _TOO_LATE and self._is_in_the_way(hand):
            return hand.stay()
        y, angle = meeting(hand, side)
        if abs(hand.onward) > CATCHABLE_SPEED:
            y, angle = hand.soon(hand.seconds_to(0.0) or 0.0)[1], 0.0
        # A ball from behind is mostly its own pass, and then speed makes it no harder to judge.
        y += self._blocking.hand_errors[hand.layout.role] * clamp(hand.path.speed * (side < 0), 0.5, 1.5)
        if side < 0 and abs(hand.beside(y, hand.rod.slide)) > _SHUT * hand.feet.lane:
            y += self._misreading * exp(-self._watched / _READING_SECONDS)
        speed = self._hurried() if hand.layout.role <= DEFENCE else self._speed
        return hand.to(hand.slide_for(y), angle, speed if side < 0 else 2 * self._receiving)

    def _is_in_the_way(self, hand: Hand) -> bool:
        """Whether a goalie rod still stands as it waited, and will stop the ball like that."""
        role = hand.layout.role
        if role > DEFENCE or abs(hand.angle - self._waiting[role]) > _UNTURNED:
            return False
        seconds = hand.path.seconds_to(self._blocking.lines[role])
        near = _IN_THE_WAY * hand.feet.lane
        return seconds is not None and abs(hand.beside(hand.soon(seconds)[1], hand.rod.slide)) < near

    def _cover(self, hand: Hand) -> RodCommand:
        their_back = hand.ball.x * hand.layout.forward > abs(self._hands[ATTACK].layout.x)
        recognised = self._blocking.recognised
        waits = their_back and hand.layout.role > DEFENCE and not self._pressing and recognised < _SURE
        slide = 0.0 if waits else _coarse(self._blocking.post(hand))
        # It does not take its ease against a set play, even on a slow table.
        utmost = self._level.hand_speed * (1.0 + _HASTE)
        speed = max(self._hurried(self._blocking.sureness), utmost * recognised)
        return hand.to(slide, self._waiting[hand.layout.role], speed)

    def _hurried(self, sureness: float = 0.0) -> float:
        return self._speed * (1.0 + _HASTE * max(self._level.readiness, sureness))


def _must_save(hand: Hand) -> bool:
    """The keeper does not count on a catch, if the ball would else roll in."""
    seconds = hand.seconds_to(0.0) if hand.layout.role == KEEPER else None
    return seconds is not None and abs(hand.soon(seconds)[1]) < hand.table.goal_width / 2


def _coarse(slide: float) -> float:
    """A rod that is only waiting does not twitch for every millimetre."""
    return round(slide * 250) / 250
