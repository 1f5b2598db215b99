"""The three levels. They differ first by reaction time, then by a steadier hand and more ideas."""

from typing import NamedTuple


class Level(NamedTuple):
    reaction: float  # seconds by which everything that it sees is late
    aim_error: float  # degrees, one standard deviation
    catch_error: float  # metres, in meeting a ball that it has seen coming
    cover_error: float  # metres, in standing between ball and goal
    hand_speed: float  # m/s at which it slides to block
    thought: float  # seconds, on average, that it looks at a ball before playing it
    shot_speed: float  # m/s at most
    moving_shots: float  # share of its shots that follow a pull or a push
    passes: float  # share of its possessions further back that it tries to pass from
    pins: float  # share of its attacks that start from a pin, on a table that allows the snake


LEVELS = {
    "novice": Level(0.38, 4.0, 0.006, 0.034, 0.45, 0.8, 3.5, 0.15, 0.55, 0.0),
    "club": Level(0.23, 1.8, 0.003, 0.018, 0.7, 0.35, 7.0, 0.7, 0.85, 0.0),
    "pro": Level(0.11, 0.6, 0.0015, 0.012, 0.8, 0.15, 15.0, 0.9, 0.92, 0.35),
}
