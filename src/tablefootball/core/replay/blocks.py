"""The container: a signature, then compressed blocks that are only ever appended."""

import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tablefootball.core.errors import InputError
from tablefootball.core.files.printable import visible
from tablefootball.core.files.storage import FileKind
from tablefootball.core.files.text import read_limited
from tablefootball.core.ticks import TICK_RATE

VERSION = 1
HEADER, PAGE, ENDING = b"H", b"P", b"E"

MAX_HOURS = 4
MAX_TICKS = MAX_HOURS * 3600 * TICK_RATE
MAX_FILE_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 500_000_000
MAX_BLOCK_BYTES = 1_000_000  # unpacked
MAX_BLOCKS = 10_000

_MAGIC = b"TFREPLAY"
REPLAY = FileKind("a replay", _MAGIC)
SIGNATURE = _MAGIC + VERSION.to_bytes(2, "little")
_FIELDS = struct.Struct("<cIIII")  # kind, tick, packed size, unpacked size, the packed bytes' checksum
_CHECKSUM = struct.Struct("<I")  # of the fields, so that a damaged size is not taken for a cut-off file
_HEAD_SIZE = _FIELDS.size + _CHECKSUM.size
_COMPRESSION = 1  # the fastest; pages are laid out so that more effort gains little


class DamageError(ValueError):
    """What is wrong inside a replay."""


class LimitError(ValueError):
    """Which limit a replay exceeds."""


class Block(NamedTuple):
    kind: bytes
    tick: int  # the last that it covers
    size: int  # unpacked
    packed: bytes

    @classmethod
    def of(cls, kind: bytes, tick: int, content: bytes) -> "Block":
        return cls(kind, tick, len(content), zlib.compress(content, _COMPRESSION))

    def content(self) -> bytes:
        unpacker = zlib.decompressobj()
        try:
            content = unpacker.decompress(self.packed, self.size + 1)
        except zlib.error:
            raise DamageError("a block cannot be unpacked") from None
        if len(content) != self.size or not unpacker.eof:
            raise DamageError("a block is not of the size that it declares")
        return content

    def to_bytes(self) -> bytes:
        fields = _FIELDS.pack(self.kind, self.tick, len(self.packed), self.size, zlib.crc32(self.packed))
        return fields + _CHECKSUM.pack(zlib.crc32(fields)) + self.packed


class Budget:
    """Counts blocks against the limits, alike for the writer and the reader."""

    def __init__(self) -> None:
        self._blocks = self._unpacked = 0
        self._packed = len(SIGNATURE)

    def spend(self, block: Block) -> None:
        self._blocks += 1
        self._unpacked += block.size
        self._packed += _HEAD_SIZE + len(block.packed)
        for used, limit, text in (
            (block.tick, MAX_TICKS, "{hours} hours"),
            (block.size, MAX_BLOCK_BYTES, "{:,} unpacked bytes in a block"),
            (self._blocks, MAX_BLOCKS, "{:,} blocks"),
            (self._unpacked, MAX_UNPACKED_BYTES, "{:,} unpacked bytes"),
            (self._packed, MAX_FILE_BYTES, "{:,} bytes"),
        ):
            if used > limit:
                raise LimitError(f"the limit for a replay is {text.format(limit, hours=MAX_HOURS)}")


class Contents(NamedTuple):
    header: Block
    pages: Sequence[Block]
    ending: Block | None  # None if the recording was cut off

    def to_bytes(self) -> bytes:
        return SIGNATURE + b"".join(
            block.to_bytes() for block in (self.header, *self.pages, self.ending) if block
        )


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Report what is wrong with a replay as an InputError that names the file."""
    try:
        yield
    except DamageError as error:
        raise InputError(f"{visible(path)}: is damaged: {error}") from None
    except LimitError as error:
        raise InputError(f"{visible(path)}: is too large; {error}") from None


def read_contents(path: Path) -> Contents:
    """Check the container and its limits, without unpacking anything."""
    data = read_limited(path, MAX_FILE_BYTES)
    if not data.startswith(_MAGIC):
        raise InputError(
            f"{visible(path)}: is {'not a Table Football replay' if data else 'empty, so it is no replay'}"
        )
    version = int.from_bytes(data[len(_MAGIC) : len(SIGNATURE)], "little")
    if version > VERSION:
        raise InputError(
            f"{visible(path)}: has replay version {version}, but the newest known is {VERSION}; "
            "update the game"
        )
    with blaming(path):
        blocks = list(_whole_blocks(data)) if version else []
        ending = blocks.pop() if blocks and blocks[-1].kind == ENDING else None
        if len(blocks) < 2:
            raise DamageError("it ends before the match begins")
        header, *pages = blocks
        if header.kind != HEADER or any(page.kind != PAGE for page in pages):
            raise DamageError("its blocks are out of order")
        if ending and ending.tick != pages[-1].tick:
            raise DamageError("a part of the match is missing")
        return Contents(header, pages, ending)


def _whole_blocks(data: bytes) -> Iterator[Block]:
    """Stops quietly where the file was cut off: in mid-block, or in the zeros that a power cut leaves."""
    budget = Budget()
    written = len(data.rstrip(b"\0"))
    start = len(SIGNATURE)
    while (body := start + _HEAD_SIZE) <= written:
        fields = data[start : start + _FIELDS.size]
        if _CHECKSUM.pack(zlib.crc32(fields)) != data[start + _FIELDS.size : body]:
            raise DamageError(f"the checksum of the block at byte {start} is wrong")
        kind, tick, packed_size, size, checksum = _FIELDS.unpack(fields)
        end = body + packed_size
        block = Block(kind, tick, size, data[body:end])
        if zlib.crc32(block.packed) != checksum:
            if end > len(data) or (end > written and kind == PAGE):
                return
            raise DamageError(f"the checksum of the block at byte {start} is wrong")
        budget.spend(block)
        yield block
        if kind == ENDING and end < len(data):
            raise DamageError("there is more after its end")
        start = end
