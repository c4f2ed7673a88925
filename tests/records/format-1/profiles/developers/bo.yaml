# Fictional, as is everyone in this folder.
name: Bo Sample
emails: [bo@acme.example]
contributions:
  - repository: acme/atlas
    months:
      - month: 2024-01
        commits: [{sha: abc1234, date: 2024-01-05, title: Add a map, kind: feature, added: 9, areas: [maps]}]
