"""Turns poses into pictures."""
