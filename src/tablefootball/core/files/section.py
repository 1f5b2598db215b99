"""Takes values out of a file's data, and refuses wrong ones by file, key and allowed range."""

import difflib
from collections.abc import Collection, Mapping
from typing import Any, NoReturn, TypeVar

from tablefootball.core.errors import InputError
from tablefootball.core.files.printable import plain, visible

MAX_DEPTH = 16

Name = TypeVar("Name", bound=str)

_NESTING = (dict, list)
_NUMBER_ADVICE = "a number is written like 0.7 or 1200: with a point between digits, and no comma, unit or %"


def deeper_than(value: object, levels: int) -> bool:
    nested = [value] if isinstance(value, _NESTING) else []
    while nested and levels:
        contents = (one.values() if isinstance(one, dict) else one for one in nested)
        nested, levels = (
            [part for parts in contents for part in parts if isinstance(part, _NESTING)],
            levels - 1,
        )
    return bool(nested)


def _shown(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    return (
        "a list" if isinstance(value, list) else "a table" if isinstance(value, dict) else plain(repr(value))
    )


class Section:
    """A TOML table whose keys and names match in any letter case. A default of None makes a key required."""

    def __init__(self, data: Mapping[str, Any], source: str, prefix: str = "") -> None:
        self.source = source
        self._prefix = prefix
        self._asked: set[str] = set()
        self._children: list[Section] = []
        self._data: dict[str, Any] = {}
        for key, value in data.items():
            if (folded := key.strip().lower()) in self._data:
                self.refuse(key, "is given twice")
            self._data[folded] = value

    def __contains__(self, key: str) -> bool:
        self._asked.add(key)
        return key in self._data

    def refuse(self, key: str, problem: str) -> NoReturn:
        raise InputError(f"{visible(self.source)}: {plain(self._prefix + key)} {problem}")

    def check_version(self, newest: int) -> None:
        found = self.value("version", f"the file format's version, {newest}")
        if isinstance(found, int | float) and found > newest:
            self.refuse("version", f"is {_shown(found)}, but the newest known is {newest}; update the game")
        self.integer("version", 1, newest)

    def value(self, key: str, allowed: str, default: Any = None) -> Any:
        """The raw value, for a key that takes more than one type."""
        if key in self:
            return self._data[key]
        if default is None:
            near = difflib.get_close_matches(key, self._data.keys() - self._asked, n=1, cutoff=0.75)
            hint = f" (is {plain(near[0])} a slip for it?)" if near else ""
            self.refuse(key, f"is missing{hint}; it must be {allowed}")
        return default

    def number(
        self, key: str, low: float, high: float, unit: str = "", default: float | None = None
    ) -> float:
        if key not in self and default is not None:
            return default
        allowed = f"a number from {low:.6g} to {high:.6g} {unit}".rstrip()
        return self._in_range(key, self.value(key, allowed), low, high, unit, allowed)

    def integer(self, key: str, low: int, high: int, default: int | None = None) -> int:
        allowed = f"a whole number from {low} to {high}" if low < high else str(low)
        found = self.value(key, allowed, default)
        if not self._in_range(key, found, low, high, "", allowed).is_integer():
            self._refuse_value(key, found, allowed)
        return int(found)

    def numbers(
        self,
        key: str,
        counts: Collection[int],
        low: float,
        high: float,
        unit: str = "",
        default: tuple[float, ...] | None = None,
    ) -> tuple[float, ...]:
        allowed = (
            f"a list of {' or '.join(map(str, counts))} numbers from {low:.6g} to {high:.6g} {unit}".rstrip()
        )
        found = self.value(key, allowed, default)
        if not isinstance(found, list | tuple) or len(found) not in counts:
            is_long = isinstance(found, list) and len(found) > max(counts)  # [0,7, 0,2] is four numbers
            self._refuse_value(key, found, f"{allowed}; {_NUMBER_ADVICE}" if is_long else allowed)
        return tuple(self._in_range(key, item, low, high, unit, allowed) for item in found)

    def flag(self, key: str, default: bool | None = None) -> bool:
        found = self.value(key, "true or false", default)
        if not isinstance(found, bool):
            self._refuse_value(key, found, "true or false")
        return found

    def text(self, key: str, default: str | None = None, longest: int = 1000) -> str:
        allowed = f"text in quotes, of at most {longest} characters"
        found = self.value(key, allowed, default)
        if not isinstance(found, str) or len(found) > longest:
            self._refuse_value(key, found, allowed)
        return found

    def choice(self, key: str, names: Collection[Name], default: Name | None = None) -> Name:
        allowed = f"one of: {', '.join(names)}"
        found = self.value(key, allowed, default)
        by_folded = {name.lower(): name for name in names}
        if not isinstance(found, str) or found.strip().lower() not in by_folded:
            self._refuse_value(key, found, allowed)
        return by_folded[found.strip().lower()]

    def section(self, key: str) -> "Section":
        """A nested table; empty if it is absent."""
        return self._child(key, self.value(key, "a table", {}))

    def mapping(self, key: str) -> Mapping[str, Any]:
        """A nested table as it stands, for another reader to judge."""
        found = self.value(key, "a table", {})
        if not isinstance(found, Mapping) or deeper_than(found, MAX_DEPTH):
            self._refuse_value(key, found, f"a table of keys, at most {MAX_DEPTH} levels deep")
        return found

    def sections(self, key: str) -> list["Section"]:
        """The [[key]] tables, in order."""
        found = self.value(key, "", [])
        if not isinstance(found, list):
            self._refuse_value(key, found, f"written as [[{key}]]")
        return [self._child(f"{key}[{number}]", item) for number, item in enumerate(found, 1)]

    def finish(self) -> None:
        """Refuse any key, here or below, that nobody asked for."""
        for key in self._data:
            if key not in self._asked:
                self.refuse(key, f"is not a known key; allowed here: {', '.join(sorted(self._asked))}")
        for child in self._children:
            child.finish()

    def _child(self, key: str, found: object) -> "Section":
        if not isinstance(found, Mapping):
            self._refuse_value(key, found, "a table of keys")
        self._children.append(Section(found, self.source, f"{self._prefix}{key}."))
        return self._children[-1]

    def _in_range(self, key: str, found: object, low: float, high: float, unit: str, allowed: str) -> float:
        if isinstance(found, bool) or not isinstance(found, int | float):
            advice = f", without quotes; {_NUMBER_ADVICE}" if isinstance(found, str) else ""
            self._refuse_value(key, found, allowed + advice)
        if not low <= found <= high:
            if unit == "m" and 1000 * low <= found <= 1000 * high:
                allowed += " (metres, not millimetres)"
            self._refuse_value(key, found, allowed)
        return float(found)

    def _refuse_value(self, key: str, found: object, allowed: str) -> NoReturn:
        self.refuse(key, f"is {_shown(found)}; it must be {allowed}")
