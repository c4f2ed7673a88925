"""Forges: their addresses, and the shapes of their links."""
