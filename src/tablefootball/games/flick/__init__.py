"""Flick: eleven a side on cloth, under the FISTF rules."""
