# Written by a language model, through `portfolio-gen narrate`.
summary:
  model: tiny
  request: 47173e70d12ca6c5
  basis: [a65bae7902c5, 5ab4c44c72af, e3816a39f83a]
  statements:
  - text: Shipped the parser.
    commits: [43f23c18a86975c056746299ce72da08ebab9739]
  skills:
  - text: Custom parser design
    commits: [43f23c18a86975c056746299ce72da08ebab9739]
months:
- model: tiny
  request: 69f2e011346d652f
  basis: [a65bae7902c5, 5ab4c44c72af]
  repository: acme/engine
  month: 2025-03
  commits: 2
  statements:
  - text: Shipped the parser.
    commits: [43f23c18a86975c056746299ce72da08ebab9739]
- model: tiny
  request: c9f8fe3b28173064
  basis: [e3816a39f83a]
  repository: acme/tools
  month: 2025-03
  commits: 1
  statements:
  - text: Shipped the linter.
    commits: [c45c3cb71dd2016d1453f180f591262537511b68]
