"""The menu over a paused match."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablefootball.shell.app import App
from tablefootball.shell.screens.page import Page
from tablefootball.shell.screens.reading import rulebook_item
from tablefootball.shell.screens.settings import settings_item
from tablefootball.shell.ui.menu import Item

if TYPE_CHECKING:
    from tablefootball.shell.screens.play import PlayScreen


class PausePage(Page):
    title = "Paused"
    back_label = "Resume"

    def __init__(self, app: App, play: PlayScreen) -> None:
        super().__init__(app)
        self._play = play
        hud = play.run.match.hud(())
        self.subtitle = f"Red {hud.score[0]} : {hud.score[1]} Blue" if hud.score else hud.caption

    def items(self) -> list[Item]:
        app, play, fixture = self.app, self._play, self._play.fixture
        game = fixture.game
        items = [Item("Resume", self.back, help="Play goes on from exactly where it stood.")]
        if last := play.commentary.last:
            items.append(
                Item("Review the last call", play.review, help=f"{last.call.rule.name}: {last.call.fact}")
            )
        if fixture.kind == "lesson":
            items.append(Item("Skip the lesson", play.skip_lesson))
        if fixture.kind == "drill":
            other = fixture._replace(demonstration=not fixture.demonstration)
            items.append(
                Item("Show me" if other.demonstration else "Your turn", lambda: play.replace_with(other))
            )
        return [
            *items,
            *(self.option_item(option) for option in game.options() if option.live),
            rulebook_item(app, game),
            settings_item(app, game),
            Item("Start again", lambda: play.replace_with(fixture.again()), help="From the beginning."),
            Item(
                "Leave", lambda: app.close(play), help="Back to the menu. An unfinished match is not counted."
            ),
            Item("Quit", app.quit, help="Close the game. An unfinished match is not counted."),
        ]
