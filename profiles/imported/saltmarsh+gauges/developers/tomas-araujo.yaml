# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: Tomás Araújo
organization: northlight.example
contributions:
- repository: saltmarsh/gauges
  months:
  - month: 2025-09
    commits:
    - sha: 7042b8d6a38cc98bced2ca47c00aad2c813923b9
      date: 2025-09-05
      title: Add quantile training for ensemble forecasts
      kind: feature
      role: coauthor
      work: '#66'
      work_title: Calibrated flood chances
      added: 293
      removed: 18
      key: ce4258b5b8cf413f
