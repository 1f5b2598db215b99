"""The `tablefootball` command: picks a subcommand, and turns failures into a message and an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from tablefootball import __version__
from tablefootball.cli.output import BAD_INPUT, BROKEN_PIPE, FAILED, INTERRUPTED, PROGRAM, warn
from tablefootball.core.errors import InputError, MachineError

# Each is a module here with `add_arguments(parser)` and `run(args)`. Only the chosen one is imported.
COMMANDS = {
    "play": "start a match at once",
    "simulate": "play matches with no window, as fast as possible",
    "scenario": "run a scripted situation through the physics and the referee",
    "screenshot": "render one frame with no window",
    "table": "print a table's measurements, or a table file to start from",
    "rules": "list the rules that the referee knows",
    "replay": "show a recorded match, or check that it reproduces",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{' '.join(message.split())}\nSee '{self.prog} --help'.")


def main(arguments: Sequence[str] | None = None) -> int:
    # Our arrays are small: numpy's pool of threads would only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        if sys.stdout:
            sys.stdout.flush()
    except InputError as error:
        return _fail(str(error), BAD_INPUT)
    except MachineError as error:
        return _fail(str(error), FAILED)
    except KeyboardInterrupt:
        return _fail("interrupted", INTERRUPTED)
    except BrokenPipeError:
        _flush_or_drop_output()
        return BROKEN_PIPE
    except OSError as error:
        _flush_or_drop_output()
        return _fail(str(error), FAILED)
    return status


def _run(arguments: Sequence[str]) -> int:
    args = _parser(arguments[0] if arguments else None).parse_args(arguments)
    status: int = _command(args.command).run(args) if args.command else _command("play").open_menu()
    return status


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = _Parser(prog=PROGRAM, description="Table football in 3D. With no command, it opens the menu.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name, summary in COMMANDS.items():
        # An abbreviated flag would change its meaning when a later release adds another.
        command = commands.add_parser(
            name, help=summary, description=f"{summary.capitalize()}.", allow_abbrev=False
        )
        if name == chosen:
            _command(name).add_arguments(command)
    return parser


def _command(name: str) -> ModuleType:
    return import_module(f"tablefootball.cli.{name}")


def _fail(message: str, status: int) -> int:
    warn(message)
    return status


def _flush_or_drop_output() -> None:
    """Python flushes once more as it exits, and would report the same failure again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
