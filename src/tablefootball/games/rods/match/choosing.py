"""The wronged team's choice between a penalty, Restart and Continue."""

from collections.abc import Sequence

from tablefootball.core.match.intent import CONFIRM
from tablefootball.core.shown.hud import Guide, Hint, Prompt
from tablefootball.core.teams import OTHER, TEAM_NAMES, TEAM_TITLES, Team
from tablefootball.core.words.message import Message, in_context, joined, msg
from tablefootball.games.rods.events import Event
from tablefootball.games.rods.match.phase import MatchParts, Next, Phase, countdown, snapshot_of
from tablefootball.games.rods.match.sanctions import (
    RESTART,
    PendingPenalty,
    RestartOption,
    carry_out,
    could_do_better,
    options,
)
from tablefootball.games.rods.referee.penalties import Penalty
from tablefootball.games.rods.referee.terms import seconds, ticks
from tablefootball.games.rods.referee.zones import ZONE_TITLES, team_and_rod
from tablefootball.games.rods.snapshot import Offer, OfferOption, Snapshot

TIME_TO_CHOOSE = ticks(5)
# Those that pick the first, second and third option, with one hand and with two.
CHOICE_ACTIONS = ((CONFIRM,), ("pass", "left_catch"), ("catch", "right_catch"))

_TITLES = {
    RESTART: in_context("the wronged team's choice", "Restart"),
    Penalty.CONTINUE: in_context("the wronged team's choice", "Continue"),
}


def settle(parts: MatchParts, case: PendingPenalty) -> Next:
    """Carry out the penalty, after asking the wronged team if it could do better."""
    choices = options(parts.official, case)
    if len(choices) > 1 and (parts.always_offer or could_do_better(OTHER[case.offence.team], choices)):
        return Choosing(parts, case, choices)
    return carry_out(parts.official, case, choices[0])


class Choosing(Phase):
    """Play waits while the wronged team picks one of its options."""

    takes_requests = False

    def __init__(self, parts: MatchParts, case: PendingPenalty, choices: list[RestartOption]) -> None:
        super().__init__(parts)
        self._case, self._choices = case, choices
        self._team = OTHER[case.offence.team]
        self._deadline = self.live_table.ticks + TIME_TO_CHOOSE

    def tick(self, tick: int, events: Sequence[Event]) -> Next:
        return self.cut_short() if tick >= self._deadline else None

    def choose(self, team: Team, number: int) -> Next:
        if team == self._team and 1 <= number <= len(self._choices):
            return carry_out(self.official, self._case, self._choices[number - 1])
        return None

    def cut_short(self) -> Next:
        return self.choose(self._team, 1)

    def snapshot(self) -> Snapshot:
        listed = tuple(OfferOption(str(option.id), option.due.rod.index) for option in self._choices)
        offer = Offer(self._team, listed, seconds(self._deadline - self.live_table.ticks))
        return snapshot_of(self.parts, "choice", offer=offer)

    def guide(self, humans: Sequence[Team]) -> Guide:
        offence, left = self._case.offence, self._deadline - self.live_table.ticks
        hints = tuple(
            Hint(actions, self._in_brief(option))
            for actions, option in zip(CHOICE_ACTIONS, self._choices, strict=False)
            if self._team in humans
        )
        rule = self.official.ruleset.cited(offence.rule)
        title = msg("{team:capital} chooses", team=TEAM_NAMES[self._team])
        text = msg(
            "{offence}, by {team}. Where should play restart?",
            offence=rule.headline or rule.title,
            team=TEAM_TITLES[offence.team],
        )
        return Guide(
            gauges=(countdown(msg("Time to choose"), left, TIME_TO_CHOOSE),),
            markers=offence.evidence,
            prompt=Prompt(title, text, hints, "warning", joined("  ", offence.fact, rule.reference)),
        )

    def _in_brief(self, option: RestartOption) -> Message:
        title = _TITLES.get(option.id) or in_context("the wronged team's choice", "Penalty")
        if option.due.team == self._team:
            return msg("{option}: {rod}", option=title, rod=ZONE_TITLES[option.due.rod.role])
        return msg("{option}: {team}'s {rod}", option=title, **team_and_rod(option.due.rod))
