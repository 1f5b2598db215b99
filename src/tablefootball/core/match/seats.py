"""Who plays: a seat is a team, the roles that it holds, and who sits there."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from tablefootball.core.match.results import Result
from tablefootball.core.teams import TEAMS, Team
from tablefootball.core.words.message import NOTHING, Message, msg

HUMAN = "human"
PROGRAM = "program"  # plugged in through the Python interface
IDLE = "idle"  # never moves, but answers "ready"
LEVEL_TITLES = {"novice": msg("Novice"), "club": msg("Club"), "pro": msg("Pro")}
LEVELS = tuple(LEVEL_TITLES)  # the opponents that every game has
LONGEST_HEAD_START = 4  # points
_MOST_PLUS_SIGNS = 30  # the work of splitting grows with their square


class Place(NamedTuple):
    """One partner's share of a team, in doubles."""

    id: str  # in JSON, such as "goalie"
    title: Message
    roles: tuple[int, ...]


class Seat(NamedTuple):
    """Who plays a team, or a share of one."""

    team: Team
    occupant: str  # HUMAN, PROGRAM, IDLE, or the id of one of the game's opponents
    roles: tuple[int, ...] = ()  # in the game's own numbering; with none, it plays the whole team
    name: str = ""  # as it was typed; see core/names.py
    head_start: int = 0  # points with which its team begins each game
    controls: str = ""  # a person's own choice of one hand or two; without it, the match's option holds

    @property
    def id(self) -> str:
        """Tells a match's seats apart. That of a whole team is the team's name."""
        return ".".join((self.team, *map(str, self.roles)))


class Feat(NamedTuple):
    """Something to bring off in a match, for a medal."""

    label: Message  # such as "Score with a bank shot"
    achieved: Callable[[Result, Team], bool]


class OpponentCard(NamedTuple):
    """A computer player that a game offers. Those with a venue make up its tour, in their order."""

    id: str
    title: Message
    reaction: float  # seconds by which it sees the table late
    style: Message = NOTHING  # a sentence on how it plays
    weakness: Message = NOTHING  # a hint at how to beat it
    venue: Message = NOTHING
    options: Mapping[str, str | int | float | bool] = {}  # of its tour match
    feat: Feat | None = None


def whole_teams(occupants: Mapping[Team, str]) -> tuple[Seat, ...]:
    return tuple(Seat(team, occupants[team]) for team in TEAMS)


def split_partners(side: str, is_one: Callable[[str], bool] = lambda _: False) -> list[str]:
    """At each plus sign, unless it lies within a stretch that `is_one`, such as a file's path."""
    pieces, partners = side.split("+", _MOST_PLUS_SIGNS), []
    while pieces:
        joined = ("+".join(pieces[:count]).strip() for count in range(1, len(pieces) + 1))
        partners.append(next(filter(is_one, joined), pieces[0].strip()))
        del pieces[: partners[-1].count("+") + 1]
    return partners


def team_seats(team: Team, occupants: Sequence[str], places: Sequence[Place]) -> tuple[Seat, ...]:
    """One occupant plays the whole team. Partners take the game's places in their order."""
    if len(occupants) == 1:
        return (Seat(team, occupants[0]),)
    return tuple(Seat(team, who, place.roles) for who, place in zip(occupants, places, strict=True))


def head_start(seats: Iterable[Seat]) -> tuple[int, int]:
    """Red's and blue's points at the start of a game."""
    points = dict.fromkeys(TEAMS, 0)
    for seat in seats:
        points[seat.team] = max(points[seat.team], seat.head_start)
    return points["red"], points["blue"]


def level_cards(reactions: Mapping[str, float]) -> tuple[OpponentCard, ...]:
    return tuple(OpponentCard(level, LEVEL_TITLES[level], reactions[level]) for level in LEVELS)
