"""The compiled install: the same matches as the plain one, and nothing left in the checkout."""

import ast
import json
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest
import tomlkit
from hatchling.builders.wheel import WheelBuilder

from building.compile_hook import VARIABLE, hot_modules
from building.main import can_compile
from environment import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    copy = tmp_path / "checkout"
    for folder in ("src", "assets", "tools"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE.txt", "CREDITS.txt"):
        shutil.copy(ROOT / name, copy)
    monkeypatch.setenv(VARIABLE, "1")
    before = files_in(copy)
    yield copy
    assert files_in(copy) == before


def files_in(folder):
    return {file for file in folder.rglob("*") if "__pycache__" not in file.parts}


def build_wheel(checkout, version="standard"):
    (wheel,) = WheelBuilder(str(checkout)).build(directory=str(checkout.parent), versions=[version])
    return wheel


def python(path, *arguments):
    variables = {**os.environ, "PYTHONPATH": str(path)}
    return subprocess.check_output([sys.executable, "-P", *arguments], env=variables, text=True)


def digests(path, *flags):
    flags += ("--red", "pro", "--matches", "2", "--max-seconds", "20", "--jobs", "1")
    report = json.loads(python(path, "-m", "tablefootball", "simulate", *flags, "--json"))
    return [match["digest"] for match in report["matches"]]


def hot_folders(project):
    return project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["hot-modules"]


@pytest.mark.first
def test_the_compiled_game_plays_the_very_same_matches(checkout, tmp_path, monkeypatch):
    if not can_compile(tmp_path / "probe"):
        pytest.skip("needs a C compiler and Python's headers")
    # Optimising takes three times as long. The double-click build compares its own, optimised matches.
    monkeypatch.setenv("MYPYC_OPT_LEVEL", "0")
    wheel, site = build_wheel(checkout), tmp_path / "site"
    assert not wheel.endswith("-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    where = "from tablefootball.games.rods.physics import world; print(world.__file__, end='')"
    assert python(site, "-c", where).endswith((".so", ".pyd"))
    assert python(checkout / "src", "-c", where).endswith(".py")
    tables = [("--table", table) for table in ("reference", "tournament", "european")]
    for flags in (*tables, ("--game", "push-kick")):
        compiled = digests(site, *flags)
        assert len(set(compiled)) == 2
        assert compiled == digests(checkout / "src", *flags)
    program = str(ROOT / "tests" / "tools" / "every_way_in.py")
    assert python(site, program) == python(checkout / "src", program) != ""


def test_no_plain_class_extends_a_compiled_one():
    """That fails only in a compiled install, and only once such an object is made."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    hot = {".".join(path.with_suffix("").parts) for path in hot_modules(ROOT / "src", hot_folders(project))}
    extended = set()
    for folder in ("src", "tools"):
        for path in (ROOT / folder).rglob("*.py"):
            module = ".".join(path.relative_to(ROOT / folder).with_suffix("").parts)
            body = ast.parse(path.read_bytes()).body
            imports = [node for node in body if isinstance(node, ast.ImportFrom) and node.module in hot]
            classes = [{*map(ast.unparse, node.bases)} for node in body if isinstance(node, ast.ClassDef)]
            bases = {base for bases in classes if "Protocol" not in bases for base in bases}
            if bases & {alias.name for node in imports for alias in node.names}:
                extended.add(module)
    assert extended and extended <= hot


@pytest.mark.parametrize("value", ["", "0"])
def test_unless_asked_the_wheel_is_pure_and_needs_no_mypy(checkout, monkeypatch, value):
    monkeypatch.setenv(VARIABLE, value)
    assert WheelBuilder(str(checkout)).config.dependencies == []
    assert build_wheel(checkout).endswith("-py3-none-any.whl")


def test_an_editable_install_is_never_compiled(checkout, capfd):
    assert build_wheel(checkout, "editable").endswith("-py3-none-any.whl")
    assert "is ignored" in "".join(capfd.readouterr())


@pytest.mark.skipif(os.name != "posix", reason="Windows does not choose its compiler by CC")
def test_without_a_compiler_the_install_says_what_to_do(checkout, tmp_path, monkeypatch):
    monkeypatch.setenv("CC", str(tmp_path / "no-compiler"))
    assert not can_compile(tmp_path / "probe")
    project = tomlkit.parse((checkout / "pyproject.toml").read_text("utf-8"))
    hot_folders(project).clear()
    hot_folders(project)["core"] = "maths"  # one is enough, and quicker
    (checkout / "pyproject.toml").write_text(tomlkit.dumps(project), "utf-8")
    with pytest.raises(SystemExit, match=f"Without {VARIABLE} no compiler is needed"):
        build_wheel(checkout)


def test_hot_modules_that_have_moved_are_not_silently_left_plain():
    with pytest.raises(SystemExit, match="matches nothing"):
        hot_modules(ROOT / "src", {"moved": "*"})
