"""What a game's coach tells the shell: observations on a match, with their moments, and each team's style."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from tablefootball.core.markers import Marker
from tablefootball.core.options import Setup
from tablefootball.core.replay.clip import Clip
from tablefootball.core.session import Observer
from tablefootball.core.teams import Team

MOST_OBSERVATIONS = 3


class Example(NamedTuple):
    """A moment of the match that shows what was observed."""

    clip: Clip
    caption: str
    markers: tuple[Marker, ...]


class Observation(NamedTuple):
    name: str  # of its kind
    title: str
    fact: str  # with this match's own counts
    advice: str
    examples: Sequence[Example]  # the latest few, in their order
    drill: str  # the name of the exercise that helps


class Trait(NamedTuple):
    """One figure of how the two teams played."""

    label: str
    values: tuple[float, ...]  # red's and blue's
    pattern: str  # which formats a value


class Styles(NamedTuple):
    title: str
    traits: Sequence[Trait]  # the most telling first


class Coach(Observer, Protocol):
    def observations(self, team: Team) -> Sequence[Observation]:
        """Addressed to this team, the weightiest first. There may be none."""

    def styles(self) -> Styles:
        """How each team played, for the statistics."""


@runtime_checkable
class Coached(Protocol):
    """A game that has a coach."""

    def coach(self, setup: Setup) -> Coach:
        """One that is to watch this match, as an observer of its session."""
