"""Helpers that drive the program from outside, as a user does."""
