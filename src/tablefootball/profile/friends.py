"""friends.json: the names that have played here, their records and ratings, and the games night.

They share a file so that a result reaches the night and the records in one write, or reaches neither.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from tablefootball.core.errors import InputError
from tablefootball.core.files.remembering import remembering
from tablefootball.core.files.section import Section
from tablefootball.core.match.hands import ONE_HAND, TWO_HANDS
from tablefootball.core.match.seats import HUMAN, LEVELS
from tablefootball.core.names import clean_name, name_key
from tablefootball.core.teams import TEAMS
from tablefootball.core.words.message import msg
from tablefootball.profile.night import changes
from tablefootball.profile.night.events import Tie, TieResult
from tablefootball.profile.night.file import (
    SEEDS,
    night_data,
    read_entrant,
    read_night,
    read_result,
    result_data,
)
from tablefootball.profile.night.night import Night
from tablefootball.profile.night.plan import MOST_NAMES, Entrant, NightPlan
from tablefootball.profile.ratings import Meeting, Names, Rating, Ratings, rated
from tablefootball.profile.records import Record
from tablefootball.profile.rivals import count_meeting, move_records, rate_meetings, stored_ratings
from tablefootball.profile.store import Data, Store, branch, count, listed

_FILE = "friends.json"


class Rivalry(NamedTuple):
    rival: str
    record: Record


class Friends(Store):
    """The people who play here, their records against each other, and their games night."""

    version = 2
    indent = None  # a long night has hundreds of results

    def __init__(self) -> None:
        super().__init__(_FILE, msg("names and results"))
        self._night: tuple[int, Night | None] = (-1, None)  # with the revision that it is of
        self._ratings: tuple[object, Ratings] = (None, {})  # with the revision and the game

    @property
    def all_names(self) -> list[str]:
        """The computer's too. The last to have played come first."""
        return _names(self.data)

    @property
    def names(self) -> list[str]:
        """Those of people."""
        return [name for name in self.all_names if self.entrant(name).occupant == HUMAN]

    def entrant(self, name: str) -> Entrant:
        """A name that the computer played under comes back as the computer."""
        level = branch(self.data, "computers").get(name_key(name))
        return Entrant(name, str(level) if level in LEVELS else HUMAN)

    def remember(self, names: Iterable[str]) -> None:
        new = list(names)
        self.change(lambda data: _remember(data, new))

    def controls(self, name: str) -> str:
        """One hand or two, as they last chose. Empty if they never have."""
        chosen = branch(self.data, "controls").get(name_key(name))
        return str(chosen) if chosen in (ONE_HAND, TWO_HANDS) else ""

    def remember_controls(self, name: str, chosen: str) -> None:
        """Only for a name that was typed or picked: "Player 1" may be anybody."""
        key = name_key(name)
        if chosen != self.controls(name) and key in map(name_key, self.all_names):
            self.change(lambda data: branch(data, "controls").update({key: chosen}))

    def forget(self, name: str) -> None:
        """With its records, and those of others against it."""
        key = name_key(name)

        def forget(data: Data) -> None:
            data["names"] = [other for other in _names(data) if name_key(other) != key]
            branch(data, "computers").pop(key, None)
            branch(data, "controls").pop(key, None)
            move_records(data, lambda other: None if other == key else other)

        self.change(forget)

    def rename(self, old: str, new: str) -> None:
        """With its records, which join those of the new name. Two names of the night cannot become one."""
        old_key, new_key = name_key(old), name_key(new)

        def rename(data: Data) -> None:
            night = _sound_night_in(data)
            if night and not changes.can_rename(night, old, new):
                return
            if night:
                data["night"] = night_data(changes.rename(night, old, new))
            data["names"] = _each_once(new if name_key(n) in (old_key, new_key) else n for n in _names(data))
            for table in ("computers", "controls"):
                if own := branch(data, table).pop(old_key, None):
                    data[table][new_key] = own
            move_records(data, lambda key: new_key if key == old_key else key)
            if coming := _next_night(data):
                mended = (one._replace(name=new) if name_key(one.name) == old_key else one for one in coming)
                data["next_night"] = [*{name_key(one.name): one._asdict() for one in mended}.values()]

        self.change(rename)

    def rating(self, name: str, game: str) -> Rating:
        if (wanted := (self.revision, game)) != self._ratings[0]:
            self._ratings = (wanted, _ratings(self.data, game, self.night))
        return self._ratings[1].get(name_key(name), Rating())

    def rivalries(self, name: str, game: str) -> list[Rivalry]:
        """The most played come first."""
        known = {name_key(other): other for other in self.all_names}
        rivals = branch(self.data, "head_to_head", game, name_key(name))
        found = [Rivalry(known.get(key) or clean_name(key), self.record(name, key, game)) for key in rivals]
        return sorted(found, key=lambda rivalry: -sum(rivalry.record))

    def record(self, name: str, rival: str, game: str) -> Record:
        counts = branch(self.data, "head_to_head", game, name_key(name)).get(name_key(rival))
        if not isinstance(counts, dict):
            return Record()
        return Record(*(count(counts.get(key)) for key in Record._fields))

    def enter(self, key: str, entry: Section) -> None:
        """One from `friends_entry`. A tie counts once, even if two copies of the game each play it."""
        game, winner = entry.text("game"), entry.integer("winner", 0, 1) if "winner" in entry else None
        names = tuple(tuple(player.text("name") for player in entry.sections(team)) for team in TEAMS)
        if not all(names):
            entry.refuse("red", "and blue must each have a name")
        seed = entry.integer("night", 0, SEEDS) if "night" in entry else None
        played = read_result(entry.section("result")) if seed is not None else None

        def enter(data: Data) -> None:
            if not (played and _enter_tie(data, seed, *played, names)):
                count_meeting(data, game, Meeting(names, winner))
                rate_meetings(data, game, [Meeting(names, winner)])

        self.change_once(key, enter)

    # The games night

    @property
    def night(self) -> Night | None:
        """The last that was begun. A damaged one is reported, and left in the file until another begins."""
        if (revision := self.revision) != self._night[0]:
            try:
                self._night = (revision, _night_in(self.data))
            except InputError as error:
                self._night = (revision, None)
                self._warn("night", msg("{cause}. That games night cannot go on.", cause=str(error)))
        return self._night[1]

    @property
    def next_night(self) -> list[Entrant]:
        """The names that have been put down for a draw that is yet to be made."""
        return _next_night(self.data)

    def put_down(self, entrants: Sequence[Entrant]) -> None:
        stored = [entrant._asdict() for entrant in entrants]
        self.change(lambda data: data.update(next_night=stored), "next_night")

    def begin_night(self, plan: NightPlan) -> None:
        def begin(data: Data) -> None:
            if old := _sound_night_in(data):  # its results can no longer change
                rate_meetings(data, old.plan.game, _meetings(old))
            data.pop("next_night", None)
            _store_night(data, None, Night(plan))

        self.change(begin)

    def change_night(self, seed: int, change: changes.Change) -> None:
        """The records follow. Nothing happens if another copy of the game has replaced that night."""

        def apply(data: Data) -> None:
            if (night := _sound_night_in(data)) and night.plan.seed == seed:
                _store_night(data, night, change(night))

        self.change(apply)

    def _migrate(self, data: Data) -> None:
        """In version 1, results were a night's only events.

        Release 1.1 also told more spellings of a name apart, and did not note the computer's names.
        """
        if isinstance(stored := data.get("night"), dict) and "results" in stored:
            stored.setdefault("events", stored.pop("results"))
        if "computers" in data or data.keys() == {"version"} or data["version"] > 1:
            return
        data["computers"] = {
            name_key(name): LEVELS[1] for name in _names(data) if re.fullmatch(r"Computer \d+", name)
        }
        if night := _sound_night_in(data):
            _note_computers(data, night.people)
        move_records(data, name_key)


def friends_entry(
    game: str,
    names: Sequence[Sequence[str]],
    winner: int | None,
    tie: tuple[int, Tie, TieResult] | None = None,
) -> Data:
    """`names` are those of the two sides, and `winner` is 0 or 1. A `tie` starts with its night's seed."""
    entry: Data = {team: [{"name": name} for name in side] for team, side in zip(TEAMS, names, strict=True)}
    if winner is not None:
        entry["winner"] = winner
    if tie:
        entry.update(night=tie[0], result=result_data(*tie[1:]))
    return {_FILE: {"game": game, **entry}}


def _enter_tie(data: Data, seed: int | None, tie: Tie, outcome: TieResult, names: Names) -> bool:
    """Whether the night has this match now, or had it already."""
    night = _sound_night_in(data)
    if not night or night.plan.seed != seed:
        return False
    if tie in night.outcomes:
        return bool(night.outcomes[tie].games)
    # A side may have gained or lost a partner since its match began.
    found = [[changes.person_called(night, name) for name in team] for team in names]
    red, blue = (tuple(person for person in team if person is not None) for team in found)
    are_known = all(None not in team and len(team) <= 2 for team in found)
    after = changes.enter(night, tie, outcome, (red, blue) if are_known else None)
    _store_night(data, night, after)
    return tie in after.outcomes


def _store_night(data: Data, before: Night | None, night: Night) -> None:
    def skills(night: Night) -> list[float]:
        ratings = _ratings(data, night.plan.game, night)
        return [ratings.get(name_key(one.name), Rating()).skill for one in night.people]

    data["night"] = night_data(changes.with_partners_drawn(night, skills))
    meetings = Counter(_meetings(night))
    meetings.subtract(_meetings(before) if before else ())
    for meeting, times in meetings.items():
        if times:
            count_meeting(data, night.plan.game, meeting, times)
    if newcomers := night.people[len(before.people) if before else 0 :]:
        _remember(data, [entrant.name for entrant in newcomers])
    _note_computers(data, night.people)


def _meetings(night: Night) -> list[Meeting]:
    """In the order of play. A walkover is none."""
    return [
        Meeting(
            tuple(tuple(one.name for one in side) for side in night.sides_of(tie)), tie.team_of(end.winner)
        )
        for tie, end in night.outcomes.items()
        if end.games
    ]


def _ratings(data: Data, game: str, night: Night | None) -> Ratings:
    """The night's results are rated last, and afresh each time, since any of them may be corrected."""
    stored = stored_ratings(data, game)
    return rated(stored, _meetings(night)) if night and night.plan.game == game else stored


def _note_computers(data: Data, entrants: Iterable[Entrant]) -> None:
    computers = branch(data, "computers")
    for entrant in entrants:
        computers.pop(name_key(entrant.name), None)
        if entrant.occupant != HUMAN:
            computers[name_key(entrant.name)] = entrant.occupant


def _next_night(data: Data) -> list[Entrant]:
    try:
        listing = Section({"next_night": listed(data, "next_night")}, _FILE)
        return [*map(read_entrant, listing.sections("next_night")[:MOST_NAMES])]
    except InputError:
        return []


def _sound_night_in(data: Data) -> Night | None:
    with suppress(InputError):
        return _night_in(data)
    return None


def _night_in(data: Data) -> Night | None:
    return _stored_night(data["night"]) if "night" in data else None


@remembering
def _stored_night(stored: object) -> Night:
    return read_night(Section({"night": stored}, _FILE).section("night"))


def _names(data: Data) -> list[str]:
    names = [clean_name(name) for name in listed(data, "names") if isinstance(name, str)]
    return _each_once(filter(None, names))


def _remember(data: Data, names: Sequence[str]) -> None:
    data["names"] = _each_once([*names, *_names(data)])


def _each_once(names: Iterable[str]) -> list[str]:
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(name_key(name), name)
    return list(first.values())
