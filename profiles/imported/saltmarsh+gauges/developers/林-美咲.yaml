# Written by portfolio-gen, which replaces it. Edit profiles/developers/ instead.
{"name": "林 美咲", "organization": "saltmarsh.example", "contributions": [
 {"repository": "saltmarsh/gauges", "months": [
  {"month": "2024-08", "commits": [
   {"sha": "6b35a30c44891964e1a846e15ca189196e557ae7", "date": "2024-08-02", "title": "Add a REST API for readings and predictions", "kind": "feature", "role": "reviewer", "work": "#23", "added": 253, "organization": "saltmarsh.example", "key": "eabbf32c05dc3100"},
   {"sha": "43da82c009f6eca3ba82d5811bc7af332c6b2750", "date": "2024-08-09", "title": "Allow the map to request a time window", "kind": "feature", "why": "\"allow\" in the title", "work": "#23", "added": 209, "languages": ["Python"], "components": ["gauges/api"], "tests": true, "lasting": 157, "organization": "saltmarsh.example", "release": "v1.0.0", "key": "acff43322e67fe42"}
  ]},
  {"month": "2025-10", "commits": [
   {"sha": "93b08f41dabe2dcfcb4e2e7df8e906023eaefeae", "date": "2025-10-02", "title": "Add the ensemble's range to the forecast endpoint", "kind": "feature", "why": "\"add\" in the title", "added": 166, "languages": ["Python"], "components": ["gauges/api"], "tests": true, "shared": true, "lasting": 125, "organization": "saltmarsh.example", "release": "v2.0.0", "key": "f23d3e5680ae8521"}
  ]},
  {"month": "2026-12", "commits": [
   {"sha": "434fae98b4f4e8d961c16b3fd86c0fe3f9f702ad", "date": "2026-12-22", "title": "Add station photos to the API", "kind": "feature", "why": "\"add\" in the title", "added": 153, "languages": ["Python"], "components": ["gauges/api"], "tests": true, "shared": true, "lasting": 115, "organization": "saltmarsh.example", "key": "afaf23d67bd2d73e"}
  ]}
 ], "pull_requests": [
  {"key": "#23", "title": "Public API", "helped": true}
 ], "shipped": [
  {"tag": "v1.0.0", "commits": 1, "reviewed": 1, "first": true},
  {"tag": "v2.0.0", "commits": 1}
 ]}
]}
