"""A trained policy as a player, on either side."""

import inspect
import reprlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import partial
from types import MappingProxyType
from typing import Any

from tablefootball.api.players import Side, seats_of
from tablefootball.core.errors import InputError
from tablefootball.core.match.options import Value
from tablefootball.core.match.seats import IDLE, LEVELS
from tablefootball.core.teams import Team
from tablefootball.games.rods.commands import Command
from tablefootball.games.rods.opponent.opponent import Opponent
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.table.layout import Table
from tablefootball.games.rods.tour.roster import level_of
from tablefootball.gym.agent import ALL_ROLES, USUAL_TURN, Agent, AgentOptions
from tablefootball.gym.observation import Observation

Policy = Callable[[Observation], Any]


class PolicyPlayer:
    """Subclass it, give it `act`, and set the attributes to the options that the policy was trained with."""

    actions = "rods"
    delay = 0.0
    turn = USUAL_TURN
    roles: Sequence[int] = ALL_ROLES
    frame_skip = 1
    speed_caps = False
    settings: Mapping[str, Value] = MappingProxyType({})
    teammate: str | None = None  # a level that plays the other rods, and all four while `act` gives None

    def __init__(self, table: Table, team: Team) -> None:
        options = AgentOptions(*(getattr(self, field.name) for field in fields(AgentOptions)))
        self._new_agent = partial(Agent, table, team, options)
        self._agent = self._new_agent()
        self._teammate = None if self.teammate is None else _computer(table, team, self.teammate)
        self._decisions = 0
        self._action: Any = None

    def act(self, observation: Observation) -> Any:
        raise NotImplementedError

    def command(self, snapshot: Snapshot) -> Command:
        self._agent.see(snapshot)
        if self._decisions % self.frame_skip == 0:
            before, self._action = self._action, self.act(self._agent.observation())
            if self._teammate and before is None and self._action is not None:
                self._agent.actions = self._new_agent().actions  # keys take the rod as they find it
        self._decisions += 1
        if self._teammate is None:
            return self._agent.actions.command(self._action, snapshot)
        theirs = self._teammate.command(snapshot)
        if self._action is None:
            return theirs
        own = self._agent.actions.command(self._action, snapshot)
        rods = tuple((own if role in self.roles else theirs).rods[role] for role in ALL_ROLES)
        return theirs._replace(rods=rods)


def _computer(table: Table, team: Team, level: str) -> Opponent:
    if level not in LEVELS:
        raise InputError(f"teammate is {reprlib.repr(level)}; it must be one of: {', '.join(LEVELS)}")
    return Opponent(table, team, level_of(level), seed=0)


class _OpposingPolicy(PolicyPlayer):
    """It has the learner's options, but works all four rods, whichever the learner works."""

    def __init__(self, policy: Policy, options: AgentOptions, table: Table, team: Team) -> None:
        vars(self).update(vars(options), roles=ALL_ROLES)
        super().__init__(table, team)
        self._policy = policy

    def act(self, observation: Observation) -> Any:
        return self._policy(observation)

    def command(self, snapshot: Snapshot) -> Command:
        try:
            return super().command(snapshot)
        except InputError as error:
            raise InputError(f"the opponent's policy is at fault: {error}") from error


def side_of(opponent: Any, options: AgentOptions) -> Side:
    if isinstance(opponent, str):
        with suppress(InputError):
            seats_of("blue", opponent)
            return opponent
    elif isinstance(opponent, type):
        if _takes(opponent, 2):
            return opponent
    elif callable(opponent) and _takes(opponent, 1):
        return partial(_OpposingPolicy, opponent, options)
    raise InputError(
        f"opponent is {reprlib.repr(opponent)}; it must be a level ({', '.join((*LEVELS, IDLE))}), a tour "
        "opponent's id, a player's class that takes the table and the team, or a function of an observation"
    )


def _takes(function: Callable[..., Any], arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:  # it is native, and does not say
        pass
    return True
