"""The three levels. They differ first by reaction time, then by a steadier hand and more ideas."""

from typing import NamedTuple


class Level(NamedTuple):
    """All that tells one computer player from another."""

    reaction: float  # seconds by which everything that it sees is late

    # Its hand
    aim_error: float  # degrees, one standard deviation
    catch_error: float  # metres, in meeting a ball that it has seen coming
    hand_speed: float  # m/s at which it slides to block
    power: float  # share of the rod's top turning rate that it kicks with
    shot_speed: float  # m/s at most, on a table that can shoot harder than that
    pull_speed: float  # m/s at most

    # Its defence
    attention: float  # seconds for which it keeps the straight lane shut, once a rod of theirs has the ball
    guard: float  # share of the time after that for which each rod still does
    press: float  # share of the time for which its front rods stand in the way of their defence
    cover_error: float  # metres, in standing between ball and goal
    shuffle: float  # seconds, on average, for which it leaves the same gap open
    memory: float  # chance that it expects a goal again, when the ball is where that goal came from
    study: float  # chance that it also expects a shot that keeps being tried, though it has not scored

    # Its tempo
    thought: float  # seconds, on average, that it looks at a ball before playing it
    tell: float  # seconds for which it stands poised before a shot from the 3-rod

    # What it likes to play
    gap: float  # metres of open goal that it shoots at without moving the ball first
    moving_shots: float  # share of the other shots that follow a pull or a push, rather than a slow roll
    second_moves: float  # share of its slow rolls that it follows with a pull, if the goal is still covered
    pins: float  # share of its attacks that start from a pin, on a table that allows the snake
    passes: float  # share of its possessions further back that it tries to pass from
    wall_passes: float  # share of the 5-rod's passes that make for the wall

    # Specialities, which only the tour's opponents have. Each is a share of its chances to play one.
    volleys: float = 0.0  # hits a ball that is rolling in, first time
    counters: float = 0.0  # shoots from its goalie rods without a pause
    long_shots: float = 0.0  # shoots from its 5-rod
    banks: float = 0.0  # shoots off a wall, from its defence or its 5-rod
    tic_tacs: float = 0.0  # knocks the ball to and fro on its 5-rod, before it passes
    angles: float = 0.0  # takes the ball wide of a post, and shoots from there
    pulls: float = 0.0  # sets the ball at the far post, and pulls it across
    pushes: float = 0.0  # sets it at the near post, and pushes it across
    snakes: float = 0.0  # brings the ball before the goal and plays the snake, on a table that allows it


LEVELS = {
    "novice": Level(
        reaction=0.38,
        aim_error=7.0,
        catch_error=0.012,
        hand_speed=0.3,
        power=0.85,
        shot_speed=2.0,
        pull_speed=0.25,
        attention=0.25,
        guard=0.0,
        press=0.4,
        cover_error=0.08,
        shuffle=1.0,
        memory=0.05,
        study=0.0,
        thought=0.8,
        tell=0.6,
        gap=0.015,
        moving_shots=0.1,
        second_moves=0.0,
        pins=0.0,
        passes=0.6,
        wall_passes=0.2,
    ),
    "club": Level(
        reaction=0.23,
        aim_error=4.8,
        catch_error=0.007,
        hand_speed=0.46,
        power=1.0,
        shot_speed=4.5,
        pull_speed=0.35,
        attention=1.5,
        guard=0.9,
        press=0.15,
        cover_error=0.05,
        shuffle=1.8,
        memory=0.85,
        study=0.0,
        thought=0.45,
        tell=0.55,
        gap=0.05,
        moving_shots=0.18,
        second_moves=0.2,
        pins=0.15,
        passes=0.75,
        wall_passes=0.35,
    ),
    "pro": Level(
        reaction=0.11,
        aim_error=1.4,
        catch_error=0.004,
        hand_speed=0.65,
        power=1.0,
        shot_speed=15.0,
        pull_speed=0.55,
        attention=3.0,
        guard=1.0,
        press=0.7,
        cover_error=0.015,
        shuffle=1.0,
        memory=0.9,
        study=1.0,
        thought=0.2,
        tell=0.3,
        gap=0.09,
        moving_shots=0.3,
        second_moves=1.0,
        pins=0.35,
        passes=0.92,
        wall_passes=0.35,
    ),
}
