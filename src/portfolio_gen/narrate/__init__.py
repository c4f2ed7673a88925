"""Optional model-written text: commits in, checked records out."""
