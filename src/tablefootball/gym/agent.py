"""One team as a learner meets it: late observations in, actions out."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral

from tablefootball.core.errors import InputError
from tablefootball.core.match.hands import CONTROLS, TWO_HANDS
from tablefootball.core.match.option_values import checked_options
from tablefootball.core.match.options import Value
from tablefootball.core.teams import Team
from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.controls.actions import AIM_GUIDE, KEEPER_HELP, OTHER_RODS, SETTINGS
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.table.layout import ROLES, Table
from tablefootball.gym.actions import Actions, PersonsKeys, RodTargets
from tablefootball.gym.observation import Observation, ObservationEncoder

ALL_ROLES = tuple(range(len(ROLES)))
USUAL_TURN = 180.0
SETTING_NAMES = tuple(setting.name for setting in SETTINGS)
_LONGEST_DELAY = 5.0
_MOST_TURN = 1080.0


@dataclass(frozen=True)
class AgentOptions:
    """What shapes observations and actions. A policy must play with the options that it learnt with."""

    actions: str = "rods"
    delay: float = 0.0  # seconds
    turn: float = USUAL_TURN  # degrees each way
    roles: Sequence[int] = ALL_ROLES
    frame_skip: int = 1
    speed_caps: bool = False
    settings: Mapping[str, Value] = field(default_factory=dict)  # of a person's controls

    def __post_init__(self) -> None:
        if self.actions not in ("rods", "keys"):
            raise InputError(f"actions is {self.actions!r}; it must be one of: rods, keys")
        for name, most in (("delay", _LONGEST_DELAY), ("turn", _MOST_TURN)):
            value = getattr(self, name)
            if not (isinstance(value, int | float) and 0 <= value <= most):
                raise InputError(f"{name} is {value!r}; it must be a number from 0 to {most:g}")
        if not isinstance(self.frame_skip, Integral) or self.frame_skip is True or self.frame_skip < 1:
            raise InputError(f"frame_skip is {self.frame_skip!r}; it must be a whole number, 1 or more")
        if self.speed_caps not in (False, True):
            raise InputError(f"speed_caps is {self.speed_caps!r}; it must be True or False")
        self._refuse_what_has_no_effect()

    def checked_settings(self) -> dict[str, Value]:
        if unknown := self.settings.keys() - set(SETTING_NAMES):
            raise InputError(f"there is no setting {min(unknown)}; try one of: {', '.join(SETTING_NAMES)}")
        try:
            return checked_options(SETTINGS, self.settings)
        except ValueError as error:
            raise InputError(str(error)) from None

    def _refuse_what_has_no_effect(self) -> None:
        has_two_hands = self.checked_settings()[CONTROLS.name] == TWO_HANDS
        for name in self.settings:
            if name == AIM_GUIDE.name:
                raise InputError(f"{name} has no effect, since an environment shows no guide; leave it out")
            if self.actions != "keys":
                raise InputError(f"{name} has an effect only with actions='keys'; give that, or leave it out")
            if has_two_hands and name in (KEEPER_HELP.name, OTHER_RODS.name):
                raise InputError(f"{name} has an effect only with one hand; leave it out")
        if self.actions == "keys" and (self.speed_caps or self.turn != USUAL_TURN):
            name = "speed_caps" if self.speed_caps else "turn"
            raise InputError(f"{name} has an effect only with actions='rods'; give that, or leave it out")


class Agent:
    """Stands between a policy and the match: it delays what is seen, and turns actions into commands."""

    def __init__(self, table: Table, team: Team, options: AgentOptions) -> None:
        only_role = options.roles[0] if len(options.roles) == 1 else None
        self.actions: Actions = (
            RodTargets(table, team, options.roles, options.turn, bool(options.speed_caps))
            if options.actions == "rods"
            else PersonsKeys(table, team, options.checked_settings(), only_role)
        )
        self._encoder = ObservationEncoder(table, team)
        late_by = math.ceil(round(options.delay * TICK_RATE / TICKS_PER_DECISION, 6))
        self._past: deque[Snapshot] = deque(maxlen=late_by + 1)

    def see(self, now: Snapshot) -> None:
        """Call it once for each decision."""
        self._past.append(now)

    def observation(self) -> Observation:
        """Until the delay has passed, it is of the first moment."""
        return self._encoder.observe(self._past[0], self.actions.held_roles)
