"""Turns what a person does into commands, and shows what they would bring about."""
