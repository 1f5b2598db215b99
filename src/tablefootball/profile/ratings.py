"""How strong each name is, from whom it has beaten: the Plackett-Luce model of openskill."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tablefootball.core.names import name_key

Names = tuple[tuple[str, ...], ...]  # of red's players, and of blue's
_SHOWN = 40  # so that a newcomer has 1,000


class Meeting(NamedTuple):
    """A match between names."""

    names: Names
    winner: int | None  # 0 for red, 1 for blue, and None for a draw


class Rating(NamedTuple):
    skill: float = 25.0
    doubt: float = 25 / 3  # it falls with every match, and so does what one result can change

    @property
    def shown(self) -> int:
        return round(_SHOWN * self.skill)


Ratings = dict[str, Rating]  # by the key of the name
_Teams = tuple[tuple[Rating, ...], ...]


def rated(before: Ratings, meetings: Iterable[Meeting]) -> Ratings:
    """Somebody who plays alone against two is taken as a pair of themselves."""
    ratings = dict(before)
    for names, winner in meetings:
        size = max(map(len, names))
        keys = [([*map(name_key, team)] * size)[:size] for team in names]
        teams = tuple(tuple(ratings.get(key, Rating()) for key in team) for team in keys)
        for team, after in zip(keys, _after(teams, winner), strict=True):
            ratings.update(zip(team, after, strict=True))
    return ratings


@lru_cache(maxsize=2048)  # a night's matches are all rated again after each result
def _after(teams: _Teams, winner: int | None) -> _Teams:
    from openskill.models import PlackettLuce  # most runs of the game rate nobody

    model, ranks = PlackettLuce(), [float(winner not in (None, team)) for team in range(2)]
    after = model.rate([[model.rating(*one) for one in team] for team in teams], ranks=ranks)
    return tuple(tuple(Rating(new.mu, new.sigma) for new in team) for team in after)
