"""One try at a drill, as far as it is the same with one hand and with two."""

from collections.abc import Callable, Generator, Iterator
from math import copysign

from tablefootball.core.match.intent import Intent
from tablefootball.core.maths import clamp
from tablefootball.core.shown.hud import Hint, Prompt
from tablefootball.core.words.message import Message, msg
from tablefootball.games.rods.practice.attempt import Attempt, Cue
from tablefootball.games.rods.practice.defence import FAKE
from tablefootball.games.rods.practice.feed import crossing
from tablefootball.games.rods.practice.layout import slide_to
from tablefootball.games.rods.practice.moves import WALK
from tablefootball.games.rods.snapshot import BallState, Snapshot
from tablefootball.games.rods.strokes.footwork import footwork, half_mouth
from tablefootball.games.rods.strokes.hand import DECISION
from tablefootball.games.rods.table.rod_layout import RodLayout

ROLLING = 0.1  # m/s
_PAUSE = 0.35  # before playing, so that the eye can find the ball
_MOUSE_STEP = 0.8 * DECISION  # metres
_FAKE_SECONDS = 0.25
_PIN_SECONDS = 0.9
_WALK_SPEED, _WALKS = 0.1, 1.4 * WALK
_HOLE = 0.7  # of the way to the post
_WAYS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}

Script = Iterator[None]  # it yields once a decision


class Routine:
    """Presses what a person would, and says so in its caption. A scheme adds its own movements."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt, self.caption = attempt, Prompt(msg("Watch"))
        self._drill, self._table = attempt.drill, attempt.table
        self._rod = attempt.table.rod("red", attempt.drill.role)
        self._seen, self._cue, self._view = Snapshot(0, None, ()), Cue(), Intent()
        self._held: dict[str, float] = {}
        self._taps: list[str] = []
        self._mouse = 0.0
        self._script = self._play()

    def next(self, seen: Snapshot, cue: Cue, view: Intent) -> Intent:
        """For one decision. `view` tells how the table lies on the screen."""
        self._seen, self._cue, self._view = seen, cue, view
        self._taps, self._mouse = [], 0.0
        if not self.attempt.judgement:
            next(self._script, None)
        elif self._drill.task != "catch":
            self._held.clear()
        return Intent(dict(self._held), tuple(self._taps), (), (0.0, self._mouse), None, view.screen_right)

    # What each scheme does in its own way

    def _slide_hint(self, way: float) -> Hint:
        raise NotImplementedError

    def _tilt(self) -> Hint:
        """Holds the foot forward, to catch or to pin."""
        raise NotImplementedError

    def _shoot(self, words: Message, side: int, sliding: bool = False) -> Script:
        raise NotImplementedError

    def _pass(self) -> Script:
        raise NotImplementedError

    def _bank(self, side: int) -> Script:
        raise NotImplementedError

    def _tic_tac(self) -> Script:
        raise NotImplementedError

    # The techniques

    def _play(self) -> Script:
        drill = self._drill
        yield from self._wait(_PAUSE)
        if drill.feed:
            yield from self._receive()
        elif drill.task == "pass":
            yield from self._pass()
        elif drill.move == "tic-tac":
            yield from self._tic_tac()
        else:
            if drill.move in ("pin", "snake"):
                yield from self._pin()
            yield from self._kick()

    def _receive(self) -> Script:
        self.attempt.start()
        met = None
        while True:
            while not (feed := self._cue.feed) or feed == met:
                yield
            met, way = feed, self._way_to(self._rod, crossing(feed, self._rod.x))
            if self._drill.task == "catch":
                self._say(msg("Slide onto the line, and catch"), self._slide_hint(way), self._tilt())
            else:
                self._say(msg("Slide onto the line"), self._slide_hint(way))
            yield from self._slide(way)

    def _await_gap(self) -> Generator[None, None, int]:
        self._say(msg("Wait for a gap"), *self.caption.hints[:1])
        yield from self._until(lambda: self._cue.gap == 0)
        yield from self._until(lambda: self._cue.gap != 0)
        return self._cue.gap

    def _kick(self) -> Script:
        drill = self._drill
        side = yield from self._await_gap()
        if drill.move == "bank":
            yield from self._bank(side)
        elif drill.move == "any" or (drill.move == "pin" and not footwork(self._table).snakes):
            yield from self._shoot(msg("Slide and shoot, together"), side, sliding=True)
        else:
            yield from self._carry(side)

    def _carry(self, side: int) -> Script:
        self._held.clear()
        mark = self._ball.y
        if self._drill.move == "fake":
            self._say(msg("Fake along the arrow"), self._slide_hint(-side))
            mark -= side * 2 * FAKE
            yield from self._slide(mark - self._ball.y)
            yield from self._wait(_FAKE_SECONDS)
        self._say(msg("Slide to the hole"), self._slide_hint(side))
        yield from self._slide(side * _HOLE * half_mouth(self._table) - mark)
        yield from self._shoot(msg("Shoot as it rolls"), side)

    def _pin(self) -> Script:
        tilt = self._tilt()
        self._say(msg("Hold the foot forward, to pin the ball"), tilt)
        yield from self._wait(_PIN_SECONDS)
        if self._drill.move == "pin":
            start = self._ball.y
            way = copysign(_WALK_SPEED * DECISION, -start)
            self._say(msg("Slide to walk it"), tilt, self._slide_hint(way))
            while abs(self._ball.y - start) < _WALKS:
                yield from self._slide(way)
            yield from self._wait(_PAUSE)

    def _turn_back(self, way: int, seconds: float = 1.0) -> Generator[None, None, int]:
        """Waits for the ball to roll another way than this, and gives that way."""
        for _ in range(round(seconds / DECISION)):
            yield
            if abs(self._ball.vy) > ROLLING and way * self._ball.vy <= 0:
                break
        return int(copysign(1, self._ball.vy))

    # The eyes and hands

    @property
    def _ball(self) -> BallState:
        return self._seen.ball or BallState(0.0, 0.0, 0.0)

    def _way_to(self, rod: RodLayout, y: float) -> float:
        now = self._seen.rods[rod.index].slide
        return slide_to(rod, y, now) - now

    def _on_screen(self, x: float, y: float) -> str:
        """The direction of a key or a stick for this one on the table."""

        def agreement(way: str) -> float:
            along, across = self._view.on_table(*_WAYS[way])
            return along * x + across * y

        return max(_WAYS, key=agreement)

    def _slide(self, way: float) -> Script:
        while way:
            self._mouse = clamp(way, -_MOUSE_STEP, _MOUSE_STEP)
            way -= self._mouse
            yield

    def _hold(self, action: str, amount: float = 1.0) -> None:
        self._held[action] = amount
        self._taps.append(action)

    def _say(self, words: Message, *hints: Hint) -> None:
        self.caption = Prompt(words, hints=hints, tone="warning" if hints else "plain")

    def _wait(self, seconds: float) -> Script:
        yield from [None] * round(seconds / DECISION)

    def _until(self, happened: Callable[[], bool]) -> Script:
        while not happened():
            yield
