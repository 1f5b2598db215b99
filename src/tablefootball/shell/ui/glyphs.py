"""The system's font, drawn letter by letter into one greyscale sheet."""

import functools
import sys
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

SHEET_SIZE = 2048
_CROWDED = 0.8  # the share of the sheet's height past which it is started afresh

# Regular and bold files, in order of preference. Pillow looks for them in the system's font folders.
_FAMILIES = {
    "win32": [("segoeui.ttf", "segoeuib.ttf"), ("arial.ttf", "arialbd.ttf")],
    "darwin": [("Arial.ttf", "Arial Bold.ttf")],
}
_FREE_FAMILIES = [
    ("DejaVuSansCondensed.ttf", "DejaVuSansCondensed-Bold.ttf"),
    ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
    ("NotoSans-Regular.ttf", "NotoSans-Bold.ttf"),
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
]


class Glyph(NamedTuple):
    """In pixels: where it lies on the sheet, its size, and its offset from the pen on the baseline."""

    u: int
    v: int
    width: int
    height: int
    left: int
    top: int


@functools.cache
def _system_fonts() -> list[ImageFont.FreeTypeFont]:
    """Regular, then bold. A machine with no font gets the plain one that Pillow has built in."""
    for files in _FAMILIES.get(sys.platform, _FREE_FAMILIES):
        try:
            return [ImageFont.truetype(file, layout_engine=ImageFont.Layout.BASIC) for file in files]
        except OSError:
            continue
    built_in = ImageFont.load_default(size=10)
    assert isinstance(built_in, ImageFont.FreeTypeFont)
    return [built_in, built_in]


class Sheet:
    """The picture that holds every glyph in use, filled shelf by shelf."""

    def __init__(self) -> None:
        self._image = Image.new("L", (SHEET_SIZE, SHEET_SIZE))
        self._x = self._shelf_top = self._shelf_bottom = 0
        self._changed_from: int | None = None

    @property
    def crowded(self) -> bool:
        return self._shelf_bottom > _CROWDED * SHEET_SIZE

    def add(self, font: ImageFont.FreeTypeFont, letter: str) -> Glyph:
        left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls"))
        width, height = right - left, bottom - top
        if self._x + width > SHEET_SIZE:
            self._x, self._shelf_top = 0, self._shelf_bottom
        u, v = self._x, self._shelf_top
        if v + height >= SHEET_SIZE:
            return Glyph(0, 0, 0, 0, 0, 0)
        ImageDraw.Draw(self._image).text((u - left, v - top), letter, fill=255, font=font, anchor="ls")
        self._x += width + 1
        self._shelf_bottom = max(self._shelf_bottom, v + height + 1)
        if self._changed_from is None:
            self._changed_from = v
        return Glyph(u, v, width, height, left, top)

    def take_changes(self) -> tuple[int, bytes] | None:
        """The first row that has changed since the last time, and the pixels from there on."""
        first, self._changed_from = self._changed_from, None
        if first is None:
            return None
        return first, self._image.crop((0, first, SHEET_SIZE, self._shelf_bottom)).tobytes()


class Face:
    """The font at one size and weight."""

    def __init__(self, sheet: Sheet, pixels: int, bold: bool) -> None:
        self._sheet = sheet
        self._font = _system_fonts()[bold].font_variant(size=pixels)
        self._glyphs: dict[str, Glyph] = {}
        self._advances: dict[str, float] = {}
        self.capital_height = -int(self._font.getbbox("H", anchor="ls")[1])

    def glyph(self, letter: str) -> Glyph:
        if letter not in self._glyphs:
            self._glyphs[letter] = self._sheet.add(self._font, letter)
        return self._glyphs[letter]

    def advance(self, letter: str) -> float:
        if letter not in self._advances:
            self._advances[letter] = self._font.getlength(letter)
        return self._advances[letter]
