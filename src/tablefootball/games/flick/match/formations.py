"""Preset ways to set out a side."""

from tablefootball.core.maths import Vec2
from tablefootball.core.teams import Team
from tablefootball.games.flick.layout import HALF_WIDTH
from tablefootball.games.flick.pieces import OUTFIELD

FORMATIONS = ((4, 3, 3), (4, 4, 2), (3, 4, 3), (5, 3, 2))  # defence, midfield, attack

# How far up the pitch each line stands.
OWN_HALF = (-0.4, -0.2, -0.035)
WHOLE_PITCH = (-0.37, -0.06, 0.2)
WIDEST = 0.72 * HALF_WIDTH
SPACING = 0.21
BOW = 0.035  # the ends of the defence stand this much further forward


def formation_name(number: int) -> str:
    return "-".join(map(str, FORMATIONS[number % len(FORMATIONS)]))


def formation(number: int, team: Team, end: int, depths: tuple[float, ...]) -> dict[int, Vec2]:
    spots = []
    for line, (count, depth) in enumerate(zip(FORMATIONS[number % len(FORMATIONS)], depths, strict=True)):
        spacing = min(SPACING, 2 * WIDEST / (count - 1))
        for place in range(count):
            y = spacing * (place - (count - 1) / 2)
            bow = BOW * (y / WIDEST) ** 2 if line == 0 else 0.0
            spots.append((end * (depth + bow), end * y))
    return dict(zip(OUTFIELD[team], spots, strict=True))
