"""An incident as a moment to see again: its clip, its caption and its marks."""

from tablefootball.core.practice.coaching import Example
from tablefootball.core.replay.clip import Tape
from tablefootball.core.teams import TEAM_NAMES
from tablefootball.core.ticks import TICK
from tablefootball.core.words.message import Message, msg
from tablefootball.games.rods.coach.incidents import Conceded, Foul, Incident, Kick
from tablefootball.games.rods.referee.findings import arrow, ring
from tablefootball.games.rods.referee.zones import ZONE_TITLES
from tablefootball.games.rods.table.layout import DEFENCE, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

AFTER = 0.3  # seconds shown beyond the outcome
_BEFORE = 0.7  # and before the kick
_BUILD_UP = 1.6  # before an outcome that no kick led to


def example_of(incident: Incident, table: Table, tape: Tape) -> Example:
    if isinstance(incident, Foul):
        call = incident.call
        return Example(tape.clip(call.time - _BUILD_UP, call.time), call.fact, call.evidence)
    if isinstance(incident, Kick):
        return _kick_example(incident, table, tape)
    return _kick_example(incident.kick, table, tape) if incident.kick else _goal_example(incident, tape)


def _goal_example(goal: Conceded, tape: Tape) -> Example:
    clip = tape.clip(goal.tick * TICK - _BUILD_UP, goal.tick * TICK + AFTER)
    return Example(
        clip, msg("An own goal.") if goal.own_goal else msg("It rolled in."), (ring(goal.position),)
    )


def _kick_example(kick: Kick, table: Table, tape: Tape) -> Example:
    clip = tape.clip(kick.tick * TICK - _BEFORE, kick.end_tick * TICK + AFTER)
    marks = (arrow(kick.start, kick.end, kick.team), ring(kick.end, tone="warning"))
    origin = msg("From {rod} at {speed:.1f} m/s", rod=_owned(kick.rod), speed=kick.speed)
    return Example(clip, msg("{origin}: {ending}.", origin=origin, ending=_ending(kick, table)), marks)


def _ending(kick: Kick, table: Table) -> Message:
    from_post = round(1000 * (abs(kick.end[1]) + table.ball_radius - table.goal_width / 2))
    if kick.blocker:
        return msg("blocked by {rod}", rod=_owned(kick.blocker))
    if kick.receiver:
        return msg("it got away from the {rod}", rod=ZONE_TITLES[kick.receiver.role])
    if kick.outcome == "wide":
        return msg("{length} mm wide", length=from_post) if from_post > 0 else msg("too high")
    return (
        msg("in, {length} mm from the post", length=-from_post) if from_post < 0 else msg("in off the post")
    )


def _owned(rod: RodLayout) -> Message:
    return msg("{team}'s {rod}", team=TEAM_NAMES[rod.team], rod=ZONE_TITLES[max(rod.role, DEFENCE)])
