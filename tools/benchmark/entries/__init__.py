"""The part `entries`: every way into the game but a whole rod match, each on a small and a large input."""
