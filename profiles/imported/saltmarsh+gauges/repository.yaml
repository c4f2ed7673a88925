# Written by portfolio-gen, which replaces it. Edit profiles/developers/ instead.
format: 2
name: "saltmarsh/gauges"
url: "https://git.kestrelbay.example/saltmarsh/gauges"
forge: "github"
roots: ["a6c35ed9d6f87c2e"]
tally: {"seen": 90, "counted": 77, "merges": 9, "left_out": 4}
evidence: {"commits": 81, "code": 65, "with_tests": 51, "median_lines": 129, "upkeep": 13, "areas": 11, "located": 77, "across_areas": 10, "performance": 5, "ai": 3}
last: "2026-12-22"
years:
- {"year": 2024, "merges": 12, "releases": 1}
- {"year": 2025, "merges": 11, "releases": 1}
- {"year": 2026, "merges": 4, "releases": 1}
versions:
- {"tag": "v1.0.0", "date": "2024-11-20"}
- {"tag": "v2.0.0", "date": "2025-12-18", "previous": "v1.0.0"}
- {"tag": "v3.0.0", "date": "2026-11-19", "previous": "v2.0.0"}
components:
- {"name": "CI", "commits": 2, "last": "2026-08-06", "active": 1}
- {"name": "build system", "commits": 1, "last": "2024-05-02", "active": 1}
- {"name": "checks", "path": "gauges/checks", "commits": 8, "last": "2026-11-05", "active": 1}
- {"name": "correction", "path": "gauges/correction", "commits": 12, "last": "2026-11-18", "active": 1}
- {"name": "documentation", "commits": 7, "last": "2026-12-18", "active": 1}
- {"name": "gauges/api", "path": "gauges/api", "commits": 15, "last": "2026-12-22", "active": 3}
- {"name": "ingest", "path": "gauges/ingest", "commits": 17, "last": "2026-10-15", "active": 2}
- {"name": "migrations", "path": "migrations", "commits": 3, "last": "2026-06-05", "active": 1}
- {"name": "store", "path": "gauges/store", "commits": 9, "last": "2026-10-21", "active": 1}
- {"name": "tests", "commits": 2, "last": "2026-03-11", "active": 1}
- {"name": "tides", "path": "gauges/tides", "commits": 11, "last": "2026-11-05", "active": 1}
people:
- {"id": "jonas-lindqvist", "name": "Jonas Lindqvist", "digests": ["113fb8119ba8d797"], "aliases": ["0113f28e184c7ea1"], "domains": ["northlight.example"], "entries": 16}
- {"id": "maren-okafor", "name": "Maren Okafor", "digests": ["bca6d9f365ee6df3"], "aliases": ["00dc657a99a57e9c"], "domains": ["saltmarsh.example"], "entries": 6}
- {"id": "priya-raghavan", "name": "Priya Raghavan", "digests": ["eb8874b714b4f909"], "aliases": ["0059dbead5c88546"], "domains": ["kestrelbay.example"], "entries": 56}
- {"id": "tomas-araujo", "name": "Tomás Araújo", "digests": ["f059bc831b1e94b2"], "aliases": ["018ecfb0eac978a0"], "domains": ["northlight.example"], "entries": 1}
- {"id": "林-美咲", "name": "林 美咲", "digests": ["82f56e4ea72dd9d0"], "aliases": ["0077a8541fa6b84e"], "domains": ["saltmarsh.example"], "entries": 4}
hidden:
- {"digests": ["30afba7df1aa51e3"], "aliases": ["01070fa237d713d1"], "names": ["17a148ac7ac4b642", "49c69593b88e52bf"]}
