"""What takes everyone's cards."""
