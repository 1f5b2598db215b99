"""Table football on rods, under the ITSF rules."""
