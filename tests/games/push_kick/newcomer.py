"""Plays as a beginner does with the mouse. For a score: python -m tests.games.push_kick.newcomer MATCHES"""

import random
import sys

from tests.games.push_kick.helpers import Player, lineup

THINKING_SECONDS = 3
POINTER_ERROR = 0.015  # metres
HOLD_SECONDS, HOLD_ERROR = 0.8, 0.12


def play(level, seed, **options):
    """It points at the goal and kicks, and never moves its wall or its keeper. Gives the finished match."""
    player, dice = Player(lineup("human", level, seed, **options)), random.Random(seed)
    match = player.match
    while not match.over:
        player.wait(0.25)
        if match.phase == "attack" and match.turn.team == "red":
            if match.turn.kind not in ("kick-off", "goal kick", "kick-in"):
                player.point(match.sides.goal_attacked("red")[0], dice.gauss(0, POINTER_ERROR))
            player.wait(THINKING_SECONDS)
            player.hold("left", dice.gauss(HOLD_SECONDS, HOLD_ERROR), "mouse")
    return match


if __name__ == "__main__":
    print([play("novice", seed).result().games[0] for seed in range(int(sys.argv[1]))])
