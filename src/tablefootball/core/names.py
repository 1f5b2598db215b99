"""People's names: in any script, kept as typed, and never anything but text."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

LONGEST_NAME = 24  # characters

JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and the scripts of India need them
_CODES = ("Cc", "Cf", "Cs")  # what a terminal obeys, what turns writing round, and undecodable bytes
_ANY_I = re.compile("[i\N{LATIN SMALL LETTER DOTLESS I}]([\u0300-\u036f]*)")  # with its accents


def name_characters(typed: str) -> str:
    """Leaves out what is no writing. Every kind of space becomes a plain one.

    In a name that is too long, accents join their letters, so that it is cut by what can be seen.
    """
    spaced = (" " if character.isspace() else character for character in typed)
    written = "".join(c for c in spaced if c in JOINERS or unicodedata.category(c) not in _CODES)
    return written if len(written) <= LONGEST_NAME else unicodedata.normalize("NFC", written)


def clean_name(typed: str) -> str:
    """Empty if there is nothing to see in it."""
    return " ".join(name_characters(typed).split())[:LONGEST_NAME].strip(f" {JOINERS}")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for two spellings of a name that differ only in letter case, or in how an accent is stored.

    Turkish pairs its dotted and dotless i otherwise than English does, so all four are one letter here.
    A name's stored key, from this release or an earlier one, gives the same as the name.
    """
    while name != (folded := unicodedata.normalize("NFKC", name).casefold()):
        name = folded
    apart = unicodedata.normalize("NFD", name)
    undotted = _ANY_I.sub(lambda found: "i" + found[1].replace("\N{COMBINING DOT ABOVE}", ""), apart)
    return unicodedata.normalize("NFC", undotted)


def unnamed_players() -> Iterator[str]:
    """What people are called until they say."""
    return (f"Player {number}" for number in count(1))
