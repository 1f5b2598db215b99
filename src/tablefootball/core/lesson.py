"""A lesson's course: steps in order, each with a prompt, and a moment of praise between them."""

from collections.abc import Sequence
from typing import NamedTuple

from tablefootball.core.game import TICK_RATE
from tablefootball.core.hud import Hint, Prompt

PRAISE_TICKS = 2 * TICK_RATE


class Step(NamedTuple):
    name: str  # for the game, which sets the table up and judges the step
    title: str
    text: str
    hints: tuple[Hint, ...] = ()
    praise: str = ""


class Lesson:
    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._index = 0
        self._praise_left = 0
        self._advice = ""
        self.over = False

    @property
    def step(self) -> Step:
        return self._steps[self._index]

    @property
    def praising(self) -> bool:
        """The step is passed, and the next has not begun."""
        return self._praise_left > 0

    @property
    def caption(self) -> str:
        return f"Lesson: step {self._index + 1} of {len(self._steps)}"

    @property
    def prompt(self) -> Prompt:
        step = self.step
        if self.praising or self.over:
            return Prompt("Well done", step.praise, tone="good")
        return Prompt(step.title, f"{self._advice} {step.text}".strip(), step.hints)

    def pass_step(self) -> None:
        if not self.praising:
            self._praise_left = PRAISE_TICKS

    def advise(self, advice: str) -> None:
        """Say why a try failed. It is shown until the step is passed."""
        self._advice = advice

    def tick(self) -> bool:
        """Let one tick pass. True when a further step begins, so that the game can set it up."""
        if not self.praising or self.over:
            return False
        self._praise_left -= 1
        if self.praising:
            return False
        self._advice = ""
        self.over = self._index == len(self._steps) - 1
        self._index += not self.over
        return not self.over
