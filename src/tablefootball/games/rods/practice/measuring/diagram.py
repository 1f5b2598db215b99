"""A try from above: the ball's way, the goal, and each figure where it stood as the ball came."""

from collections.abc import Iterator

from tablefootball.core.maths import Vec2, Vec3
from tablefootball.core.practice.debrief import Diagram
from tablefootball.core.shown.markers import Marker
from tablefootball.games.rods.practice.record import TryRecord
from tablefootball.games.rods.strokes.footwork import footwork, half_mouth
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_MARGIN = 0.045  # metres
_HALF_DEPTH = 0.008  # of a figure, as it is drawn
_NET = 0.025


def diagram(table: Table, record: TryRecord, rod: RodLayout, goal: int) -> Diagram:
    """`goal` is 1 to take in the goal that red attacks, -1 for its own, and 0 for neither."""
    path, strike = list(record.path), record.strikes.get(rod.index)
    if strike:
        path.insert(0, (path[0][0], strike.from_y))
    line, post = goal * table.length / 2, table.goal_width / 2
    xs, ys = zip(*path, (rod.x, path[0][1]), *([(line, -post), (line, post)] if goal else []), strict=True)
    middle, half = (min(ys) + max(ys)) / 2, max((max(ys) - min(ys)) / 2, post) + _MARGIN
    low, high = (min(xs) - _MARGIN, middle - half), (max(xs) + _MARGIN, middle + half)
    marks = [*_walls(table, low, high), *_figures(table, record, low, high)]
    if goal:
        back, third = line + goal * _NET, half_mouth(table) / 3
        frame = (line, low[1]), (line, -post), (back, -post), (back, post), (line, post), (line, high[1])
        marks.append(Marker("line", _flat(*frame)))
        marks += (Marker("line", _flat((line, y), (back, y)), "faint") for y in (-third, third))
    marks.append(Marker("line", _flat(*path), "warning"))
    marks.append(Marker("ring", _flat(path[0]), "faint", table.ball_radius))
    marks.append(Marker("ring", _flat(path[-1]), "warning", table.ball_radius))
    return Diagram(low, high, tuple(marks))


def _flat(*points: Vec2) -> tuple[Vec3, ...]:
    return tuple((x, y, 0.0) for x, y in points)


def _walls(table: Table, low: Vec2, high: Vec2) -> Iterator[Marker]:
    start, end = max(low[0], -table.length / 2), min(high[0], table.length / 2)
    for y in (-table.width / 2, table.width / 2):
        if low[1] < y < high[1]:
            yield Marker("line", _flat((start, y), (end, y)))


def _figures(table: Table, record: TryRecord, low: Vec2, high: Vec2) -> Iterator[Marker]:
    """Theirs are solid and red's are outlines. Those with their feet up are left out."""
    half = table.figure_width / 2
    for rod in table.rods:
        state = record.stance(rod)
        is_aside = footwork(table).are_up(state.angle) and rod.index not in record.strikes
        if is_aside or not low[0] + _HALF_DEPTH < rod.x < high[0] - _HALF_DEPTH:
            continue
        yield Marker(
            "line",
            _flat((rod.x, max(low[1], -table.width / 2)), (rod.x, min(high[1], table.width / 2))),
            "faint",
        )
        back, front = rod.x - _HALF_DEPTH, rod.x + _HALF_DEPTH
        for y in (state.slide + offset for offset in rod.offsets):
            if low[1] + half < y < high[1] - half:
                box = _flat((back, y - half), (front, y - half), (front, y + half), (back, y + half))
                yield (
                    Marker("area", box, "blue")
                    if rod.team == "blue"
                    else Marker("line", (*box, box[0]), "red")
                )
