# Written by portfolio-gen, which replaces it. Edit profiles/developers/ instead.
{"name": "Maren Okafor", "organization": "saltmarsh.example", "contributions": [
 {"repository": "saltmarsh/gauges", "months": [
  {"month": "2024-06", "commits": [
   {"sha": "8bd7f4dab26d5601e5d024dd754dbbc04c82192e", "date": "2024-06-04", "title": "Implement harmonic analysis with 37 constituents", "kind": "feature", "role": "reviewer", "work": "#17", "added": 321, "organization": "saltmarsh.example", "key": "ab62ac5def9b2f36"},
   {"sha": "22f1582f7d5cdd06b40ba020e01d40f5649baeca", "date": "2024-06-18", "title": "Fix the phase of the M4 overtide", "kind": "fix", "why": "\"fix\" in the title", "added": 35, "removed": 2, "languages": ["Python"], "skills": ["Tidal Analysis"], "components": ["tides"], "tests": true, "shared": true, "organization": "saltmarsh.example", "release": "v1.0.0", "key": "9a99711e8e89eadf"}
  ]},
  {"month": "2025-01", "commits": [
   {"sha": "2c7e6f21d2a0bdd5c003c0e3aaff3c46251b898a", "date": "2025-01-02", "title": "Add a training set of past forecasts and readings", "kind": "feature", "role": "coauthor", "work": "#38", "added": 225, "organization": "saltmarsh.example", "key": "129a6ea4456f42e6"}
  ]},
  {"month": "2025-06", "commits": [
   {"sha": "fd9bf7d61d8d47c9a4b53959470d277db1850393", "date": "2025-06-02", "title": "Add a check that compares neighbouring gauges", "kind": "feature", "role": "reviewer", "work": "#57", "added": 236, "organization": "saltmarsh.example", "key": "7346920429d32283"}
  ]},
  {"month": "2025-07", "commits": [
   {"sha": "4263f5b5818d88dddafc5f6f35484499001bc520", "date": "2025-07-25", "title": "Add shallow-water constituents for estuary gauges", "kind": "feature", "why": "\"add\" in the title", "added": 342, "languages": ["Python"], "skills": ["Tidal Analysis"], "components": ["tides"], "tests": true, "shared": true, "lasting": 257, "organization": "saltmarsh.example", "release": "v2.0.0", "key": "0c1b75439a778b43"}
  ]},
  {"month": "2026-06", "commits": [
   {"sha": "6f841004ed3d293932745971d277c7228902aad0", "date": "2026-06-18", "title": "Expose discharge in the format that Surge reads", "kind": "feature", "why": "\"expose\" in the title", "work": "#96", "added": 174, "languages": ["Python"], "components": ["gauges/api"], "tests": true, "lasting": 131, "organization": "saltmarsh.example", "release": "v3.0.0", "key": "368a660e6ce75bc3"}
  ]}
 ], "pull_requests": [
  {"key": "#17", "title": "Tide prediction"},
  {"key": "#38", "title": "Forecast correction"},
  {"key": "#57", "title": "Catch drifting sensors"},
  {"key": "#96", "title": "River flow"}
 ], "shipped": [
  {"tag": "v1.0.0", "commits": 1, "reviewed": 1, "first": true},
  {"tag": "v2.0.0", "commits": 1, "coauthored": 1, "reviewed": 1},
  {"tag": "v3.0.0", "commits": 1}
 ]}
]}
