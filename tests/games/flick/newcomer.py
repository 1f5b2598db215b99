"""Plays as a beginner does with the mouse. For a score: python -m tests.games.flick.newcomer MATCHES"""

import math
import random
import sys

from tablefootball.core.maths import clamp
from tablefootball.games.flick.geometry import approach, bearing, goal_at, step, turn_between
from tests.games.flick.hands import Hands

THINKING_SECONDS = 3
POINTER_ERROR = 0.004  # metres
WIDEST_CUT = math.radians(40)


def attack(hands, dice):
    """Take the suggested figure, send the ball goalwards, and shoot from the last quarter."""
    picture = hands.now.picture
    figure, end = hands.session.controls["red"].command(hands.now).selected, picture.forward("red")
    spot, ball = picture.spot(figure), picture.ball_spot
    shooting = ball[0] * end > 0.32
    target = (goal_at(end)[0], dice.choice((-0.035, 0.035)))
    straight = bearing(spot, ball)
    cut = clamp(turn_between(straight, bearing(ball, target)), -WIDEST_CUT, WIDEST_CUT)
    way = approach(spot, ball, straight + cut)
    pull = 0.19 if shooting else 0.095 + way.distance / 6
    x, y = step(spot, way.heading, -pull)
    hands.drag(spot, (dice.gauss(x, POINTER_ERROR), dice.gauss(y, POINTER_ERROR)))


def play(level, seed, **options):
    """It never blocks, ticks, rearranges or moves its keeper. Gives the finished match."""
    hands, dice = Hands.at(blue=level, seed=seed, **options), random.Random(seed)
    while not hands.wait(0.25).match.over:
        if hands.now.may_flick("red") == "attack":
            if hands.wait(THINKING_SECONDS).now.may_flick("red") == "attack":
                attack(hands, dice)
        elif hands.now.turn == "red":
            hands.wait(0.5).tap("flick" if hands.now.stage.offer else "pass")
    return hands.match


if __name__ == "__main__":
    print([play("novice", seed).result().games[0] for seed in range(int(sys.argv[1]))])
