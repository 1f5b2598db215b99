"""Bases, ball, keepers and goals. It knows no rules, reads no clock and draws no random number."""
