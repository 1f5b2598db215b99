"""What a person's other rods do. They never kick."""

from collections.abc import Sequence

from tablefootball.core.delay import DelayLine
from tablefootball.core.maths import Vec2
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.strokes.cover import keeper_post
from tablefootball.games.rods.strokes.footwork import LIFTED
from tablefootball.games.rods.strokes.hand import Hand
from tablefootball.games.rods.strokes.path import Path
from tablefootball.games.rods.strokes.shot import UNDER_CONTROL
from tablefootball.games.rods.table import DEFENCE, KEEPER

_SHADOW_DELAY = 0.2
_SHADOW_SPEED = 0.8


def lifted(hand: Hand, slide: float) -> RodCommand:
    return hand.approach(slide, LIFTED if hand.angle > 0 else -LIFTED)


class Support:
    def __init__(self, hands: Sequence[Hand]) -> None:
        self._hands = hands
        self._sight: DelayLine[Path] = DelayLine()
        self._late = hands[KEEPER].path

    def watch(self, tick: int, path: Path) -> None:
        self._late = self._sight.exchange(tick, path, _SHADOW_DELAY) or path

    def slide(self, hand: Hand) -> float:
        """Shadow the ball as it was a moment ago. The keeper takes the gap that the defence leaves."""
        late = self._late
        ball: Vec2 = (late.ball.x, late.ball.y)
        if hand.layout.role != KEEPER:
            return hand.slide_for(ball[1])
        seconds = late.seconds_to(hand.layout.x) if late.vx * hand.layout.forward < -UNDER_CONTROL else None
        if seconds is not None and abs(y := late.at(seconds)[1]) < hand.table.goal_width / 2:
            return hand.slide_for(y)
        defence = self._hands[DEFENCE]
        return hand.slide_for(keeper_post(hand, defence, defence.rod.slide, ball))

    def stand(self, hand: Hand, slide: float) -> RodCommand:
        """Upright; but next to a slow ball it stays as it is, so as not to knock it."""
        if hand.reaches and abs(hand.onward) < UNDER_CONTROL:
            return hand.to(hand.rod.slide, hand.angle)
        return hand.approach(slide, 0.0, _SHADOW_SPEED)
