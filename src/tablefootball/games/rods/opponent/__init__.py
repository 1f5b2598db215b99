"""The computer player. It has the same rods and limits as a person, and sees only the delayed past."""
