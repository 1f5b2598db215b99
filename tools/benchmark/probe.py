"""The inside of a measured process. It imports no more than the game does, and prints its report last."""

import json
import os
import sys
import time
from pathlib import Path

from benchmark.memory import megabytes
from tablefootball.cli.main import main

_OUTPUT = os.dup(1)  # `simulate` turns standard output aside, for whatever a user's player prints


def _report(**figures: object) -> None:
    report = {"cpu": time.process_time(), "peak_megabytes": megabytes("VmHWM"), **figures}
    os.write(_OUTPUT, f"{json.dumps(report)}\n".encode())


def _start_up() -> None:
    """The real command, stopped once its first frame is on the screen."""
    from tablefootball.shell.window.window import Window

    draw = Window.frame

    def first_frame(self: Window, seconds: float) -> bool:
        draw(self, seconds)
        self.native.flip()
        self.painter.context.finish()
        _report(shown_at=time.time())
        sys.exit()

    Window.frame = first_frame  # type: ignore[method-assign]
    sys.exit(main([]))


def _run(kind: str, *arguments: str) -> None:
    if kind == "start-up":
        _start_up()
    elif kind == "simulate":
        if status := main([kind, *arguments]):
            sys.exit(status)
        _report()
    elif kind == "replay":
        from tablefootball.core.replay.reader import open_replay
        from tablefootball.games import load_game

        open_replay(Path(*arguments), load_game)
        _report()
    elif kind == "screens":
        from benchmark.resting import cost_of_screens

        _report(**cost_of_screens(*arguments))
    else:
        from benchmark import sitting

        _report(**(sitting.time_frames if kind == "frames" else sitting.look_for_leaks)(*arguments))


if __name__ == "__main__":
    _run(*sys.argv[1:])
