"""The two sides. Red attacks +x and blue attacks -x."""

from typing import Final, Literal

Team = Literal["red", "blue"]

TEAMS: Final[tuple[Team, Team]] = ("red", "blue")
OTHER: Final[dict[Team, Team]] = {"red": "blue", "blue": "red"}
FORWARD: Final[dict[Team, int]] = {"red": 1, "blue": -1}
