# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: Jonas Lindqvist
organization: northlight.example
contributions:
- repository: saltmarsh/gauges
  months:
  - month: 2024-02
    commits:
    - sha: c32a967d79efe202e1174a9692e6cec95ce9d0a6
      date: 2024-02-26
      title: Run the tests against PostgreSQL in CI
      kind: ci
      why: only CI files
      added: 22
      skills: [Continuous Integration, Databases]
      key: 0fe2b76df8809e62
  - month: 2024-05
    commits:
    - sha: 1172ffe0ae1fa5b876701cc48216c494605fc99b
      date: 2024-05-02
      title: Add a container image for the collector
      kind: build
      why: only build files
      added: 37
      languages: [Dockerfile]
      skills: [Containers]
      key: 042a54565f132a97
    - sha: a237d708dad35d6be3903091c5df020d5f0e0767
      date: 2024-05-17
      title: Add Prometheus metrics for the age of each feed
      kind: feature
      why: '"add" in the title'
      added: 112
      languages: [Python]
      skills: [Observability]
      areas: [api]
      tests: false
      key: f11a31c53a153aef
    - sha: 8255c299266c24b03400aaa2b8372571b40ec70c
      date: 2024-05-23
      title: Fix a connection leak after a feed times out
      kind: fix
      why: '"fix" in the title'
      added: 29
      removed: 11
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: true
      key: 7885c3c8dafcb2bc
  - month: 2024-08
    commits:
    - sha: cd53cb0e6482e68c221a3a4dd63837a1e5b4e426
      date: 2024-08-13
      title: Add rate limits for anonymous clients
      kind: feature
      why: '"add" in the title'
      work: '#23'
      work_title: Public API
      added: 258
      removed: 6
      languages: [Python]
      areas: [api]
      tests: true
      key: 071a71d3b86947ba
  - month: 2024-11
    commits:
    - sha: d9c18a435307b87b52c4ea0f501a865e1d28ec1e
      date: 2024-11-08
      title: Retry feeds that fail, with exponential backoff
      kind: fix
      why: '"fail" in the title'
      added: 194
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: true
      key: 4074b1f50fb2dd70
  - month: 2025-02
    commits:
    - sha: 2a55d36cc8ceb512387c34f8ff5143ca727dcd1a
      date: 2025-02-26
      title: Add a Helm chart for the API and the collector
      kind: feature
      why: '"add" in the title'
      added: 67
      skills: [Kubernetes]
      key: 00d101c1ffd327a9
  - month: 2025-03
    commits:
    - sha: 50a31190c438071d5abfd884c227ab8451dc629b
      date: 2025-03-17
      title: Fix the API hanging when the database fails over
      kind: fix
      why: '"fix" in the title'
      added: 38
      languages: [Python]
      skills: [Databases]
      areas: [store]
      tests: true
      key: 0d0d9401bb1f9867
  - month: 2025-06
    commits:
    - sha: 139c3b264eaad0e8da0be5a9c5034224eaf4b6e3
      date: 2025-06-25
      title: Add a Grafana dashboard for feed health
      kind: feature
      why: '"add" in the title'
      added: 236
      removed: 1
      languages: [Python]
      language_lines:
        Python: 101
      skills: [Observability]
      areas: [api]
      tests: false
      key: 179ecacf83f8cd8d
  - month: 2025-10
    commits:
    - sha: 08b96fe5bacfe626199f19680c817d151abfc51d
      date: 2025-10-15
      title: Speed up the API by caching tide predictions in Redis
      kind: perf
      why: '"speed up" in the title'
      added: 93
      languages: [Python]
      skills: [Performance Optimization]
      areas: [api]
      tests: true
      key: 61e3fc50d5e05d63
    - sha: "0ba2f564c5fd941dda007238588caf17bad6d986"
      date: 2025-10-20
      title: Fix stale predictions after a gauge is refitted
      kind: fix
      why: '"fix" in the title'
      added: 30
      removed: 17
      languages: [Python]
      areas: [api]
      tests: true
      key: 5b3647467b67ed22
  - month: 2026-02
    commits:
    - sha: ccddcc0e766b26559b185a014890400af7d1912d
      date: 2026-02-05
      title: Add support for low-cost sensors over MQTT
      kind: feature
      role: reviewer
      work: '#81'
      work_title: Community sensors
      added: 329
      key: e5cc13979393dc99
    - sha: 00b20b9e4ff3208ced13148da065888f01f9db59
      date: 2026-02-19
      title: Add per-sensor tokens for MQTT uploads
      kind: feature
      why: '"add" in the title'
      work: '#81'
      work_title: Community sensors
      added: 204
      removed: 7
      languages: [Python]
      skills: [Data Engineering, Messaging]
      areas: [api, ingest]
      tests: true
      key: e99ef02713c26a04
  - month: 2026-05
    commits:
    - sha: a79c6937469211da33f5228dc877d31045649d5e
      date: 2026-05-14
      title: Add alerting on drift in forecast error
      kind: feature
      why: '"add" in the title'
      added: 278
      removed: 4
      languages: [Python]
      language_lines:
        Python: 132
      skills: [Observability]
      areas: [api]
      tests: false
      key: d82da0ec245f7598
  - month: 2026-08
    commits:
    - sha: 2d1e144ae0b1d110109351d303410e04edafece2
      date: 2026-08-06
      title: Move CI to the shared runners
      kind: ci
      why: only CI files
      added: 4
      removed: 9
      skills: [Continuous Integration]
      key: eab3b90f254f484f
  - month: 2026-10
    commits:
    - sha: 6a8d6b13ac0687aa2476c3e24bc64a2f3e0defa5
      date: 2026-10-21
      title: Speed up nightly backups of the database
      kind: perf
      why: '"speed up" in the title'
      added: 50
      languages: [Python]
      skills: [Databases, Performance Optimization]
      areas: [store]
      tests: false
      key: 5023e791c8e48c88
