"""What a person is known for: what may be said, and which of it is said."""
