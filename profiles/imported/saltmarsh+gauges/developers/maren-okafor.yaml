# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: Maren Okafor
organization: saltmarsh.example
contributions:
- repository: saltmarsh/gauges
  months:
  - month: 2024-06
    commits:
    - sha: d62c087b8ed8b355c91210d504ea89d1db5d2860
      date: 2024-06-04
      title: Implement harmonic analysis with 37 constituents
      kind: feature
      role: reviewer
      work: '#17'
      work_title: Tide prediction
      added: 321
      key: b0e4f9f385008168
    - sha: 3cedf1aba001567b388e21849713c6b2e106e357
      date: 2024-06-18
      title: Fix the phase of the M4 overtide
      kind: fix
      why: '"fix" in the title'
      added: 35
      removed: 2
      languages: [Python]
      skills: [Tidal Analysis]
      areas: [tides]
      tests: true
      key: 7b82b7f0abcfd15f
  - month: 2025-01
    commits:
    - sha: 6a3abcd695e197d689a409d87a9e19ea2028300c
      date: 2025-01-02
      title: Add a training set of past forecasts and readings
      kind: feature
      role: coauthor
      work: '#38'
      work_title: Forecast correction
      added: 225
      key: 68a0131ffff2f6e6
  - month: 2025-06
    commits:
    - sha: 069700cbca9db25dca7ac7a5ad4987e0077707e1
      date: 2025-06-02
      title: Add a check that compares neighbouring gauges
      kind: feature
      role: reviewer
      work: '#57'
      work_title: Catch drifting sensors
      added: 236
      key: 82465b2b416026b8
  - month: 2025-07
    commits:
    - sha: ff8b34e6fc1205f3cb2cd4ee2119ad35f104fbf3
      date: 2025-07-25
      title: Add shallow-water constituents for estuary gauges
      kind: feature
      why: '"add" in the title'
      added: 342
      removed: 6
      languages: [Python]
      skills: [Tidal Analysis]
      areas: [tides]
      tests: true
      key: e97e47820e188176
  - month: 2026-06
    commits:
    - sha: 7905e5e82a77037af20a47d58e03f4adeed6085d
      date: 2026-06-18
      title: Expose discharge in the format that Surge reads
      kind: feature
      why: '"expose" in the title'
      work: '#96'
      work_title: River flow
      added: 174
      removed: 14
      languages: [Python]
      areas: [api]
      tests: true
      key: c04ae8498befbec4
