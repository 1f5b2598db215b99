"""Looks for an audio device, without noise on the terminal or litter on the disk."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tablefootball.core.storage import config_folder

_STANDARD_ERROR = 2


def has_audio_device() -> bool:
    if sys.platform == "linux" and not _may_have_own_pulse_server():
        # PulseAudio's library would make two folders, only to look for a server in them.
        os.environ.setdefault("PULSE_RUNTIME_PATH", f"{os.devnull}/pulse")
    with _hushed():
        import pyglet.media  # the import opens the driver

    driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
    return driver is not None and type(driver).__name__ != "SilentDriver"


def _may_have_own_pulse_server() -> bool:
    """A user's server is found through a desktop session's runtime folder, or its own config folder."""
    with suppress(OSError):
        return bool(os.environ.get("XDG_RUNTIME_DIR")) or config_folder().with_name("pulse").is_dir()
    return False


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA writes a page of complaints straight to standard error."""
    with ExitStack() as after:
        with suppress(OSError):  # there may be no standard error
            saved = os.dup(_STANDARD_ERROR)
            after.callback(os.close, saved)
            after.callback(os.dup2, saved, _STANDARD_ERROR)
            os.dup2(after.enter_context(Path(os.devnull).open("wb")).fileno(), _STANDARD_ERROR)
        yield
