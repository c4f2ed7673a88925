# Written by a language model, through `portfolio-gen narrate`.
summary:
  model: tiny
  request: fa04dbaa2c8b7ace
  basis: [e3816a39f83a]
  statements:
  - text: Shipped the linter.
    commits: [c45c3cb71dd2016d1453f180f591262537511b68]
