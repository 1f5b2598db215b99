"""Shows the line of a TOML file that is wrong, and says how such a line is written."""

import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path

from tablefootball.core.files.printable import spelled_out

NUMBER_ADVICE = "a number is written like 0.7 or 1200: with a point between digits, and no comma, unit or %"
PATH_ADVICE = (
    r"a Windows path is written in single quotes, like 'C:\tables\mine.toml', or with / between folders"
)

_LONGEST_LINE = 120  # as shown; no more of a line is judged
_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_LIST = re.compile(r"[^#=]*=\s*\[")
_STATEMENT = re.compile(rf"(?!{_LIST.pattern})\s*+\[*[A-Za-z]")  # a heading or a key, but not a list's
_QUOTED = re.compile(r""" "[^"]*" | '[^']*' """, re.VERBOSE)
_KEY = r"""\s*[\w."' -]+"""
_VALUE = r"(?:^|[=\[,])\s*+"  # where one starts; a list may go on over several lines
_NUMBER = r"[+-]?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?"
_END = r"\s*(?:[,\]}]|$)"

# The first that fits is given. Each is tried on the line without its comment, and with its quotes emptied.
_ADVICE = (
    (r"^\s*(?://|;|/\*|--)|\s(?://|;)", "a comment starts with #"),
    (r"^```", "this line belongs to the page that the text was copied from, so take it out"),
    (r";\s*$", "a line ends with no semicolon"),
    (
        rf"^{_KEY}(?::|==)|[{{,]{_KEY}:|^\s*[A-Za-z_][\w.-]*\s+[^\s=][^=]*$",
        "a key and its value are joined by =, like width = 0.7",
    ),
    (r"^\s*[\w.-]+ +\w[\w ]*=", "a key has no spaces, like goal_width = 0.2"),
    (r"^[^=]*[^\0-\x7f][^=]*=", "a key has only the letters a to z, digits, _ and -"),
    (r"=\s*$", "a value must follow the =, on the same line"),
    (r"=\s*(?:[A-Za-z]:)?[^\s=]*\\", PATH_ADVICE),
    (r"""(?<!["'])["'](?!["'])""", 'text has the same quote at each end, on one line, like "My table"'),
    (r'""\s*\w', "text that holds double quotes is written in single ones, and nothing follows it"),
    (r"^\s*\[+\s*[A-Za-z][^=,]*$", "a heading is one word, with a bracket at each end, like [rod]"),
    (
        rf"=\s*(?!true|false)(?i:true|false|yes|no|on|off){_END}",
        "yes and no are written true and false, in small letters",
    ),
    (
        rf"=\s*\(|=\s*\[[^\]]*;|[\[,]\s*{_NUMBER}\s+{_NUMBER}{_END}|^{_KEY}=\s*{_NUMBER},\s+{_NUMBER}",
        "a list is written in square brackets, with commas, like [0.1, 0.25]",
    ),
    (rf"^{_KEY}=\s*(?:{_NUMBER}|true|false|\"\"),\s*$", "a line ends with no comma"),
    (r"\d\s*%", "a share is written as a number, like 0.7 for 70%"),
    (rf"=\s*[+-]?\d[\d.]*,\d|{_VALUE}(?!{_NUMBER}{_END})[+\u2013-]?\s*[.,]?\d", NUMBER_ADVICE),
    (r"=\s*(?:\[\s*)?(?!true\b|false\b)(?:[^\W\d]|[~/.])", 'text is written in quotes, like "red"'),
)

_PATH_LINE = re.compile(r'^[ \t]*table[ \t]*=[ \t]*("(?:[^"\\\n]|\\.)*+").*', re.IGNORECASE | re.MULTILINE)
_ESCAPED = re.compile("[\b\t\n\f\r]")  # what \b, \t, \n, \f and \r become between double quotes


def explain(text: str, error: ValueError) -> str:
    """What to say, after the file's name, of the parser's error in this text."""
    place = _PLACE.search(str(error))
    words = _shortened(str(error)[: place.start() if place else None])
    if not place:
        return f"is not valid TOML: {words}"
    lines = text.rstrip().split("\n")
    number = min(int(place[1] or len(lines)), len(lines))
    if words == "Unclosed array" and (not place[1] or _STATEMENT.match(lines[number - 1])):
        # The parser notices only after the list, so the line to show is the one that opens it.
        number = max((row + 1 for row in range(number) if _LIST.match(lines[row])), default=number)
        advice = "a list ends with ]"
    else:
        advice = _advice(lines[number - 1].strip()[:_LONGEST_LINE], words)
    return f"is not valid TOML at line {number}, `{_shortened(lines[number - 1])}`; {advice}"


def _advice(line: str, words: str) -> str:
    """Where we know nothing better, the parser's words."""
    if words.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "it is given twice"
    if re.match(r'[^#]*"[^"]*\\', line) and re.search("scape|hex value|Illegal|string", words):
        return PATH_ADVICE
    bare = _QUOTED.sub('""', line).partition("#")[0]
    fitting = (advice for pattern, advice in _ADVICE if re.search(pattern, bare))
    return next(fitting, words[:1].lower() + words[1:])


def misread_path(text: str, folder: Path) -> str | None:
    r"""What to say of a path like "C:\tables\new.toml", which is valid TOML for a tab and a new line."""
    for found in _PATH_LINE.finditer(text):
        with suppress(OSError, ValueError):
            path = tomllib.loads(f"path = {found[1]}")["path"]
            if has_escapes(path) and not os.path.lexists(folder / path):
                number = text.count("\n", 0, found.start()) + 1
                return (
                    f"a backslash is read as a code at line {number}, `{_shortened(found[0])}`; {PATH_ADVICE}"
                )
    return None


def has_escapes(path: object) -> bool:
    return bool(_ESCAPED.search(str(path)))


def _shortened(text: str) -> str:
    shown = spelled_out(text.strip()[: _LONGEST_LINE + 1].replace("\t", " "))
    return shown if len(shown) <= _LONGEST_LINE else shown[: _LONGEST_LINE - 3] + "..."
