# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: Ann Example
organization: acme.example
contributions:
- repository: acme/tools
  months:
  - month: 2025-03
    commits:
    - sha: c45c3cb71dd2016d1453f180f591262537511b68
      date: 2025-03-10
      title: Add a linter
      kind: chore
      why: '"linter" in the title'
      added: 1
      languages: [Python]
      areas: [m2]
      tests: false
      key: 93fcf533c015bd4b
