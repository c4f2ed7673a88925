"""What a path or a commit is about, by rules that a page can explain. No I/O."""
