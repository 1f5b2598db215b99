"""Measurements as a judgement gives them."""

from tablefootball.core.shown.hud import Gauge
from tablefootball.core.ticks import TICK
from tablefootball.core.words.message import Message, msg
from tablefootball.games.rods.table.rod_layout import RodLayout

_FIGURES = (msg("the keeper"), msg("a defender"), msg("their 5-rod"), msg("their 3-rod"))
_OVER = 0.003  # metres inside the posts; only the crossbar stops a ball there


def mm(metres: float) -> Message:
    return msg("{length:,.0f} mm", length=abs(metres) * 1000)


def ms(ticks: float) -> Message:
    return msg("{time:,.0f} ms", time=abs(ticks) * TICK * 1000)


def metres_a_second(speed: float) -> Message:
    return msg("{speed:.1f} m/s", speed=speed)


def speed_gauge(speed: float) -> tuple[Gauge, ...]:
    return (Gauge(msg("Shot speed"), metres_a_second(speed)),) if speed else ()


def blocked(rod: RodLayout, lacking: float) -> Message:
    room = mm(max(lacking, 0.001))
    return msg("Blocked by {figure}: the ball needed {room} more room.", figure=_FIGURES[rod.role], room=room)


def wide(by: float) -> Message:
    if by < -_OVER:
        return msg("Too high: it hit the crossbar.")
    return msg("Wide by {length}.", length=mm(max(by, 0.001)))
