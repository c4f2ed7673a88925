"""Which files are one person."""
