"""One scale of strength, from assets/levels.toml: the three levels, and a step beyond each end."""

from typing import NamedTuple

from tablefootball.core.files.document import read_document
from tablefootball.core.files.section import Section
from tablefootball.core.files.storage import shipped

WEAKEST, STRONGEST = 0, 4  # novice is 1, club 2 and pro 3
REACTIONS = (0.11, 1.0)  # seconds, the quickest and the slowest

# Of the keys of `[play]`. Any other is a share, or a length in metres, from 0 to 1.
_SPANS = {
    "aim_error": (0.0, 20.0),
    "hand_speed": (0.05, 2.0),
    "power": (0.2, 1.0),
    "shot_speed": (0.5, 15.0),
    "pull_speed": (0.1, 1.5),
    "attention": (0.0, 15.0),
    "hunch": (0.0, 3.0),
    "shuffle": (0.1, 15.0),
    "thought": (0.0, 3.0),
    "tell": (0.0, 3.0),
    "patience": (0.0, 10.0),
}


class Level(NamedTuple):
    """All that tells one computer player from another."""

    reaction: float  # seconds by which everything that it sees is late

    # Its hand
    aim_error: float  # degrees, one standard deviation
    care: float  # share of that error that it is rid of in a straight pass, or a straight shot from its 3-rod
    catch_error: float  # metres, in meeting a ball that it has seen coming
    misreading: float  # metres, in the line of a shot that it has only just seen
    focus: float  # share of that error that it is rid of on a fast table
    hand_speed: float  # m/s at which it slides to block
    ease: float  # share of that speed, and of its pulls, that it forgoes on a slow table
    power: float  # share of an ordinary shot's turning rate that it kicks with
    shot_speed: float  # m/s at most, or three times that against a defence that keeps a beat
    pull_speed: float  # m/s at most
    brush: float  # its steepest pass, across for each unit forwards

    # Its defence
    attention: float  # seconds for which it keeps the straight lane shut, once a rod of theirs has the ball
    guard: float  # share of the time after that for which each rod still does
    readiness: float  # how far it hurries to a post, or to a save, even if the play is new to it
    press: float  # share of the time for which its front rods stand in the way of their defence
    lanes_first: float  # how far its 5-rod leaves a straight ball to the goalie, to guard the passing lanes
    reading: float  # how far its 5-rod goes by the lane that a passer's foot shows
    posts_first: float  # how far its goalie rods leave the middle, to guard the posts against a long shot
    angles_first: float  # how far they mind an angled shot from the 3-rod, beside a pull
    long_pulls: float  # how far they mind a pull from further back, to any part of the goal
    off_line: float  # metres by which its 5-rod stands to either side of a still ball's way to the goal
    cover_error: float  # metres, in guessing at a lane that is not straight, and that it has not seen played
    hunch: float  # how widely it varies its guesses: the spread of the logarithm of a chance factor on each
    shuffle: float  # seconds, on average, for which it leaves the same gap open
    memory: float  # share of its belief that one shot or pass wins, if it gets through: how fast it learns
    recall: float  # share of that weight that is left after each later one
    study: float  # what one that it stopped counts for, beside one that got through
    pass_study: float  # what a pass or a clearance counts for, beside a shot
    recognition: float  # how surely it knows a play again, that begins from the same spot in the same way

    # Its tempo
    thought: float  # seconds, on average, that it looks at a ball before playing it
    tell: float  # seconds for which it stands poised before a shot from the 3-rod
    patience: float  # seconds for which it would sooner move the ball again than play it at a figure

    # What it likes to play
    scouting: float  # how fast it learns what this defender does, and how far that outweighs its likings
    gap: float  # metres of open goal that it shoots at without moving the ball first
    moving_shots: float  # share of the other shots that follow a pull or a push, rather than a slow roll
    second_moves: float  # share of its slow rolls that it follows with a pull, if the goal is still covered
    fakes: float  # share of its pulls and pushes that it breaks off
    pins: float  # share of its attacks that start from a pin, on a table that allows the snake
    rebounds: float  # share of its 3-rod's shots after which the feet come straight down, for a second go
    passes: float  # share of its possessions further back that it tries to pass from
    quick_passes: float  # share of its passes that follow a sharp tap, rather than a slow roll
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


def at_table(level: Level, is_slow: bool) -> Level:
    """As it plays there. `Stations` takes the `ease` that is left off its `hand_speed`, except in haste."""
    if not is_slow:
        return level._replace(ease=0.0, misreading=level.misreading * (1.0 - level.focus))
    effort = 1.0 - level.ease
    return level._replace(moving_shots=level.moving_shots * effort, second_moves=level.second_moves * effort)


def styled(usual: Level, play: Section) -> Level:
    """This level with what a file's table changes in it, which is never the reaction."""
    given = (name for name in Level._fields if name != "reaction" and name in play)
    return usual._replace(**{name: play.number(name, *_SPANS.get(name, (0.0, 1.0))) for name in given})


def _read_scale() -> tuple[Level, ...]:
    document, blank = read_document(shipped("assets/levels.toml"), 1), Level._make(0.0 for _ in Level._fields)
    novice, club, pro = (
        styled(blank, play)._replace(reaction=play.number("reaction", *REACTIONS, "s"))
        for play in map(document.section, ("novice", "club", "pro"))
    )
    ends = styled(novice, document.section("beginner")), styled(pro, document.section("champion"))
    document.finish()
    return ends[0], novice, club, pro, ends[1]


_SCALE = _read_scale()
LEVELS = {"novice": _SCALE[1], "club": _SCALE[2], "pro": _SCALE[3]}


def level_at(strength: float) -> Level:
    below = min(int(strength), STRONGEST - 1)
    share = strength - below
    pairs = zip(_SCALE[below], _SCALE[below + 1], strict=True)
    return Level._make(low + share * (high - low) for low, high in pairs)
