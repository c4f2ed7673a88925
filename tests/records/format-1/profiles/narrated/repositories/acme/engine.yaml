# Written by a language model, through `portfolio-gen narrate`.
summary:
  model: tiny
  request: a78ef1ef9c0ce2df
  basis: [a65bae7902c5, 99ad898ba95d, 1ce315080fc2, 554d761dc479, 5ab4c44c72af]
  statements:
  - text: Shipped the parser.
    commits: [43f23c18a86975c056746299ce72da08ebab9739]
