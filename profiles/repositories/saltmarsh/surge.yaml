# Fictional sample: this repository is made up.
url: https://code.saltmarsh.example/saltmarsh/surge
forge: github
description: A shallow-water solver that forecasts storm surge and coastal flooding on GPUs.
