"""Where each rod stands against the ball: a soft best answer to the plays that it expects."""

from random import Random

from tablefootball.core.maths import clamp
from tablefootball.core.teams import Team
from tablefootball.games.rods.opponent.danger import Danger, share_stopped
from tablefootball.games.rods.opponent.guesses import Guesses, Threat
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.plays import GOAL, Cue, Plays
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.strokes.footwork import Footwork, footwork
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD, ROLES, Table

CATCHABLE_SPEED = 3.2  # anything faster is blocked with an upright figure, which is wider

_STEP = 0.3  # of a lane, between the posts that it weighs
_TIME_TO_PLACE = 0.8  # of its error, that a careful defence is rid of while the ball is short of their 3-rod
_LONG_SHOT = 1.5  # more weight for a straight ball from far off, which few move before they shoot
_STIRRED = 0.004  # metres that the ball moves before it thinks again
_STALE = 0.25  # seconds after which it does anyway


def waits_tilted(feet: Footwork, role: int) -> bool:
    """Whether the rod waits to catch a ball, and not only to block it."""
    return role > DEFENCE or feet.shot_speed < CATCHABLE_SPEED


class Blocking:
    """Its chances are drawn once a shuffle, so a rod follows the ball smoothly in between."""

    def __init__(self, table: Table, team: Team, level: Level, chance: Random) -> None:
        self._level, self._chance, self._goal_post = level, chance, table.goal_width / 2
        self._across = table.width
        feet = self._feet = footwork(table)
        rods, wedge = [table.rod(team, role) for role in range(GOAL)], feet.catch_spot[-1]
        lines = [rod.x + rod.forward * wedge * waits_tilted(feet, rod.role) for rod in rods]
        self._plays = Plays(table, team, level, [*lines, -rods[0].forward * table.length / 2])
        self._guesses = Guesses(table, rods[MIDFIELD], self._plays.lines)
        self._guarding = [True] * len(ROLES)  # whether each rod minds the straight lane just now
        self._draws = self._guess_errors = self.hand_errors = [0.0] * len(ROLES)
        self._ball = (0.0, 0.0)
        self._cue = Cue(-1, 0, 0.0, 0.0, 0.0)  # as it was when it last thought
        self._age = 0.0
        self._expected: list[Threat] = []
        self._long_shots: list[Threat] = []
        self.sureness = 0.0  # how much of what it expects from their 3-rod it has seen played, from 0 to 1
        self._posts: dict[int, float] = {}

    def shuffle(self) -> None:
        chance, level = self._chance, self._level
        self._guarding = [chance.random() < level.guard for _ in ROLES]
        self._draws = [chance.random() for _ in ROLES]
        self._guess_errors = [chance.gauss(0, level.cover_error) for _ in ROLES]
        self.hand_errors = [chance.gauss(0, level.catch_error) for _ in ROLES]
        self._guesses.shuffle(chance)
        self._age = _STALE

    def watch(self, path: BallPath, seen: Snapshot) -> None:
        self._plays.watch(path, seen)
        cue, (x, y) = self._plays.cue, self._ball
        self._age += DECISION
        stirred = abs(path.ball.y - y) + abs(path.ball.x - x) / 4 > _STIRRED
        if stirred or self._age > _STALE or cue.way != self._cue.way:
            self._ball, self._cue, self._age = (path.ball.x, path.ball.y), cue, 0.0
            if self._expected:
                self._expected, self._long_shots, self._posts = [], [], {}

    def post(self, hand: Hand, defence: Hand, defence_slide: float) -> float:
        """The y to stand at. The keeper answers what the defence, at that slide, leaves open."""
        role = hand.layout.role
        if not self._expected:
            self._expect()
        if role not in self._posts:
            self._posts[role] = self._choose(hand, defence, defence_slide)
        return self._posts[role]

    def _choose(self, hand: Hand, defence: Hand, defence_slide: float) -> float:
        role, step, (ball_x, ball_y) = hand.layout.role, _STEP * hand.feet.lane, self._ball
        alert = self._guarding[role] or self._cue.seconds < self._level.attention
        guess_error = self._guess_errors[role]
        if role <= DEFENCE and (ball_x - self._plays.lines[MIDFIELD]) * hand.layout.forward > 0:
            guess_error *= 1.0 - _TIME_TO_PLACE * self._level.guard
        screened = role == KEEPER and (ball_x - defence.layout.x) * hand.layout.forward > 0
        danger = Danger(round(self._across / step))
        for threat in self._expected + self._long_shots if role <= DEFENCE else self._expected:
            weight, straight = threat.weight, threat is self._expected[0]
            if not weight or ((straight or role <= DEFENCE) and abs(threat.at(GOAL)) > self._goal_post):
                continue  # it is no shot at goal
            if straight and role == self._cue.role == MIDFIELD:
                weight *= 1.0 - self._level.lanes_first
            if straight and role <= DEFENCE and self._cue.role != ATTACK:
                weight *= 1.0 + _LONG_SHOT * (1.0 - self._level.posts_first)
            if screened:
                weight *= 1.0 - 0.97 * share_stopped(defence.beside(threat.at(DEFENCE), defence_slide) / step)
            error = self.hand_errors[role] if threat.seen else 0.0 if straight and alert else guess_error
            danger.add(round((threat.at(role) + error - ball_y) / step), weight)
        y = ball_y + step * danger.soft_best(self._draws[role])
        return clamp(y, -self._goal_post, self._goal_post) if role == KEEPER else y

    def _expect(self) -> None:
        """The straight ball comes first."""
        (x, y), cue = self._ball, self._cue
        ways = self._guesses.ways(x)
        expected, total, seen = self._guesses.prior(y, ways, cue), 0.0, 0.0
        for threat in expected:
            total += threat.weight
        side = -1.0 if self._plays.cue.way < 0 else 1.0
        for count, play in self._plays.counts():
            weight, shift = count * self._plays.fit(play, side), y - side * play.start
            total += count
            seen += weight
            # From a new place it may be the same move. Or else a still ball goes to the same target, and a
            # moving one ends as far from where it was set.
            expected.append(Threat(weight / 2, shift, side, play.crossings, seen=True))
            if cue.way:
                expected.append(
                    Threat(weight / 2, cue.set_at - side * play.set_at, side, play.crossings, True)
                )
            else:
                keeper, defence, midfield, attack, goal = play.crossings
                keeper += side * shift * (1.0 - ways[KEEPER])
                defence += side * shift * (1.0 - ways[DEFENCE])
                expected.append(
                    Threat(weight / 2, 0.0, side, (keeper, defence, midfield, attack, goal), True)
                )
        for threat in expected:
            threat.weight /= total
        self._expected, self.sureness = expected, seen / total if cue.role == ATTACK else 0.0
        if cue.role != ATTACK:
            self._expect_long_shots(y, ways)

    def _expect_long_shots(self, y: float, ways: tuple[float, ...]) -> None:
        """What the goalie rods also mind while the ball is short of their 3-rod."""
        level = self._level
        if level.posts_first:
            self._long_shots += self._guesses.at_the_posts(y, ways, level.posts_first)
        wary = level.memory * (1.0 - level.posts_first)
        if wary and not waits_tilted(self._feet, DEFENCE):  # a slow table's bank can be followed
            self._long_shots += self._guesses.banks(y, ways, wary)
