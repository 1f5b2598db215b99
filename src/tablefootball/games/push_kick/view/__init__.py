"""Poses as pictures."""
