"""Push-kick: one kicker and a diving keeper a side, and a ball whose top colour says who plays."""
