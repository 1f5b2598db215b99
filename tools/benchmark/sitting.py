"""A sitting at the real window, with somebody pressing the game's keys at random. It runs inside a probe."""

import gc
import random
import statistics
import time
from itertools import cycle, islice

import pyglet

from benchmark.memory import megabytes
from tablefootball.cli.output import warn
from tablefootball.core.match.options import Value
from tablefootball.games import TITLES, load_game
from tablefootball.shell.app import LONGEST_FRAME, App
from tablefootball.shell.flow.fixtures.quick import Fixtures
from tablefootball.shell.input.names import Input
from tablefootball.shell.screens.match.play import PlayScreen
from tablefootball.shell.screens.menus.main_menu import MainMenu
from tablefootball.shell.window.window import Window

_FRAME = 1 / 60
_WARM_UP_SECONDS = 2
_FEWEST_FRAMES = 3
_KEY_CHANGES_A_SECOND = 8
_MATCHES_A_ROUND, _ROUNDS = 2 * len(TITLES), 10  # a match and a rematch of each game
_SETTLING_ROUNDS = 2  # caches and the allocator are full after these
_GL_KINDS = (
    "Buffer",
    "Texture",
    "VertexArray",
    "Framebuffer",
    "Renderbuffer",
    "Program",
    "Shader",
    "Sampler",
)
_GL_NAMES = range(1, 30_000)


class _Sitting:
    def __init__(self, size: tuple[int, int], **settings: Value) -> None:
        self._app = App(TITLES, load_game, warn, settings)
        self.window = Window(self._app, size)
        self._menu = MainMenu(self._app.host, self._app.games, self._app.profile, self._app.stage)
        self._app.host.open(self._menu)
        self._dice = random.Random(1)
        self._keys: list[Input] = []
        self._playing = ""

    def start_match(self, name: str) -> None:
        game, self._playing = load_game(name), name
        self._keys = [Input("keyboard", action.keyboard) for action in game.actions if action.keyboard]
        self._app.host.return_to(self._menu)
        self._app.host.open(
            PlayScreen(
                self._app.host,
                self._app.games,
                self._app.profile,
                self._app.stage,
                Fixtures(self._app.games, self._app.profile).quick_match(game, self._dice.randrange(1000)),
            )
        )

    def frame(self, seconds: float) -> tuple[float, float]:
        """The main thread's CPU time for the frame's work, and the wall time until it is on the screen."""
        if (
            self._app.host.screen is self._menu
        ):  # the keys have left a finished match, and might go on to Quit
            self.start_match(self._playing)
        if self._dice.random() < _KEY_CHANGES_A_SECOND * seconds:
            self._app.router.change(self._dice.choice(self._keys), self._dice.choice((0.0, 1.0)))
        start, cpu_start = time.perf_counter(), time.thread_time()
        self.window.native.dispatch_events()
        self.window.frame(seconds)
        cpu = time.thread_time() - cpu_start
        self.window.native.flip()
        self.window.painter.context.finish()
        return cpu, time.perf_counter() - start

    def frames_for(self, seconds: float) -> list[tuple[float, float]]:
        end = time.perf_counter() + seconds
        times: list[tuple[float, float]] = []
        while len(times) < _FEWEST_FRAMES or time.perf_counter() < end:
            times.append(self.frame(_FRAME))
        return times


def time_frames(game: str, quality: str, seconds: str, viewpoint: str) -> dict[str, object]:
    sitting = _Sitting((1280, 720), game=game, quality=quality, viewpoint=int(viewpoint))
    sitting.start_match(game)
    sitting.frames_for(_WARM_UP_SECONDS)
    cpu, wall = zip(*sitting.frames_for(float(seconds)), strict=True)
    return {
        "renderer": sitting.window.painter.context.info["GL_RENDERER"],
        "frame": statistics.mean(wall),
        "work_median": statistics.median(cpu),
        "work_99": statistics.quantiles(cpu, n=100, method="inclusive")[-1],
    }


def look_for_leaks(seconds: str) -> dict[str, object]:
    """Compares the ends of two rounds of matches, where the same things ought to be loaded."""
    sitting = _Sitting((800, 600), quality="low")
    frames = round(float(seconds) / LONGEST_FRAME / (_ROUNDS * _MATCHES_A_ROUND))
    games = cycle(name for name in TITLES for _ in range(_MATCHES_A_ROUND // len(TITLES)))
    marks = []
    for rounds in (_SETTLING_ROUNDS, _ROUNDS - _SETTLING_ROUNDS):
        for name in islice(games, rounds * _MATCHES_A_ROUND):
            sitting.start_match(name)
            for _ in range(frames):
                sitting.frame(LONGEST_FRAME)
        gc.collect()
        marks.append((megabytes("VmRSS"), _gl_objects()))
    (memory_before, objects_before), (memory, objects) = marks
    return {
        "megabytes_gained": memory - memory_before,
        "gl_objects": objects,
        "gl_objects_gained": objects - objects_before,
    }


def _gl_objects() -> int:
    return sum(bool(getattr(pyglet.gl, f"glIs{kind}")(name)) for kind in _GL_KINDS for name in _GL_NAMES)
