"""What takes everyone's summaries."""
