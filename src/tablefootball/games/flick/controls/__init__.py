"""Turns what a person does with mouse, keys or pad into commands."""
