# Fictional sample: this repository is made up.
visibility: counts  # The site shows its figures and this label, but no name, title or link.
label: Forecast cluster
