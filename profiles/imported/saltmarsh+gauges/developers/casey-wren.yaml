# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: Casey Wren
organization: kestrelbay.example
contributions:
- repository: saltmarsh/gauges
  months:
  - month: 2024-03
    commits:
    - sha: b199b1b4d75fb737810e18333c41320d19c2ed7f
      date: 2024-03-19
      title: Add a reader for the harbour authority's CSV files
      kind: feature
      why: '"add" in the title'
      added: 249
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: true
      key: a6273d49c109d81f
    - sha: def46eb82fd43d7b44087f1032b830e8cbfba66d
      date: 2024-03-21
      title: Fix timestamps that the harbour sends in local time
      kind: fix
      why: '"fix" in the title'
      added: 35
      removed: 10
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: true
      key: ef10f7af9e6946dd
  - month: 2024-09
    commits:
    - sha: f0031b1ccd8d5671143fb5ae840bdb710799ccdc
      date: 2024-09-05
      title: Add a reader for radar gauges
      kind: feature
      why: '"add" in the title'
      added: 200
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: true
      key: faf361b85af4e047
  - month: 2025-03
    commits:
    - sha: 0478703827f7308cdd9eff9e539a6b412ac28fe9
      date: 2025-03-27
      title: Fix the scale of readings from two radar gauges
      kind: fix
      why: '"fix" in the title'
      added: 5
      removed: 3
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: false
      key: d3bad8ca3894103b
