"""Hatch's build hook: with TABLEFOOTBALL_COMPILE=1, the wheel gets its hot modules compiled by mypyc."""

import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

VARIABLE = "TABLEFOOTBALL_COMPILE"


class CompileHook(BuildHookInterface):  # type: ignore[type-arg]  # its parameters vary with the release
    def dependencies(self) -> list[str]:
        return ["mypy>=1.18", "setuptools"] if _is_asked_for() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not _is_asked_for():
            return
        if version == "editable":
            self.app.display_warning(f"{VARIABLE} is ignored: an editable install runs the source itself.")
            return
        # A compiled file left in a checkout would hide every later edit of its source, so work on a copy.
        self._scratch = TemporaryDirectory(prefix="tablefootball-compile-")
        source, built = Path(self._scratch.name, "src"), Path(self._scratch.name, "built")
        shutil.copytree(Path(self.root, "src"), source, ignore=shutil.ignore_patterns("__pycache__"))
        script = Path(self.root, "tools", "building", "compile_modules.py")
        modules = hot_modules(source, self.config["hot-modules"])
        if subprocess.call([sys.executable, "-P", script, built, *modules], cwd=source) != 0:
            sys.exit(f"Compiling failed; the reason is above. Without {VARIABLE} no compiler is needed.")
        for file in built.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(file)] = file.relative_to(built).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if not build_data["pure_python"]:
            self._scratch.cleanup()


def hot_modules(source: Path, folders: dict[str, str]) -> list[Path]:
    modules: set[Path] = set()
    for folder, names in folders.items():
        for pattern in (f"tablefootball/{folder}/{name}.py" for name in names.split()):
            found = {file.relative_to(source) for file in source.glob(pattern) if file.stem != "__init__"}
            if not found:
                sys.exit(f"hot-modules in pyproject.toml has {pattern}, which matches nothing under src.")
            modules |= found
    return sorted(modules)


def _is_asked_for() -> bool:
    return os.environ.get(VARIABLE, "") not in ("", "0")
