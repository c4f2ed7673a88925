"""Commits in, imported records out."""
