"""Opens a replay. Its pages stay packed, and are unpacked as they are shown."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from pathlib import Path

from tablefootball.core.errors import InputError
from tablefootball.core.files.printable import visible
from tablefootball.core.game import AnyGame
from tablefootball.core.match.rules import Call
from tablefootball.core.match.session import STEPS_PER_UNIT, checked_setup
from tablefootball.core.match.setup import Setup
from tablefootball.core.replay.blocks import Contents, DamageError, LimitError, blaming, read_contents
from tablefootball.core.replay.clip import Blend, Clip
from tablefootball.core.replay.notes import Ending, Header, Notes
from tablefootball.core.replay.page import Page, outline, sounds_in
from tablefootball.core.shown.hud import Hud
from tablefootball.core.shown.pose import Pose
from tablefootball.core.shown.sounds import Sound
from tablefootball.core.ticks import TICK_RATE

MAX_NOTES_BYTES = 16_000_000  # unlike the poses, all calls and captions are held unpacked


def open_replay(path: Path, load_game: Callable[[str], AnyGame]) -> "Replay":
    """The whole file is checked here, so that nothing fails while it is shown."""
    contents = read_contents(path)
    with blaming(path):
        header = Header.from_bytes(contents.header.content())
        try:
            game = load_game(header.setup.game)
        except InputError as error:
            raise InputError(f"{visible(path)}: {error}") from None
        return Replay(path, game, header, contents)


class Replay:
    """Times are in seconds of match time."""

    start = 0.0

    def __init__(self, path: Path, game: AnyGame, header: Header, contents: Contents) -> None:
        self.path = path
        self.game = game
        self.header, self.contents = header, contents
        self.setup = self.checked(header.setup)
        self.ending = Ending.from_bytes(contents.ending.content()) if contents.ending else None
        self.cut_off = self.ending is None
        self.end = contents.pages[-1].tick / TICK_RATE
        self.calls: list[Call] = []
        self._huds: list[tuple[int, Hud]] = []
        self._blocks = contents.pages
        self._shown: tuple[int, Page, Clip] | None = None
        self._read_pages()

    def checked(self, setup: Setup) -> Setup:
        try:
            return checked_setup(self.game, setup)
        except ValueError as error:
            raise DamageError(str(error)) from None

    def pages(self) -> Iterator[Page]:
        return (Page.from_bytes(block.content()) for block in self._blocks)

    def pose_at(self, seconds: float, blend: Blend) -> Pose:
        _, clip = self._open_page(self._page_at(seconds))
        return clip.pose_at(seconds, blend)

    def hud_at(self, seconds: float) -> Hud:
        known = bisect_right(self._huds, round(seconds * TICK_RATE), key=lambda change: change[0])
        return self._huds[known - 1][1] if known else Hud()

    def sounds_between(self, start: float, end: float) -> list[Sound]:
        """Those after `start`, up to and including `end`."""
        sounds = []
        for number in range(self._page_at(start), self._page_at(end, bisect_right) + 1):
            page, _ = self._open_page(number)
            times = page.sounds[:, 0] / TICK_RATE
            sounds += sounds_in(page.sounds[(start < times) & (times <= end)])
        return sounds

    def _page_at(self, seconds: float, bisect: Callable[..., int] = bisect_left) -> int:
        number = bisect(self._blocks, seconds * TICK_RATE, key=lambda block: block.tick)
        return min(number, len(self._blocks) - 1)

    def _open_page(self, number: int) -> tuple[Page, Clip]:
        if self._shown is None or self._shown[0] != number:
            page = Page.from_bytes(self._blocks[number].content())
            poses = [tuple(pose) for pose in (page.poses[:, 1:] / STEPS_PER_UNIT).tolist()]
            self._shown = (number, page, Clip(page.poses[:, 0].tolist(), poses))
        return self._shown[1:]

    def _read_pages(self) -> None:
        pose_size = len(self.game.new_match(self.setup).pose())
        reached = notes_size = 0
        for block in self._blocks:
            page = outline(block.content())
            if page.ticks != (reached, block.tick):
                raise DamageError("a part of the match is missing")
            if page.pose_size != pose_size:
                raise DamageError(f"its poses are not those of {self.game.name}")
            reached = block.tick
            notes_size += len(page.notes)
            if notes_size > MAX_NOTES_BYTES:
                raise LimitError(f"the limit for a replay's calls and captions is {MAX_NOTES_BYTES:,} bytes")
            notes = Notes.from_bytes(page.notes)
            self.calls += notes.calls
            self._huds += notes.huds
