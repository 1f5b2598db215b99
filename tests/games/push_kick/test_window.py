import os
from pathlib import Path

from tablefootball.games.push_kick.pose import unflatten
from tests.shell.driver import game_window


def test_from_the_menu_to_a_goal_in_the_real_window(tmp_path):
    settings = Path(os.environ["XDG_CONFIG_HOME"]) / "tablefootball" / "settings.toml"
    settings.parent.mkdir(parents=True)
    settings.write_text('version = 1\nlevel = "pro"\nquality = "low"\n')
    red_has_kicked = False

    def kicked_and_scored(state):
        nonlocal red_has_kicked
        picture = unflatten(state.pose)
        red_has_kicked |= picture.turn.team == "red" and picture.kicker.swing > 0
        return red_has_kicked and state.goals > 0

    def play(state):
        """Space locks the wall when defending, and kicks when attacking."""
        if state.screen == "PlayScreen" and state.prompts:
            with window.holding("space"):
                window.settle(2)

    with game_window(tmp_path, speed=4, screen="1024x600") as window:
        window.choose("Game", "Right")
        window.choose("Play")
        assert window.wait_for_screen("PlayScreen").game == "push-kick"
        assert sum(window.wait_for(kicked_and_scored, play, patience=120).score) >= 1
