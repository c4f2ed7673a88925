# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
format: 1
name: acme/engine
url: https://git.example/acme/engine
tally:
  seen: 6
  counted: 5
  merges: 1
evidence:
  commits: 5
  code: 5
  median_lines: 1
  areas: 5
  located: 5
people:
- id: ann-example
  name: Ann Example
  digests: [b759382850d65342]
  entries: 2
- id: bo-sample
  name: Bo Sample
  digests: [35753cea566e54fd]
  entries: 3
- id: cy-third
  name: Cy Third
  digests: [51699faf76d5b0f0, 74a1558353e3a5b5]
  entries: 1
