"""For whoever types in a table: what was guessed for them, and how their table will play."""

from collections.abc import Iterator, Mapping
from typing import Any

from tablefootball.core.files.section import Section
from tablefootball.games.rods.table.layout import ATTACK, KEEPER, ROLES, Table


def guesses(table: Table, data: Mapping[str, Any]) -> dict[str, float]:
    """The measurements that the file's content leaves out, by dotted key, and what was taken for each."""
    document = Section(data, table.name)
    found = {} if "goal_depth" in document else {"goal_depth": table.goal_depth}
    for role, name in enumerate(ROLES):
        row, section = table.rows[role], document.section(name)
        optional = {"pitch": row.pitch, "travel": table.rod("red", role).travel, "from_goal": row.from_goal}
        if row.figures == 1:
            del optional["pitch"]
        found |= {f"{name}.{key}": value for key, value in optional.items() if key not in section}
    return found


def remarks(table: Table) -> Iterator[str]:
    """Each is a sentence or two about something that a player would notice."""
    keeper, attack = table.rod("red", KEEPER), table.rod("red", ATTACK)
    mouth = table.goal_width / 2 - table.ball_radius  # the furthest y at which a ball goes in clean
    beside = table.lane / 2  # from a figure's centre to that of a ball at its side
    if keeper.figures == 1 and keeper.travel > 2 * table.goal_width and table.rows[KEEPER].travel is None:
        yield "The lone keeper slides from wall to wall. If yours stops sooner, give keeper.travel."
    if keeper.outermost + beside < mouth:
        yield "The keeper cannot get to a shot just inside a post."

    beyond = [
        rod
        for rod in sorted(table.rods, key=lambda rod: rod.role)
        if rod.team == "red"
        and not table.coverage.touches(rod, rod.x, table.flat_limit(rod.x), table.ball_radius)
    ]
    if keeper in beyond:
        advice = "" if table.corner_ramp else " If your table has ramps there, add [corner_ramp]."
        yield f"A ball can stop beside the keeper, out of reach, and is then dead.{advice}"
    if names := ", ".join(ROLES[rod.role] for rod in beyond if rod is not keeper):
        advice = "" if table.side_strip else " If your table has strips there, add [side_strip]."
        yield f"A ball at a side wall is out of reach of these rods: {names}.{advice}"

    if table.toe and table.has_low_foot:
        yield "The toe passes below the ball's centre, so a hard shot from well ahead of the rod takes off."
    if attack.figures == 3 and (miss := attack.travel / 2 - beside - table.goal_width / 2) > 0:
        yield f"A straight shot from the pull set-up goes {miss * 1000:.0f} mm wide of the post."
