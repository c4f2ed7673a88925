"""The pipeline from records to a site, and its cache."""
