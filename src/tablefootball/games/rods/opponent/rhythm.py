"""Where the rods in the ball's way will be. A rod that stands still, or keeps a rhythm, can be foreseen."""

from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.lanes import Rods
from tablefootball.games.rods.table.layout import ATTACK, KEEPER

BALL_TAKES = 0.1  # seconds from the choice of a lane until the ball gets to the rods in its way

_SOONEST = 0.05  # of that, at least. It plays as a lane opens, so the ball must not be early
_COMPARED = round(0.5 / DECISION)  # the last so many sights are held against earlier ones
_QUICKEST, _SLOWEST = round(0.2 / DECISION), round(1.6 / DECISION)  # beats
_EVERY = 4  # decisions from one comparison to the next, and between the sights that are compared
_STEADY = 0.006  # metres; a rod that stays so near to what was expected of it is foreseen
_CLEARLY = 3.0  # times better than standing still that a beat must fit
_BREAK = 0.3 * TICK_RATE  # ticks without the ball, after which it starts afresh


class Rhythm:
    def __init__(self, reaction: float) -> None:
        self._lead = round((reaction + _SOONEST) / DECISION)
        self._slides: dict[int, list[float]] = {}  # by rod, the nearest first; the latest last
        self._holder, self._tick, self._sights = -1, 0, 0
        self._beat = 0  # decisions; 0 if there is none
        self.doubt = 0.0  # metres by which the nearest rod has lately strayed from what was expected

    @property
    def is_foreseen(self) -> bool:
        return self.doubt < _STEADY

    def expect(self, hand: Hand, seen: Snapshot) -> Rods:
        """Called every decision while this hand has the ball. The rods, as a ball would now find them."""
        if hand.layout.index != self._holder or seen.tick > self._tick + _BREAK:
            self._slides = {index: [] for index in _in_the_way(hand)}
            self._holder, self._sights, self._beat, self.doubt = hand.layout.index, 0, 0, 0.0
        self._tick, self._sights = seen.tick, self._sights + 1
        for index, slides in self._slides.items():
            slides.append(seen.rods[index].slide)
        if self._slides and self._sights % _EVERY == 0:
            self._beat, self.doubt = _find_beat(next(iter(self._slides.values())))
        if not self._beat:
            return seen.rods
        rods, ago = list(seen.rods), -self._lead % self._beat
        for index, slides in self._slides.items():
            rods[index] = rods[index]._replace(slide=slides[-1 - ago])
        return tuple(rods)


def _in_the_way(hand: Hand) -> list[int]:
    layout = hand.layout
    count = 0 if layout.role == KEEPER else 2 if layout.role == ATTACK else 1
    return [layout.index + layout.forward * (1 + further) for further in range(count)]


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
