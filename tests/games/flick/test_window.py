import os
from pathlib import Path

from tablefootball.games.flick.pose import picture_of
from tests.shell.driver import game_window

SETTINGS = 'version = 1\nlevel = "pro"\nquality = "low"\nkeeper_help = false\nflick_seconds = 40\n'


def test_from_the_menu_to_a_goal_in_the_real_window(tmp_path):
    settings = Path(os.environ["XDG_CONFIG_HOME"]) / "tablefootball" / "settings.toml"
    settings.parent.mkdir(parents=True)
    settings.write_text(SETTINGS)
    red_has_flicked = False

    def play(state):
        """Space flicks the suggested figure at the ball, and Enter leaves everything else as it is."""
        nonlocal red_has_flicked
        if state.screen != "PlayScreen" or not state.prompts:
            return
        if "Loft" not in state.hints:
            window.key("Return")
            window.settle(2)
            return
        with window.holding("space"):
            window.wait_for(lambda later: later.ticks > state.ticks + 300 or later.screen != "PlayScreen")
        red_has_flicked |= (
            picture_of(window.settle().pose).figures[:11] != picture_of(state.pose).figures[:11]
        )

    with game_window(tmp_path, speed=6, screen="1024x600") as window:
        window.choose("Game", "Left")
        window.choose("Play")
        assert window.wait_for_screen("PlayScreen").game == "flick"
        scored = window.wait_for(lambda state: red_has_flicked and state.goals > 0, play, patience=180)
        assert sum(scored.score) >= 1
