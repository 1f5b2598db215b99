"""The worked cases, C01 to C34. Red is team A and blue is team B."""

import pytest

from tests.games.rods.referee.puppet import FIVE_ROD, GOALIE_ROD, RESTART_OR_FIVE_ROD, SHOT, Puppet

RED_GOAL = ("Point Scored", None, None, "blue.midfield")
BAD_PASS = ("Restricted pass", "red", FIVE_ROD, "blue.midfield")


def holding(rod, **more):
    play = Puppet(rod, **more)
    play.trap(rod)
    return play


@pytest.mark.parametrize("answered", [False, True])
def test_c01_false_start(answered):
    play = Puppet()
    play.say("blue", ready=answered)
    play.reach("opening" if answered else "answer")
    play.touch("red.midfield", 2)
    assert play.calls == ([] if answered else [("False Start", "red", "Warning", "red.midfield")])


@pytest.mark.parametrize(
    ("figure", "calls"), [(1, [("Wrong Figure", "red", "Warning", "red.midfield")]), (2, [])]
)
def test_c02_wrong_figure(figure, calls):
    play = Puppet()
    play.reach("opening")
    play.touch("red.midfield", figure)
    assert play.calls == calls


def test_c03a_the_second_figure_knocks_the_ball_away():
    play = Puppet()
    play.reach("opening")
    play.touch("red.midfield", 2)
    play.kick("red.midfield", 3)
    play.trap("blue.defence")
    assert play.calls == [("Incomplete Opening Sequence", "red", FIVE_ROD, "blue.midfield")]


def test_c03b_the_third_contact_may_be_the_shot():
    play = Puppet()
    play.reach("opening")
    play.touch("red.midfield", 2)
    play.touch("red.midfield", 3)
    play.kick("red.midfield", 2)
    play.goal_for("red")
    assert play.calls == [RED_GOAL]


@pytest.mark.parametrize(("delay", "calls"), [(3.0, []), (3.1, [("Delay of Game", "blue", "Warning", None)])])
def test_c04_a_late_answer(delay, calls):
    play = Puppet()
    play.say("blue", ready=False)
    play.reach("answer")
    play.wait(delay)
    play.say("blue", ready=True)
    assert play.restart() == "red.midfield"
    assert play.calls == calls


@pytest.mark.parametrize(
    ("delay", "time_outs", "last", "left"),
    [
        (5.0, 2, ("Delay of Game", "red", "Warning", None), 2),
        (5.1, 2, ("Delay of Game", "red", "Charged Time-out", "red.midfield"), 1),
        (5.1, 0, ("Charged Time-out With None Remaining", "red", SHOT, "blue.attack"), 0),
    ],
)
def test_c05_delay_after_a_warning(delay, time_outs, last, left):
    play = Puppet(time_outs=(time_outs, 2))
    play.say("red", ready=False)
    while not play.calls:
        play.wait()
    play.wait(delay)
    play.say("red", ready=True)
    assert play.restart() == (last[3] or "red.midfield")
    assert play.calls[-1] == last
    assert play.time_outs == (left, 2)


@pytest.mark.parametrize(
    ("rules", "rod", "limit", "call"),
    [
        ("standard", "red.midfield", 10, ("Time Limit on 5-rod", "red", FIVE_ROD, "blue.midfield")),
        ("standard", "red.attack", 15, ("Time Limit on 3-rod", "red", GOALIE_ROD, "blue.defence")),
        ("standard", "red.defence", 15, ("Time Limit on Goalie Rods", "red", FIVE_ROD, "blue.midfield")),
        ("classic", "red.attack", 10, ("Time Limit on 3-rod", "red", GOALIE_ROD, "blue.defence")),
        ("classic", "red.defence", 10, ("Time Limit on Goalie Rods", "red", FIVE_ROD, "blue.midfield")),
    ],
)
def test_c06_to_c09_time_limits(rules, rod, limit, call):
    play = Puppet(rod, rules)
    play.rest(limit)
    assert play.calls == []
    play.wait(0.1)
    assert play.calls == [call]
    source = {"standard": "SMR 6", "classic": "CLA"}[rules]
    assert play.match.calls[0].rule.citation == f"{source} / Rule: {call[0]}"


def test_c10a_a_ball_partly_over_the_line_is_in_play():
    play = holding("red.attack")
    play.kick("red.attack")
    play.travel(0.61)
    play.travel("blue.keeper")
    assert (play.calls, play.seen.phase) == ([], "live")


def test_c10b_a_goal_stands_if_the_ball_comes_out():
    play = holding("red.attack")
    play.say("red", ready=False)
    play.kick("red.attack")
    play.goal_for("red", settle=0)
    play.ball.x = 0.5
    play.wait(5)
    assert (play.calls, play.seen.score) == ([RED_GOAL], (1, 0))
    assert play.seen.restart.rod == play.rods["blue.midfield"].index


@pytest.mark.parametrize(
    ("games", "before", "pause", "winner"),
    [
        ((0, 0), (4, 4), "game", None),
        ((2, 2), (4, 4), "point", None),
        ((2, 2), (5, 4), None, "red"),
        ((2, 2), (7, 7), None, "red"),
    ],
)
def test_c11_the_end_of_a_game(games, before, pause, winner):
    play = holding("red.attack", points=before, games_won=games)
    play.say("blue", ready=False)
    play.kick("red.attack")
    play.goal_for("red", settle=0)
    assert play.match.result().winner == winner
    assert play.match.over == bool(winner)
    assert play.seen.pause == (pause and (pause, {"game": 90, "point": 5}[pause]))
    assert play.calls == [("Point Scored", None, None, None if winner else "blue.midfield")]


def test_c12a_a_time_out_with_the_ball_stopped():
    play = holding("red.attack")
    play.ask_time_out("red")
    assert play.calls == [("Time-out", None, None, "red.attack")]
    assert (play.seen.pause, play.time_outs) == (("time-out", 30), (1, 2))


def test_c12b_a_time_out_with_none_left():
    play = holding("red.attack", time_outs=(0, 2))
    play.ask_time_out("red")
    assert play.calls == [("Time-out Limit", "red", FIVE_ROD, "blue.midfield")]


def test_c13a_a_time_out_without_the_ball():
    play = holding("red.midfield")
    play.ask_time_out("blue")
    assert play.calls == [("Illegal Time-out", "blue", "Warning", None)]
    assert (play.seen.phase, play.time_outs) == ("live", (2, 2))


def test_c13b_a_time_out_between_points():
    play = Puppet("red.attack")
    play.goal_for("red")
    play.ask_time_out("blue")
    assert play.calls == [RED_GOAL, ("Time-out", None, None, "blue.midfield")]
    assert play.restart() == "blue.midfield"


@pytest.mark.parametrize(
    ("passes", "call"),
    [
        (False, ("Double Time-out", "red", GOALIE_ROD, "blue.defence")),
        (True, ("Time-out", None, None, "red.attack")),
    ],
)
def test_c14_a_second_time_out(passes, call):
    play = holding("red.midfield")
    play.ask_time_out("red")
    play.restart()
    if passes:
        play.kick("red.midfield", 3)
        play.trap("red.attack")
    play.rest()
    play.ask_time_out("red")
    assert play.calls[1:] == [call]


@pytest.mark.parametrize(
    ("team", "in_restart", "call"),
    [
        ("red", False, ("Disallowed Time-out", "red", "Request refused", None)),
        ("red", True, ("Disallowed Time-out", "red", "Request refused", None)),
        ("blue", True, ("Time-out", None, None, "blue.midfield")),
    ],
)
def test_c15_time_outs_after_a_call(team, in_restart, call):
    play = Puppet("red.midfield")
    play.rest(10.1)
    if in_restart:
        play.reach("answer")
    play.ask_time_out(team)
    assert play.calls[1:] == [call]
    assert play.time_outs == (2, 2 - (team == "blue"))
    assert play.restart() == "blue.midfield"


@pytest.mark.parametrize("after_it", [False, True])
def test_c16_a_ball_knocked_away_around_a_time_out(after_it):
    play = holding("red.attack")
    play.say("red", ready=False)
    play.ask_time_out("red")
    if after_it:
        play.reach("ask")
        play.wait(0.1)
    play.kick("red.attack")
    play.ball.x = 0.3
    play.wait()
    play.say("red", ready=True)
    assert play.restart() == ("blue.midfield" if after_it else "red.attack")
    assert play.calls[1:] == [("Premature Transition", "red", FIVE_ROD, "blue.midfield")] * after_it


@pytest.mark.parametrize(
    ("speed", "spin", "dead"), [(0.019, 1.1, True), (0.021, 0.0, False), (0.0, 1.3, False)]
)
def test_c17_stationary_between_the_five_rods(speed, spin, dead):
    play = Puppet("blue.attack")
    play.goal_for("blue")
    play.restart()
    play.kick("red.midfield", 1)
    play.travel(0.0)
    play.roll(0.0, speed, spin)
    play.wait(0.3)
    assert play.calls[1:] == [("Dead Ball", None, None, "red.midfield")] * dead


@pytest.mark.parametrize("declared", [None, "Playing the Ball Dead", "Flex Infraction"])
def test_c18_a_ball_nudged_dead(declared):
    play = holding("red.defence")
    play.touch("red.defence", on="front", vx=0.1)
    play.travel(-0.3)
    if declared:
        play.declare(declared, "red")
    play.rest()
    dead = ("Dead Ball", None, None, "red.defence")
    assert play.calls == [(declared, "red", FIVE_ROD, "blue.midfield") if declared else dead]


@pytest.mark.parametrize("flies_off", [True, False])
def test_c19_a_shot_that_flies_off_or_hits_the_post(flies_off):
    play = holding("red.attack")
    play.kick("red.attack")
    if flies_off:
        play.fly_off()
    else:
        play.travel(0.585)
        play.travel(0.3)
    assert play.calls == [("Ball off Table", None, None, "blue.defence")] * flies_off


def test_c20a_a_chip_over_a_rod():
    play = holding("red.defence")
    play.kick("red.defence")
    play.ball.z = 0.069
    play.travel(-0.15)
    play.wait(2)
    assert play.calls == [("Illegal Aerial", "red", FIVE_ROD, "blue.midfield")]


def test_c20b_a_block_that_loops_back():
    play = holding("blue.attack")
    play.kick("blue.attack")
    play.travel("red.defence")
    play.touch("red.defence", on="front", vx=1.0, then=0)
    play.ball.z = 0.1
    play.travel(-0.15)
    play.wait(2)
    assert play.calls == []


@pytest.mark.parametrize("scores", [True, False])
def test_c21_an_airborne_catch(scores):
    play = holding("blue.defence")
    play.declare("Airborne Catch", "blue")
    assert play.restart() == "red.attack"
    play.kick("red.attack", 2)
    if scores:
        play.goal_for("red")
    else:
        play.trap("blue.defence")
    missed = ("Penalty Shot", None, None, "red.midfield")
    assert play.calls == [("Airborne Catch", "blue", SHOT, "red.attack"), RED_GOAL if scores else missed]


@pytest.mark.parametrize(
    ("rules", "before", "rule"),
    [
        ("standard", 360, None),
        ("standard", 361, "Illegal Spin"),
        ("classic", 359, None),
        ("classic", 360, "Illegal Rotation"),
    ],
)
def test_c22_c23_the_turn_before_a_goal(rules, before, rule):
    play = Puppet("red.attack", rules)
    play.turn("red.attack", before)
    play.kick("red.attack")
    play.turn("red.attack", 40)
    play.goal_for("red")
    assert play.calls == [(rule, "red", FIVE_ROD, "blue.midfield") if rule else RED_GOAL]
    assert play.seen.score == (0 if rule else 1, 0)


@pytest.mark.parametrize(("pause", "calls"), [(0.24, []), (0.26, [BAD_PASS])])
def test_c24_a_ball_left_stationary(pause, calls):
    play = Puppet("red.midfield")
    play.touch("red.midfield", on="front", vy=0.0, then=pause)
    play.kick("red.midfield")
    play.trap("red.attack")
    assert play.calls == calls


@pytest.mark.parametrize(("pressed", "calls"), [(0.24, []), (0.26, [BAD_PASS])])
def test_c25_a_stub_pass_or_a_pin(pressed, calls):
    play = Puppet("red.midfield")
    for _ in range(round(pressed * 480)):
        play.touch("red.midfield", squeezed=True, then=0)
    play.kick("red.midfield")
    play.trap("red.attack")
    assert play.calls == calls


@pytest.mark.parametrize(("first", "calls"), [(True, []), (False, [BAD_PASS])])
def test_c26_a_front_contact_before_the_pass(first, calls):
    play = Puppet("red.midfield")
    if not first:
        play.touch("red.midfield", 2)
    play.touch("red.midfield", 1, "front")
    play.kick("red.midfield", 1)
    play.trap("red.attack")
    assert play.calls == calls


@pytest.mark.parametrize(("transfer", "calls"), [(False, [BAD_PASS]), (True, [])])
def test_c27_a_pass_from_the_goalie_rods(transfer, calls):
    play = holding("red.defence")
    if transfer:
        play.touch("red.defence", 0)
    play.kick("red.defence", 1)
    play.trap("red.midfield")
    assert play.calls == calls


@pytest.mark.parametrize(
    ("times", "calls"), [(2, []), (3, [("Three Walls", "red", FIVE_ROD, "blue.midfield")])]
)
def test_c28_off_the_same_wall(times, calls):
    play = Puppet("red.midfield")
    play.touch("red.midfield", 4)
    for _ in range(times):
        play.wall()
        play.touch("red.midfield", 4)
    assert play.calls == calls


@pytest.mark.parametrize(
    ("gap", "transfer", "count"), [(0.015, False, None), (0.017, False, 2), (0.015, True, 1)]
)
def test_c29_freeing_a_ball_from_the_wall(gap, transfer, count):
    play = Puppet("red.midfield")
    play.ball.y = play.wall_y(gap)
    play.rest()
    for _ in range(2):
        play.touch("red.midfield", 4)
        play.ball.y = play.wall_y(0.01)
        play.wall()
    if transfer:
        play.touch("red.midfield", 3)
    assert play.seen.possession.walls == (count or 1)
    assert play.seen.possession.must_transfer == (count is None)
    play.kick("red.midfield", 3 if transfer else 4)
    play.goal_for("red")
    assert play.calls == [
        RED_GOAL if count else ("Trapped Ball Transition", "red", FIVE_ROD, "blue.midfield")
    ]


def test_c30_trapped_ball_influence():
    play = holding("red.midfield")
    play.declare("Trapped Ball Influence", "red")
    play.declare("Trapped Ball Influence", "red")
    assert [call[2:] for call in play.calls] == [("Warning", None), (FIVE_ROD, "blue.midfield")]


def test_c31a_a_reset():
    play = Puppet("red.attack")
    play.rest(12)
    play.declare("Reset", "blue")
    play.wait(15)
    assert play.calls == [("Reset", "blue", "Reset Call", None)]
    play.wait(0.1)
    assert play.calls[1][0] == "Time Limit on 3-rod"


@pytest.mark.parametrize(
    "call",
    [
        ("5-rod Reset", "blue", f"Reset Call and {FIVE_ROD}", "red.midfield"),
        ("Self Reset", "red", FIVE_ROD, "blue.midfield"),
    ],
)
def test_c31bc_resets_that_stop_play(call):
    play = holding("red.midfield")
    play.declare(*call[:2])
    assert play.calls == [call]


@pytest.mark.parametrize(
    ("choice", "penalty", "restart"),
    [
        (1, RESTART_OR_FIVE_ROD, "red.midfield"),
        (2, RESTART_OR_FIVE_ROD, "red.attack"),
        (3, "Continue", "blue.defence"),
    ],
)
def test_c32_a_jar(choice, penalty, restart):
    play = Puppet("red.attack")
    play.declare("Jar", "blue")
    play.trap("blue.defence")
    assert [option.label for option in play.seen.offer.options] == [FIVE_ROD, "Restart", "Continue"]
    play.choose("red", choice)
    assert play.calls == [("Jar", "blue", penalty, restart)]
    assert play.restart() == restart


def test_c33_the_third_penalty_shot_forfeits_the_game():
    play = holding("red.midfield")
    for _ in range(2):
        play.declare("Airborne Catch", "blue")
        assert play.restart() == "red.attack"
        play.kick("red.attack", 2)
        play.goal_for("red")
        assert play.restart() == "blue.midfield"
    play.declare("Airborne Catch", "blue")
    assert play.calls[-1] == ("Penalty Shot Limit", "blue", "Forfeit Game", "blue.midfield")
    assert (play.seen.pause.kind, play.match.result().games) == ("game", ((5, 0),))


@pytest.mark.parametrize(
    ("choice", "ruling"), [(1, (FIVE_ROD, "blue.midfield")), (2, ("Continue", "blue.attack"))]
)
def test_c34_a_spun_clearance_that_is_trapped(choice, ruling):
    play = Puppet("red.defence")
    play.turn("red.defence", 400)
    play.kick("red.defence")
    play.trap("blue.attack")
    play.choose("blue", choice)
    assert play.calls == [("Illegal Spin", "red", *ruling)]
