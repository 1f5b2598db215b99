"""Exit statuses, and the ways in which commands print."""

import json
import sys
from collections.abc import Iterable, Sequence

PROGRAM = "tablefootball"

DONE = 0
FAILED = 1  # a check failed, or the machine lacks something
BAD_INPUT = 2
INTERRUPTED = 130  # as a shell reports SIGINT
BROKEN_PIPE = 141  # and SIGPIPE


def warn(message: str) -> None:
    print(f"{PROGRAM}: {message}", file=sys.stderr)


def print_json(document: object) -> None:
    print(json.dumps(document, allow_nan=False))


def print_columns(rows: Iterable[Sequence[object]]) -> None:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
