"""Draws a scene with OpenGL. It knows no game."""
