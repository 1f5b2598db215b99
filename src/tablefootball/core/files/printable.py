"""Makes text from a file, a file's name or an argument safe to show."""

import re

# What a terminal obeys, what turns the direction of writing round, and the bytes of an undecodable name.
_CODES = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: object) -> str:
    r"""The whole text on one line, with each control code spelled out, as in \x1b or \n."""
    return _CODES.sub(lambda code: ascii(code[0])[1:-1], str(text))


def plain(text: str, longest: int = 60) -> str:
    """Text from a file, made safe to print on one line."""
    if not (shown := text[: longest + 1]).isprintable():
        shown = "".join(character if character.isprintable() else " " for character in shown)
    return shown if len(shown) <= longest else shown[: longest - 3] + "..."


def spelled_out(text: str) -> str:
    """Also shows what has no shape, such as a soft hyphen, since that may be the very fault in a line."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
