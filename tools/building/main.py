"""The double-click build: install the game in a temporary folder, freeze it, and pack it."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from building.compile_hook import VARIABLE
from environment import PIP_INSTALL, ROOT, put_on_path

NAME = "TableFootball"
MOST_BYTES = 60_000_000
_HERE = Path(__file__).parent
_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_COMPILE_PROBE = (
    "from setuptools import Extension, setup;"
    "setup(ext_modules=[Extension('probe', ['probe.c'])], script_args=['build_ext'])"
)


def main() -> None:
    with TemporaryDirectory(prefix="tablefootball-build-") as scratch:
        work = Path(scratch)
        site = work / "site-packages"
        compiled = _wants_compiling(work / "probe")
        _install(site, compiled)
        (game,) = metadata.distributions(path=[str(site)])
        folder = work / f"{NAME}-{game.version}-{platform_name()}"
        program = _freeze(site, work, folder)
        _try_out(program, compiled)
        archive = pack(folder, ROOT / "dist")
    print(f"Wrote {archive} ({archive.stat().st_size / 1e6:.1f} MB).")


def platform_name() -> str:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return f"{_SYSTEMS.get(sys.platform, sys.platform)}-{machine}"


def can_compile(folder: Path) -> bool:
    """Whether there is a C compiler, and Python's headers for it."""
    folder.mkdir()
    (folder / "probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
    return (
        subprocess.run([sys.executable, "-c", _COMPILE_PROBE], cwd=folder, capture_output=True).returncode
        == 0
    )


def _wants_compiling(folder: Path) -> bool:
    if can_compile(folder):
        return True
    print("There is no C compiler, or Python's headers are missing: building plain, which is slower.")
    return False


def _install(site: Path, compiled: bool) -> None:
    install = [sys.executable, *PIP_INSTALL, "--no-deps", "--no-build-isolation", "--no-compile"]
    _step(
        "Compiling the hot modules" if compiled else "Copying the game",
        [*install, "--target", site, ROOT],
        {**os.environ, VARIABLE: str(int(compiled))},
    )


def _freeze(site: Path, work: Path, folder: Path) -> Path:
    """Fills the folder with all that a player gets. Returns the program in it."""
    put_on_path(site)
    frozen = work / "frozen"
    places: list[str | Path] = ["--workpath", work / "parts", "--distpath", frozen]
    _step(
        "Freezing it with PyInstaller",
        [sys.executable, "-P", "-m", "PyInstaller", "--log-level=WARN", *places, _HERE / f"{NAME}.spec"],
    )
    if sys.platform == "darwin":
        folder.mkdir()
        program = (frozen / f"{NAME}.app").rename(folder / f"{NAME}.app") / "Contents" / "MacOS" / NAME
    else:
        program = (frozen / NAME).rename(folder) / NAME
    if sys.platform == "linux":
        shutil.copytree(_HERE / "linux", folder, dirs_exist_ok=True)
        shutil.copy(ROOT / "assets" / "art" / "icon.png", folder / "tablefootball.png")
    (frozen / "licences").rename(folder / "licences")
    for name in ("LICENSE.txt", "CREDITS.txt"):
        shutil.copy(ROOT / name, folder)
    return program


def _try_out(program: Path, compiled: bool) -> None:
    """A module that was left out shows only when the program runs."""
    for game in ("rods", "push-kick", "flick"):
        short_matches = ["--game", game, "--matches", "2", "--jobs", "2", "--max-seconds", "30"]
        print(f"Trying {game}", flush=True)
        if _digests([program], short_matches) != _digests(
            [sys.executable, "-m", "tablefootball"], short_matches
        ):
            sys.exit(f"The built program plays {game} differently from the source.")
    _step("Trying a translation", [program, "rules", "--language", "de"])
    # This loads the window, sound and pad libraries. The machine itself need have none of the three.
    report = subprocess.check_output([program, "doctor", "--json"], text=True)
    if re.search("ImportError|ModuleNotFoundError", report) or json.loads(report)["compiled"] != compiled:
        sys.exit(f"The built program lacks a part of itself. Its doctor says:\n{report}")


def _digests(program: list[str | Path], flags: list[str]) -> list[str]:
    source = {**os.environ, "PYTHONPATH": str(ROOT / "src")}  # the built program ignores this
    run = subprocess.run([*program, "simulate", *flags, "--json"], env=source, stdout=subprocess.PIPE)
    if run.returncode:
        sys.exit("Simulating failed; the reason is above.")
    return [match["digest"] for match in json.loads(run.stdout)["matches"]]


def pack(folder: Path, dist: Path) -> Path:
    archive = folder.with_name(folder.name + (".tar.xz" if sys.platform == "linux" else ".zip"))
    print("Packing", flush=True)
    if sys.platform == "linux":
        with tarfile.open(archive, "w:xz") as tar:
            tar.add(folder, folder.name, filter=_without_owner)
    elif sys.platform == "darwin":  # Python's zip would lose the links that an app's signature covers
        subprocess.check_call(["ditto", "-c", "-k", "--keepParent", folder, archive])
    else:
        shutil.make_archive(str(folder), "zip", folder.parent, folder.name)
    if (size := archive.stat().st_size) >= MOST_BYTES:
        sys.exit(f"The archive came to {size / 1e6:.1f} MB; it must stay under {MOST_BYTES / 1e6:g} MB.")
    dist.mkdir(exist_ok=True)
    # The move may cross disks, so only a whole archive takes the name.
    return Path(shutil.move(archive, dist / f"{archive.name}.part")).replace(dist / archive.name)


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def _step(title: str, command: list[str | Path], variables: dict[str, str] | None = None) -> None:
    print(title, flush=True)
    if subprocess.call(command, env=variables, stdout=subprocess.DEVNULL) != 0:
        sys.exit(f"{title} failed; the reason is above.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
