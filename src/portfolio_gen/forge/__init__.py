"""Forges: their addresses and links, the clients of their APIs, and `sync`."""
