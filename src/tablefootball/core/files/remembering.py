"""Spares checking the same stored data again and again."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

Read = TypeVar("Read")

_KEPT = 8


def remembering(read: Callable[[Any], Read]) -> Callable[[Any], Read]:
    """For a reader of JSON data. Equal data gives the very same object, so nobody may change that."""
    read_text = lru_cache(_KEPT)(lambda text: read(json.loads(text)))
    return lambda data: read_text(json.dumps(data))
