"""The ball and the rods, one fixed tick at a time. It knows no rules, clock or chance."""
