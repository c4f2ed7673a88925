# Fictional sample: this person, and all the work below, are made up.
name: Jonas Lindqvist
handle: jlq
headline: Keeps the forecasts running on time
location: Gothenburg, Sweden
organization: northlight.example
emails: [jonas@northlight.example]
summary: |
  I run the cluster that produces the forecasts, and the CI of the public repositories. Most of
  that work is in a private repository, so it appears here as figures only.
skills: [Kubernetes, Incident Response]
experience:
  - organization: Northlight Compute
    title: Site reliability engineer
    start: 2021-04
    summary: No forecast has been late since the cluster moved to two regions.
    repositories: [Forecast cluster, saltmarsh/gauges]
contributions:
  - repository: saltmarsh/surge
    months:
      - month: 2024-02
        commits:
          - {sha: d7ff6b8f28, date: 2024-02-22, title: Run the tests on every pull request, kind: ci, added: 23, removed: 2, languages: [Shell], skills: [Continuous Integration]}
      - month: 2024-05
        commits:
          - {sha: d9e2decd60, date: 2024-05-24, title: Add a nightly job on a GPU runner, kind: ci, added: 23, removed: 3, languages: [Shell], skills: [Continuous Integration]}
      - month: 2025-01
        commits:
          - {sha: 70d74a8f73, date: 2025-01-22, title: Test the HIP build on an AMD runner, kind: ci, work: "#66", work_title: AMD GPUs through HIP, added: 60, removed: 5, languages: [Shell], skills: [Continuous Integration]}
      - month: 2025-09
        commits:
          - {sha: 0ef6159add, date: 2025-09-25, title: Publish container images for CUDA and ROCm, kind: build, added: 104, removed: 10, languages: [CMake], skills: [Build Systems]}
      - month: 2026-09
        commits:
          - {sha: 370d1f6c85, date: 2026-09-23, title: Cache compiled kernels between CI runs, kind: ci, added: 69, removed: 12, languages: [Shell], skills: [Continuous Integration]}
  - repository: saltmarsh/atlas
    months:
      - month: 2024-04
        commits:
          - {sha: b523ee7de7, date: 2024-04-25, title: Deploy a preview for each merge request, kind: ci, added: 24, removed: 4, languages: [Shell], skills: [Continuous Integration]}
      - month: 2025-02
        commits:
          - {sha: c7c8ecdf05, date: 2025-02-13, title: Cache the application shell in a service worker, kind: feature, work: "#55", work_title: Works without a connection, role: reviewer}
      - month: 2025-06
        commits:
          - {sha: 9a32e1cb20, date: 2025-06-03, title: Send web push messages when a forecast passes the depth, kind: feature, work: "#71", work_title: Flood alerts for a saved place, added: 186, removed: 21, languages: [TypeScript], skills: [React], areas: [alerts], tests: false}
      - month: 2026-03
        commits:
          - {sha: 76fcec9f5b, date: 2026-03-24, title: Fail the pipeline when the bundle passes 200 kB, kind: ci, added: 19, removed: 2, languages: [Shell], skills: [Continuous Integration]}
  - repository: northlight/operations
    languages: [Go, HCL]
    totals: {lines: 14820}  # A stated figure replaces the sum of the months.
    months:
      - month: 2025-08
        totals: {commits: 6, features: 3, bugs: 1}
      - month: 2025-09
        totals: {commits: 9, features: 4, bugs: 2}
      - month: 2025-10
        totals: {commits: 7, features: 2, bugs: 3}
      - month: 2025-11
        totals: {commits: 11, features: 2, bugs: 6}
      - month: 2026-01
        totals: {commits: 5, features: 1, bugs: 2}
      - month: 2026-03
        commits:
          - {sha: ea5d38cafd, date: 2026-03-10, title: Describe the forecast cluster in Terraform, kind: feature, added: 100, removed: 16, languages: [HCL], skills: [Infrastructure as Code], areas: [infra], tests: true}
          - {sha: 51a719adce, date: 2026-03-12, title: Start a run as soon as new weather data lands, kind: feature, added: 453, removed: 100, languages: [Go], skills: [Distributed Systems], areas: [scheduler], tests: true}
          - {sha: d5d6d34b1d, date: 2026-03-18, title: Retry runs that lose a GPU node, kind: fix, added: 11, removed: 5, languages: [Go], skills: [Distributed Systems], areas: [scheduler], tests: true}
      - month: 2026-05
        commits:
          - {sha: e3b1a17e29, date: 2026-05-04, title: Add a standby cluster in a second region, kind: feature, added: 75, removed: 4, languages: [HCL], skills: [Infrastructure as Code], areas: [infra], tests: false}
          - {sha: 6c4ed97dea, date: 2026-05-05, title: Page the duty engineer when a forecast is 20 minutes late, kind: feature, added: 431, removed: 55, languages: [Go], skills: [Distributed Systems], areas: [scheduler], tests: false}
          - {sha: daafa8af29, date: 2026-05-14, title: Renew the tile server's certificate before it expires, kind: fix, added: 10, removed: 4, languages: [HCL], skills: [Infrastructure as Code], areas: [infra], tests: false}
      - month: 2026-07
        commits:
          - {sha: 803d2e1f6f, date: 2026-07-01, title: Release GPU nodes between forecast cycles, kind: perf, added: 168, removed: 68, languages: [Go], skills: [Distributed Systems, Performance Optimization], areas: [scheduler], tests: false}
          - {sha: 65d22d8b57, date: 2026-07-20, title: Never publish an older run over a newer one, kind: fix, added: 27, removed: 12, languages: [Go], skills: [Distributed Systems], areas: [scheduler], tests: true}
      - month: 2026-10
        commits:
          - {sha: c7a49b7b89, date: 2026-10-01, title: Scale tile servers ahead of a storm warning, kind: feature, added: 246, removed: 47, languages: [HCL], skills: [Infrastructure as Code], areas: [infra], tests: true}
          - {sha: 159bbaaefd, date: 2026-10-06, title: Rehearse failover every week, kind: test, added: 151, removed: 8, languages: [Go], skills: [Testing]}
          - {sha: 2f2542db77, date: 2026-10-26, title: Keep a month of checkpoints in cold storage, kind: fix, added: 26, removed: 9, languages: [HCL], skills: [Infrastructure as Code], areas: [infra], tests: true}
      - month: 2026-12
        commits:
          - {sha: 801ab18d23, date: 2026-12-09, title: Run hourly while a severe warning is in force, kind: feature, added: 501, removed: 60, languages: [Go], skills: [Distributed Systems], areas: [scheduler], tests: true}
          - {sha: f5d27e3c9a, date: 2026-12-21, title: Split run planning from job submission, kind: refactor, added: 124, removed: 96, languages: [Go], skills: [Distributed Systems], areas: [scheduler], tests: false}
