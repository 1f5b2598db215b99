"""Strokes turn a wish into rod commands. The assists, the opponent and the drills share them."""
