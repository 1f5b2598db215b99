"""A scenario's position as the start of an ordinary match. It travels in the setup, so a replay has it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablefootball.core.files.section import Section
from tablefootball.core.match.options import Value
from tablefootball.core.match.setup import Setup
from tablefootball.games.rods.match.match import RodsMatch
from tablefootball.games.rods.match.unrefereed import UnrefereedPlay
from tablefootball.games.rods.referee.house_rules import NO_RULES, ruleset_of
from tablefootball.games.rods.referee.ruleset_file import ruleset_content
from tablefootball.games.rods.referee.rulesets import STANDARD
from tablefootball.games.rods.scenario.file import Scenario, read_position
from tablefootball.games.rods.scenario.run import start_match
from tablefootball.games.rods.table.file import table_content, table_of

_FORMAT = ("games_to_win", "points_to_win")


def start_content(scenario: Scenario) -> dict[str, Any]:
    """The keys of a scenario file, but for its table, its steps and the match's format."""
    ball, (points, games, time_outs) = scenario.ball, scenario.start
    content: dict[str, Any] = {
        "rules": scenario.ruleset.name if scenario.ruleset else NO_RULES,
        "seconds": scenario.seconds,
        "rods": {
            rod.name: {"slide": state.slide, "angle": state.angle}
            for rod, state in zip(scenario.table.rods, scenario.rods, strict=True)
        },
        "match": {"score": list(points), "games": list(games), "time_outs": list(time_outs or ())},
    }
    if ball is None:
        return {**content, "kickoff": scenario.kickoff}
    return {**content, "ball": {"position": [*ball[:3]], "velocity": [*ball[3:6]], "spin": [*ball[6:]]}}


def start_options(scenario: Scenario, given: Mapping[str, Value]) -> dict[str, Value]:
    """The scenario's format stands unless another is given. Its rules come with `set_up_as`."""
    options = {**{name: getattr(scenario.match_format, name) for name in _FORMAT}, **given}
    return {**options, "rules": STANDARD.name} if scenario.ruleset else options


def set_up_as(scenario: Scenario, setup: Setup) -> Setup:
    """On the scenario's table, and under its rules if it has any."""
    options, equipment = dict(setup.options), {**setup.equipment, "table": table_content(scenario.table)}
    if scenario.ruleset:
        options["rules"], equipment["rules"] = scenario.ruleset.name, ruleset_content(scenario.ruleset)
    return replace(setup, options=options, equipment=equipment)


def match_from_start(setup: Setup) -> RodsMatch | UnrefereedPlay:
    content = dict(setup.start.position or {})
    ruleset = None if content.get("rules") == NO_RULES else ruleset_of(setup)
    content["match"] = {**content["match"], **{name: setup.options[name] for name in _FORMAT}}
    return start_match(read_position(Section(content, "the scenario"), table_of(setup), ruleset))
