# Fictional sample: this person, and all the work below, are made up.
name: Casey Wren
emails: [casey@kestrelbay.example]
hidden: true  # Appears nowhere in the site or the exports.
contributions:
  - repository: saltmarsh/surge
    months:
      - month: 2025-08
        commits:
          - {sha: bac004de7c, date: 2025-08-05, title: Write station names as UTF-8, kind: fix, added: 26, removed: 17, languages: [C++], skills: [Data Formats], areas: [io], tests: false}
