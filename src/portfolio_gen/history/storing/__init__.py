"""People's work in, the files of an imported folder out."""
