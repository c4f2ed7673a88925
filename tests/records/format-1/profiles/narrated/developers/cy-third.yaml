# Written by a language model, through `portfolio-gen narrate`.
summary:
  model: tiny
  request: 94de5bfe6ec72ece
  basis: [554d761dc479]
  statements:
  - text: Shipped the crash.
    commits: [157d5e25af9d4057504dbdacc66f0d055ef38dfd]
  skills:
  - text: Custom crash design
    commits: [157d5e25af9d4057504dbdacc66f0d055ef38dfd]
months:
- model: tiny
  request: 1f787be71deebd99
  basis: [554d761dc479]
  repository: acme/engine
  month: 2025-04
  commits: 1
  statements:
  - text: Shipped the crash.
    commits: [157d5e25af9d4057504dbdacc66f0d055ef38dfd]
