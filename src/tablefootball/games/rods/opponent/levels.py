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
    passes: float  # share of its possessions further back that it tries to pass from
    pins: float  # share of its attacks that start from a pin, on a table that allows the snake


LEVELS = {
    "novice": Level(0.38, 11.0, 0.016, 0.07, 0.25, 1.0, 1.2, 0.65, 1.6, 0.1, 0.35, 0.0),
    "club": Level(0.23, 3.2, 0.004, 0.028, 0.6, 0.55, 0.55, 1.0, 6.0, 0.5, 0.85, 0.0),
    "pro": Level(0.11, 0.6, 0.0015, 0.013, 0.9, 0.22, 0.2, 1.0, 15.0, 0.9, 0.92, 0.35),
}
