"""The computer's attack against defenders with one habit each, in the real physics."""

from bisect import bisect
from collections import deque
from itertools import accumulate, count, islice, repeat
from random import Random

import pytest

from tablefootball.core.ticks import TICK_RATE, TICKS_PER_DECISION
from tablefootball.games.rods.commands import RodCommand
from tablefootball.games.rods.opponent.levels import LEVELS
from tablefootball.games.rods.opponent.opponent import Opponent
from tablefootball.games.rods.snapshot import RodState, Snapshot
from tablefootball.games.rods.strokes.footwork import LIFTED, footwork
from tablefootball.games.rods.table.layout import ATTACK, DEFENCE, KEEPER, MIDFIELD, ROD_OF
from tests.games.rods.bench import TABLES, TOURNAMENT, cleared, rolling
from tests.games.rods.opponent.set_piece import without_chance

CLUB, PRO = LEVELS["club"], LEVELS["pro"]
RATE = TICK_RATE // TICKS_PER_DECISION


class Duel:
    """Red is given one ball after another. Blue's feet are up, but for the rods that the habit names.

    A habit takes the duel, and gives for each of those roles the y at which to put a figure.
    """

    def __init__(self, level, habit, table=TOURNAMENT, role=ATTACK, seed=0, angle=lambda duel: 0.0):
        self._angle = angle
        self.table, self.world, self.tick, self._habit = table, cleared(table), 0, habit
        self.rod, self._opponent = table.rod("red", role), Opponent(table, "red", level, seed)
        self.balls, self.seconds, self.start, self.taps = deque(maxlen=RATE), 0.0, 0.0, 0

    def seen(self, late):
        return self.balls[min(round(late * RATE), len(self.balls) - 1)]

    def gets_through(self, y):
        """Whether the 3-rod scores with it, or catches it from the 5-rod."""
        table, world = self.table, self.world
        ball = rolling(table, self.rod.x + footwork(table).easy_spot, y)
        world.set_rod(self.rod.index, *RodState(0.0, -LIFTED))
        world.place_ball(ball)
        self.start, self.seconds, self.taps = y, 0.0, 0
        self.balls.appendleft(ball)
        for _ in range(RATE // 2):
            self._step("pause")
            world.place_ball(ball)
        while (ball := world.ball_state()) and ball.x < table.length / 2 and self.seconds < 10:
            if ball.x > self.rod.x + table.reach and ball.vx < 0.2:
                return self.rod.role < ATTACK and table.coverage.rod_reaching(ball.x) == table.rod(
                    "red", ATTACK
                )
            self.taps += abs(self.seen(0).vy) < 0.15 < abs(ball.vy) and ball.vx < 0.3
            self.balls.appendleft(ball)
            self.seconds += 1 / RATE
            self._step("live")
        return self.rod.role == ATTACK and self.seconds < 10

    def _step(self, phase):
        world = self.world
        command = self._opponent.command(Snapshot(self.tick, world.ball_state(), world.rod_states(), phase))
        if phase == "live":
            for index, rod in zip(ROD_OF["red"], command.rods, strict=True):
                world.drive(index, rod)
        else:
            world.drive(self.rod.index, RodCommand(0.0, -LIFTED))
        for role, y in self._habit(self).items():
            rod = self.table.rod("blue", role)
            at = min(rod.offsets, key=lambda at: (abs(y - at) > rod.travel / 2, abs(self.start - at)))
            world.drive(rod.index, RodCommand(y - at, self._angle(self), 1.5))
        world.skip(TICKS_PER_DECISION)
        self.tick += TICKS_PER_DECISION


def goals(duel, tries, across=0.15):
    chance = Random(0)
    return [duel.gets_through(chance.uniform(-across, across)) for _ in range(tries)]


def stands(duel):
    return {DEFENCE: 0.02, KEEPER: -0.03, MIDFIELD: 0.01}


def follows(duel):
    y = duel.seen(0.25).y
    return {DEFENCE: 0.85 * y, KEEPER: 0.5 * y, MIDFIELD: y}


def jumps_up(duel):
    """Shuts the straight lane, and guesses that any move goes to the higher side."""
    moved = abs(duel.seen(0).y - duel.start) > 0.003
    return {DEFENCE: 0.045, KEEPER: 0.08} if moved else {DEFENCE: duel.start, KEEPER: duel.start}


def shuffles(duel):
    """Both figures go from side to side, a third of a second on each."""
    side = 1 if duel.tick // (TICK_RATE // 3) % 2 else -1
    return {DEFENCE: 0.022 * side, KEEPER: 0.06 * side}


def baits(duel):
    """Leaves the lower side open, and shuts it just as the shot is due."""
    side = 1 if duel.seconds < 1.2 else -1
    return {DEFENCE: 0.022 * side, KEEPER: 0.06 * side}


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("role", [MIDFIELD, ATTACK])
def test_club_punishes_a_still_defence_and_is_often_stopped_by_one_that_follows(table, role):
    still, following = (sum(goals(Duel(CLUB, habit, table, role), 32)) for habit in (stands, follows))
    assert still >= 28
    assert following <= still - 12


def sweeps(beats):
    """From side to side with no regard for the ball, staying on each for the next of these seconds."""
    turns = list(accumulate(islice(beats, 2000)))

    def habit(duel):
        side = 1 if bisect(turns, duel.tick / TICK_RATE) % 2 else -1
        return {DEFENCE: 0.022 * side, KEEPER: 0.066 * side, MIDFIELD: 0.03 * side}

    return habit


@pytest.mark.parametrize("role", [MIDFIELD, ATTACK])
def test_club_times_a_defence_that_keeps_a_rhythm_and_not_one_that_breaks_it(role):
    chance, steady, broken = Random(1), 0, 0
    for beat in (0.25, 0.32, 0.4):
        steady += sum(goals(Duel(CLUB, sweeps(repeat(beat)), role=role), 20))
        broken += sum(
            goals(Duel(CLUB, sweeps(beat * chance.uniform(0.4, 1.6) for _ in count()), role=role), 20)
        )
    assert steady >= 42
    assert broken <= steady - 9


def test_on_a_slow_table_it_allows_for_the_time_that_the_shot_takes():
    duels = [Duel(CLUB, sweeps(repeat(beat)), TABLES["reference"]) for beat in (0.25, 0.32, 0.5)]
    assert sum(sum(goals(duel, 20)) for duel in duels) >= 48


def test_it_waits_for_the_beat_of_a_defender_who_kept_one_until_that_has_plainly_stopped():
    sweep, seconds = sweeps(repeat(0.4)), []
    duel = Duel(without_chance(CLUB), lambda duel: stands(duel) if seconds else sweep(duel))
    goals(duel, 3)
    for _ in range(3):
        seconds.append(0.0)
        assert duel.gets_through(0.07)
        seconds[-1] = duel.seconds
    assert seconds[0] > 2.0 > max(seconds[1:])


def swings(beats):
    """At nothing, which leaves the feet up for 0.3 s each time."""
    times = list(accumulate(islice(beats, 2000), initial=0.0))

    def angle(duel):
        now = duel.tick / TICK_RATE
        return LIFTED * (now - times[bisect(times, now) - 1] < 0.3)

    return angle


def test_it_shoots_under_feet_that_swing_on_a_beat():
    def in_front(duel):
        return {DEFENCE: duel.seen(0).y, KEEPER: duel.seen(0).y}

    chance, watchful = Random(1), without_chance(CLUB, tell=2.0)
    steady, broken = (
        sum(goals(Duel(watchful, in_front, angle=swings(beats)), 120, 0.06))
        for beats in (repeat(0.8), (chance.uniform(0.5, 1.3) for _ in count()))
    )
    assert steady >= 75
    assert broken <= steady - 10


def test_novice_hits_hard_only_when_it_shoots_on_a_beat():
    novice = without_chance(LEVELS["novice"], tell=2.0)

    def speeds(habit, **swinging):
        duel, fastest = Duel(novice, habit, **swinging), []
        for y in (-0.04, 0.0, 0.04):
            duel.gets_through(y)
            fastest.append(max(ball.vx for ball in duel.balls))
        return fastest

    assert max(speeds(stands) + speeds(follows)) < 2.0
    assert min(speeds(sweeps(repeat(0.4))) + speeds(stands, angle=swings(repeat(0.8)))) > 3.0


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("side", [-1, 1])
def test_it_works_a_ball_free_of_the_wall_before_it_shoots(table, side):
    duels = [Duel(CLUB, stands, table, seed=seed) for seed in range(4)]
    assert sum(duel.gets_through(side * (table.side_limit - 0.004)) for duel in duels) >= 3


def test_it_shoots_straight_under_lifted_feet():
    duel = Duel(without_chance(CLUB), lambda duel: {})
    assert duel.gets_through(0.02) and abs(duel.seen(0).y) < 0.03 and not duel.taps


SET_SHOTS = {"gap": 0, "thought": 0, "patience": 0, "tell": 1.0}
HABITS = {
    # With a perfect hand it would thread the corner past a follower, and have nothing to learn.
    "follows": (follows, {"gap": 1, "moving_shots": 0.2, "patience": 0, "aim_error": CLUB.aim_error}),
    "jumps to one side": (jumps_up, {"gap": 1, "moving_shots": 1}),
    "shuffles in a rhythm": (shuffles, SET_SHOTS),
    "baits": (baits, SET_SHOTS),
}


@pytest.mark.parametrize(("habit", "likings"), HABITS.values(), ids=HABITS)
def test_it_learns_a_defensive_habit_within_a_match(habit, likings):
    level = without_chance(PRO, pull_speed=0.85, **likings)._replace(reaction=CLUB.reaction)
    learning, unable = (
        sum(goals(Duel(level._replace(scouting=scouting), habit), 36, 0.005)[6:])
        for scouting in (PRO.scouting, 0.0)
    )
    assert learning >= unable + 6


def test_it_sees_too_late_to_refuse_a_new_bait():
    level = without_chance(PRO, **SET_SHOTS)._replace(reaction=CLUB.reaction)
    assert not any(Duel(level, baits, seed=seed).gets_through(0.0) for seed in range(3))


@pytest.mark.parametrize("fakes", [0, 1])
def test_a_fake_stops_the_ball_that_it_has_sent_across_and_a_shot_still_follows(fakes):
    for seed in range(3):
        duel = Duel(
            without_chance(PRO, gap=1, moving_shots=1, pull_speed=0.5, fakes=fakes), stands, seed=seed
        )
        assert duel.gets_through(0.02)
        assert (duel.taps > 1) == fakes
