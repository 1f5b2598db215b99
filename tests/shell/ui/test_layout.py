from itertools import combinations

import pytest

from tablefootball.games import TITLES
from tablefootball.shell.ui import text, theme
from tablefootball.shell.ui.box import Box
from tablefootball.shell.ui.canvas import QUAD, Canvas
from tests.shell.desk import Desk, ReadableCanvas
from tests.shell.tour import QUICK, tour

SIZES = [(800, 600), (1280, 720), (3440, 1440), (3840, 2160), (900, 1400)]


def overlap(one, other):
    across = min(one.right, other.right) - max(one.left, other.left)
    return across > 0.5 and min(one.bottom, other.bottom) - max(one.top, other.top) > 0.5


def faults_of(desk):
    canvas, picture = desk.app.canvas, desk.picture
    lines = list(canvas.lines)
    if picture:
        sight = next(screen for screen in reversed(desk.app.screens) if screen.has_table).sight()
        on_table = {marker.text for marker in sight.markers}
        lines = [line for line in lines if line[0] not in on_table]
    for words, box in lines:
        if words.endswith(text.ELLIPSIS) and len(words) > 1:
            yield f"{words!r} is cut short"
        if not (canvas.box.holds((box.left, box.top)) and canvas.box.holds((box.right, box.bottom))):
            yield f"{words!r} leaves the window"
    for (words, box), (other_words, other) in combinations(lines, 2):
        if overlap(box, other):
            yield f"{words!r} overlaps {other_words!r}"
    if picture and not sight.follow:
        xs, ys = zip(
            *(canvas.from_pixels(picture.camera.project(p)) for p in picture.view.framed), strict=True
        )
        table = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        yield from (f"{words!r} covers the table" for words, box in lines if overlap(box, table))
        if not (canvas.box.holds((table.left, table.top)) and canvas.box.holds((table.right, table.bottom))):
            yield "the table leaves the window"


@pytest.mark.parametrize("game", TITLES)
def test_on_every_screen_at_every_size_nothing_overlaps_or_is_cut_off(game):
    desk = Desk(game=game, **QUICK)
    canvases = {size: ReadableCanvas() for size in SIZES}
    faults = []
    for stop in tour(desk):
        for desk.size, desk.app.canvas in canvases.items():
            desk.frame(0)
            faults += [f"{stop} at {desk.size}: {fault}" for fault in faults_of(desk)]
    assert faults == []
    assert desk.logged == []


@pytest.fixture
def canvas():
    canvas = ReadableCanvas()
    canvas.begin((1280, 720))
    return canvas


@pytest.mark.parametrize("words", ["word " * 500, "x" * 5000, "/a/long/path" * 30 + " and more"])
def test_any_text_stays_in_its_box(canvas, words):
    box = Box(100, 100, 300, 60)
    text.line(canvas, words, box, theme.BODY)
    text.paragraph(canvas, words, box, theme.BODY)
    assert all(box.holds((line.left, line.top)) for _, line in canvas.lines)
    assert all(line.right <= box.right + 0.01 and line.bottom <= box.bottom for _, line in canvas.lines)


def test_markup_and_control_characters_are_only_letters():
    canvas = Canvas()
    canvas.text("<b>{x}</b>\x00\x1b\n\u202e", 0, 10, theme.BODY)
    assert len(b"".join(canvas.quads)) == len("<b>{x}</b>") * QUAD.size
