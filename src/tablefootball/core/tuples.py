"""For the few named tuples that are made at every decision."""

from collections.abc import Callable
from typing import Any, Final

# `new_tuple(Kind, fields)` takes every field, in order, and is twice as quick as `Kind(*fields)`.
new_tuple: Final[Callable[[type[Any], tuple[Any, ...]], Any]] = tuple.__new__
