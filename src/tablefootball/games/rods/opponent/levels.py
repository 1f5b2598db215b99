"""The three levels. They differ first by reaction time, then by a steadier hand and more ideas."""

from typing import NamedTuple


class Level(NamedTuple):
    reaction: float  # seconds by which everything that it sees is late
    aim_error: float  # degrees, one standard deviation
    catch_error: float  # metres, in meeting a ball that it has seen coming
    cover_error: float  # metres, in standing between ball and goal
    hand_speed: float  # m/s at which it slides to block
    shuffle: float  # seconds, on average, for which it leaves the same gap open
    thought: float  # seconds, on average, that it looks at a ball before playing it
    power: float  # share of the rod's top turning rate that it kicks with
    shot_speed: float  # m/s at most, on a table that can shoot harder than that
    moving_shots: float  # share of its shots that follow a pull or a push
    pull_speed: float  # m/s at most
    passes: float  # share of its possessions further back that it tries to pass from
    pins: float  # share of its attacks that start from a pin, on a table that allows the snake


LEVELS = {
    "novice": Level(
        reaction=0.38,
        aim_error=11.0,
        catch_error=0.016,
        cover_error=0.07,
        hand_speed=0.25,
        shuffle=1.0,
        thought=1.2,
        power=0.65,
        shot_speed=1.6,
        moving_shots=0.1,
        pull_speed=0.3,
        passes=0.35,
        pins=0.0,
    ),
    "club": Level(
        reaction=0.23,
        aim_error=3.2,
        catch_error=0.004,
        cover_error=0.028,
        hand_speed=0.6,
        shuffle=0.55,
        thought=0.55,
        power=1.0,
        shot_speed=4.5,
        moving_shots=0.5,
        pull_speed=0.4,
        passes=0.85,
        pins=0.0,
    ),
    "pro": Level(
        reaction=0.11,
        aim_error=0.6,
        catch_error=0.0015,
        cover_error=0.012,
        hand_speed=0.9,
        shuffle=0.22,
        thought=0.2,
        power=1.0,
        shot_speed=15.0,
        moving_shots=0.9,
        pull_speed=0.8,
        passes=0.92,
        pins=0.3,
    ),
}
