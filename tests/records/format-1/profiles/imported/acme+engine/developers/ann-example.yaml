# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: Ann Example
organization: acme.example
contributions:
- repository: acme/engine
  months:
  - month: 2025-03
    commits:
    - sha: 43f23c18a86975c056746299ce72da08ebab9739
      date: 2025-03-10
      title: Add a parser
      kind: feature
      why: '"add" in the title'
      added: 80
      languages: [Python]
      areas: [parser]
      tests: false
      key: 465b2274ec5c89d3
    - sha: 4adddb8874a2d83e18e4c7a11e67e9a7c97326fd
      date: 2025-03-10
      title: Thank @cythird
      added: 1
      languages: [Python]
      areas: [m19]
      tests: false
      key: 9cb391e8ef74523e
