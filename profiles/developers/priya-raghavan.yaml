# Fictional sample: this person, and all the work below, are made up.
name: Priya Raghavan
handle: praghavan
headline: Research engineer in tide data and forecast correction
location: Kestrel Bay
organization: kestrelbay.example
emails: [priya@kestrelbay.example, p.raghavan@ocean.kestrelbay.example]
links:
  - {label: Publications, url: "https://kestrelbay.example/people/raghavan/"}
summary: |
  I look after **Gauges**, which collects and checks tide gauge readings, and I train the model
  that corrects each forecast against them. I also wrote Surge's Python bindings.
contributions:
  - repository: saltmarsh/surge
    months:
      - month: 2024-07
        commits:
          - {sha: 4908589cd1, date: 2024-07-03, title: Expose the solver to Python with NumPy views, kind: feature, work: "#38", work_title: Python bindings, added: 200, removed: 39, languages: [Python], skills: [Language Bindings], areas: [python], tests: false, shared: true}
          - {sha: f0a6184c1a, date: 2024-07-11, title: Build wheels for Linux and macOS, kind: build, work: "#38", work_title: Python bindings, added: 44, removed: 11, languages: [CMake], skills: [Build Systems]}
      - month: 2025-05
        commits:
          - {sha: eeaed96e37, date: 2025-05-07, title: Return station series as xarray datasets, kind: feature, added: 98, removed: 7, languages: [Python], skills: [Language Bindings], areas: [python], tests: true, ai: true}
      - month: 2025-09
        commits:
          - {sha: 370845ebca, date: 2025-09-16, title: Release the GIL while the solver runs, kind: fix, added: 18, removed: 11, languages: [Python], skills: [Language Bindings], areas: [python], tests: true}
      - month: 2025-10
        commits:
          - {sha: 2b970a0a0d, date: 2025-10-13, title: Run ensemble members in one batched launch, kind: feature, work: "#118", work_title: Ensemble forecasts, role: coauthor}
      - month: 2026-06
        commits:
          - {sha: 8a38080f73, date: 2026-06-24, title: Accept a Python callback for gate control, kind: feature, added: 154, removed: 14, languages: [Python], skills: [Language Bindings], areas: [python], tests: true, shared: true}
      - month: 2026-10
        commits:
          - {sha: 0cfa540f03, date: 2026-10-05, title: Estimate wave overtopping along sea walls, kind: feature, work: "#174", work_title: Wave overtopping, role: coauthor}
  - repository: saltmarsh/atlas
    months:
      - month: 2024-05
        commits:
          - {sha: 923ad59a0b, date: 2024-05-08, title: Mark each gauge's warning thresholds, kind: feature, work: "#13", work_title: Tide gauge charts, added: 80, removed: 12, languages: [TypeScript], skills: [Data Visualization], areas: [charts], tests: false}
      - month: 2025-11
        commits:
          - {sha: 42a4b2bf4c, date: 2025-11-13, title: Draw the ensemble's range as a band, kind: feature, work: "#92", work_title: Chance of flooding, role: coauthor}
  - repository: saltmarsh/gauges
    months:
      - month: 2025-01
        commits:
          # Import took "Correct" for a fix. The sha and the fields that change are enough.
          - {sha: "4712c66de6", kind: feature, why: a new model}
highlights:
  - title: Forecasts corrected against the gauges
    summary: A gradient-boosted model learns each station's bias. It is validated on storms that it has never seen.
    repository: saltmarsh/gauges
    commits: ["2c7e6f21d2", "4712c66de6", "1b000c06c0"]
  - title: Tide prediction
    summary: Harmonic analysis separates the tide from the surge at every gauge.
    repository: saltmarsh/gauges
    commits: ["8bd7f4dab2", "48ae03be34"]
