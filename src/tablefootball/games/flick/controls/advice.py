"""The words for a person: what to do now, and with which keys."""

from tablefootball.core.hud import Hint, Prompt
from tablefootball.core.teams import Team
from tablefootball.games.flick.layout import SHOOTING_LINE
from tablefootball.games.flick.match.formations import formation_name
from tablefootball.games.flick.referee.referee import may_swap_keeper, may_tick
from tablefootball.games.flick.referee.state import Purpose
from tablefootball.games.flick.snapshot import Snapshot

PULL = Hint(("grab",), "Pull back")
AIM = Hint(("left", "right", "steer_left", "steer_right"), "Aim")
POWER = Hint(("flick",), "Hold, let go")
NEXT = Hint(("next",), "Figure")
WALK = Hint(("up", "left", "down", "right", "steer_left", "steer_right"), "Move")
KEEPER = Hint(("keeper_up", "keeper_down", "keeper_drag"), "Keeper")
DIVE = Hint(("keeper_lift", "keeper_tilt"), "Lift, tilt")
TICK = Hint(("tick",), "Tick")
OVERVIEW = Hint(("overview",), "Zoom")
SPIN = (
    Hint(("loft_more", "loft_less"), "Loft"),
    Hint(("curl_left",), "Curl left"),
    Hint(("curl_right",), "Right"),
)

RESTART_ADVICE = {
    "flick-off": "Flick the ball forward.",
    "flick-in": "Flick the ball into play.",
    "goal-flick": "The ball must leave the penalty area.",
    "corner-flick": "It may go straight in.",
    "free-flick": "It cannot go straight in.",
    "penalty-flick": "Shoot.",
    "shot": "One flick to score.",
}


def prompt_for(now: Snapshot, team: Team, formation: int) -> Prompt | None:
    phase, purpose, possession = now.stage.phase, now.may_flick(team), now.referee.possession
    kind = now.restart.kind.capitalize() if now.restart else ""
    done, skip = Hint(("pass",), "Done"), Hint(("pass",), "Skip")
    if now.stage.team == team and phase == "arrange":
        hints = (done, Hint(("tick",), formation_name(formation)))
        return Prompt(f"{kind}: line up", "Drag your figures, or change the formation.", hints, team)
    if now.stage.team == team and phase == "taker":
        return Prompt(f"{kind}: place the taker", "Drag it round the ball, or pick another.", (done,), team)
    if now.stage.team == team and phase == "offer":
        first, second = now.stage.offer
        return Prompt(f"{first}?", "", (Hint(("flick",), first), Hint(("pass",), second)), team)
    if purpose == "position":
        return Prompt("Positional flick", "Move a figure without touching anything.", (skip,), team)
    if purpose == "block":
        return Prompt("Your block", "Get in the way, but touch nothing.", (skip,), team)
    if purpose == "tick":
        return Prompt(
            "Tick-flick",
            "Flick an offside figure back, touching nothing.",
            (Hint(("tick",), "Cancel"),),
            team,
        )
    if purpose == "attack" and possession.restart:
        return Prompt(kind, RESTART_ADVICE[possession.restart.kind], (), team)
    return Prompt("Your flick", "", (), team) if purpose else None


def hints_for(now: Snapshot, team: Team, purpose: Purpose | None, by_pointer: bool) -> tuple[Hint, ...]:
    if now.stage.phase in ("arrange", "taker"):
        return (Hint(("grab",), "Drag"), NEXT, WALK) if now.stage.team == team else ()
    if purpose is None:
        return (KEEPER, DIVE, OVERVIEW) if now.stage.phase == "play" else ()
    hints = [PULL] if by_pointer else [PULL, NEXT, AIM, POWER]
    if purpose == "attack":
        hints += SPIN if by_pointer else (SPIN[0], Hint(("curl_left", "curl_right"), "Curl"))
        picture = now.picture
        if may_tick(now.referee, picture, team):
            hints.append(TICK)
        at_home = picture.ball[0] * picture.forward(team) < -SHOOTING_LINE
        if may_swap_keeper(now.referee, picture, team) and (at_home or not picture.keeper(team)):
            hints.append(Hint(("spare",), "Spare keeper" if picture.keeper(team) else "Keeper back"))
    return (*hints, OVERVIEW)
