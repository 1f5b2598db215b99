"""Recorded matches: writing, reading, verifying and keeping them. docs/formats.md describes the format."""
