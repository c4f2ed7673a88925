# Written by portfolio-gen, which replaces it. Edit profiles/developers/ instead.
{"name": "Jonas Lindqvist", "organization": "northlight.example", "contributions": [
 {"repository": "saltmarsh/gauges", "months": [
  {"month": "2024-02", "commits": [
   {"sha": "85a8aafec7486f27cf4f6972ad3e9552385d16f4", "date": "2024-02-26", "title": "Run the tests against PostgreSQL in CI", "kind": "ci", "why": "only CI files", "added": 22, "skills": ["Continuous Integration", "Databases"], "components": ["CI"], "shared": true, "organization": "northlight.example", "release": "v1.0.0", "key": "0fc680a611ce4e01"}
  ]},
  {"month": "2024-05", "commits": [
   {"sha": "a09b0b2ccecf80ac9f3f4734ad009e19de0e3a00", "date": "2024-05-02", "title": "Add a container image for the collector", "kind": "build", "why": "only build files", "added": 37, "languages": ["Dockerfile"], "skills": ["Containers"], "components": ["build system"], "shared": true, "organization": "northlight.example", "release": "v1.0.0", "key": "e5bce076d09eb3c8"},
   {"sha": "b764f4968859daadf4213b652580e33d6ba97b0c", "date": "2024-05-17", "title": "Add Prometheus metrics for the age of each feed", "kind": "feature", "why": "\"add\" in the title", "added": 112, "languages": ["Python"], "skills": ["Observability"], "components": ["gauges/api"], "tests": false, "shared": true, "lasting": 112, "built_on": 1, "organization": "northlight.example", "release": "v1.0.0", "key": "ce26b27cede58bfe"},
   {"sha": "be8b8d560aa8fd1a2c1fd75e26039b790dbc7b20", "date": "2024-05-23", "title": "Fix a connection leak after a feed times out", "kind": "fix", "why": "\"fix\" in the title", "added": 29, "removed": 11, "languages": ["Python"], "skills": ["Data Engineering"], "components": ["ingest"], "tests": true, "shared": true, "organization": "northlight.example", "release": "v1.0.0", "key": "82e7b98234837cf4"}
  ]},
  {"month": "2024-08", "commits": [
   {"sha": "41b4920dd3f605225d18e0d31bd01b5c6552106e", "date": "2024-08-13", "title": "Add rate limits for anonymous clients", "kind": "feature", "why": "\"add\" in the title", "work": "#23", "added": 258, "languages": ["Python"], "components": ["gauges/api"], "tests": true, "lasting": 194, "organization": "northlight.example", "release": "v1.0.0", "key": "990ed08ebdd12c03"}
  ]},
  {"month": "2024-11", "commits": [
   {"sha": "907b6eaf3d261c438dab327c350d71dfb45c3c85", "date": "2024-11-08", "title": "Retry feeds that fail, with exponential backoff", "kind": "fix", "why": "\"fail\" in the title", "added": 194, "languages": ["Python"], "skills": ["Data Engineering"], "components": ["ingest"], "tests": true, "shared": true, "organization": "northlight.example", "release": "v1.0.0", "key": "f5011f463297bbbe"}
  ]},
  {"month": "2025-02", "commits": [
   {"sha": "73506a7f93e38fba247269a080036dc7b600ff1a", "date": "2025-02-26", "title": "Add a Helm chart for the API and the collector", "kind": "feature", "why": "\"add\" in the title", "added": 67, "shared": true, "organization": "northlight.example", "release": "v2.0.0", "key": "803d569c203df76f"}
  ]},
  {"month": "2025-03", "commits": [
   {"sha": "3d8349b79a82800d10743e7a78ed255928db1331", "date": "2025-03-17", "title": "Fix the API hanging when the database fails over", "kind": "fix", "why": "\"fix\" in the title", "added": 38, "languages": ["Python"], "skills": ["Databases"], "components": ["store"], "tests": true, "shared": true, "organization": "northlight.example", "release": "v2.0.0", "key": "d7844ea88e186e36"}
  ]},
  {"month": "2025-06", "commits": [
   {"sha": "ff0dcb2b804d3ac86951c5d1eac38dd066e82e07", "date": "2025-06-25", "title": "Add a Grafana dashboard for feed health", "kind": "feature", "why": "\"add\" in the title", "added": 236, "languages": ["Python"], "skills": ["Observability"], "components": ["gauges/api"], "tests": false, "shared": true, "lasting": 236, "organization": "northlight.example", "release": "v2.0.0", "key": "319285fce47a5868"}
  ]},
  {"month": "2025-10", "commits": [
   {"sha": "9b0a53eaa92cc5dfbfda065370378f23213c1089", "date": "2025-10-15", "title": "Speed up the API by caching tide predictions in Redis", "kind": "perf", "why": "\"speed up\" in the title", "added": 93, "languages": ["Python"], "skills": ["Performance Optimization"], "components": ["gauges/api"], "tests": true, "shared": true, "organization": "northlight.example", "release": "v2.0.0", "key": "02b660372a28c03e"},
   {"sha": "de6dd3cb300d3d2cc107eeb947d148bcc632a331", "date": "2025-10-20", "title": "Fix stale predictions after a gauge is refitted", "kind": "fix", "why": "\"fix\" in the title", "added": 30, "removed": 17, "languages": ["Python"], "components": ["gauges/api"], "tests": true, "shared": true, "organization": "northlight.example", "release": "v2.0.0", "key": "6988d9b33fba41b1"}
  ]},
  {"month": "2026-02", "commits": [
   {"sha": "f00f8838bceb2792f92bad624afc8faa74484833", "date": "2026-02-05", "title": "Add support for low-cost sensors over MQTT", "kind": "feature", "role": "reviewer", "work": "#81", "added": 329, "organization": "northlight.example", "key": "38802badfc6be99a"},
   {"sha": "a8bbb219601603b95c5b585cfac2b007152f18d0", "date": "2026-02-19", "title": "Add per-sensor tokens for MQTT uploads", "kind": "feature", "why": "\"add\" in the title", "work": "#81", "added": 203, "languages": ["Python"], "skills": ["Data Engineering", "Messaging"], "components": ["gauges/api", "ingest"], "tests": true, "lasting": 152, "organization": "northlight.example", "release": "v3.0.0", "key": "70662970c056ae5a"}
  ]},
  {"month": "2026-05", "commits": [
   {"sha": "672799a3c65fdac003a968a44635f9bf4bf7b0d9", "date": "2026-05-14", "title": "Add alerting on drift in forecast error", "kind": "feature", "why": "\"add\" in the title", "added": 278, "languages": ["Python"], "skills": ["Observability"], "components": ["gauges/api"], "tests": false, "shared": true, "lasting": 278, "organization": "northlight.example", "release": "v3.0.0", "key": "e1a597cf98e19b9d"}
  ]},
  {"month": "2026-08", "commits": [
   {"sha": "3c7619f756c0d4dfc067aa0b9310bfc3c572cf64", "date": "2026-08-06", "title": "Move CI to the shared runners", "kind": "ci", "why": "only CI files", "added": 4, "removed": 9, "skills": ["Continuous Integration"], "components": ["CI"], "shared": true, "organization": "northlight.example", "release": "v3.0.0", "key": "edbb456861d276a7"}
  ]},
  {"month": "2026-10", "commits": [
   {"sha": "928e0585d0a04e1b4f388d8e4a1a4b85fdcb4c44", "date": "2026-10-21", "title": "Speed up nightly backups of the database", "kind": "perf", "why": "\"speed up\" in the title", "added": 50, "languages": ["Python"], "skills": ["Databases", "Performance Optimization"], "components": ["store"], "tests": false, "shared": true, "organization": "northlight.example", "release": "v3.0.0", "key": "178a046381c8951d"}
  ]}
 ], "pull_requests": [
  {"key": "#23", "title": "Public API"},
  {"key": "#81", "title": "Community sensors", "helped": true}
 ], "merges": [
  {"sha": "a2fca06c1e1fa740a614788d71b0df5794152c36", "date": "2024-02-20", "work": "#1"},
  {"sha": "72614a57cee9ff55d6e7a78347dbda2f544e894e", "date": "2024-04-15", "work": "#9"},
  {"sha": "db78da57dede596d4560b395fcb2c2592403f3a1", "date": "2024-06-06", "work": "#17"},
  {"sha": "8c42578944618524a2e06e5d72f16ecbbf62d92d", "date": "2025-01-09", "work": "#38"},
  {"sha": "34951e72630d89f7fb5f2a38246e71928edcd395", "date": "2025-06-18", "work": "#57"},
  {"sha": "dc517a6f33433effc9adee5e93de51c340c44e2c", "date": "2025-09-24", "work": "#66"}
 ], "shipped": [
  {"tag": "v1.0.0", "commits": 6, "merges": 3, "first": true},
  {"tag": "v2.0.0", "commits": 5, "merges": 3},
  {"tag": "v3.0.0", "commits": 4, "reviewed": 1}
 ], "facts": [
  {"kind": "created", "component": "gauges/api", "sha": "b764f4968859daadf4213b652580e33d6ba97b0c", "commits": 7, "total": 15},
  {"kind": "leads", "component": "gauges/api", "commits": 7, "total": 15, "ongoing": true}
 ]}
]}
