"""What each commit says and does, and how commits bear on one another."""
