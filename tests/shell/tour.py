"""Visits every screen of a game, by the keys that a player would press."""

QUICK = {"games_to_win": 1, "points_to_win": 2, "half_seconds": 60, "level": "pro"}


def tour(desk):
    """Yields a name for each stop, while it is on screen."""
    desk.frame()
    yield "menu"
    for item in ("Practice", "Rulebook", "About", "Settings"):
        desk.choose(item)
        yield item.lower()
        if item != "Settings":
            desk.tap("escape")
    desk.choose("Keys and buttons")
    desk.tap("down", "enter", "space")
    yield "bindings"
    desk.choose("Restore defaults")
    desk.tap("escape", "escape")
    desk.choose("New here? Take the lesson")
    desk.wait(1, 0.25)
    yield "lesson"
    desk.tap("f2")
    yield from _match(desk)
    yield from _replays(desk)
    desk.choose("Players", "right")
    desk.choose("Play")
    desk.wait(3, 0.25)
    yield "two-players"


def _match(desk):
    desk.choose("Play")
    desk.wait(1, 0.25)
    yield "match"
    desk.wait_for(lambda: desk.match.calls and desk.screen == "PlayScreen")
    yield "call"
    desk.tap("backspace")
    desk.wait(5, 0.25)
    yield "review"
    desk.tap("enter", "escape")
    yield "pause"
    desk.tap("escape")
    desk.wait_for(lambda: desk.screen in ("GoalReplay", "MatchResult"))
    yield "goal"
    desk.wait_for(lambda: desk.screen == "MatchResult")
    yield "result"


def _replays(desk):
    desk.choose("Keep the replay")
    desk.app.screen.write("A famous defeat")
    yield "naming"
    desk.tap("enter", "escape")
    desk.choose("Replays")
    yield "replays"
    desk.choose("A famous defeat")
    desk.choose("Watch")
    desk.tap("period")
    desk.wait(2.5, 0.25)
    yield "viewer"
    desk.tap("escape", "escape", "escape", "escape")
