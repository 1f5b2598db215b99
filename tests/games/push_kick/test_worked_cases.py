"""Ten calls worked through from the rulebook. Red plays white and attacks +x; blue plays black."""

import pytest

from tests.games.push_kick.helpers import called, declare, kick, run

KEEPER_ASIDE = "[keepers]\nblue = { slide = -0.03 }\nred = { slide = -0.03 }\n"


def contacts(report):
    return [contact["with"] for contact in report["contacts"]]


def test_a_rebound_from_the_post_that_rests_white_up_is_whites_with_the_count_reset():
    outcomes = set()
    for speed in (1.0, 1.1, 1.2, 1.3, 1.4, 1.5):
        report = run(f"[ball]\nposition = [0.48, 0.0445]\nvelocity = [{speed}, 0]\nkicks = 2", 1.1)
        assert contacts(report) == ["blue.frame"]
        if report["ball"]["up"] == "white":
            outcomes.add((tuple(called(report)), *report["turn"].values()))
    assert outcomes == {((), "red", "open play", 0)}


def test_a_third_kick_that_touches_nothing_is_shot_due():
    kicks = kick("red", 0, 0.3, "Spin") * 3
    report = run(f"[ball]\nposition = [-0.1, 0.1]\n{kicks}", 3)
    assert contacts(report) == ["red.foot"] * 3
    assert called(report) == [("Shot due", "red", "blue.free-kick")]
    assert -0.1 < report["ball"]["position"][0] < 0
    assert report["ball"]["up"] == "black"


def test_a_kick_off_that_stops_on_the_circle_is_a_free_kick_at_the_centre():
    start = 'kickoff = "red"\n' + kick("red", 0, 0.59, "Spin")
    x, y, _ = run(start)["ball"]["position"]
    assert (x**2 + y**2) ** 0.5 == pytest.approx(0.09, abs=0.005)
    report = run(start, 3)
    assert called(report) == [("Kick-off", "red", "blue.free-kick")]
    assert report["ball"]["position"][:2] == [0, 0]


def test_a_kick_in_that_goes_in_off_the_keeper_changes_hands():
    report = run('[ball]\nposition = [0.51, 0.032, 0.02]\nvelocity = [1.5, -1.5]\nfrom = "kick-in"')
    assert contacts(report)[0] == "blue.keeper"
    assert report["calls"][0]["fact"] == "A kick-in cannot score."
    assert called(report) == [("Kick-in", "red", "blue.kick-in")]
    assert report["score"] == {"red": 0, "blue": 0}


def test_a_corner_that_flies_straight_in_is_a_goal():
    keeper = "[keepers]\nblue = { reach = 0.06 }\n"
    report = run(keeper + '[ball]\nposition = [0.521, 0.03, 0.03]\nvelocity = [0.8, -2]\nfrom = "corner"')
    assert contacts(report) == ["blue.net"]
    assert called(report) == [("Goal", None, "blue.kick-off")]
    assert report["score"] == {"red": 1, "blue": 0}


def test_a_shot_tipped_over_the_bar_is_a_corner():
    report = run(
        "[keepers]\nblue = { reach = 0.05 }\n[ball]\nposition = [0.47, 0, 0.064]\nvelocity = [2, 0, -1.5]",
        0.05,
    )
    assert contacts(report) == ["blue.keeper"]
    assert called(report) == [("Corner", None, "red.corner")]
    assert report["ball"]["position"][2] > 0.06


@pytest.mark.parametrize(("wall_x", "calls"), [(0.365, []), (0.35, ["Wall", "Match stopped"])])
def test_the_wall_may_stand_on_its_area_line_however_near_the_ball(wall_x, calls):
    report = run(f"[ball]\nposition = [0.305, 0]\n[wall]\nposition = [{wall_x}, 0]", 3.5)
    assert [call["rule"] for call in report["calls"]] == calls


def test_a_shot_that_clips_the_wall_and_crosses_the_side_line_is_the_shooters_kick_in():
    report = run(
        "[ball]\nposition = [0.17, 0.331, 0.02]\nvelocity = [3, -1.5]\n[wall]\nposition = [0.2, 0.3]"
    )
    assert contacts(report)[0] == "blue.kicker"
    assert called(report) == [("Kick-in", None, "red.kick-in")]


def test_a_free_kick_into_the_takers_own_goal_is_a_corner():
    free_kick = '[restart]\nteam = "red"\nkind = "free kick"\nposition = [-0.4, 0.01]\n'
    report = run(free_kick + KEEPER_ASIDE + kick("red", 180, 1, "Drive"))
    assert called(report) == [("Free kick", None, "blue.corner")]
    assert report["score"] == {"red": 0, "blue": 0}


def test_leaving_the_table_when_warned_loses_five_nil_even_from_ahead():
    start = "score = { red = 1, blue = 2 }\nwarned = { blue = true }\n[ball]\nposition = [0, 0]\n"
    report = run(start + declare("Leaving the table", "blue"))
    assert [call["rule"] for call in report["calls"]] == ["Leaving the table", "Match stopped", "Result"]
    assert (report["winner"], report["score"]) == ("red", {"red": 5, "blue": 0})
