"""Tells whether two matches took the very same course."""

import hashlib
import struct
from collections.abc import Sequence
from typing import Any

from tablefootball.core.match.protocols import Match
from tablefootball.core.teams import TEAMS, Team
from tablefootball.core.ticks import TICK_RATE


class Digest:
    """A hash of every command and call, and of the exact pose four times a second and at the end."""

    def __init__(self) -> None:
        self.ticks_between = TICK_RATE // 4
        self._hash = hashlib.blake2b(digest_size=16)
        self._numbers: list[object] = []  # that are yet to be hashed

    def commanded(self, tick: int, team: Team, steps: Sequence[int]) -> None:
        self._numbers.append(tick)
        self._numbers.append(TEAMS.index(team))
        self._numbers.extend(steps)

    def advanced(self, match: Match[Any, Any]) -> None:
        numbers, self._numbers = self._numbers, []
        numbers.extend(match.pose())
        self._hash.update(struct.Struct(f"{len(numbers)}d").pack(*numbers))

    def finish(self, match: Match[Any, Any]) -> str:
        self.advanced(match)
        self._hash.update(repr((match.ticks, [call.as_json() for call in match.calls])).encode())
        return self._hash.hexdigest()
