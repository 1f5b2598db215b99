"""Reads what physics reports and gives rulings, each under a named rule."""
