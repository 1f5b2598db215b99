"""The rod game as a picture, built from the table's layout alone."""

from tablefootball.games.rods.view.rods_view import RodsView

__all__ = ["RodsView"]
