"""Where each rod stands against the ball: the best answer to the plays that it has seen, or guesses at."""

from math import sqrt
from random import Random

from tablefootball.core.maths import clamp
from tablefootball.core.teams import OTHER, Team
from tablefootball.games.rods.opponent.danger import Danger, share_stopped
from tablefootball.games.rods.opponent.guesses import Guesses, Threat
from tablefootball.games.rods.opponent.levels import Level
from tablefootball.games.rods.opponent.passer import Passer
from tablefootball.games.rods.opponent.plays import GOAL, Cue, Plays
from tablefootball.games.rods.opponent.waiting import waiting_line
from tablefootball.games.rods.snapshot import Snapshot
from tablefootball.games.rods.strokes.footwork import footwork
from tablefootball.games.rods.strokes.hand import DECISION, Hand
from tablefootball.games.rods.strokes.lane_pass import wing_of
from tablefootball.games.rods.strokes.path import BallPath
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD, ROLES, Table

_STEP = 0.3  # of a lane, between the posts that it weighs
_TIME_TO_PLACE = 0.8  # of its error, that a careful defence is rid of while the ball is short of their 3-rod
_LONG_SHOT = 1.5  # more weight for a straight ball from far off, which few move before they shoot
# See `Danger`. Without a toll, two rods keep changing places, and the shot finds both on their way.
_TOLL, _HURRIED_TOLL = 1.0, 2.0
_HURRIED_GOALIE_TOLL = 3.0  # so much would keep the 5-rod from a pass that it has read
_FAR_TOLL = 0.3  # of those, for the goalie rods while the ball is short of their 3-rod
_OFF_THE_POST = 0.016  # metres inside a post; a ball that heads any nearer to it does not go in
_INSIDE_THE_POST = 0.012  # metres; a keeper any further out guards little but the post
_ROLLS, _SETTLES = 0.1, 0.2  # m/s sideways, and the seconds below that after which a ball is still
_ROLLING = 4.0  # times more weight for a long shot at a rolling ball
_UP_FRONT = 10.0  # and for the 5-rod, at a still one, unless it puts the passing lanes first
_ROLLING_FRONT, _ROLLING_TRUST = 0.2, 0.9  # of that weight, and of the goalie rods' trust in a front rod
_SEEN_SHOT = 0.2  # how far a shot that it has seen makes it forget the others
_SHOWN = 2.5  # weight of a lane that the foot shows, beside all else that it expects
_SURE_FROM_AFAR = 0.1  # short of their 3-rod, a play that is only alike is little reason to hurry
_TOUCHES = 2.3  # steps; a long shot that passes a figure so near no longer finds the goal
# A move that begins within so many metres of a known one is so likely to end alike.
_SAME_PLACE, _SAME_MOVE = 0.025, 0.9
_STIRRED = 0.004  # metres that the ball moves before it thinks again
_STALE = 0.25  # seconds after which it does anyway


class Blocking:
    """Its chances are drawn once a shuffle, so a rod follows the ball smoothly in between."""

    def __init__(self, table: Table, team: Team, level: Level, chance: Random) -> None:
        self._level, self._chance, self._goal_post = level, chance, table.goal_width / 2
        self._keeper_stop = self._goal_post - _INSIDE_THE_POST
        feet = footwork(table)
        rods = [table.rod(team, role) for role in range(GOAL)]
        self._rods, self._step = rods, _STEP * feet.lane
        self.slides = [0.0] * len(ROLES)  # where each rod will soon be
        self.lines = [*[waiting_line(feet, rod) for rod in rods], -rods[0].forward * table.length / 2]
        self._plays = Plays(table, team, level, self.lines)
        their_midfield = table.rod(OTHER[team], MIDFIELD)
        wing = wing_of(table, their_midfield)
        self._guesses = Guesses(table, wing, self.lines, level)
        self._passer = Passer(table, their_midfield, wing, self.lines[MIDFIELD])
        self._beaten = 0.0  # what the passes count for that have got through from here
        self._guarding = [True] * len(ROLES)  # whether each rod minds the straight lane just now
        self._guess_errors = self.hand_errors = [0.0] * len(ROLES)
        self._ball = (0.0, 0.0)
        self._cue = Cue(-1, 0, 0.0, 0.0, 0.0)  # as it was when it last thought
        self._age = self._still_for = 0.0
        self._expected: list[Threat] = []
        self._long_shots: list[Threat] = []
        self._blasts: list[Threat] = []  # those of them that go straight at the goal
        self._up_front = 0.0  # what these count for with the 5-rod
        self._off_line = 0.0  # metres by which it stands beside them, or one short pull would always pass
        self._trust = 0.0  # that a front rod stops a shot that it stands in the way of
        self.sureness = 0.0  # how much of what it expects it has seen played, from 0 to 1
        self.recognised = 0.0  # and how much is a set play that has begun again
        self._posts: dict[int, float] = {}

    def shuffle(self) -> None:
        chance, level = self._chance, self._level
        self._guarding = [chance.random() < level.guard for _ in ROLES]
        self._guess_errors = [chance.gauss(0, level.cover_error) for _ in ROLES]
        self.hand_errors = [chance.gauss(0, level.catch_error) for _ in ROLES]
        self._guesses.shuffle(chance)
        if level.off_line:
            self._off_line = chance.choice((-1.0, 1.0)) * chance.uniform(0.8, 1.2) * level.off_line
        self._age = _STALE

    def watch(self, path: BallPath, seen: Snapshot) -> None:
        self._plays.watch(path, seen)
        cue, (x, y) = self._plays.cue, self._ball
        self._age += DECISION
        self._still_for = 0.0 if abs(path.vy) > _ROLLS else self._still_for + DECISION
        stirred = abs(path.ball.y - y) + abs(path.ball.x - x) / 4 > _STIRRED
        if self._level.reading:
            showed = self._passer.clearness
            self._passer.watch(path, seen, cue.role == MIDFIELD)
            if showed or self._passer.clearness:
                self._posts.pop(MIDFIELD, None)
        if stirred or self._age > _STALE or cue.way != self._cue.way:
            self._ball, self._cue, self._age = (path.ball.x, path.ball.y), cue, 0.0
            if self._expected:
                self._expected, self._long_shots, self._blasts, self._posts = [], [], [], {}

    def post(self, hand: Hand) -> float:
        """The slide to stand at. Each rod answers what those before it, at their `slides`, leave open."""
        role = hand.layout.role
        if not self._expected:
            self._expect()
        if role not in self._posts:
            self._posts[role] = self._choose(hand)
        return self._posts[role]

    def _choose(self, hand: Hand) -> float:
        role, (ball_x, ball_y) = hand.layout.role, self._ball
        alert = self._guarding[role] or self._cue.seconds < self._level.attention
        guess_error = self._guess_errors[role]
        if role <= DEFENCE and (ball_x - self.lines[MIDFIELD]) * hand.layout.forward > 0:
            guess_error *= 1.0 - _TIME_TO_PLACE * self._level.guard
        # For the goalie rods, the pulls from their 5-rod take the place of its other guesses.
        guessing = 1.0 - self._level.long_pulls if self._blasts and self._cue.role == MIDFIELD else 1.0
        danger = Danger(hand.layout, self._step, ball_y)
        for threat in self._expected + self._long_shots if role <= DEFENCE else self._expected:
            weight, straight = threat.weight, threat is self._expected[0]
            if not weight or ((straight or role <= DEFENCE) and not self._is_at_goal(threat)):
                continue
            if straight and not alert:
                continue
            if straight and role == self._cue.role == MIDFIELD:
                weight *= 1.0 - self._level.lanes_first
            if straight and role <= DEFENCE and self._cue.role != ATTACK:
                weight *= 1.0 + _LONG_SHOT * (1.0 - self._level.posts_first)
            error = self.hand_errors[role] if threat.seen else 0.0 if straight else guess_error
            y = threat.at(role) + error
            if role <= DEFENCE:
                guessed = 1.0 if threat.seen or straight else guessing
                weight *= self._share_left(threat, role) * guessed
            danger.add(clamp(y, -self._keeper_stop, self._keeper_stop) if role == KEEPER else y, weight)
        if role == MIDFIELD and self._passer.clearness:
            # A foot that has fooled it once would else do so every time.
            weight = _SHOWN * self._level.reading * self._passer.clearness / (1.0 + self._beaten)
            danger.add(self._passer.lane + self.hand_errors[role], weight)
        if role == MIDFIELD and self._up_front:
            aside = self.hand_errors[role] + (self._off_line if self._still_for > _SETTLES else 0.0)
            for threat in self._blasts:
                danger.add(threat.at(role) + aside, threat.weight * self._up_front)
        return danger.best(hand.rod.slide, self._toll(role))

    def _toll(self, role: int) -> float:
        if role > DEFENCE:
            return _HURRIED_TOLL if self._cue.way else _TOLL
        toll = _HURRIED_GOALIE_TOLL if self._cue.way else _TOLL
        return toll if self._cue.role == ATTACK else toll * _FAR_TOLL

    def _is_at_goal(self, threat: Threat) -> bool:
        """A shot that it has seen go near a post may go in the next time."""
        return abs(threat.at(GOAL)) <= self._goal_post - (0.0 if threat.seen else _OFF_THE_POST)

    def _share_left(self, threat: Threat, role: int) -> float:
        """Of a shot, for this goalie rod to stop."""
        left = 1.0
        for front in (MIDFIELD, ATTACK):
            if self._trust and self._is_before_ball(front) and self._aside(threat, front) < _TOUCHES:
                left *= 1.0 - self._trust
        if role == KEEPER and self._is_before_ball(DEFENCE):
            left *= 1.0 - share_stopped(self._aside(threat, DEFENCE))
        return left

    def _is_before_ball(self, role: int) -> bool:
        rod = self._rods[role]
        return (self._ball[0] - rod.x) * rod.forward > 0

    def _aside(self, threat: Threat, role: int) -> float:
        """Steps from its line to that rod's nearest figure."""
        rod, y = self._rods[role], threat.at(role) - self.slides[role]
        return abs(rod.offsets[rod.figure_nearest(y)] - y) / self._step

    def _expect(self) -> None:
        """The straight ball comes first."""
        (x, y), cue = self._ball, self._cue
        ways = self._guesses.ways(x)
        expected, total, seen, shots = self._guesses.prior(y, ways, cue), 0.0, 0.0, 0.0
        for threat in expected:
            total += threat.weight
        self._beaten = 0.0
        side = -1.0 if self._plays.cue.way < 0 else 1.0
        for count, play in self._plays.counts():
            weight, shift = count * self._plays.fit(play), y - side * play.start
            total += count
            seen += weight
            shots += weight * play.is_shot
            self._beaten += weight * (play.got_through and not play.is_shot)
            if cue.role == MIDFIELD and self._guesses.winged(play.start) > 0.5:  # the wall fixes its line
                expected.append(Threat(weight, 0.0, side, play.crossings, seen=True))
                continue
            # From a new place it may be the same move. Or else a still ball goes to the same target, and a
            # moving one ends as far from where it was set.
            apart = cue.set_at - side * play.set_at
            alike = weight * (_SAME_MOVE if cue.way and abs(apart) < _SAME_PLACE else 0.5)
            expected.append(Threat(weight - alike, shift, side, play.crossings, seen=True))
            if cue.way:
                expected.append(Threat(alike, apart, side, play.crossings, True))
            else:
                keeper, defence, midfield, attack, goal = play.crossings
                keeper += side * shift * (1.0 - ways[KEEPER])
                defence += side * shift * (1.0 - ways[DEFENCE])
                expected.append(Threat(alike, 0.0, side, (keeper, defence, midfield, attack, goal), True))
        known = 0.0
        for count, crossings in self._plays.set_plays.counts():
            expected.append(Threat(count, 0.0, 1.0, crossings, seen=True))
            known += count
        total += known
        for threat in expected:
            threat.weight /= total
        self.recognised = known / total
        self._expected = expected
        self.sureness = (known + seen * (1.0 if cue.role == ATTACK else _SURE_FROM_AFAR)) / total
        if cue.role != ATTACK:
            self._expect_long_shots(y, ways, 1.0 / total, shots)

    def _expect_long_shots(self, y: float, ways: tuple[float, ...], unknown: float, shots: float) -> None:
        """While the ball is short of their 3-rod. `unknown` is the share of its belief that is still a guess.

        `shots` counts those that it has seen from here, which outweigh the guesses.

        One figure of the 5-rod can shut most of the goal to a still ball, and does unless `lanes_first` keeps
        it to the passes. It soon leaves that to the plays that it has seen, unless it can count on `reading`.
        A shut goal frees the goalie rods for pulls and banks. A rolling ball cannot be banked, and the 5-rod
        minds the passes once one is legal: if it stood before the goal, the lane beside it would be open.
        """
        level, guesses = self._level, self._guesses
        if level.posts_first:
            self._long_shots += guesses.at_the_posts(y, ways, level.posts_first)
        wary = level.memory * (1.0 - level.posts_first)
        if not wary:
            return
        weight, still = wary * sqrt(unknown) / (1.0 + _SEEN_SHOT * shots), self._still_for > _SETTLES
        if still:
            self._long_shots += guesses.banks(y, ways, weight, self._cue.role)
        else:
            weight *= _ROLLING
        self._blasts = guesses.blasts(y, ways, weight)
        self._long_shots += self._blasts
        if level.long_pulls:
            self._long_shots += guesses.pulls(y, ways, weight * level.long_pulls)
        self._trust = wary if still else wary * _ROLLING_TRUST
        self._up_front = _UP_FRONT * (1.0 - level.lanes_first) * max(unknown * sqrt(unknown), level.reading)
        if not still:
            self._up_front *= _ROLLING_FRONT * self._passer.can_only_shoot
