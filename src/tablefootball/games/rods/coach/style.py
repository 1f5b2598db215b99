"""What an onlooker would notice of a team's play in the rod game: how it holds the ball, and kicks it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import copysign, hypot

from tablefootball.core.practice.coaching import Trait
from tablefootball.core.teams import Team
from tablefootball.core.words.message import msg
from tablefootball.games.rods.coach.strokes import MOVING, is_bank, is_pulled, is_snake, is_tic_tac
from tablefootball.games.rods.snapshot import BallState, Snapshot
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.strokes.hand import DECISION
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, MIDFIELD, Table
from tablefootball.games.rods.table.rod_layout import RodLayout

_KICKED = 0.5  # m/s forwards
_SWUNG = 8.0  # degrees forwards in a decision
_HARD = 3.0  # m/s; too fast for a pass
_BY_THE_WALL = 0.37  # of the width, from the middle
_ANGLED = 0.08  # across for each unit forwards
_SHIFTED = 0.04  # metres along the rod

_LABELS = {
    "first-time kicks": msg("First-time kicks"),
    "straight blasts from the back": msg("Blasts from the back"),
    "straight blasts from the 5-rod": msg("Blasts from the 5-rod"),
    "banks": msg("Banks"),
    "long balls": msg("Long balls"),
    "tic-tacs": msg("Tic-tacs"),
    "wall passes": msg("Passes by the wall"),
    "pulls": msg("Pull shots"),
    "pushes": msg("Push shots"),
    "snakes": msg("Snakes"),
    "shots from the wing": msg("Shots from the wing"),
    "angled shots": msg("Angled shots"),
    "shots after a slow roll": msg("Shots after a slow roll"),
    "set shots": msg("Set shots"),
    "shots at a loose ball": msg("Shots at a loose ball"),
}


@dataclass
class _Spell:
    """The ball's stay at one rod."""

    rod: RodLayout
    angles: list[float] = field(default_factory=list)
    balls: list[BallState] = field(default_factory=list)


def _before_the_kick(spell: _Spell, leaving: BallState) -> list[BallState]:
    """The ball's stay, up to the kick. Empty if it only bounced off a figure, or ran through."""
    balls, forward = [*spell.balls, leaving], spell.rod.forward
    gains = [(later.vx - earlier.vx) * forward for earlier, later in pairwise(balls)]
    decision = gains.index(max(gains))
    swung = any(
        later - earlier > _SWUNG for earlier, later in pairwise(spell.angles[decision : decision + 3])
    )
    faster = leaving.vx * forward > max(_KICKED, abs(balls[decision].vx))
    return balls[: decision + 1] if swung and faster else []


class StyleWatcher:
    """Counts one team's kinds of kick, and measures its tempo."""

    def __init__(self, table: Table, team: Team) -> None:
        self.counts: Counter[str] = Counter()
        self._table, self.team = table, team
        self._held = self._slid = 0.0
        self._decisions_defending = 0
        self._spell: _Spell | None = None

    def watch(self, snapshot: Snapshot) -> None:
        """Called at each decision."""
        ball = snapshot.ball
        if ball is None or snapshot.phase != "live":
            self._spell = None
            return
        rod = self._table.coverage.rod_reaching(ball.x)
        if (spell := self._spell) and rod is not spell.rod:
            self._spell = None
            spell.angles.append(snapshot.rods[spell.rod.index].angle)
            self._judge(spell, ball, snapshot)
        if rod and rod.team == self.team:
            self._spell = self._spell or _Spell(rod)
            self._spell.angles.append(snapshot.rods[rod.index].angle)
            self._spell.balls.append(ball)
        elif rod and abs(ball.vx) < MOVING:
            self._decisions_defending += 1
            self._slid += abs(snapshot.rods[self._table.rod(self.team, DEFENCE).index].slide_rate)

    @property
    def time_on_the_ball(self) -> float:
        """Seconds for which the ball is at a rod, on average, before that rod kicks it."""
        return self._held / max(1, self.counts["kicks"])

    @property
    def defence_pace(self) -> float:
        """The m/s at which the defence rod slides, on average, while the other team has the ball."""
        return self._slid / max(1, self._decisions_defending)

    def _judge(self, spell: _Spell, leaving: BallState, snapshot: Snapshot) -> None:
        before = _before_the_kick(spell, leaving)
        if not before:
            return
        role, struck = spell.rod.role, before[-1]
        first_time = all(abs(ball.vx) > MOVING for ball in before)
        self.counts.update({"kicks": 1, "first-time kicks": int(first_time), "attacks": int(role == ATTACK)})
        self._held += len(spell.balls) * DECISION
        if role == MIDFIELD:
            self.counts.update({"5-rod kicks": 1, "tic-tacs": int(is_tic_tac(self._table, before))})
        if not first_time and is_bank(self._table, spell.rod, struck, leaving):
            self.counts["banks"] += 1
        elif role == ATTACK:
            if not first_time:
                self.counts[self._kind_of_attack(spell, before, leaving)] += 1
        elif hypot(leaving.vx, leaving.vy) > _HARD:
            self.counts[f"straight blasts from the {'5-rod' if role == MIDFIELD else 'back'}"] += 1
        elif footwork(self._table).are_up(snapshot.rods[self._table.rod(self.team, role + 1).index].angle):
            self.counts["long balls"] += 1
        elif role == MIDFIELD and abs(struck.y) > _BY_THE_WALL * self._table.width:
            self.counts["wall passes"] += 1

    def _kind_of_attack(self, spell: _Spell, before: Sequence[BallState], leaving: BallState) -> str:
        table, struck = self._table, before[-1]
        if is_snake(table, spell.rod, before, spell.angles):
            return "snakes"
        if abs(struck.vy) > MOVING:
            if not is_pulled(table, spell.rod, before):
                return "shots at a loose ball"
            return "pushes" if struck.vy * spell.rod.forward > 0 else "pulls"
        if abs(struck.y) > table.goal_width / 2:
            inwards = -leaving.vy * copysign(1.0, struck.y) > _ANGLED * abs(leaving.vx)
            return "angled shots" if inwards and abs(struck.y) <= table.goal_width else "shots from the wing"
        return "shots after a slow roll" if abs(struck.y - spell.balls[0].y) > _SHIFTED else "set shots"


def traits(both: Sequence[StyleWatcher]) -> list[Trait]:
    """The kinds of kick that either team played, the commonest first, and then their tempo."""
    counts = {kind: tuple(seen.counts[kind] for seen in both) for kind in _LABELS}
    played = sorted((kind for kind in counts if any(counts[kind])), key=lambda kind: -max(counts[kind]))
    held = tuple(seen.time_on_the_ball for seen in both)
    pace = tuple(100 * seen.defence_pace for seen in both)
    return [
        *(Trait(_LABELS[kind], counts[kind], lambda count: msg("{count}", count=count)) for kind in played),
        Trait(msg("Time before a kick"), held, lambda seconds: msg("{seconds:.1f} s", seconds=seconds)),
        Trait(msg("Defence rod's pace"), pace, lambda speed: msg("{speed:.0f} cm/s", speed=speed)),
    ]
