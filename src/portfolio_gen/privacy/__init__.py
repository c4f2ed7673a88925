"""The one step that decides what may be published. No I/O."""
