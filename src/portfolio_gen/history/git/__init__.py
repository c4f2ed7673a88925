"""Everything that runs the git program or reads what it prints."""
