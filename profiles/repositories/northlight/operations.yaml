# Fictional sample: this repository is made up.
visibility: counts  # The site shows its figures, but no name, title or link.
