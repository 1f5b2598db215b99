"""A match against the clock: the score, the halves, extra time and the shoot-out."""

import random
from collections.abc import Sequence
from typing import Literal

from tablefootball.core.game import TICK
from tablefootball.core.hud import Hud
from tablefootball.core.options import Setup
from tablefootball.core.periods import HALF_SECONDS, HALVES, KNOCKOUT, MatchClock, ShootOut
from tablefootball.core.results import Result
from tablefootball.core.rules import Call
from tablefootball.core.teams import OTHER, TEAMS, Team
from tablefootball.games.push_kick.events import Event
from tablefootball.games.push_kick.layout import Sides
from tablefootball.games.push_kick.match.hud import colour_notes, turn_guide
from tablefootball.games.push_kick.match.turns import Turns
from tablefootball.games.push_kick.referee import rules
from tablefootball.games.push_kick.referee.rulings import Ruling, awarding
from tablefootball.games.push_kick.referee.zones import restart
from tablefootball.games.push_kick.snapshot import Turn

EXTRA_SHARE = 2 / 5  # two minutes, where a half has five
FORFEIT_GOALS = 5
MOST_PENALTIES = 30  # each; a shoot-out in which nobody ever scores must still end


class PushKickMatch(Turns):
    def __init__(self, setup: Setup, toss_winner: Team | None = None) -> None:
        half = float(setup.options[HALF_SECONDS.name])
        self._knockout = bool(setup.options[KNOCKOUT.name])
        self.clock = MatchClock(half, [half * EXTRA_SHARE] * HALVES if self._knockout else ())
        self._toss_winner = toss_winner or random.Random(f"{setup.seed} toss").choice(TEAMS)
        self._last_kick_given = False
        self._shoot_out: ShootOut | None = None
        self._winner: Team | Literal["draw"] | None = None
        self._summary = ""
        super().__init__(setup, restart(Sides(), self._toss_winner, "kick-off"), timed=True)

    def tick(self) -> list[Event]:
        if self.live:
            self.statistics.played(self.sides, self.turn)
            self.clock.run()
        events = super().tick()
        if self.clock.expired and self.phase in ("defence", "attack") and not self._kick_is_owed():
            self._end_period()
        return events

    def take_ruling(self, ruling: Ruling | None) -> None:
        if ruling and self._shoot_out and not ruling.forfeited_by:
            ruling = ruling.without_restarts()
        super().take_ruling(ruling)

    def carry_out(self, ruling: Ruling) -> None:
        if ruling.scorer and not self._shoot_out:
            self.statistics.give_goal(self.referee.play, ruling.scorer)
        if ruling.forfeited_by:
            self._forfeit(ruling.forfeited_by)
        elif self._shoot_out:
            self._next_penalty(self._shoot_out, ruling)
        elif self.clock.expired and not self._grant_last_kick(ruling):
            self._end_period(after_goal=ruling.scorer is not None)
        elif ruling.turn is None:
            self.drop_ball()
        elif ruling.whistled:
            self.pause(ruling.turn, after_goal=ruling.scorer is not None)
        else:
            self.go_on(ruling.turn)

    def resume(self, turn: Turn) -> None:
        self.sides = self._sides_now()
        super().resume(turn)

    def hud(self, humans: Sequence[Team]) -> Hud:
        caption = self._shoot_out.caption if self._shoot_out else self.clock.caption
        notes = colour_notes(self.sides, self.referee.warned)
        return Hud(self.statistics.score, notes, caption, turn_guide(self, humans))

    def result(self) -> Result:
        counted = self.statistics
        return Result(
            self._winner, (counted.score,), counted.live_ticks * TICK, self.time, counted.teams, self._summary
        )

    def _sides_now(self) -> Sides:
        return Sides(swapped=self.clock.period % HALVES == 1)

    def _kick_is_owed(self) -> bool:
        """A free kick or a penalty is taken even when time runs out before it."""
        owed = self.turn.kind in ("free kick", "penalty")
        self._last_kick_given |= owed
        return owed

    def _grant_last_kick(self, ruling: Ruling) -> bool:
        """After time there is one such kick, and no more."""
        granted = (
            not self._last_kick_given
            and ruling.turn is not None
            and ruling.turn.kind in ("free kick", "penalty")
        )
        self._last_kick_given = True
        return granted

    def _end_period(self, after_goal: bool = False) -> None:
        red, blue = self.statistics.score
        was_extra = self.clock.in_extra_time
        self._last_kick_given = False
        if self.clock.start_next_period(level=red == blue):
            taker = OTHER[self._toss_winner] if self.clock.period % HALVES else self._toss_winner
            turn = restart(self._sides_now(), taker, "kick-off")
            rule = rules.EXTRA_TIME if self.clock.in_extra_time else rules.MATCH_TIME
            colour = self._sides_now().colour("red")
            fact = f"{self.clock.period_name}: ends and colours change, so Red plays {colour}."
            self.calls.append(awarding(self.time, rule, fact, turn))
            self.pause(turn, after_goal)
        elif red == blue and self._knockout:
            self._shoot_out = ShootOut(self._toss_winner)
            turn = restart(self.sides, self._toss_winner, "penalty")
            self.calls.append(
                awarding(self.time, rules.EXTRA_TIME, "Still level: five penalties each.", turn)
            )
            self.pause(turn, after_goal)
        elif red == blue:
            self._announce("draw", f"A draw, {red}:{blue}.")
        else:
            winner: Team = "red" if red > blue else "blue"
            score = f"{max(red, blue)}:{min(red, blue)}"
            self._announce(
                winner, f"{winner.title()} wins {score}{' after extra time' if was_extra else ''}."
            )

    def _next_penalty(self, shoot_out: ShootOut, ruling: Ruling) -> None:
        taker = shoot_out.taker
        scored = ruling.scorer == taker
        shoot_out.record(scored)
        if winner := shoot_out.winner:
            goals = shoot_out.goals
            self._announce(
                winner, f"{winner.title()} wins {goals[winner]}:{goals[OTHER[winner]]} on penalties."
            )
        elif min(shoot_out.taken.values()) == MOST_PENALTIES:
            self._announce("draw", f"A draw: still level after {MOST_PENALTIES} penalties each.")
        else:
            turn = restart(self.sides, shoot_out.taker, "penalty")
            fact = f"{taker.title()} {'scores' if scored else 'misses'}."
            self.calls.append(awarding(self.time, rules.PENALTY, fact, turn))
            self.pause(turn, after_goal=scored)

    def _forfeit(self, offender: Team) -> None:
        winner = OTHER[offender]
        won, lost = self.statistics.teams[winner], self.statistics.teams[offender]
        if won.goals - lost.goals <= FORFEIT_GOALS:
            won.goals, lost.goals = FORFEIT_GOALS, 0
        self._announce(winner, f"The match is stopped. {winner.title()} wins {won.goals}:{lost.goals}.")

    def _announce(self, winner: Team | Literal["draw"], summary: str) -> None:
        self._winner, self._summary = winner, summary
        self.calls.append(Call(self.time, rules.RESULT, fact=summary))
        self.finish()
