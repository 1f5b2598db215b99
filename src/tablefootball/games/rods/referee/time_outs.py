"""Who may ask for a time-out, and when (SMR 7.1.2). The first objection that fits is the one called."""

from typing import NamedTuple

from tablefootball.core.teams import Team
from tablefootball.games.rods.referee import rulebook
from tablefootball.games.rods.referee.findings import Offence
from tablefootball.games.rods.referee.possession import Possession
from tablefootball.games.rods.referee.restarts import Placement
from tablefootball.games.rods.referee.terms import IMMEDIATELY, seconds

TIME_OUTS_A_GAME = 2


class Request(NamedTuple):
    tick: int
    team: Team


def objection_in_break(request: Request, left: int, due: Placement, in_interrupt: bool) -> Offence | None:
    tick, team = request
    if in_interrupt:
        fact = f"{team.title()} asked for a time-out while a call was being handled."
        return Offence(tick, rulebook.DISALLOWED_TIME_OUT, team, fact)
    if due.after_interrupt and team != due.team:
        fact = f"{team.title()} asked for a time-out without the ball, in the restart after a call."
        return Offence(tick, rulebook.DISALLOWED_TIME_OUT, team, fact)
    return _none_left(request, left)


def objection_in_play(request: Request, left: int, holder: Team | None, just_had_one: bool) -> Offence | None:
    tick, team = request
    if team != holder:
        fact = f"{team.title()} asked for a time-out in play, without the ball."
        return Offence(tick, rulebook.ILLEGAL_TIME_OUT, team, fact)
    if left and just_had_one:
        fact = f"{team.title()} asked for a second time-out before the ball had left the rod."
        return Offence(tick, rulebook.DOUBLE_TIME_OUT, team, fact)
    return _none_left(request, left)


def played_on(request: Request, tick: int, asked_in: Possession, now: Possession | None) -> Offence | None:
    """Judge a team that has asked with the ball moving, and must now stop it."""
    if now is not asked_in:
        deed = "let the ball leave the rod"
    elif asked_in.last_transfer == tick and tick - request.tick <= IMMEDIATELY:
        deed = "played the ball to another figure"
    else:
        return None
    fact = f"{request.team.title()} {deed} {seconds(tick - request.tick):.2f} s after asking for a time-out."
    return Offence(tick, rulebook.ILLEGAL_TIME_OUT, request.team, fact)


def _none_left(request: Request, left: int) -> Offence | None:
    if left:
        return None
    fact = f"{request.team.title()} asked for a time-out, having used this game's {TIME_OUTS_A_GAME}."
    return Offence(request.tick, rulebook.TIME_OUT_LIMIT, request.team, fact)
