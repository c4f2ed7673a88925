"""What one person's records are enough for."""
