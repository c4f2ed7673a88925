# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
format: 1
name: saltmarsh/gauges
url: https://git.kestrelbay.example/saltmarsh/gauges
tally:
  seen: 96
  counted: 81
  merges: 10
  bots: 4
  duplicates: 1
evidence:
  commits: 81
  code: 65
  with_tests: 51
  median_lines: 129
  upkeep: 13
  areas: 7
  located: 65
  across_areas: 10
  performance: 5
  ai: 3
people:
- id: casey-wren
  name: Casey Wren
  digests: [30afba7df1aa51e3]
  entries: 4
- id: jonas-lindqvist
  name: Jonas Lindqvist
  digests: [113fb8119ba8d797]
  entries: 16
- id: maren-okafor
  name: Maren Okafor
  digests: [bca6d9f365ee6df3]
  entries: 6
- id: priya-raghavan
  name: Priya Raghavan
  digests: [492b6d17ef528345, eb8874b714b4f909]
  entries: 56
- id: tomas-araujo
  name: Tomás Araújo
  digests: [f059bc831b1e94b2]
  entries: 1
- id: 林-美咲
  name: 林 美咲
  digests: [82f56e4ea72dd9d0]
  entries: 4
