"""Games nights of every kind, through the player's files."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from benchmark.entries.timing import command, cpu, in_milliseconds, timed
from benchmark.figures import Figure
from tablefootball.profile.friends import Friends, friends_entry
from tablefootball.profile.night import changes
from tablefootball.profile.night.events import Tie, TieResult
from tablefootball.profile.night.night import Night
from tablefootball.profile.night.plan import KIND_TITLES, MOST_NAMES, Entrant, NightPlan, count_matches
from tablefootball.profile.profile import Profile
from tablefootball.profile.results import new_key
from tablefootball.profile.settings import Settings

_GAME = "rods"
_RESULTS = 3  # the last ones, which are timed


def measure(quick: bool, folder: Path) -> Iterator[Figure]:
    """A kind with no last match runs for as many as the round robin."""
    for names in (4,) if quick else (4, MOST_NAMES):
        sides = tuple((Entrant(f"Player {number}"),) for number in range(names))
        for kind in KIND_TITLES:
            Friends().change(dict.clear)
            profile, name = Profile(Settings(print), print), f"night of {names}, {kind}"
            plan, friends = NightPlan(1, _GAME, {}, kind, sides, balanced=True), profile.friends
            yield timed(f"{name}: draw", partial(_begin, friends, plan))
            matches = count_matches(kind, names) or names * (names - 1) // 2
            friends.change_night(plan.seed, partial(_played_on, matches - _RESULTS))
            _standings(friends)
            slowest = max(cpu(partial(_enter_result, profile)) for _ in range(_RESULTS))
            yield in_milliseconds(f"{name}: slowest late result", slowest)
            friends.change_night(plan.seed, changes.end)
            yield timed(f"{name}: the night command", partial(command, "night"), 1 if quick else 3)


def _begin(friends: Friends, plan: NightPlan) -> None:
    friends.begin_night(plan)
    _standings(friends)


def _standings(friends: Friends) -> object:
    """What the night's board needs."""
    night = friends.night
    assert night
    return night.for_people, [friends.rating(night.name_of(row.side), _GAME) for row in night.table]


def _outcome(tie: Tie) -> TieResult:
    chance = Random(str(tie))
    team, lost = chance.randrange(2), chance.randrange(5)
    return TieResult(tie.teams[team][0], ((lost, 5) if team else (5, lost),))


def _played_on(matches: int, night: Night) -> Night:
    for _ in range(matches):
        night = changes.enter(night, night.waiting[0], _outcome(night.waiting[0]))
        night = changes.with_partners_drawn(night, lambda _: ())
    return night


def _enter_result(profile: Profile) -> None:
    night = profile.friends.night
    assert night
    tie = night.for_people[0]
    outcome, names = _outcome(tie), [[one.name for one in side] for side in night.sides_of(tie)]
    entry = friends_entry(_GAME, names, tie.team_of(outcome.winner), (night.plan.seed, tie, outcome))
    profile.count(new_key(), entry)
    _standings(profile.friends)
