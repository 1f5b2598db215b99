"""The solver can leave a held ball with a speed that is not quite nothing."""

import pytest

from tablefootball.games.rods.snapshot import BallState
from tablefootball.games.rods.strokes.path import BallPath
from tests.games.rods.bench import REFERENCE


@pytest.mark.parametrize("speed", [1e-100, 1e-162, 1e-200, 5e-324])
@pytest.mark.parametrize("way", [-1, 1])
def test_a_ball_that_all_but_stands_gets_nowhere(speed, way):
    path = BallPath(REFERENCE, BallState(0.1, 0.2, REFERENCE.ball_radius, way * speed, speed))
    assert path.seconds_to(0.3) is path.seconds_to(-0.3) is None
    assert path.at(1.0) == path.rest() == (0.1, 0.2)
