"""Runs the real window with nobody at it, for the benchmark."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tablefootball.core.game import TICK, AnyGame
from tablefootball.core.intent import CONFIRM
from tablefootball.core.options import Value
from tablefootball.shell.app import LONGEST_FRAME, App
from tablefootball.shell.fixture import Fixture
from tablefootball.shell.screens.main_menu import MainMenu
from tablefootball.shell.screens.play import PlayScreen
from tablefootball.shell.window import Window

_WARM_UP_FRAMES = 10


class Frames(NamedTuple):
    """In seconds. `work` is the main thread's CPU time for simulation, scene, HUD and draw calls."""

    intervals: list[float]
    work: list[float]
    game_seconds: float


class Trial:
    """A window on the menu. Settings and recordings go to the user's folders, so point those elsewhere."""

    def __init__(
        self,
        titles: Mapping[str, str],
        load_game: Callable[[str], AnyGame],
        settings: Mapping[str, Value],
        size: tuple[int, int] | None = None,
    ) -> None:
        self.app = App(titles, load_game, print, settings)
        self.window = Window(self.app, size)
        self._menu = MainMenu(self.app)
        self.app.open(self._menu)

    def show_menu(self) -> None:
        """Returns once a frame of the menu is on screen. The second brings the table beside it."""
        self._frame(0.0)
        self.window.painter.context.finish()

    def time_match(self, game: str, count: int, seed: int = 1) -> Frames:
        """Frames of a match with a person who does nothing, as fast as they come."""
        play = self._start(game, seed)
        for _ in range(_WARM_UP_FRAMES):
            self._frame(0.0)
        intervals, work = [0.0], []
        last = time.perf_counter()
        for _ in range(count):
            work.append(self._frame(intervals[-1]))
            now = time.perf_counter()
            intervals.append(now - last)
            last = now
        return Frames(intervals[1:], work, play.run.match.ticks * TICK)

    def soak(self, games: Sequence[str], seconds_each: float, rounds: int) -> Iterator[float]:
        """Each game and a rematch of it, in the longest frames. Yields the game time after each round."""
        total = 0.0
        for seed in range(rounds):
            for game in games:
                self._start(game, seed)
                for _ in range(2):
                    play = self.app.screens[1]
                    assert isinstance(play, PlayScreen)
                    while play.run.match.ticks * TICK < seconds_each and not play.run.match.over:
                        self.app.screen.obey("confirm")  # skips a goal's replay
                        self.app.screen.tap(CONFIRM)
                        self._frame(LONGEST_FRAME)
                    total += play.run.match.ticks * TICK
                    play.replace_with(play.fixture.again())
            yield total

    def close(self) -> None:
        self.app.quit()
        self.window.native.close()

    def _start(self, game: str, seed: int) -> PlayScreen:
        self.app.return_to(self._menu)
        play = PlayScreen(self.app, Fixture(self.app.games.load(game), seed=seed))
        self.app.open(play)
        return play

    def _frame(self, seconds: float) -> float:
        start = time.thread_time()
        self.window.take_events()
        self.window.draw(seconds)
        work = time.thread_time() - start
        self.window.native.flip()
        return work
