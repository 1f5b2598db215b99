"""One scale of strength that runs through the three levels and a step beyond each end."""

from tablefootball.games.rods.opponent.levels import LEVELS, Level

WEAKEST, STRONGEST = 0, 4  # novice is 1, club 2 and pro 3

_BEGINNER = LEVELS["novice"]._replace(
    aim_error=12.0,
    catch_error=0.03,
    hand_speed=0.12,
    power=0.5,
    shot_speed=1.0,
    attention=0.0,
    cover_error=0.14,
    memory=0.0,
    thought=1.2,
    tell=0.9,
)
_CHAMPION = LEVELS["pro"]._replace(
    aim_error=0.3,
    catch_error=0.0005,
    hand_speed=1.3,
    pull_speed=0.9,
    press=0.95,
    cover_error=0.007,
    shuffle=0.8,
    memory=0.7,
    thought=0.1,
    tell=0.12,
    moving_shots=0.55,
    passes=1.0,
)
_SCALE = (_BEGINNER, *LEVELS.values(), _CHAMPION)


def level_at(strength: float) -> Level:
    below = min(int(strength), STRONGEST - 1)
    share = strength - below
    pairs = zip(_SCALE[below], _SCALE[below + 1], strict=True)
    return Level._make(low + share * (high - low) for low, high in pairs)
