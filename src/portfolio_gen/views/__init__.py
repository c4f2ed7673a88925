"""Records in, everything that a page shows out. Pure functions."""
