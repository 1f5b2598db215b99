"""For the games' tests in the real window."""

import os
from pathlib import Path


def save_settings(*lines):
    path = Path(os.environ["XDG_CONFIG_HOME"]) / "tablefootball" / "settings.toml"
    path.parent.mkdir(parents=True)
    path.write_text("\n".join(("version = 1", 'quality = "low"', *lines)))


def hold_for(window, key, ticks):
    """By match time, so that a slow machine holds it as long."""
    start = window.state.ticks
    with window.holding(key):
        window.wait_for(lambda later: later.screen != "PlayScreen" or later.ticks > start + ticks)
