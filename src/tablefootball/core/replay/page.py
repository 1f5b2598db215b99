"""A page: a few seconds of a match, as tables of whole numbers laid out to compress well."""

import struct
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from tablefootball.core.match.session import STEPS_PER_UNIT
from tablefootball.core.replay.blocks import DamageError
from tablefootball.core.shown.pose import Pose
from tablefootball.core.shown.sounds import Sound, SoundKind

Rows = NDArray[np.int64]  # the first column is the tick; the others are in steps of 1 / STEPS_PER_UNIT
_Planes = NDArray[np.uint8]  # a table as it is stored: by byte, column and row

_TABLES = 4
_SOUND_KINDS: tuple[SoundKind, ...] = get_args(SoundKind)
_SOUND_COLUMNS = 5
_SHAPE = struct.Struct("<HHB")  # rows, columns, bytes to a number
_WIDEST = 8


class Page(NamedTuple):
    """A few seconds of a replay."""

    poses: Rows  # the first repeats the last of the page before, so any moment needs one page only
    red: Rows  # commands
    blue: Rows
    sounds: Rows
    notes: bytes  # JSON

    def to_bytes(self) -> bytes:
        return b"".join(map(_encode, (self.poses, self.red, self.blue, self.sounds))) + self.notes

    @classmethod
    def from_bytes(cls, content: bytes) -> "Page":
        """Only `outline` checks its ticks."""
        tables, notes = _split(content)
        poses, red, blue, sounds = map(_decode, tables)
        return cls(poses, red, blue, sounds, notes)


class Outline(NamedTuple):
    ticks: tuple[int, int]  # a page's first and last
    pose_size: int
    notes: bytes


def outline(content: bytes) -> Outline:
    """Checks a page. Any numbers will do but for the ticks, so only those are decoded."""
    (poses, red, blue, sounds), notes = _split(content)
    ticks = _ticks(poses)
    if not ticks or ticks != sorted(set(ticks)):
        raise DamageError("a page's poses are out of order")
    others = _ticks(red) + _ticks(blue) + _ticks(sounds)
    if others and not ticks[0] <= min(others) <= max(others) <= ticks[-1]:
        raise DamageError("a page holds a moment that belongs to another")
    if sounds.size and sounds.shape[1] != _SOUND_COLUMNS:
        raise DamageError("a page's sounds are of the wrong shape")
    return Outline((ticks[0], ticks[-1]), poses.shape[1] - 1, notes)


def rows_of(numbers: Sequence[Sequence[int]]) -> Rows:
    return np.array(numbers, np.int64) if numbers else np.zeros((0, 1), np.int64)


def packed(pose: Pose) -> bytes:
    """Bytes are much cheaper than a tuple to keep, and to hand to numpy."""
    return _doubles(len(pose)).pack(*pose)


@cache
def _doubles(count: int) -> struct.Struct:
    return struct.Struct(f"{count}d")


def pose_rows(ticks: Sequence[int], poses: Sequence[bytes]) -> Rows:
    numbers = np.frombuffer(bytearray().join(poses)).reshape(len(ticks), -1)
    numbers *= STEPS_PER_UNIT
    rows = np.empty((len(ticks), 1 + numbers.shape[1]), np.int64)
    rows[:, 0] = ticks
    rows[:, 1:] = np.rint(numbers, out=numbers)
    return rows


def sound_row(tick: int, sound: Sound) -> list[int]:
    steps = (round(number * STEPS_PER_UNIT) for number in (sound.strength, *sound.position))
    return [tick, _SOUND_KINDS.index(sound.kind), *steps]


def sounds_in(rows: Rows) -> list[Sound]:
    """A kind that only a later release knows is left out."""
    return [
        Sound(
            _SOUND_KINDS[kind],
            min(1.0, abs(strength) / STEPS_PER_UNIT),
            (x / STEPS_PER_UNIT, y / STEPS_PER_UNIT),
        )
        for _, kind, strength, x, y in rows.tolist()
        if 0 <= kind < len(_SOUND_KINDS)
    ]


def _encode(rows: Rows) -> bytes:
    """Changes from row to row are small, so all but their lowest bytes become long runs of zeros."""
    changes = rows.astype("<i8")
    changes[1:] -= rows[:-1]
    signs = changes >> 63
    changes <<= 1
    changes ^= signs  # 0, -1, 1, -2 become 0, 1, 2, 3
    unsigned = changes.view("<u8")
    width = max(1, (int(unsigned.max(initial=0)).bit_length() + 7) // 8)
    planes = unsigned[..., None].view(np.uint8)[..., :width].T
    return _SHAPE.pack(*rows.shape, width) + planes.tobytes()


def _split(content: bytes) -> tuple[list[_Planes], bytes]:
    """The four tables, and the notes."""
    tables, end = [], 0
    for _ in range(_TABLES):
        if (start := end + _SHAPE.size) > len(content):
            raise DamageError("a page is too short")
        rows, columns, width = _SHAPE.unpack_from(content, end)
        end = start + rows * columns * width
        if columns == 0 or not 1 <= width <= _WIDEST or end > len(content):
            raise DamageError("a page's table does not fit its shape")
        tables.append(np.ndarray((width, columns, rows), np.uint8, content, start))
    return tables, content[end:]


def _decode(planes: _Planes) -> Rows:
    widened = np.zeros((*planes.shape[1:], _WIDEST), np.uint8)
    for byte, plane in enumerate(planes):
        widened[..., byte] = plane
    unsigned = widened.view("<u8")[..., 0]
    changes: Rows = (unsigned >> 1).view(np.int64) ^ -(unsigned & 1).view(np.int64)
    return changes.cumsum(axis=1).T


def _ticks(planes: _Planes) -> list[int]:
    return _decode(planes[:, :1])[:, 0].tolist() if planes.size else []
