"""What each offence costs, and how that grows when it is repeated (SMR 18)."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import Literal, NamedTuple

from tablefootball.core.teams import Team
from tablefootball.games.rods.referee import rulebook
from tablefootball.games.rods.referee.findings import Offence


class Penalty(StrEnum):
    """The values are ids: they stand in replays, scenarios and JSON, and never change."""

    REFUSAL = "Request refused"
    WARNING = "Warning"
    RESET_CALL = "Reset Call"
    RESET_WARNING = "Reset Warning"
    FIVE_ROD = "5-rod Possession Award"
    GOALIE_ROD = "Goalie rod Possession Award"
    RESTART_OR_FIVE_ROD = "Restart or 5-rod Possession Award"
    RESET_AND_FIVE_ROD = "Reset Call and 5-rod Possession Award"
    CHARGED_TIME_OUT = "Charged Time-out"
    PENALTY_SHOT = "Penalty Shot"
    SHOT_ENDED = "Shot ended"  # all that the taker of a penalty shot pays for an offence
    FORFEIT_GAME = "Forfeit Game"
    CONTINUE = "Continue"
    REPLAY = "Replay"
    RESET = "Reset"
    CONTACT_ROD = "Contact Rod Possession Award"
    FIRST_REACHABLE_ROD = "First Reachable Rod Possession Award"
    NEXT_ROD = "Next Rod Possession Award"
    POINT = "Point Award"
    FORCED_TIME_OUT = "Forced Time-out"
    FORFEIT_MATCH = "Forfeit Match"


RESETS = (Penalty.RESET_CALL, Penalty.RESET_WARNING, Penalty.RESET)
BY_THE_BALL = (Penalty.REPLAY, Penalty.CONTACT_ROD, Penalty.FIRST_REACHABLE_ROD, Penalty.NEXT_ROD)  # awards
OUTRIGHT = (Penalty.POINT, Penalty.FORFEIT_GAME, Penalty.FORFEIT_MATCH)  # nobody would rather play on
MILD = (Penalty.REFUSAL, Penalty.WARNING, *RESETS)  # no worse than a warning: play goes on

Scope = Literal["match", "game", "point", "restart"]


class Ladder(NamedTuple):
    steps: tuple[Penalty, ...]  # the last repeats
    scope: Scope = "match"  # in which repeats count; those of a "restart" are counted by its `Placement`


# House rules may give any rule these penalties and scopes, unless it has a procedure of its own.
ANYWHERE = (
    Penalty.WARNING,
    Penalty.FIVE_ROD,
    Penalty.GOALIE_ROD,
    Penalty.RESTART_OR_FIVE_ROD,
    Penalty.PENALTY_SHOT,
)
COUNTED_BY: tuple[Scope, ...] = ("match", "game", "point")
OWN_PROCEDURE = (
    rulebook.DELAY_OF_GAME,
    rulebook.NONE_REMAINING,
    rulebook.DISALLOWED_TIME_OUT,
    rulebook.RESET,
    rulebook.PENALTY_SHOT_LIMIT,
)

DISTRACTIONS = (
    rulebook.ILLEGAL_TIME_OUT,
    rulebook.ILLEGAL_SWITCH,
    rulebook.DISTRACTING_ACTIVITY,
    rulebook.MOVEMENT_AWAY,
)
MISCONDUCT = (
    rulebook.ILLEGAL_AIRBORNE_CATCH,
    rulebook.ILLEGAL_POSITION_SWITCH,
    rulebook.ILLEGAL_INFLUENCE,
    rulebook.DISTURBANCE,
    rulebook.CONDUCT_VIOLATION,
)
ESCALATING = (rulebook.LEVEL_3_MOVEMENT, rulebook.TABLE_DISPLACEMENT)
SWITCHES = (rulebook.ILLEGAL_SWITCH, rulebook.ILLEGAL_POSITION_SWITCH)

# The rules of each group share one count, which a waiting match stores under this name.
_GROUPS = {"Distraction": DISTRACTIONS, "Conduct Violation": MISCONDUCT, "Escalation": ESCALATING}
_COUNTED_AS = {rule.id: name for name, rules in _GROUPS.items() for rule in rules}


class Tariff(NamedTuple):
    ladders: Mapping[str, Ladder]  # by the rule's id
    gravest: Penalty  # for a grave distraction


class Discipline:
    """Each team's offences so far, and so what the next one costs."""

    def __init__(self, ladders: Mapping[str, Ladder], gravest: Penalty) -> None:
        self.follow(ladders, gravest)
        self.counts: dict[Scope, Counter[tuple[Team, str]]] = {
            "match": Counter(),
            "game": Counter(),
            "point": Counter(),
        }

    def follow(self, ladders: Mapping[str, Ladder], gravest: Penalty) -> None:
        """Those of the ruleset in force."""
        self._tariff = Tariff(ladders, gravest)

    def new_point(self) -> None:
        self.counts["point"].clear()

    def new_game(self) -> None:
        self.new_point()
        self.counts["game"].clear()

    def charge(self, offence: Offence, in_play: bool, in_restart: int = 0) -> Penalty:
        """Count the offence and give its penalty. `in_restart` is how often this restart has seen it."""
        rule, team = offence.rule, offence.team
        steps, scope = self._tariff.ladders[rule.id]
        if rule is rulebook.RESET:
            return steps[self._reset_step(team)]
        if rule in SWITCHES and not in_play:
            return Penalty.REFUSAL
        if rule is rulebook.ILLEGAL_INFLUENCE and offence.harm == "grave":
            return Penalty.POINT  # its card follows as a call of its own
        if rule is rulebook.FIVE_ROD_RESET:
            self._count("game", team, Penalty.RESET_CALL)
        name = _COUNTED_AS.get(rule.id, rule.id)
        earlier = in_restart if scope == "restart" else self._count(scope, team, name)
        step = steps[min(earlier, len(steps) - 1)]
        if rule is rulebook.TIME_OUT_LIMIT and in_play and step is Penalty.WARNING:
            return Penalty.FIVE_ROD
        if rule in DISTRACTIONS and offence.harm != "none":
            return self._tariff.gravest if earlier and offence.harm == "grave" else steps[-1]
        return step

    def forfeits_by_penalty_shot(self, team: Team, allowed: int) -> bool:
        """Count a penalty shot against the team; true if it is one too many."""
        return self._count("game", team, Penalty.PENALTY_SHOT) >= allowed

    def _reset_step(self, team: Team) -> int:
        if not self._count("game", team, Penalty.RESET_CALL):
            return 0
        # A penalty shot puts the ladder back at the warning, so the two alternate within a point.
        return 1 + self._count("point", team, Penalty.RESET_WARNING) % 2

    def _count(self, scope: Scope, team: Team, name: str) -> int:
        """Add one, and give the number before it."""
        self.counts[scope][team, name] += 1
        return self.counts[scope][team, name] - 1
