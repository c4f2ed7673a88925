"""What the words of a commit's title say about the work."""
