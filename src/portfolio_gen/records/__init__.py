"""YAML in and out, problems with their lines, and the merging of records into people."""
