"""What a forge says in, records under profiles/synced/ out."""
