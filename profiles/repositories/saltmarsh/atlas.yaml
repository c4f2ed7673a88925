# Fictional sample: this repository is made up.
url: https://lab.saltmarsh.example/saltmarsh/atlas
forge: gitlab
description: The public flood map, with street-level depths, tide charts and alerts. It works offline.
