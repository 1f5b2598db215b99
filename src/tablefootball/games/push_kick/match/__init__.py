"""Turns, score and clock: carries out what the referee rules."""
