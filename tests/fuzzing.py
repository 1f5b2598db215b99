"""Seeded damage, for the tests of every reader."""

import copy
import math

ODD_VALUES = [
    *(0, -1, 1, 2, 7, 1000, 2**70, 0.0, 1e-12, 0.5, -0.5, 1e300, math.inf, math.nan, True),
    *("", "red", "../up", "\x1b[31m\n", "x" * 6000),
    *([], [0], [0, 0], [[0.5, 0.5]], ["a", "b", "c"], [math.nan] * 3, [1e9] * 3, [{}], {}, {"a": {"b": 1}}),
]


def damaged_bytes(content, dice):
    data = bytearray(content)
    for _ in range(dice.randint(1, 3)):
        start = dice.randrange(min(len(data), dice.choice([8, len(data)])) + 1)
        filling = dice.choice([b"", b"\0", b"\xff\xff", b"[", b'"', b"9" * 30, dice.randbytes(2)])
        data[start : start + dice.choice([0, 1, len(filling), 40])] = filling
    return bytes(data)


def damaged_data(data, dice):
    """A copy in which one value, at any depth, is dropped, scaled or replaced."""
    data = copy.deepcopy(data)
    holder, key = dice.choice(list(_places(data)))
    kind = dice.random()
    if kind < 0.15:
        del holder[key]
    elif kind < 0.4 and isinstance(holder[key], int | float):
        holder[key] *= dice.choice([-1, 0.5, 0.9, 1.1, 2, 1000])
    else:
        holder[key] = dice.choice(ODD_VALUES)
    return data


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])
