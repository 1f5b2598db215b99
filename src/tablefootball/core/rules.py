"""A rule, and a referee's call under it."""

from dataclasses import dataclass

from tablefootball.core.markers import Marker
from tablefootball.core.teams import Team


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    citation: str
    summary: str  # in plain words, for a beginner
    declared: bool = False  # needs a person's judgement, so the game never calls it by itself


@dataclass(frozen=True, slots=True)
class Call:
    time: float  # seconds of match time at which the referee found it
    rule: Rule
    against: Team | None = None
    penalty: str | None = None
    restart: str | None = None  # where or how play restarts; None where it goes on
    fact: str = ""  # one plain sentence with what was measured
    outcome: str = ""  # what happens next
    scorer: Team | None = None  # set when the call gives a goal
    evidence: tuple[Marker, ...] = ()  # drawn on the table when the call is reviewed

    def as_json(self) -> dict[str, object]:
        return {
            "time": round(self.time, 6),
            "rule": self.rule.name,
            "citation": self.rule.citation,
            "against": self.against,
            "penalty": self.penalty,
            "restart": self.restart,
            "fact": self.fact,
        }
