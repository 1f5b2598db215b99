"""The window and everything in it that is not a game: loop, screens, HUD, devices, sound."""
