"""The pipeline from records to a site, and what it remembers between runs."""
