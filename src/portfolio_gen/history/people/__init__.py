"""Who is behind the names and addresses in a history."""
