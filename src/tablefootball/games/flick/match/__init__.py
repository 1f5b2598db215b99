"""The match: takes commands, runs the physics, and carries out what the referee rules."""
