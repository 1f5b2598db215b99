"""Reads and writes the rod game's scenario files. docs/scenarios.md describes the format."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from tablefootball.core.errors import InputError
from tablefootball.core.files.document import SCENARIO_VERSION
from tablefootball.core.files.section import Section
from tablefootball.core.maths import clamp
from tablefootball.core.shown.pose import Pose
from tablefootball.core.teams import TEAMS, Team
from tablefootball.core.ticks import TICK_RATE
from tablefootball.games.rods import pose as poses
from tablefootball.games.rods.match.match import NO_SCORE, StartingScore
from tablefootball.games.rods.match.score import MatchFormat, Pair
from tablefootball.games.rods.places import PLACES
from tablefootball.games.rods.referee.findings import Harm
from tablefootball.games.rods.referee.house_rules import NO_RULES, load_ruleset
from tablefootball.games.rods.referee.rulebook import RULEBOOK
from tablefootball.games.rods.referee.ruleset import Ruleset
from tablefootball.games.rods.referee.ruleset_file import read_house_rules, ruleset_content
from tablefootball.games.rods.referee.rulesets import RULESETS, STANDARD
from tablefootball.games.rods.scenario.steps import (
    CHOICES,
    REQUESTS,
    SWITCH,
    Declaration,
    RodStep,
    ScenarioStep,
    TeamStep,
)
from tablefootball.games.rods.snapshot import BallState, RodState
from tablefootball.games.rods.table import file as table_file
from tablefootball.games.rods.table.layout import ROLES, Table
from tablefootball.games.rods.table.measurements import read_table

LONGEST_SECONDS = 3600.0

_MOST_IN_FORMAT = 99
_FURTHEST_SLIDE = 10.0  # m; a target may lie beyond the rod's travel
_FURTHEST_ANGLE = 1e7
_HIGHEST_BALL = 2.0
_FASTEST_BALL = 50.0
_FASTEST_SPIN = 5000.0
_OVERLAP = 0.0005  # m of rounding that a ball against a wall or on the field is forgiven
_SAVED_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Scenario:
    """A position to start from, and the steps to play from it."""

    table: Table
    ruleset: Ruleset | None  # None: physics only
    seconds: float
    ball: BallState | None  # None: it starts with a kick-off
    kickoff: Team  # who won the toss
    rods: tuple[RodState, ...]
    steps: tuple[ScenarioStep, ...]  # in order of time
    match_format: MatchFormat
    start: StartingScore
    doubles: tuple[Team, ...] = ()  # the teams of two


def read_scenario(document: Section, folder: Path) -> Scenario:
    """The caller may read further keys, and then calls `document.finish()`."""
    return read_position(document, _read_table(document, folder), _read_rules(document, folder))


def read_position(document: Section, table: Table, ruleset: Ruleset | None) -> Scenario:
    """All of a scenario but its table and its rules."""
    if ("ball" in document) == ("kickoff" in document):
        problem = "is given together with kickoff" if "ball" in document else "is missing"
        document.refuse("ball", f'{problem}; give either a [ball] table or kickoff = "red" or "blue"')
    if "kickoff" in document and ruleset is None:
        document.refuse("kickoff", f'needs a referee; give a [ball] table, or rules other than "{NO_RULES}"')
    match = document.section("match")
    (match_format, start), doubles = _read_match(match, (ruleset or STANDARD).time_outs), _read_doubles(match)
    steps = [_read_step(section, table, doubles) for section in document.sections("step")]
    return Scenario(
        table=table,
        ruleset=ruleset,
        seconds=document.number("seconds", 0.001, LONGEST_SECONDS, "s"),
        ball=_read_ball(document.section("ball"), table) if "ball" in document else None,
        kickoff=document.choice("kickoff", TEAMS, "red"),
        rods=_read_rods(document.section("rods"), table),
        steps=tuple(sorted(steps, key=lambda step: step.tick)),
        match_format=match_format,
        start=start,
        doubles=doubles,
    )


def scenario_at(table_data: Mapping[str, Any], ruleset: Ruleset, pose: Pose) -> dict[str, Any]:
    """The content of a file that starts from this moment; with a kick-off, if the ball is out of play."""
    table, ball = table_file.stored_table(table_data), poses.ball_of(pose)
    content: dict[str, Any] = {"version": SCENARIO_VERSION, "rules": ruleset.name, "seconds": _SAVED_SECONDS}
    if ball is None or abs(ball.x) > table.length / 2 + table.ball_radius:
        content["kickoff"] = "blue" if ball and ball.x > 0 else "red"
    else:
        numbers = [round(number, 5) for number in ball]
        numbers[:3] = _clear_of_cabinet(table, *numbers[:3])
        content["ball"] = {"position": numbers[:3], "velocity": numbers[3:6], "spin": numbers[6:]}
    content["rods"] = {
        rod.name: {"slide": round(slide, 5), "angle": round(math.remainder(math.degrees(angle), 360), 3)}
        for rod, slide, angle in zip(table.rods, pose[poses.SLIDES], pose[poses.ANGLES], strict=True)
    }
    content["table"] = dict(table_data)
    if RULESETS.get(ruleset.name) is not ruleset:
        content["rules"] = ruleset_content(ruleset)
    return content


def _read_rules(document: Section, folder: Path) -> Ruleset | None:
    found = document.value("rules", "", STANDARD.name)
    if isinstance(found, Mapping):
        return read_house_rules(document.section("rules"), RULESETS)
    if not isinstance(found, str) or not found.strip():
        document.refuse("rules", f"must be a ruleset's file, or one of: {', '.join([*RULESETS, NO_RULES])}")
    try:
        return None if found.strip().lower() == NO_RULES else load_ruleset(found, folder)
    except InputError as error:
        raise InputError(f"{document.source}: rules: {error}") from None


def _read_table(document: Section, folder: Path) -> Table:
    allowed = "a table's name or a table file's path"
    if isinstance(document.value("table", allowed, table_file.DEFAULT_TABLE), Mapping):
        section = document.section("table")
        if "version" in section:
            section.check_version(table_file.VERSION)
        return read_table(section)
    name = document.text("table", table_file.DEFAULT_TABLE)
    try:
        return table_file.load_table(name, folder)
    except InputError as error:
        raise InputError(f"{document.source}: table: {error}") from None


def _read_ball(section: Section, table: Table) -> BallState:
    radius = table.ball_radius
    furthest = max(table.length, _HIGHEST_BALL)
    x, y, *height = section.numbers("position", (2, 3), -furthest, furthest, "m")
    z = height[0] if height else radius
    if table.slopes and z > radius - _OVERLAP:
        z = max(z, table.rest_height(x, y))  # a ball that is put on the field lies on any slope there
    clear = _clear_of_cabinet(table, x, y, z)
    if math.dist(clear, (x, y, z)) > _OVERLAP:
        end, side = table.length / 2 - radius, table.width / 2 - radius
        section.refuse(
            "position",
            f"is off the field or inside a wall; x must be from {-end:g} to {end:g} m (further in a goal's "
            f"mouth), y from {-side:g} to {side:g} m, and a height from {radius:g} m",
        )
    velocity = section.numbers("velocity", (2, 3), -_FASTEST_BALL, _FASTEST_BALL, "m/s", (0.0, 0.0))
    vx, vy, vz = (*velocity, 0.0)[:3]
    if isinstance(spin := section.value("spin", "", "rolling"), str):
        if spin.strip().lower() != "rolling":
            section.refuse("spin", 'must be "rolling", or a list of 3 numbers in rad/s')
        return BallState(*clear, vx, vy, vz, -vy / radius, vx / radius, 0.0)
    return BallState(
        *clear, vx, vy, vz, *section.numbers("spin", (3,), -_FASTEST_SPIN, _FASTEST_SPIN, "rad/s")
    )


def _clear_of_cabinet(table: Table, x: float, y: float, z: float) -> tuple[float, float, float]:
    """About the nearest position at which a ball is in play and overlaps neither field nor wall."""
    radius, end = table.ball_radius, table.length / 2
    inside_posts = min(table.goal_width / 2 - abs(y), table.goal_height - z)
    if z >= table.wall_height + radius:
        x_limit, y_limit = end, table.width / 2
    elif inside_posts >= radius:
        x_limit, y_limit = end + radius, table.width / 2 - radius
    else:
        x_limit, y_limit = end - math.sqrt(radius**2 - max(0.0, inside_posts) ** 2), table.width / 2 - radius
    x, y = clamp(x, -x_limit, x_limit), clamp(y, -y_limit, y_limit)
    return (x, y, max(z, table.rest_height(x, y)))


def _read_rods(section: Section, table: Table) -> tuple[RodState, ...]:
    default = _read_rod(section.section("all"), table)
    # Without its quotes, "red.attack" is a key `attack` in a table `red`. Both spellings are read.
    by_team = {team: section.section(team) for team in TEAMS}
    rods = []
    for rod in table.rods:
        parent, key = (section, rod.name) if rod.name in section else (by_team[rod.team], ROLES[rod.role])
        slide, angle, _, _ = _read_rod(parent.section(key), table) if key in parent else default
        rods.append(RodState(clamp(slide, -rod.travel / 2, rod.travel / 2), angle))
    return tuple(rods)


def _read_rod(section: Section, table: Table) -> RodState:
    return RodState(
        section.number("slide", -table.width, table.width, "m", default=0.0),
        section.number("angle", -_FURTHEST_ANGLE, _FURTHEST_ANGLE, "degrees", default=0.0),
    )


def _read_match(section: Section, time_outs: int) -> tuple[MatchFormat, StartingScore]:
    usual = MatchFormat()
    match_format = MatchFormat(
        section.integer("games_to_win", 1, _MOST_IN_FORMAT, usual.games_to_win),
        section.integer("points_to_win", 1, _MOST_IN_FORMAT, usual.points_to_win),
    )
    games = _read_pair(section, "games", match_format.games_to_win - 1, NO_SCORE.games_won)
    points = _read_pair(section, "score", 2 * _MOST_IN_FORMAT, NO_SCORE.points)
    if match_format.wins_game(max(points), min(points), games):
        section.refuse("score", "is that of a finished game; it must be one at which play goes on")
    # One that was written for Standard also runs under rules with fewer.
    red, blue = _read_pair(section, "time_outs", max(time_outs, STANDARD.time_outs), (time_outs, time_outs))
    return match_format, StartingScore(points, games, (min(red, time_outs), min(blue, time_outs)))


def _read_doubles(section: Section) -> tuple[Team, ...]:
    players = section.numbers("players", (2,), 1, len(PLACES), default=(1, 1))
    if any(count % 1 for count in players):
        section.refuse("players", "must be 1 or 2 for red, and 1 or 2 for blue")
    return tuple(team for team, count in zip(TEAMS, players, strict=True) if count > 1)


def _read_pair(section: Section, key: str, most: int, default: Pair) -> Pair:
    red, blue = section.numbers(key, (2,), 0, most, default=default)
    if red % 1 or blue % 1:
        section.refuse(key, f"must be two whole numbers from 0 to {most}, for red and blue")
    return (int(red), int(blue))


def _read_step(section: Section, table: Table, doubles: tuple[Team, ...]) -> ScenarioStep:
    tick = math.ceil(round(section.number("at", 0.0, LONGEST_SECONDS, "s") * TICK_RATE, 6))
    kinds = [key for key in ("rod", "request", "choose", "declare") if key in section]
    if len(kinds) != 1:
        found = f"goes with {' and '.join(kinds) or 'nothing'}"
        section.refuse("at", f"{found}; a step must have exactly one of: rod, request, choose, declare")
    if kinds == ["rod"]:
        return _read_rod_step(section, table, tick)
    if kinds == ["declare"]:
        rule = RULEBOOK.declared[section.choice("declare", RULEBOOK.declared)]
        return Declaration(
            tick, rule, section.choice("against", TEAMS), section.choice("harm", get_args(Harm), "none")
        )
    wish = section.choice("request", REQUESTS) if kinds == ["request"] else section.choice("choose", CHOICES)
    team, places = section.choice("team", TEAMS), [place.id for place in PLACES]
    if team not in doubles and (wish == SWITCH or "player" in section):
        section.refuse("team", "has one player, but this step needs partners; set match.players = [2, 2]")
    caller = 1 + places.index(section.choice("player", places)) if "player" in section else 0
    return TeamStep(tick, team, wish, caller)


def _read_rod_step(section: Section, table: Table, tick: int) -> RodStep:
    def optional(key: str, low: float, high: float, unit: str) -> float | None:
        return section.number(key, low, high, unit) if key in section else None

    names = [rod.name for rod in table.rods]
    return RodStep(
        tick,
        names.index(section.choice("rod", names)),
        optional("slide", -_FURTHEST_SLIDE, _FURTHEST_SLIDE, "m"),
        optional("angle", -_FURTHEST_ANGLE, _FURTHEST_ANGLE, "degrees"),
        optional("slide_speed", 0.0001, 1000.0, "m/s"),
        optional("turn_speed", 0.01, 1e6, "degrees/s"),
    )
