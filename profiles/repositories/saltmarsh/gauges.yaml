# Fictional sample: this repository is made up.
url: https://git.kestrelbay.example/saltmarsh/gauges
forge: gitea
description: Collects and checks tide gauge readings, and corrects each forecast against them.
