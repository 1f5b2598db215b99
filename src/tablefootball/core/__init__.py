"""What the games share. Nothing here needs a display."""
