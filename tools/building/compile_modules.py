"""Compiles modules with mypyc: `compile_modules.py OUTPUT_FOLDER FILE...`, run in a copy of src."""

import ast
import os
import re
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

# Other packages count as untyped, so that the result does not depend on what happens to be installed.
MYPY_FLAGS = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
# Python rounds after every operation, and leaves sin, cos and pow to the C library. A compiler would fuse
# or rewrite them, and replays would drift apart.
EXACT_ARITHMETIC = (
    ["/fp:strict"]
    if os.name == "nt"
    else ["-ffp-contract=off", "-fno-builtin-sin", "-fno-builtin-cos", "-fno-builtin-pow"]
)
# Most of a match's time goes in calls to Python, and most of the compiler's in looking for that one warning.
QUICKER = ["-fno-plt", "-Wno-misleading-indentation"] if sys.platform == "linux" else []


def serializable(source: str) -> str:
    """Only a native class that is marked so can be pickled, as a saved match needs.

    Marks in the source itself would make every install depend on mypy_extensions. No line changes its number.
    """
    marks = "if TYPE_CHECKING: from mypy_extensions import mypyc_attr\n@mypyc_attr(serializable=True)"
    source = re.sub(
        r"^\n\n(?=class \w+(\((?!NamedTuple|Protocol).*\))?:)", marks + "\n", source, flags=re.MULTILINE
    )
    first_import = r"^(?=from (?!__future__)[\w.]+ import )"
    return re.sub(
        first_import, "from typing import TYPE_CHECKING, Final; ", source, count=1, flags=re.MULTILINE
    )


def with_final_constants(source: str) -> str:
    """A constant that is marked `Final` is built in, where any other is looked up by name at every use."""
    lines = source.encode().splitlines(keepends=True)  # the parser's columns count bytes
    for node in ast.parse(source).body:
        match node:
            # mypyc cannot read back a final tuple of floats, if it knows the length.
            case ast.Assign([ast.Name()], ast.Tuple()):
                pass
            case ast.AnnAssign(_, kind, ast.Tuple()) if "..." not in ast.unparse(kind):
                pass
            case ast.Assign([ast.Name(name) as target]) if name.isupper():
                _replace(lines, target, f"{name}: Final")
            case ast.AnnAssign(ast.Name(name), kind) if name.isupper() and "Final" not in ast.unparse(kind):
                _replace(lines, kind, f"Final[{ast.unparse(kind)}]")
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if len(names) == len(values):
                pairs = zip(map(ast.unparse, names), map(ast.unparse, values), strict=True)
                _replace(lines, node, "; ".join(f"{name}: Final = {value}" for name, value in pairs))
    return b"".join(lines).decode()


def _replace(lines: list[bytes], node: ast.expr | ast.stmt, text: str) -> None:
    """One that runs over several lines is left as it is."""
    if node.lineno == node.end_lineno:
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = line[: node.col_offset] + text.encode() + line[node.end_col_offset :]


if __name__ == "__main__":
    output, *files = sys.argv[1:]
    sources = {path: path.read_bytes() for path in map(Path, files)}
    try:
        for path in sources:
            path.write_text(serializable(with_final_constants(path.read_text("utf-8"))), "utf-8")
        extensions = mypycify(
            [*MYPY_FLAGS, *files],
            opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
            debug_level="0",
            group_name="tablefootball.hot",
        )
    finally:
        for path, source in sources.items():
            path.write_bytes(source)
    for extension in extensions:
        # A newer compiler's new warning is no reason to refuse an install.
        flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        extension.extra_compile_args = [*flags, *EXACT_ARITHMETIC, *QUICKER]
    setup(packages=[], ext_modules=extensions, script_args=["--quiet", "build_ext", "--build-lib", output])
