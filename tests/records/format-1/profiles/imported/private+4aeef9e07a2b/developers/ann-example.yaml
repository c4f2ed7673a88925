# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: Ann Example
contributions:
- repository: private/4aeef9e07a2b
  months:
  - month: 2025-03
    totals:
      commits: 1
      features: 1
      bugs: 0
      lines: 30
    keys: [a74ab27b5a667906]
  - month: 2025-05
    totals:
      commits: 1
      features: 0
      bugs: 1
      lines: 1
    keys: [204d7ea684e29ba9]
