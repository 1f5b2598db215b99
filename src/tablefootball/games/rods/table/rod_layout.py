"""Where one rod and its figures are."""

from collections.abc import Sequence

from tablefootball.core.teams import FORWARD, Team


class RodLayout:
    """It never changes."""

    __slots__ = ("figures", "forward", "index", "name", "offsets", "pitch", "role", "team", "travel", "x")

    def __init__(
        self,
        index: int,
        name: str,
        team: Team,
        role: int,
        x: float,
        pitch: float,
        travel: float,
        offsets: Sequence[float],
    ) -> None:
        self.index, self.name, self.team, self.role = index, name, team, role
        self.forward: int = FORWARD[team]  # +1 if the team attacks +x
        self.x, self.pitch = x, pitch
        self.travel = travel  # half to each side
        self.offsets = tuple(offsets)  # each figure's y on the centred rod, rising
        self.figures = len(offsets)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, RodLayout) and self._measures() == other._measures())

    def __hash__(self) -> int:
        return self.index

    def __repr__(self) -> str:
        return f"RodLayout{self._measures()}"

    def __deepcopy__(self, memo: object) -> "RodLayout":
        return self  # a saved match copies the players that hold it

    @property
    def outermost(self) -> float:
        """The furthest y, to either side, that a figure's centre gets to."""
        return self.offsets[-1] + self.travel / 2

    def figure_nearest(self, y: float) -> int:
        """With the rod centred."""
        figure = int((y - self.offsets[0]) / self.pitch + 0.5)
        return 0 if figure < 0 else figure if figure < self.figures else self.figures - 1

    def shortfall(self, y: float) -> float:
        """By how much the best placed figure fails to get its centre to this y."""
        return max(0.0, abs(y - self.offsets[self.figure_nearest(y)]) - self.travel / 2)

    def _measures(self) -> tuple[object, ...]:
        return self.index, self.name, self.team, self.role, self.x, self.pitch, self.travel, self.offsets
