"""The live preview: watch the records, build into a temporary folder, and serve that."""
