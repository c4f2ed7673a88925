# Written by a language model, through `portfolio-gen narrate`.
summary:
  model: tiny
  request: 596a5d8c7852ce8c
  basis: [02a931cba657]
  statements:
  - text: Shipped the map.
    commits: [abc1234]
