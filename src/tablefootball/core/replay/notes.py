"""The parts of a replay that are JSON: its header, the calls and captions of each page, and its ending."""

import json
import platform
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, NamedTuple, get_args

from tablefootball import __version__
from tablefootball.core.errors import InputError
from tablefootball.core.files.printable import plain
from tablefootball.core.files.section import Section
from tablefootball.core.match.protocols import Match
from tablefootball.core.match.rules import Call, Rule
from tablefootball.core.match.setup import Setup
from tablefootball.core.match.setup_data import read_setup, setup_data
from tablefootball.core.replay.blocks import MAX_TICKS, DamageError
from tablefootball.core.shown.hud import Hud
from tablefootball.core.shown.markers import Marker, Shape, Tone
from tablefootball.core.teams import TEAMS
from tablefootball.core.ticks import TICK_RATE
from tablefootball.core.words.message import verbatim
from tablefootball.core.words.message_data import message_data, read_message

_LONGEST_TEXT = 5000
_LARGEST_COUNT = 1_000_000
_FURTHEST = 1000.0  # metres
_LATEST_START = 32_000_000_000  # seconds after 1970: the last that every platform can show as a date
_DIGITS = 4
_NO_NOTES = b'{"calls":[],"huds":[]}'


class Header(NamedTuple):
    setup: Setup
    engine_version: int
    release: str
    platform: str
    started: float  # seconds after 1970
    name: str = ""  # given when the player keeps it
    key: str = ""  # of a match that can be left, so that its later parts find this one

    @classmethod
    def starting_now(cls, setup: Setup, engine_version: int, key: str = "") -> "Header":
        now = datetime.now(UTC).timestamp()
        return cls(setup, engine_version, __version__, this_platform(), now, key=key)

    def to_bytes(self) -> bytes:
        return _dump({**self._asdict(), "setup": setup_data(self.setup)})

    @classmethod
    def from_bytes(cls, content: bytes) -> "Header":
        with _reading(content, "its header") as header:
            return cls(
                read_setup(header.section("setup")),
                header.integer("engine_version", 0, _LARGEST_COUNT),
                _text(header, "release"),
                _text(header, "platform"),
                header.number("started", 0, _LATEST_START),
                _text(header, "name"),
                _text(header, "key"),
            )


class Notes(NamedTuple):
    calls: Sequence[Call]
    huds: Sequence[tuple[int, Hud]]  # each from its tick on
    resumed: Setup | None = None  # the match was left before this page, and goes on from here at its end

    def to_bytes(self) -> bytes:
        huds = [
            _present(
                {
                    "tick": tick,
                    "score": hud.score,
                    **dict(zip(TEAMS, map(message_data, hud.notes), strict=True)),
                    "caption": message_data(hud.caption),
                }
            )
            for tick, hud in self.huds
        ]
        resumed = setup_data(self.resumed) if self.resumed else None
        return _dump(_present({"calls": [*map(_call_data, self.calls)], "huds": huds, "resumed": resumed}))

    @classmethod
    def from_bytes(cls, content: bytes) -> "Notes":
        if content == _NO_NOTES:  # as on most pages
            return cls([], [])
        with _reading(content, "a page") as notes:
            return cls(
                [*map(_read_call, notes.sections("calls"))],
                [*map(_read_hud, notes.sections("huds"))],
                read_setup(notes.section("resumed")) if "resumed" in notes else None,
            )


class Ending(NamedTuple):
    over: bool  # False for a match that was left unfinished
    winner: str | None
    games: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, match: Match[Any, Any]) -> "Ending":
        result = match.result()
        return cls(match.over, result.winner, result.games)

    def to_bytes(self) -> bytes:
        games = [{"score": score} for score in self.games]
        return _dump(_present({"over": self.over, "winner": self.winner, "games": games}))

    @classmethod
    def from_bytes(cls, content: bytes) -> "Ending":
        with _reading(content, "its ending") as ending:
            winner = ending.choice("winner", (*TEAMS, "draw")) if "winner" in ending else None
            return cls(ending.flag("over"), winner, tuple(map(_read_score, ending.sections("games"))))


def this_platform() -> str:
    """All that may change the last digit of a floating-point result."""
    return f"{platform.system()} {platform.machine()}, Python {'.'.join(platform.python_version_tuple()[:2])}"


def _dump(data: Mapping[str, Any]) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def _present(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value is not None}


@contextmanager
def _reading(content: bytes, part: str) -> Iterator[Section]:
    """Unknown keys are passed over, so that a later release can add some."""
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise DamageError(f"{part} cannot be read")
    try:
        yield Section(data, part)
    except InputError as error:
        raise DamageError(str(error)) from None


def _text(section: Section, key: str) -> str:
    return plain(section.text(key, "", _LONGEST_TEXT), _LONGEST_TEXT)


def _call_data(call: Call) -> dict[str, Any]:
    evidence = [
        {
            **marker._asdict(),
            "text": message_data(marker.text),
            "points": [round(number, _DIGITS) for point in marker.points for number in point],
        }
        for marker in call.evidence
    ]
    rule = call.rule
    words = {"fact": call.fact, "outcome": call.outcome, "restart": call.restart}
    words |= {"name": rule.title, "summary": rule.summary}
    return _present(
        {
            "time": call.time,
            "rule": rule.id,
            "title": str(rule.title),
            "citation": rule.citation,
            "declared": rule.declared,
            "against": call.against,
            "penalty": call.penalty,
            "scorer": call.scorer,
            "evidence": evidence,
            **{key: message_data(message) for key, message in words.items() if message},
        }
    )


def _read_call(call: Section) -> Call:
    rule = _text(call, "rule")
    title = read_message(call, "name") or read_message(call, "title") or verbatim(rule)
    return Call(
        time=call.number("time", 0, MAX_TICKS / TICK_RATE),
        rule=Rule(rule, title, _text(call, "citation"), read_message(call, "summary"), call.flag("declared")),
        against=call.choice("against", TEAMS) if "against" in call else None,
        penalty=_text(call, "penalty") or None,
        restart=read_message(call, "restart") or None,
        fact=read_message(call, "fact"),
        outcome=read_message(call, "outcome"),
        scorer=call.choice("scorer", TEAMS) if "scorer" in call else None,
        evidence=tuple(map(_read_marker, call.sections("evidence"))),
    )


def _read_marker(marker: Section) -> Marker:
    found = marker.value("points", "a list of numbers")
    count = max(3, len(found) - len(found) % 3) if isinstance(found, list) else 3
    numbers = marker.numbers("points", [count], -_FURTHEST, _FURTHEST)
    return Marker(
        marker.choice("shape", get_args(Shape)),
        tuple(zip(numbers[0::3], numbers[1::3], numbers[2::3], strict=True)),
        marker.choice("tone", get_args(Tone)),
        marker.number("size", 0, _FURTHEST),
        read_message(marker, "text"),
    )


def _read_hud(hud: Section) -> tuple[int, Hud]:
    score = _read_score(hud) if "score" in hud else None
    notes = read_message(hud, "red"), read_message(hud, "blue")
    return hud.integer("tick", 0, MAX_TICKS), Hud(score, notes, read_message(hud, "caption"))


def _read_score(section: Section) -> tuple[int, int]:
    red, blue = section.numbers("score", [2], 0, _LARGEST_COUNT)
    return int(red), int(blue)
