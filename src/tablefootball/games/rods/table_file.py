"""Table files: finding, reading and checking them. docs/tables.md describes the format."""

import math
from collections.abc import Mapping
from dataclasses import fields
from itertools import pairwise
from pathlib import Path
from typing import Any

from tablefootball.core.document import Section, plain, read_toml
from tablefootball.core.errors import InputError
from tablefootball.core.options import Setup
from tablefootball.core.storage import data_folder, shipped
from tablefootball.games.rods.table import ROD_OF, ROLES, Leg, RodBuild, Row, Surface, Table, Toe

VERSION = 1
DEFAULT_TABLE = "reference"

_LEAST_CLEARANCE = 0.0005
_SLACK = 1e-9  # a value on a computed limit is allowed, whichever way that limit was rounded


def known_tables() -> dict[str, Path]:
    """Table files by name: the built-in ones, then those in the user's data folder."""
    found: dict[str, Path] = {}
    for folder in (shipped("assets/tables"), data_folder() / "tables", data_folder()):
        try:
            paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".toml")
        except OSError:
            continue
        for path in paths:
            found.setdefault(path.stem.lower(), path)
    return found


def find_table(name_or_path: str, folder: Path = Path()) -> Path:
    """A relative path counts from `folder`."""
    known = known_tables()
    if path := known.get(name_or_path.strip().lower()):
        return path
    if Path(name_or_path).suffix or Path(name_or_path).name != name_or_path:
        return folder / name_or_path
    if name_or_path.isprintable() and len(name_or_path) < 200 and (folder / name_or_path).is_file():
        return folder / name_or_path
    raise InputError(f"there is no table {plain(name_or_path)!r}; give a file, or one of: {', '.join(known)}")


def load_table(name_or_path: str = DEFAULT_TABLE, folder: Path = Path()) -> Table:
    path = find_table(name_or_path, folder)
    return table_from_data(read_toml(path), str(path))


def table_of(setup: Setup) -> Table:
    return table_from_data(
        Section(setup.equipment, "the match").value("table", "its table"), "the match's table"
    )


def table_content(table: Table) -> dict[str, Any]:
    """What a file for this table would hold, with nothing left to a default."""
    content: dict[str, Any] = {"version": VERSION}
    for field in fields(table):
        value = getattr(table, field.name)
        if field.name == "rows":
            content |= {role: row._asdict() for role, row in zip(ROLES, table.rows, strict=True)}
        elif value is not None:
            key = "rod" if field.name == "build" else field.name
            content[key] = value._asdict() if hasattr(value, "_asdict") else value
    return content


def table_from_data(data: Mapping[str, Any], source: str) -> Table:
    document = Section(data, source)
    document.check_version(VERSION)
    return read_table(document)


def read_table(document: Section) -> Table:
    length = document.number("length", 0.6, 2.5, "m")
    width = document.number("width", 0.35, 1.2, "m")
    ball = document.number("ball_diameter", 0.025, 0.045, "m")
    goal_height = document.number("goal_height", 1.2 * ball, 0.2, "m")
    rod, leg_section = document.section("rod"), document.section("leg")
    leg_radius = leg_section.number("radius", 0.004, 0.012, "m")
    rod_radius = rod.number("radius", 0.003, 0.012, "m")
    # A ball must pass under a bare rod and under a raised figure.
    height = rod.number("height", ball + max(rod_radius, leg_radius) + _LEAST_CLEARANCE, 0.12, "m")
    toe = _read_toe(document.section("toe"), height, ball) if "toe" in document else None
    lowest = height - leg_radius - _LEAST_CLEARANCE + _SLACK
    below = leg_section.number(
        "below", 0.0 if toe else height - 0.55 * ball, toe.below if toe else lowest, "m"
    )
    leg = Leg(leg_radius, below, leg_section.number("above", 0.0, below, "m"))
    half_foot = max(leg_radius, toe.length / 2 + toe.radius if toe else 0.0)
    build = _read_build(rod, height, rod_radius, half_foot, ball)
    rows = [document.section(role) for role in ROLES]
    table = Table(
        name=plain(document.text("name", Path(document.source).stem[:60], longest=200)),
        length=length,
        width=width,
        wall_height=document.number("wall_height", goal_height, 0.25, "m"),
        goal_width=_read_goal_width(document, ball, width),
        goal_height=goal_height,
        goal_depth=document.number("goal_depth", 1.2 * ball, 0.2, "m", default=2 * ball),
        ball_diameter=ball,
        ball_mass=document.number("ball_mass", 0.005, 0.06, "kg"),
        rolling_resistance=document.number("rolling_resistance", 0.003, 0.06),
        spin_decay=document.number("spin_decay", 5, 200, "rad/s^2"),
        field=_read_surface(document.section("field")),
        wall=_read_surface(document.section("wall")),
        figure=_read_surface(document.section("figure")),
        build=build,
        leg=leg,
        toe=toe,
        rows=tuple(
            _read_row(section, role, length, width, build.wall_gap, ball + 2 * half_foot)
            for role, section in enumerate(rows)
        ),
    )
    _check_spacing(table, document, rows)
    document.finish()
    return table


def _read_goal_width(document: Section, ball: float, width: float) -> float:
    found = document.value("goal_width", "the goal's width in metres")
    if isinstance(found, float) and 0 < found <= ball:
        allowed = f"from {1.5 * ball:.6g} to {width - 2 * ball:.6g} m"
        document.refuse("goal_width", f"is {found}, no wider than ball_diameter; it must be {allowed}")
    return document.number("goal_width", 1.5 * ball, width - 2 * ball, "m")


def _read_surface(section: Section) -> Surface:
    return Surface(section.number("restitution", 0.0, 0.9), section.number("friction", 0.05, 1.0))


def _read_toe(section: Section, height: float, ball: float) -> Toe:
    radius = section.number("radius", 0.004, min(0.012, height - ball), "m")
    # The toe must clear the field, and be low enough to strike the ball rather than tread on it.
    below = section.number("below", height - 0.65 * ball, height - radius - _LEAST_CLEARANCE + _SLACK, "m")
    return Toe(radius, section.number("length", 0.0, 0.02, "m"), below)


def _read_build(section: Section, height: float, radius: float, half_foot: float, ball: float) -> RodBuild:
    return RodBuild(
        height=height,
        radius=radius,
        # Any further from the wall, and no figure could get behind a ball that lies against it.
        wall_gap=section.number("wall_gap", half_foot - _SLACK, ball / 2 + half_foot / 2, "m"),
        mass=section.number("mass", 0.3, 5, "kg"),
        inertia=section.number("inertia", 0.0002, 0.005, "kg m^2"),
        slide_speed=section.number("slide_speed", 1, 6, "m/s"),
        slide_acceleration=section.number("slide_acceleration", 20, 150, "m/s^2"),
        turn_rate=section.number("turn_rate", 20, 160, "rad/s"),
        turn_acceleration=section.number("turn_acceleration", 800, 12000, "rad/s^2"),
    )


def _read_row(section: Section, role: int, length: float, width: float, wall_gap: float, lane: float) -> Row:
    """`lane` is the least pitch at which a ball fits between two figures."""
    span = width - 2 * wall_gap
    figures = section.integer("figures", 1 if role == 0 else 2, min(7, math.floor(width / (1.5 * lane))))
    # The travel must leave no strip between two figures that neither can reach.
    widest = width if figures == 1 else (span + 2 * wall_gap) / figures
    pitch = section.number("pitch", 1.2 * lane, widest + _SLACK, "m", default=width / figures)
    evenly = (ROD_OF["red"][role] + 0.5) * length / 8
    return Row(figures, pitch, section.number("from_goal", 0.0, length, "m", default=evenly))


def _check_spacing(table: Table, document: Section, rows: list[Section]) -> None:
    """Rods stand in their order, no two reach the same ball, and the keeper clears the end wall."""
    least = max(2 * table.reach, table.sweep + table.build.radius)
    keeper_room = min(table.sweep, table.reach + table.ball_radius)
    if not any("from_goal" in row for row in rows):
        shortest = max(8 * least, 16 * keeper_room)
        if table.length < shortest:
            problem = f"is {table.length:g}, so the rods overlap; it must be from {shortest:.4g} to 2.5 m"
            document.refuse("length", problem)
    if table.rows[0].from_goal < keeper_room:
        rows[0].refuse(
            "from_goal", f"puts the keeper in the end wall; it must be {keeper_room:.4g} m or more"
        )
    for left, right in pairwise(table.rods):
        if right.x - left.x < least:
            blamed = right if "from_goal" in rows[right.role] else left
            problem = f"makes {left.name} and {right.name} overlap; they must be {least:.4g} m or more apart"
            rows[blamed.role].refuse("from_goal", problem + ", in that order")
