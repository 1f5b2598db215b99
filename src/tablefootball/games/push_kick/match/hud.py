"""What everyone at the table is shown of a turn, whoever takes it."""

import math
from collections.abc import Collection, Sequence

from tablefootball.core.hud import Focus, Gauge, Guide
from tablefootball.core.markers import Marker, Tone
from tablefootball.core.teams import OTHER, Team
from tablefootball.games.push_kick.ball import RADIUS
from tablefootball.games.push_kick.layout import Sides
from tablefootball.games.push_kick.match.turns import Turns
from tablefootball.games.push_kick.referee.play import KICKS_IN_A_ROW

BALL_RING = 2.2 * RADIUS
INSET_RADIUS = 2.5 * RADIUS
HURRY = 0.3  # of a phase's time


def colour_notes(sides: Sides, warned: Collection[Team] = ()) -> tuple[str, str]:
    def note(team: Team) -> str:
        return f"plays {sides.colour(team)}{', warned' if team in warned else ''}"

    return (note("red"), note("blue"))


def turn_guide(match: Turns, humans: Sequence[Team]) -> Guide:
    ball, turn = match.world.ball.state(), match.turn
    waiting = match.phase in ("defence", "attack")
    inset = None if match.world.gone else Focus(ball.position, INSET_RADIUS)
    if not waiting:
        below = (Marker("ring", ((*ball.place, 0.0),), "faint", BALL_RING),) if match.live else ()
        return Guide(gauges=(Gauge("Colour up", "..."), _kick_count(match)), markers=below, inset=inset)
    colour = Gauge(
        "Colour up", f"{match.sides.colour(turn.team).title()}: {turn.team.title()}", tone=turn.team
    )
    gauges = [colour, _kick_count(match)]
    acting = turn.team if match.phase == "attack" else OTHER[turn.team]
    if acting in humans and math.isfinite(left := match.seconds_left):
        fraction = left / match.phase_seconds[match.phase]
        tone: Tone = "warning" if fraction < HURRY else "plain"
        gauges.append(Gauge("Time", f"{math.ceil(left)} s", fraction, tone))
    ring = Marker("ring", ((*ball.place, 0.0),), turn.team, BALL_RING)
    return Guide(gauges=tuple(gauges), markers=(ring,), inset=inset)


def _kick_count(match: Turns) -> Gauge:
    turn = match.turn
    if turn.kind != "open play":
        return Gauge("Kick", turn.kind.capitalize())
    number = turn.kicks + 1
    if number == KICKS_IN_A_ROW:
        return Gauge("Kick", f"{number} of {KICKS_IN_A_ROW}: shoot", tone="warning")
    return Gauge("Kick", f"{number} of {KICKS_IN_A_ROW}")
