"""The files in the profiles folder: where they are, and YAML in and out."""
