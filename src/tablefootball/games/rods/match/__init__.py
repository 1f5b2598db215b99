"""A match on the rods: its score and phases, and the carrying out of calls."""
