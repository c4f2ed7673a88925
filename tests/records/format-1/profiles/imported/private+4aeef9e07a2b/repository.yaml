# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
format: 1
name: private/4aeef9e07a2b
visibility: counts
source: 3000edc0b6614c17
tally:
  seen: 2
  counted: 2
people:
- id: ann-example
  name: Ann Example
  digests: [b759382850d65342]
  entries: 2
