"""Table files: finding them, and what they hold. docs/tables.md describes the format."""

from collections.abc import Mapping
from dataclasses import fields
from functools import lru_cache
from pathlib import Path
from typing import Any

from tablefootball.core.errors import InputError
from tablefootball.core.files.document import parse_toml, read_toml_text
from tablefootball.core.files.printable import plain
from tablefootball.core.files.remembering import remembering
from tablefootball.core.files.section import Section
from tablefootball.core.files.storage import data_folder, settings_file, shipped
from tablefootball.core.match.setup import Scrutiny, Setup
from tablefootball.games.rods.table.layout import ROLES, Table
from tablefootball.games.rods.table.measurements import read_table
from tablefootball.games.rods.table.playable import check_playable

VERSION = 1
DEFAULT_TABLE = "reference"
BUILT_IN_TABLES = ("reference", "tournament", "american", "european", "home")
BUILT_IN = "built-in "  # before a name, it means ours even if the user has a table of that name

# Users could call their own tables by the other names before those were built in, so there theirs come first.
_RESERVED = ("reference", "tournament")


def known_tables() -> dict[str, Path]:
    """Table files by name: the built-in ones, then those in the user's data folder."""
    own = _own_tables()
    ours = {BUILT_IN + name if name in own else name: _built_in(name) for name in BUILT_IN_TABLES}
    return ours | own


def _built_in(name: str) -> Path:
    return shipped(f"assets/tables/{name}.toml")


def _own_tables() -> dict[str, Path]:
    found: dict[str, Path] = {}
    for folder in (data_folder() / "tables", data_folder()):
        try:
            paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".toml")
        except OSError:
            continue
        for path in paths:
            if path != settings_file():  # Windows and macOS keep it in this same folder
                found.setdefault(path.stem.lower(), path)
    return {name: path for name, path in found.items() if name not in _RESERVED}


def find_table(name_or_path: str, folder: Path = Path()) -> Path:
    """A relative path counts from `folder`."""
    name = name_or_path.strip().lower()
    if path := _own_tables().get(name):
        return path
    if name in _RESERVED:
        return _built_in(name)
    if Path(name_or_path).suffix or Path(name_or_path).name != name_or_path:
        return folder / name_or_path
    if name_or_path.isprintable() and len(name_or_path) < 200 and (folder / name_or_path).is_file():
        return folder / name_or_path
    if (name := name.removeprefix(BUILT_IN)) in BUILT_IN_TABLES:
        return _built_in(name)
    known = ", ".join(known_tables())
    raise InputError(f"there is no table {plain(name_or_path)!r}; give a file, or one of: {known}")


def load_table(
    name_or_path: str = DEFAULT_TABLE, folder: Path = Path(), scrutiny: Scrutiny = "advice"
) -> Table:
    path = find_table(name_or_path, folder)
    return _table_in(read_toml_text(path), path, scrutiny)


@lru_cache(maxsize=256)  # a learner may name one of many tables at each reset, or write its file anew
def _table_in(text: str, path: Path, scrutiny: Scrutiny) -> Table:
    return playable_table(parse_toml(text, path), path, scrutiny)


def playable_table(data: Mapping[str, Any], path: Path, scrutiny: Scrutiny = "advice") -> Table:
    """From a file's content. Ours are known to play, which saves a rehearsal at every start."""
    table = table_from_data(data, str(path))
    if scrutiny != "none" and path not in map(_built_in, BUILT_IN_TABLES):
        check_playable(Section(data, str(path)), table, advises=scrutiny == "advice")
    return table


def table_of(setup: Setup) -> Table:
    return stored_table(Section(setup.equipment, "the match").value("table", "its table"))


@remembering
def stored_table(data: Mapping[str, Any]) -> Table:
    return table_from_data(data, "the match's table")


def table_content(table: Table) -> dict[str, Any]:
    """What a file for this table would hold, with nothing left to a default."""
    content: dict[str, Any] = {"version": VERSION}
    for field in fields(table):
        value = getattr(table, field.name)
        if field.name == "rows":
            content |= {role: _given(row) for role, row in zip(ROLES, table.rows, strict=True)}
        elif value is not None:
            key = "rod" if field.name == "build" else field.name
            content[key] = _given(value) if hasattr(value, "_asdict") else value
    return content


def _given(part: Any) -> dict[str, float]:
    """A key that a table does without is left out, so that a toe with no depth is stored as it was typed."""
    unused = part._field_defaults.items()
    return {key: value for key, value in part._asdict().items() if (key, value) not in unused}


def table_from_data(data: Mapping[str, Any], source: str) -> Table:
    document = Section(data, source)
    document.check_version(VERSION)
    return read_table(document)
