"""What only a whole history shows: components, who made them, and who merges and releases."""
