"""Lays out everything round a table in play, in bands of their own, and leaves the rest to the camera."""

from collections.abc import Sequence
from typing import NamedTuple

from tablefootball.core.hud import Gauge, Hud
from tablefootball.core.teams import Team
from tablefootball.shell.ui import cards, hints, scoreboard, theme
from tablefootball.shell.ui.box import Box
from tablefootball.shell.ui.canvas import Canvas
from tablefootball.shell.ui.cards import Card
from tablefootball.shell.ui.hints import KeyHint, Use

_PADDING = 3
_BADGE_ROOM = 22


class KeyLine(NamedTuple):
    """Hints that share some rows. Those of a team carry its badge."""

    hints: Sequence[KeyHint]
    rows: int = 1
    team: Team | None = None


class Bands(NamedTuple):
    hud: Hud
    names: tuple[str, str]
    cards: Sequence[Card]
    keys: Sequence[KeyLine]
    gauges: Sequence[Gauge] = ()
    spare: float = 0.0  # height to keep for the caller, between the cards and the keys


def draw_bands(canvas: Canvas, box: Box, bands: Bands, use: Use) -> tuple[Box, Box]:
    """Gives the box for the table, and the spare one."""
    top, rest = box.cut_top(scoreboard.HEIGHT)
    scoreboard.draw_scoreboard(canvas, top, bands.hud, bands.names, bands.gauges)
    key_rows = sum(line.rows for line in bands.keys)
    bottom, table = rest.cut_bottom(cards.HEIGHT + bands.spare + key_rows * hints.ROW + 2 * _PADDING)
    canvas.rect(bottom, theme.PANEL)
    messages, bottom = bottom.inset(theme.MARGIN).narrowed(scoreboard.WIDEST).cut_top(cards.HEIGHT)
    cards.draw_cards(canvas, messages, bands.cards, use)
    spare, bottom = bottom.cut_top(bands.spare)
    _draw_keys(canvas, bottom.inset(0, _PADDING), bands.keys, use)
    return table, spare


def _draw_keys(canvas: Canvas, box: Box, lines: Sequence[KeyLine], use: Use) -> None:
    """The teams' lines start one under the other, and are centred as a block."""
    widest = max((hints.width_in_a_row(canvas, line.hints) for line in lines if line.team), default=0.0)
    for line in lines:
        place, box = box.cut_top(line.rows * hints.ROW)
        if line.team:
            badge, place = place.narrowed(_BADGE_ROOM + widest + theme.GAP).cut_left(_BADGE_ROOM)
            scoreboard.draw_badge(canvas, line.team, (badge.left + 6, badge.middle), 6)
        hints.draw_hints(canvas, line.hints, place, use, "left" if line.team else "centre")
