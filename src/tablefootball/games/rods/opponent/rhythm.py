"""How the rods in the ball's way will stand. One that stays still, or keeps a rhythm, can be foreseen."""

from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.lanes import Rods
from tablefootball.games.rods.strokes.passing import PASS_SPEED
from tablefootball.games.rods.table.layout import ATTACK, KEEPER

BALL_TAKES = 0.1  # seconds from the choice of a lane until the ball gets to the rods in its way

_SWING = 0.03  # seconds of that, at least, before the ball sets off
# What a ball takes, give or take, in flights at top speed. Few leave the foot so fast, and a skid slows all.
_SLOWER, _LEEWAY = 1.8, 0.3
_COMPARED = round(0.5 / DECISION)  # the last so many sights are held against earlier ones
_QUICKEST, _SLOWEST = round(0.2 / DECISION), round(1.6 / DECISION)  # beats
_EVERY = 4  # decisions from one comparison to the next, and between the sights that are compared
_STEADY = 0.006  # metres; a rod that stays so near to what was expected of it is foreseen
_CLEARLY = 3.0  # times better than standing still that a beat must fit
_BREAK = 0.3 * TICK_RATE  # ticks without the ball, after which it starts afresh
_ON_THE_BEAT = 3.0  # times its usual top speed: a slow ball would not be through before the beat had passed
_FLAILING = 0.1  # metres of doubt about a rod that swings on a beat: better to wait until its feet are up


class _Watched:
    """A rod in the ball's way. The latest sight is the last."""

    def __init__(self, index: int, lead: int, leeway: int) -> None:
        self.index, self.lead = index, lead  # decisions from a sight until a ball should be there
        self.leeway = leeway  # and by which it may be early or late
        self.slides: list[float] = []
        self.angles: list[float] = []

    def ago(self, beat: int, late: int = 0) -> int:
        """The place of the sight that shows how that ball will find it."""
        return -1 - (-(self.lead + late) % beat if beat else 0)

    def blur(self, beat: int) -> float:
        """Metres by which a ball that is early or late finds it elsewhere."""
        due = self.slides[self.ago(beat)]
        return max([abs(self.slides[self.ago(beat, late)] - due) for late in (-self.leeway, self.leeway)])


class Rhythm:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._watched: list[_Watched] = []  # the nearest first
        self._holder, self._tick, self._sights = -1, 0, 0
        self._beat = 0  # decisions, of its slides; 0 if there is none
        self._kept_one = False  # this defender slid on a beat, when it was last watched for long enough
        self._lifts: list[int] = []  # the sights at which its feet went up
        self.doubt = 0.0  # metres by which the nearest rod has lately strayed from what was expected
        self.blur = 0.0  # and by which a rod on a beat may be elsewhere, for a ball that is early or late
        self.top_speed = level.shot_speed  # m/s, of a ball that it plays now

    @property
    def is_foreseen(self) -> bool:
        return self.doubt < _STEADY

    @property
    def is_counting(self) -> bool:
        """Whether it has yet to find the beat of a defender who is known to keep one."""
        return self._kept_one and not self._beat and bool(self._watched)

    def expect(self, hand: Hand, seen: Snapshot) -> Rods:
        """Called every decision while this hand has the ball. The rods, as a ball would now find them."""
        if hand.layout.index != self._holder or seen.tick > self._tick + _BREAK:
            self._watched, self._lifts = self._in_the_way(hand), []
            self._holder, self._sights, self._beat, self.doubt = hand.layout.index, 0, 0, 0.0
        self._tick, self._sights, self.blur = seen.tick, self._sights + 1, 0.0
        self.top_speed = self._level.shot_speed
        if not self._watched:
            return seen.rods
        for rod in self._watched:
            rod.slides.append(seen.rods[rod.index].slide)
            rod.angles.append(seen.rods[rod.index].angle)
        if self._sights % _EVERY == 0:
            self._beat, self.doubt = _find_beat(self._watched[0].slides)
            if self._beat or self._sights > _SLOWEST + _COMPARED:
                self._kept_one = self._beat > 0
        if swings := self._beat_of_swings(hand, self._watched[0].angles):
            self.doubt = _FLAILING
        elif not self._beat:
            return seen.rods
        self.top_speed *= _ON_THE_BEAT
        rods = list(seen.rods)
        for rod in self._watched:
            slide, angle = rod.slides[rod.ago(self._beat)], rod.angles[rod.ago(swings)]
            rods[rod.index] = rods[rod.index]._replace(slide=slide, angle=angle)
            self.blur = max(self.blur, rod.blur(self._beat))
        return tuple(rods)

    def _in_the_way(self, hand: Hand) -> list[_Watched]:
        layout, level = hand.layout, self._level
        count = 0 if layout.role == KEEPER else 2 if layout.role == ATTACK else 1
        speed = min(level.shot_speed * _ON_THE_BEAT, level.power * hand.feet.shot_speed)
        speed = speed if layout.role == ATTACK else min(speed, PASS_SPEED)
        rods = [hand.table.rods[layout.index + layout.forward * (1 + further)] for further in range(count)]
        start = (level.reaction + _SWING) / DECISION
        flights = {rod.index: (abs(rod.x - layout.x) - hand.reach) / speed / DECISION for rod in rods}
        return [
            _Watched(index, round(start + _SLOWER * flight), round(_LEEWAY * flight))
            for index, flight in flights.items()
        ]

    def _beat_of_swings(self, hand: Hand, angles: list[float]) -> int:
        """Decisions between its last two swings at nothing; 0 if there is none, or the next is overdue."""
        lifts, now = self._lifts, self._sights
        is_new = now > 1 and (not lifts or now - lifts[-1] > _QUICKEST)
        if is_new and hand.feet.are_up(angles[-1]) and not hand.feet.are_up(angles[-2]):
            lifts.append(now)
        beat = lifts[-1] - lifts[-2] if len(lifts) > 1 else 0
        return beat if beat and now - lifts[-1] <= beat + _EVERY else 0


def _find_beat(slides: list[float]) -> tuple[int, float]:
    """The time after which the slides best repeat themselves, and how far they stray from that."""
    recent = range(len(slides) - 1, max(len(slides) - 1 - _COMPARED, -1), -_EVERY)
    moved = max([abs(slides[at] - slides[-1]) for at in recent])
    beat, least = 0, min(moved / _CLEARLY, _STEADY)
    for shift in range(_QUICKEST, min(_SLOWEST, recent[-1]) + 1 if moved > _STEADY else 0):
        stray = 0.0
        for at in recent:
            stray = max(stray, abs(slides[at] - slides[at - shift]))
            if stray >= least:
                break
        else:
            beat, least = shift, stray
    return beat, least if beat else moved
