"""The records in other forms than a site."""
