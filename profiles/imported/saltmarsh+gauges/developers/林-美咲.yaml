# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: 林 美咲
organization: saltmarsh.example
contributions:
- repository: saltmarsh/gauges
  months:
  - month: 2024-08
    commits:
    - sha: e3faf89e6d5290a0561f96f72c9805ad970b03e2
      date: 2024-08-02
      title: Add a REST API for readings and predictions
      kind: feature
      role: reviewer
      work: '#23'
      work_title: Public API
      added: 253
      key: 2f365d165435f6be
    - sha: 3f2f3689a64481f075116fb2513699e9410388ab
      date: 2024-08-09
      title: Allow the map to request a time window
      kind: feature
      why: '"allow" in the title'
      work: '#23'
      work_title: Public API
      added: 209
      removed: 15
      languages: [Python]
      areas: [api]
      tests: true
      key: 8293bc2d2ebcd512
  - month: 2025-10
    commits:
    - sha: 3c0f889fe3f38013e324c76ee03abb1eebd3ed24
      date: 2025-10-02
      title: Add the ensemble's range to the forecast endpoint
      kind: feature
      why: '"add" in the title'
      added: 166
      removed: 7
      languages: [Python]
      language_lines:
        Python: 152
      skills: [Web APIs]
      areas: [api]
      tests: true
      key: f83ff7789d643dff
  - month: 2026-12
    commits:
    - sha: 4d1434896069b444b2b9c89895195550155abde3
      date: 2026-12-22
      title: Add station photos to the API
      kind: feature
      why: '"add" in the title'
      added: 153
      removed: 10
      languages: [Python]
      areas: [api]
      tests: true
      key: 02f0d2043079341b
