"""Who is one person, for import, sync and build alike. No I/O."""
