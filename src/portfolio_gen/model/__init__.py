"""What a record is. No I/O."""
