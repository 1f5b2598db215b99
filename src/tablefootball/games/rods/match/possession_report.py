"""The referee's view of a possession, as the players and the screen are given it."""

from tablefootball.core.shown.hud import Gauge, Hint, Prompt
from tablefootball.core.shown.markers import Marker
from tablefootball.core.tuples import new_tuple
from tablefootball.core.words.message import in_context, msg
from tablefootball.games.rods.match.official import Official
from tablefootball.games.rods.referee.findings import position_of, ring
from tablefootball.games.rods.referee.passing import EXCUSED_IF_INDIRECT
from tablefootball.games.rods.referee.referee import Referee
from tablefootball.games.rods.referee.rulebook import PRECARIOUS_BALL
from tablefootball.games.rods.referee.terms import CONTACT_GAP, STATIONARY_SPEED, seconds, ticks
from tablefootball.games.rods.referee.zones import team_and_rod
from tablefootball.games.rods.snapshot import Possession
from tablefootball.games.rods.table.layout import DEFENCE, KEEPER, ROD_OF

WARNING_SECONDS = 3.0
_STUCK = ticks(3)

_SIDEWAYS = Hint(("sideways",), msg("Tap it across"))
_NO_DIRECT_PASS = Prompt(
    msg("No direct pass"),
    msg("Shoot, or pass by way of a second figure."),
    (_SIDEWAYS, Hint(("pass",), msg("Pass"))),
    "warning",
)
_SECOND_FIGURE_FIRST = Prompt(
    msg("Second figure first"), msg("The ball may not leave this rod yet."), (_SIDEWAYS,), "bad"
)


def possession_of(referee: Referee, official: Official, tick: int) -> Possession | None:
    held, clock, walls = referee.possession, referee.clock, referee.walls
    if not (held and clock):
        return None
    rod, mover, still = held.zone.rod, held.mover, _still_ticks(referee, tick)
    fields = (
        rod.index,
        clock.seconds_left(tick),
        _is_restricted(referee),
        walls.count if walls else 0,
        referee.owes_opening or (walls is not None and walls.must_transfer),
        (mover.rod, mover.figure) if mover else None,
        seconds(still),
        still > 0 and (is_precarious(referee, official) or is_stuck(referee, tick)),
        referee.direct.wing_bounces if referee.direct else 0,
    )
    possession: Possession = new_tuple(Possession, fields)
    return possession


def _is_restricted(referee: Referee) -> bool:
    held = referee.possession
    if referee.direct and referee.direct.would_bar:
        return True
    if not (held and referee.passes.restricts):
        return False
    return held.zone.rod.role in EXCUSED_IF_INDIRECT and held.would_be_restricted


def _still_ticks(referee: Referee, tick: int) -> int:
    contact = referee.possession.contact if referee.possession else None
    return max(tick - referee.tracker.still_since, contact.pressed_ticks(tick) if contact else 0)


def is_stuck(referee: Referee, tick: int) -> bool:
    """With no clock to end it, a ball that cannot be freed would stay for ever. So it may be given up."""
    return referee.clock is not None and not referee.clock.limit and _still_ticks(referee, tick) > _STUCK


def is_precarious(referee: Referee, official: Official) -> bool:
    """Whether the ball has stopped in front of the goal mouth, partly behind the keeper's rod (SMR 6.1)."""
    held, ball, table = referee.possession, referee.ball, official.table
    if not (held and held.zone.rod.role == DEFENCE and referee.stopped):
        return False
    keeper = table.rod(held.zone.team, KEEPER)
    behind = (ball.x - keeper.x) * keeper.forward < table.ball_radius
    return behind and abs(ball.y) < table.goal_width / 2 and official.ruleset.applies(PRECARIOUS_BALL)


def barred_rod(referee: Referee) -> int | None:
    """The rod that must not catch the ball, which is restricted and on its way forward."""
    held, attempt = referee.possession, referee.passes.attempt
    if attempt and attempt.is_illegal:
        sender = attempt.transition.zone.rod
    elif held and _was_moved_while_restricted(referee):
        sender = held.zone.rod
        if sender.role not in EXCUSED_IF_INDIRECT or referee.ball.vx * sender.forward < STATIONARY_SPEED:
            return None
    else:
        return None
    return ROD_OF[sender.team][sender.role + 1]


def _was_moved_while_restricted(referee: Referee) -> bool:
    held = referee.possession
    if referee.direct and referee.direct.on_last_move:
        return True
    return bool(
        referee.passes.restricts and held and held.restriction and held.move and held.move.restriction
    )


def gauges(referee: Referee, tick: int) -> tuple[Gauge, ...]:
    held, clock, walls = referee.possession, referee.clock, referee.walls
    if not (held and clock):
        return ()
    left, team = clock.seconds_left(tick), held.zone.team
    label, text = (
        in_context("Red 5-rod", "{team:capital} {rod}", **team_and_rod(held.zone.rod)),
        msg("{seconds:.1f} s", seconds=left),
    )
    shown = []
    if clock.limit:
        is_late = left <= min(WARNING_SECONDS, clock.limit.seconds / 2)
        shown.append(Gauge(label, text, left / clock.limit.seconds, "warning" if is_late else team))
    if walls and (count := walls.count):
        text = msg("{count} of {most}", count=count, most=walls.allowed)
        shown.append(Gauge(msg("Walls"), text, tone="plain" if count < walls.allowed else "warning"))
    if (direct := referee.direct) and (count := direct.wing_bounces):
        text = (
            msg("{count} of {most}", count=count, most=direct.allowed)
            if count <= direct.allowed
            else msg("no pass")
        )
        shown.append(Gauge(msg("Wing bounces"), text, tone="plain" if count < direct.allowed else "warning"))
    return tuple(shown)


def ball_warning(referee: Referee, tick: int) -> Prompt | None:
    """What to do with a ball that may not be passed, or sent away at all, as it is."""
    held, walls = referee.possession, referee.walls
    if held is None or referee.opening or referee.serve:
        return None
    if walls and walls.must_transfer:
        return _SECOND_FIGURE_FIRST
    # A kick that is still under way would otherwise flash the warning for a legal pass.
    is_certain = held.restriction or (referee.direct and referee.direct.on_last_move)
    mid_touch = not is_certain and held.contact and tick - held.contact.last_touch < CONTACT_GAP
    if _is_restricted(referee) and not mid_touch:
        return _NO_DIRECT_PASS
    return None


def ball_marks(referee: Referee, tick: int) -> tuple[Marker, ...]:
    """A ring at such a ball. It has no label, which would cover play."""
    warning = ball_warning(referee, tick)
    return (ring(position_of(referee.ball), tone=warning.tone),) if warning else ()
