import copy
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from random import Random

import pytest

from tablefootball import __version__
from tablefootball.api import Command, InputError, Keys, Match, RodCommand, saving
from tablefootball.core.replay.reader import open_replay
from tablefootball.games import load_game

BUTTONS = {
    "one-hand": ("up", "down", "shoot", "pass", "catch", "sideways", "bank", "confirm"),
    "two-hands": ("left_up", "right_down", "left_kick", "right_kick", "left_catch", "right_catch", "confirm"),
}


class Fidget:
    """Has a state of its own, which a save must take along."""

    def __init__(self, table=None, team=None):
        self.chance = Random(7)

    def command(self, snapshot=None):
        between = self.chance.uniform
        return Command(tuple(RodCommand(between(-0.1, 0.1), between(-60, 60)) for _ in range(4)))


def moves_for(controls, seed, count):
    """Each is held for a while. Without controls, they are Commands."""
    chance, fidget, moves = Random(seed), Fidget(), []
    while len(moves) < count:
        move = fidget.command()
        if controls and chance.random() < 0.95:
            held = [name for name in BUTTONS[controls] if chance.random() < 0.15]
            move = Keys(held, right=(chance.choice((0, 0, 0, 1)), 0))
        moves += [move] * chance.randint(2, 25)
    return moves[:count]


def course(match, moves):
    seen = []
    for move in moves:
        match.step(move)
        seen.append((match.snapshot, match.held_roles))
    return seen, match.result()


def new_match(blue, controls, seed):
    return Match(blue, seed=seed, controls=controls or "one-hand")


@pytest.mark.parametrize("blue", ["idle", Fidget])
@pytest.mark.parametrize("controls", [None, *BUTTONS])
def test_a_restored_match_is_the_one_that_went_on(blue, controls):
    moves, match = moves_for(controls, 1, 700), new_match(blue, controls, 1)
    moments, states, seen = [0, *Random(2).sample(range(640), 11)], {}, []
    for step, move in enumerate(moves):
        if step in moments:
            states[step] = match.save()
        seen += course(match, [move])[0]
    assert {"restart", "live"} <= {seen[step][0].phase for step in moments}
    for step, state in states.items():
        restored = Match.restore(pickle.loads(pickle.dumps(state)) if step % 2 else state)
        assert course(restored, moves[step : step + 30])[0] == seen[step : step + 30]
        assert course(copy.deepcopy(restored), moves[step + 30 : step + 60])[0] == seen[step + 30 : step + 60]


@pytest.mark.parametrize(("blue", "controls"), [("pro", "one-hand"), ("club+pro", "two-hands")])
def test_against_the_computer_copies_agree_and_the_original_is_left_alone(blue, controls):
    moves, chance = moves_for(controls, 3, 600), Random(4)
    match = new_match(blue, controls, 3)
    for step, move in enumerate(moves):
        if chance.random() < 0.012:
            state, ahead = match.save(), moves[step : step + 25]
            first = course(Match.restore(state), ahead)
            assert course(Match.restore(state), ahead) == first
            assert course(pickle.loads(pickle.dumps(match)), ahead) == first
        match.step(move)
    assert course(match, [Keys()]) == course(_played(new_match(blue, controls, 3), moves), [Keys()])


def test_a_queue_that_a_state_copies_shallowly_holds_nothing_that_can_change():
    def changeable(thing):
        if isinstance(thing, tuple):
            return any(map(changeable, thing))
        return isinstance(thing, list | dict | set | deque)

    state = _played(new_match("club+pro", "one-hand", 3), moves_for("one-hand", 3, 300)).save()
    queues = [kept for kept in state._kept if isinstance(kept, deque) and kept]
    assert len(queues) > 3
    assert not [queue for queue in queues if changeable(tuple(queue))]


def _played(match, moves):
    for move in moves:
        match.step(move)
    return match


def test_the_computer_goes_on_unchanged_when_it_has_no_stroke_under_way():
    match = _played(Match("pro", seed=1), [Command()] * 900)
    while match.snapshot.phase != "pause":
        match.step(Command())
    ahead = [Command()] * 600
    assert course(copy.deepcopy(match), ahead) == course(match, ahead)


def test_a_state_goes_on_alike_in_another_process():
    moves = moves_for("one-hand", 5, 500)
    state = _played(Match("club", seed=5), moves[:400]).save()
    program = (
        "import pickle, sys; from tablefootball.api import Match\n"
        "state, moves = pickle.load(sys.stdin.buffer); match = Match.restore(state)\n"
        "for move in moves: match.step(move)\n"
        "print(tuple(match.snapshot.rods), match.snapshot.ball)"
    )
    there = subprocess.run(
        [sys.executable, "-c", program],
        input=pickle.dumps((state, moves[400:])),
        env={**os.environ, "PYTHONHASHSEED": "11"},
        capture_output=True,
        check=True,
    )
    here = _played(Match.restore(state), moves[400:]).snapshot
    assert there.stdout.decode().strip() == f"{here.rods} {here.ball}"


def test_a_restored_match_leaves_the_recording_alone(tmp_path):
    path = tmp_path / "match.tfreplay"
    with Match("idle", record=path) as match:
        state = _played(match, [Command()] * 30).save()
        with Match.restore(state) as restored:
            _played(restored, moves_for(None, 1, 100))
    replay = open_replay(path, load_game)
    assert (replay.cut_off, replay.end) == (False, 0.5)


@pytest.mark.parametrize("state", [None, b"state", {}, saving.Saved({})])
def test_what_is_no_state_is_refused(state):
    with pytest.raises(InputError, match=r"it must come from a match's save\(\)"):
        Match.restore(state)


def test_a_state_from_another_version_is_refused(monkeypatch):
    pickled = pickle.dumps(Match("idle").save())
    monkeypatch.setattr(saving, "_BUILD", "99.0")
    with pytest.raises(InputError, match=f"saved by version {__version__}.*, and this is 99.0"):
        pickle.loads(pickled)


def test_a_player_that_cannot_be_copied_is_named_as_the_cause():
    player = Fidget()
    player.lock = threading.Lock()
    with pytest.raises(InputError, match=r"a player must allow copy\.deepcopy"):
        Match(lambda *_: player).save()
