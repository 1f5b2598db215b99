"""Where files live, and how they are written."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_APPLICATION = "tablefootball"
_PACKAGE = Path(__file__).resolve().parent.parent
_LOCK_PATIENCE = 3.0  # seconds; a lock is held only for one read and one write
_LOCK_RETRY = 0.002


def shipped(name: str) -> Path:
    """A file or folder that comes with the game: inside an installed package, or atop a checkout."""
    root = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent.parent
    return root / name


def config_folder() -> Path:
    return _user_folder(platformdirs.user_config_path)


def data_folder() -> Path:
    return _user_folder(platformdirs.user_data_path)


def _user_folder(find: Callable[..., Path]) -> Path:
    """For a user with no home, a folder that cannot be made, so that nothing is written in a wrong place."""
    with suppress(RuntimeError):
        if (folder := find(_APPLICATION, appauthor=False)).is_absolute():
            return folder
    return Path(os.devnull) / "no home folder"


def reason(error: Exception) -> str:
    """What went wrong, without the error's number and path."""
    return str(getattr(error, "strerror", None) or error)


def write_atomically(path: Path, content: bytes) -> None:
    """Leave either the old file or the new one, whenever the process dies. Raises OSError."""
    path = Path(os.path.realpath(path))  # replace a link's target, not the link
    path.parent.mkdir(parents=True, exist_ok=True)
    mode = _mode_to_keep(path)
    draft = path.with_name(f".{_APPLICATION}-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            draft.chmod(mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _mode_to_keep(path: Path) -> int | None:
    """A rename would replace even a read-only file or a device, so those are refused here."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "it is not a plain file", str(path))
    if not (mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only", str(path))
    return stat.S_IMODE(mode)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other copies of the game from changing this file meanwhile. A kill frees it. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(f".{path.name}.lock").open("ab") as lock:
        deadline = time.monotonic() + _LOCK_PATIENCE
        while not _take_lock(lock.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError(errno.EBUSY, "another copy of the game is using it", str(path))
            time.sleep(_LOCK_RETRY)
        yield


def _take_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
