"""The finer points of possession, passing, walls, spin and the ball out of play."""

import pytest

from tablefootball.core.teams import OTHER
from tablefootball.games.rods.events import BARE_ROD
from tablefootball.games.rods.referee.zones import Zones, dead_place_at
from tablefootball.games.rods.table.file import table_from_data
from tests.games.rods.bench import REFERENCE, TABLES, random_table_data
from tests.games.rods.referee.puppet import FIVE_ROD, Puppet


def names(play):
    return [call[0] for call in play.calls]


@pytest.mark.parametrize("seed", range(10))
def test_zones_follow_from_any_table(seed):
    table = table_from_data(random_table_data(seed), "random")
    zones = Zones(table)
    for step in range(-499, 500):
        x = table.length * step / 1000
        strip, rod = zones.at(x), table.coverage.rod_reaching(x)
        assert strip.reachable == (rod is not None) == (dead_place_at(table, x, 0.0) is None)
        assert rod is None or strip.zone is zones.of_rod[rod.index]


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("band", range(9))
def test_the_restart_for_each_dead_band(table, band):
    play = Puppet(sum(table.dead_bands[band]) / 2, table=table)
    play.rest(0.25)
    assert play.calls == []
    play.wait(0.01)
    restart = "red.defence" if band < 4 else "red.midfield" if band == 4 else "blue.defence"
    assert play.calls == [("Dead Ball", None, None, restart)]
    assert play.match.hud(()).guide.highlights == {f"band.{band}": 1.0}


def test_the_goalie_clock_is_suspended_behind_the_defence():
    play = Puppet("red.defence")
    play.wait(5)
    play.travel(-0.45)
    left = play.seen.possession.seconds_left
    play.wait(20)
    assert play.seen.possession.seconds_left == left == pytest.approx(10, abs=0.05)
    play.travel("red.keeper")
    play.rest(9.9)
    assert play.calls == []
    play.wait(0.2)
    assert names(play) == ["Time Limit on Goalie Rods"]


def test_coming_back_is_a_new_possession():
    play = Puppet("red.midfield")
    play.wait(9)
    play.travel(0.0)
    play.travel("red.midfield")
    assert play.seen.possession.seconds_left > 9.9


def test_the_clock_starts_at_the_second_figure():
    play = Puppet()
    play.reach("opening")
    play.touch("red.midfield", 2, then=2)
    assert play.seen.possession.seconds_left == 10
    play.touch("red.midfield", 1, then=1)
    assert play.seen.possession.seconds_left == 9
    assert play.seen.possession.must_transfer


@pytest.mark.parametrize("team", ["red", "blue"])
@pytest.mark.parametrize(
    ("sender", "between", "receiver", "deflected", "legal"),
    [
        ("midfield", "midfield", "attack", False, False),
        ("midfield", "midfield", "attack", True, False),
        ("defence", "attack", "midfield", False, False),
        ("defence", "attack", "midfield", True, True),
        ("attack", "midfield", "midfield", False, True),
        ("midfield", "attack", "defence", False, True),
        ("defence", "attack", "attack", False, True),
    ],
)
def test_the_restricted_pass_table(team, sender, between, receiver, deflected, legal):
    sender, between, receiver = f"{team}.{sender}", f"{OTHER[team]}.{between}", f"{team}.{receiver}"
    play = Puppet(sender)
    play.rest()
    play.kick(sender)
    play.travel(between)
    if deflected:
        play.touch(between, then=0)
    if receiver != f"{team}.attack" or sender != f"{team}.defence":
        assert play.seen.barred_rod == (None if legal else play.rods[receiver].index)
    play.trap(receiver)
    assert names(play) == ["Restricted pass"] * (not legal)


def stopped_ball_sent_forward():
    play = Puppet("red.midfield")
    play.rest()
    assert play.seen.possession.restricted
    assert [mark.tone for mark in play.match.hud(["red"]).guide.markers] == ["warning"]
    play.kick("red.midfield")
    return play


def test_a_first_time_shot_completes_a_pass():
    play = stopped_ball_sent_forward()
    play.travel("red.attack")
    play.kick("red.attack")
    assert names(play) == ["Restricted pass"]


def test_a_ball_that_stops_untouched_is_no_pass():
    play = stopped_ball_sent_forward()
    play.travel("red.attack")
    play.rest()
    play.trap("red.attack")
    assert play.calls == []


def test_a_mere_deflection_is_no_pass():
    play = stopped_ball_sent_forward()
    play.travel("red.attack")
    play.touch("red.attack", vx=1.0)
    play.goal_for("red")
    assert names(play) == ["Point Scored"]


def test_a_ball_back_off_the_end_wall_is_no_pass():
    play = stopped_ball_sent_forward()
    play.travel(0.58)
    play.trap("red.attack")
    assert play.calls == []


def test_a_ball_that_the_opponent_controlled_is_no_pass():
    play = stopped_ball_sent_forward()
    play.travel("blue.midfield")
    play.touch("blue.midfield", then=0.3)
    play.trap("red.attack")
    assert play.calls == []


def test_a_ball_that_stops_between_two_figures_stays_restricted():
    play = Puppet("red.midfield")
    play.touch("red.midfield", 2)
    assert play.seen.possession.mover == (3, 2)
    play.rest()
    assert play.seen.possession.mover is None
    play.kick("red.midfield", 1)
    play.trap("red.attack")
    assert names(play) == ["Restricted pass"]


def test_the_bare_rod_makes_no_transfer():
    play = Puppet("red.midfield")
    play.rest()
    play.touch("red.midfield", 1)
    play.touch("red.midfield", BARE_ROD)
    play.kick("red.midfield", 1)
    play.trap("red.attack")
    assert names(play) == ["Restricted pass"]


def test_keeper_to_defence_is_a_transfer():
    play = Puppet("red.keeper")
    play.rest()
    play.kick("red.keeper", 0)
    play.travel("red.defence")
    play.kick("red.defence", 0)
    play.trap("red.midfield")
    assert play.calls == []


@pytest.mark.parametrize(("path", "legal"), [((0, 5, 10, 15), True), ((0, 5, 10, 5), False)])
def test_a_ball_taken_sideways_and_back_is_adjusted(path, legal):
    play = Puppet("red.midfield")
    for millimetres in path:
        play.ball.y = millimetres / 1000
        play.touch("red.midfield", on="front", then=0.02)
    play.kick("red.midfield")
    play.trap("red.attack")
    assert names(play) == ["Restricted pass"] * (not legal)


def test_players_are_told_that_one_more_contact_would_adjust_the_ball():
    play = Puppet("red.midfield")
    play.touch("red.midfield", 2, "front")
    assert not play.seen.possession.restricted
    play.touch("red.midfield", 1, "back")
    assert play.seen.possession.restricted


def bounce(play, *sides):
    for side in sides:
        play.touch("red.midfield", 4)
        play.wall(side)


def test_the_opposite_wall_starts_the_count_again():
    play = Puppet("red.midfield")
    bounce(play, 1, 1, -1, 1, 1)
    play.rest()
    assert (play.calls, play.seen.possession.walls) == ([], 2)


def test_a_wall_pass_and_a_bounce_before_any_move_are_not_wall_contacts():
    play = Puppet("red.midfield")
    play.wall()
    bounce(play, 1, 1, 1)
    play.trap("red.attack")
    assert play.calls == []


def test_one_move_counts_once_on_a_wall():
    play = Puppet("red.midfield")
    bounce(play, 1)
    play.wall()
    play.wall()
    play.rest()
    assert play.seen.possession.walls == 1


def test_the_third_wall_is_called_when_the_ball_stops():
    play = Puppet("red.midfield")
    bounce(play, 1, 1, 1)
    assert play.calls == []
    play.rest()
    assert names(play) == ["Three Walls"]


def test_walls_count_only_on_the_five_rod():
    play = Puppet("red.attack")
    for _ in range(4):
        play.touch("red.attack", 2)
        play.wall()
    assert play.calls == []


def test_a_reset_zeroes_the_wall_count():
    play = Puppet("red.midfield")
    bounce(play, 1, 1)
    play.declare("Reset", "blue")
    bounce(play, 1, 1)
    play.rest()
    assert names(play) == ["Reset"]


@pytest.mark.parametrize(
    ("played_there", "gap", "count"), [(False, 0, 1), (True, 0, 1), (False, 0.01, 0), (True, 0.01, 1)]
)
def test_what_a_trapped_ball_adds(played_there, gap, count):
    play = Puppet("red.midfield")
    if played_there:
        bounce(play, 1)
    play.ball.y = play.wall_y(gap)
    play.rest()
    assert play.seen.possession.walls == count
    bounce(play, 1)
    assert play.seen.possession.walls == count + (gap > 0)


def test_trapping_a_ball_as_it_arrives_and_freeing_it_add_nothing():
    play = Puppet(0.0)
    play.ball.y = play.wall_y()
    play.trap("red.midfield", 4)
    bounce(play, 1)
    play.ball.y = play.wall_y(0.02)
    play.wait()
    assert play.seen.possession.walls == 0
    bounce(play, 1)
    assert play.seen.possession.walls == 1


@pytest.mark.parametrize(("after", "legal"), [(360, True), (360.001, False)])
def test_the_turn_after_the_contact_is_not_added_to_the_turn_before(after, legal):
    play = Puppet("red.attack")
    play.turn("red.attack", 300)
    play.kick("red.attack")
    play.goal_for("red", settle=0)
    assert play.calls == []
    play.turn("red.attack", after)
    play.wait(0.3)
    assert names(play) == ["Point Scored" if legal else "Illegal Spin"]


def test_the_turn_after_is_followed_for_one_second():
    play = Puppet("red.attack")
    play.turn("red.attack", 10)
    play.kick("red.attack")
    play.goal_for("red", settle=0)
    play.turn("red.attack", 720, step=0.7)
    assert names(play) == ["Point Scored"]


@pytest.mark.parametrize(("interruption", "legal"), [(0.24, False), (0.26, True), ("reversal", True)])
def test_what_ends_a_turn(interruption, legal):
    play = Puppet("red.attack")
    play.turn("red.attack", 300)
    if interruption == "reversal":
        play.turn("red.attack", -1)
    else:
        play.wait(interruption)
    play.turn("red.attack", 300)
    play.kick("red.attack")
    play.goal_for("red")
    assert names(play) == ["Point Scored" if legal else "Illegal Spin"]


def test_a_spin_needs_a_transition_in_either_direction():
    play = Puppet("red.attack")
    play.turn("red.attack", -500)
    play.touch("red.attack", then=1)
    assert play.calls == []
    play.turn("red.attack", -500)
    play.touch("red.attack", on="back", foot=-1.0, vx=-1.0, then=0)
    play.trap("blue.midfield")
    assert play.calls == [("Illegal Spin", "red", FIVE_ROD, "blue.midfield")]


def test_a_snake_is_measured_from_the_strike_and_not_from_the_pin():
    play = Puppet("red.attack")
    play.turn("red.attack", 10)
    play.touch("red.attack", squeezed=True, then=0)
    play.turn("red.attack", 290, step=15)
    play.kick("red.attack")
    play.turn("red.attack", 120, step=15)
    play.goal_for("red")
    assert names(play) == ["Point Scored"]


def test_an_aerial_needs_the_whole_ball_above_the_bar():
    play = Puppet("red.defence")
    play.kick("red.defence")
    play.ball.z = REFERENCE.build.height + REFERENCE.build.radius + REFERENCE.ball_radius - 0.0001
    play.travel(-0.15)
    play.wait(2)
    assert play.calls == []


@pytest.mark.parametrize(("waited", "restart"), [(0.0, "blue.defence"), (0.3, "red.defence")])
def test_an_instant_reaction_is_not_responsible_for_a_ball_off_the_table(waited, restart):
    play = Puppet("red.attack")
    play.kick("red.attack")
    play.travel("blue.defence")
    play.wait(waited)
    play.kick("blue.defence")
    play.fly_off()
    assert play.calls == [("Ball off Table", None, None, restart)]


@pytest.mark.parametrize(("y", "given_up"), [(0.05, True), (0.15, False)])
def test_a_precarious_ball_may_be_given_up(y, given_up):
    play = Puppet(-0.55, y=y)
    play.rest()
    assert play.seen.possession.precarious == given_up
    play.choose("blue", 1)
    play.choose("red", 1)
    assert play.calls == [("Precarious Ball", None, None, "blue.midfield")] * given_up


@pytest.mark.parametrize(
    ("team", "in_restart", "rule"),
    [
        ("red", False, "Disallowed Time-out"),
        ("blue", False, "Disallowed Time-out"),
        ("red", True, "Disallowed Time-out"),
        ("blue", True, "Time-out"),
    ],
)
def test_giving_up_the_ball_is_an_interrupt(team, in_restart, rule):
    """SMR 6.1 and 7.1.2: no time-out in an interrupt, nor without the ball in the restart after one."""
    play = Puppet(-0.55, y=0.05)
    play.rest()
    play.choose("red", 1)
    if in_restart:
        play.wait(0.9)
        assert play.seen.phase == "restart"
    play.ask_time_out(team)
    assert [call[0] for call in play.calls] == ["Precarious Ball", rule]
    assert sum(play.time_outs) == 4 - (rule == "Time-out")
