"""Scripted situations, run through the real physics and referee."""
