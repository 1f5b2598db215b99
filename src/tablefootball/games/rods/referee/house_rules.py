"""Finds a ruleset by its name or its file, and carries it in a match's setup."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablefootball.core.errors import InputError
from tablefootball.core.files.document import read_toml
from tablefootball.core.files.printable import plain
from tablefootball.core.files.remembering import remembering
from tablefootball.core.files.section import Section
from tablefootball.core.files.storage import data_folder
from tablefootball.core.match.setup import Setup
from tablefootball.games.rods.referee.ruleset import Ruleset
from tablefootball.games.rods.referee.ruleset_file import read_house_rules
from tablefootball.games.rods.referee.rulesets import RULESETS, STANDARD

NO_RULES = "none"  # in a scenario
OWN = "own "  # before the name of a user's file that would hide a built-in ruleset


def own_rulesets() -> dict[str, Path]:
    """The files in the user's data folder, by name."""
    found: dict[str, Path] = {}
    with suppress(OSError):
        for path in sorted((data_folder() / "rulesets").iterdir()):
            if path.suffix.lower() == ".toml" and path.is_file():
                name = path.stem.strip().lower()
                found.setdefault(OWN + name if name in (*RULESETS, NO_RULES) else name, path)
    return found


def load_ruleset(name_or_path: str, folder: Path = Path()) -> Ruleset:
    """A relative path counts from `folder`."""
    name = name_or_path.strip().lower()
    if name in RULESETS:
        return RULESETS[name]
    own, given = own_rulesets(), Path(name_or_path)
    path = own.get(name, folder / given)
    is_path = given.suffix or given.name != name_or_path
    if not (name in own or is_path or (given.name.isprintable() and len(name) < 200 and path.is_file())):
        known = ", ".join(plain(one) for one in (*RULESETS, *own))
        raise InputError(f"there is no ruleset {plain(name_or_path)!r}; give a file, or one of: {known}")
    return read_house_rules(Section(read_toml(path), str(path)), RULESETS)


def ruleset_of(setup: Setup) -> Ruleset:
    """That with which the match began. Up to release 1.1 a setup held only its name."""
    if "rules" not in setup.equipment:
        return RULESETS[str(setup.options.get("rules", STANDARD.name))]
    return _stored_ruleset(Section(setup.equipment, "the match").mapping("rules"))


@remembering
def _stored_ruleset(content: Mapping[str, Any]) -> Ruleset:
    return read_house_rules(Section(content, "the match's rules"), RULESETS)
