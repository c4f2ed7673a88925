# Written by a language model, through `portfolio-gen narrate`.
summary:
  model: tiny
  request: 7783073d772f8e6f
  basis: [02a931cba657, 99ad898ba95d, 1ce315080fc2]
  statements:
  - text: Shipped the map.
    commits: [abc1234]
  skills:
  - text: Custom map design
    commits: [abc1234]
months:
- model: tiny
  request: 4c81f0d44b400821
  basis: [02a931cba657]
  repository: acme/atlas
  month: 2024-01
  commits: 1
  statements:
  - text: Shipped the map.
    commits: [abc1234]
- model: tiny
  request: f57485039fea3643
  basis: [99ad898ba95d, 1ce315080fc2]
  repository: acme/engine
  month: 2025-03
  commits: 2
  statements:
  - text: Shipped the leak.
    commits: [97c11a87339757c7e59c7f2325ea12289bb8aee5]
