"""Where files live, and how they are written."""

import os
import secrets
from pathlib import Path

import platformdirs

_APPLICATION = "tablefootball"
_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(name: str) -> Path:
    """A file or folder that comes with the game: inside an installed package, or atop a checkout."""
    root = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent.parent
    return root / name


def config_folder() -> Path:
    return platformdirs.user_config_path(_APPLICATION, appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path(_APPLICATION, appauthor=False)


def write_atomically(path: Path, content: bytes) -> None:
    """Leave either the old file or the new one, whenever the process dies. Raises OSError."""
    path = path.resolve()  # replace a link's target, not the link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
