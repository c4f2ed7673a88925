# Fictional sample: this person, and all the work below, are made up.
name: Theo Brandt
contributions:
  - repository: saltmarsh/surge
    months:
      - month: 2025-03
        commits:
          - {sha: fda7501c8c, date: 2025-03-24, title: Fix the sign of longitudes west of Greenwich in station output, kind: fix, added: 15, removed: 3, languages: [C++], skills: [Data Formats], areas: [io], tests: true}
