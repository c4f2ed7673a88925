# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
format: 1
name: acme/tools
url: https://git.example/acme/tools
tally:
  seen: 2
  counted: 1
  left_out: 1
evidence:
  commits: 2
  code: 2
  median_lines: 1
  areas: 2
  located: 2
people:
- id: ann-example
  name: Ann Example
  digests: [b759382850d65342]
  entries: 1
