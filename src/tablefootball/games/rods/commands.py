"""What a team can ask of its rods and of the referee. People, the computer and scripts all use these."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablefootball.core.match.seats import Seat
from tablefootball.core.tuples import new_tuple
from tablefootball.games.rods.places import PLACES, place_of

# The requests share one number, so that the replays of every release have the same columns.
_SWITCH, _CALLER = 2, 4
OWN_RULESET = 100  # as `next_ruleset`: the one that the match was set up with


class RodCommand(NamedTuple):
    """Targets that a rod makes for, within the table's limits."""

    slide: float = 0.0  # metres along +y from centred
    angle: float = 0.0  # degrees, not wrapped; grows as the feet swing towards the goal attacked
    slide_speed: float = 0.0  # cap in m/s; 0 leaves only the table's limit
    turn_speed: float = 0.0  # cap in degrees/s, likewise


class Command(NamedTuple):
    rods: tuple[RodCommand, ...] = (RodCommand(),) * 4  # keeper, defence, midfield, attack
    ready: bool = True  # ends a pause once both agree; asks and answers "Ready?"
    time_out: bool = False  # asks for one on turning true
    choice: int = 0  # picks this option of an offer, counted from 1; 0 leaves it open
    by_hand: bool = False  # the team works its restart rod itself, in place of the automatic opening
    next_ruleset: int = 0  # asks for this built-in one from the next game on, counted from 1; 0 asks nothing
    switch: bool = False  # in doubles, asks on turning true for the partners to switch places
    caller: int = 0  # the partner who asks for the time-out: 1 goalie, 2 forward; `merge` fills it in


_NO_REQUESTS: tuple[object, ...] = Command()[1:]


def merge(partners: Mapping[Seat, Command]) -> Command:
    """Each rod obeys the seat that holds it. Either partner speaks for the team, but both must be ready."""
    rods, said = list(Command().rods), partners.values()
    for seat, command in partners.items():
        for role in seat.roles:
            rods[role] = command.rods[role]
    callers = [place_of(seat.roles[0]) for seat, command in partners.items() if command.time_out]
    return Command(
        tuple(rods),
        all(command.ready for command in said),
        bool(callers),
        next((command.choice for command in said if command.choice), 0),
        any(command.by_hand for command in said),
        max(command.next_ruleset for command in said),
        any(command.switch for command in said),
        1 + PLACES.index(callers[0]) if len(callers) == 1 else 0,
    )


def pack(command: Command) -> Sequence[float]:
    rods, ready, time_out, choice, by_hand, next_ruleset, switch, caller = command
    requests = time_out + _SWITCH * switch + _CALLER * caller
    numbers: tuple[float, ...] = ()
    for rod in rods:
        numbers += rod
    last: tuple[float, ...] = (ready, requests, choice, by_hand, next_ruleset)
    return numbers + last


def unpack(numbers: Sequence[float]) -> Command:
    flat = tuple(numbers)
    rods = (
        new_tuple(RodCommand, flat[0:4]),
        new_tuple(RodCommand, flat[4:8]),
        new_tuple(RodCommand, flat[8:12]),
        new_tuple(RodCommand, flat[12:16]),
    )
    ready, requests, choice, by_hand, next_ruleset = flat[16:]
    caller, rest = int(requests) // _CALLER, int(requests) % _CALLER
    time_out, switch = rest % _SWITCH != 0, rest >= _SWITCH
    fields = (rods, ready != 0, time_out, int(choice), by_hand != 0, int(next_ruleset), switch, caller)
    command: Command = new_tuple(Command, fields)
    return command


def moving(rods: tuple[RodCommand, ...]) -> Command:
    """`Command(rods)`, which is ready and asks for nothing, but sooner."""
    command: Command = new_tuple(Command, (rods,) + _NO_REQUESTS)  # noqa: RUF005
    return command
