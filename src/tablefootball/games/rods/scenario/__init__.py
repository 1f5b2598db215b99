"""Scenario files: scripted situations, run through the real physics and referee."""
