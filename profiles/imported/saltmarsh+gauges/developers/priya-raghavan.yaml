# Written by portfolio-gen, which replaces it. Edit profiles/developers/ instead.
{"name": "Priya Raghavan", "organization": "kestrelbay.example", "contributions": [
 {"repository": "saltmarsh/gauges", "months": [
  {"month": "2024-02", "commits": [
   {"sha": "9d14e6ec0e1af091adf6d1404293add40c06d873", "date": "2024-02-01", "title": "Start the project", "kind": "docs", "why": "only documentation files", "added": 1, "components": ["documentation"], "organization": "kestrelbay.example", "release": "v1.0.0", "key": "570b5973f4c00e60"},
   {"sha": "bd043bf3e2fd806b3faa40c812f42815429fdef2", "date": "2024-02-09", "title": "Add a client for the national tide gauge feed", "kind": "feature", "why": "\"add\" in the title", "work": "#1", "added": 192, "languages": ["Python"], "skills": ["Data Engineering"], "components": ["ingest"], "tests": true, "lasting": 144, "built_on": 2, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "8c424eed4788ccdc"},
   {"sha": "193a83c5ab8da51228e414f83a4875263de343b8", "date": "2024-02-14", "title": "Store readings in PostgreSQL, partitioned by month", "kind": "feature", "why": "mostly new code", "work": "#1", "added": 76, "languages": ["Python", "SQL"], "skills": ["Databases"], "components": ["store", "migrations"], "tests": false, "lasting": 76, "built_on": 1, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "b4db445be5ef2d48"},
   {"sha": "2dd6fc165405c42d32e672052a963caa7a33da3a", "date": "2024-02-20", "title": "Add a command that backfills a station's history", "kind": "feature", "why": "\"add\" in the title", "work": "#1", "added": 367, "languages": ["Python"], "skills": ["Data Engineering"], "components": ["ingest"], "tests": true, "lasting": 276, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "056d5caa3c67791d"},
   {"sha": "6d4dc97bd0a0ed565908c8805b3b0f33dbd11cd3", "date": "2024-02-28", "title": "Describe the data model in the README", "kind": "docs", "why": "only documentation files", "added": 129, "skills": ["Technical Writing"], "components": ["documentation"], "organization": "kestrelbay.example", "release": "v1.0.0", "key": "f714f1280d1c19f0"}
  ]},
  {"month": "2024-03", "commits": [
   {"sha": "c5fb9bc1fff73e1fd07f683cb577a37a34ed760f", "date": "2024-03-08", "title": "Fix readings stored twice when a feed resends an hour", "kind": "fix", "why": "\"fix\" in the title", "added": 20, "removed": 2, "languages": ["Python"], "components": ["store"], "tests": true, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "495ca81778df2430"},
   {"sha": "aa0b3fda63e1e0755b5455c47814351c243e30f1", "date": "2024-03-11", "title": "Convert chart datum to the national height datum", "kind": "feature", "why": "mostly new code", "added": 166, "languages": ["Python"], "skills": ["Data Engineering"], "components": ["ingest"], "tests": true, "lasting": 125, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "9251a9059b59feb6"}
  ]},
  {"month": "2024-04", "commits": [
   {"sha": "1ea0530a4735f50985aebd553bdc90d68a28ba9f", "date": "2024-04-08", "title": "Add a range check for impossible water levels", "kind": "feature", "why": "\"add\" in the title", "work": "#9", "added": 309, "languages": ["Python"], "components": ["checks"], "tests": true, "lasting": 232, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "d323aa34764dfa5c"},
   {"sha": "226fa49bf32b6d9d46abaefa6f264ee4da10d98d", "date": "2024-04-11", "title": "Flag spikes with a rolling median", "kind": "feature", "why": "mostly new code", "work": "#9", "added": 192, "languages": ["Python"], "components": ["checks"], "tests": true, "lasting": 144, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "13c6df23b9111b02"},
   {"sha": "798b7cda727395e2adcfc36117cdb0fefb690fdb", "date": "2024-04-15", "title": "Add a check for sensors that repeat one value", "kind": "feature", "why": "\"add\" in the title", "work": "#9", "added": 525, "languages": ["Python"], "components": ["checks", "store"], "tests": true, "lasting": 394, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "d3fc15eed43ca834"},
   {"sha": "1a5aeac0d18e6212d5ab682fb2f010aaff4b7841", "date": "2024-04-16", "title": "Document what each quality flag means", "kind": "docs", "why": "only documentation files", "added": 155, "skills": ["Technical Writing"], "components": ["documentation"], "organization": "kestrelbay.example", "release": "v1.0.0", "key": "b6794d9314fb1ab2"}
  ]},
  {"month": "2024-06", "commits": [
   {"sha": "8bd7f4dab26d5601e5d024dd754dbbc04c82192e", "date": "2024-06-04", "title": "Implement harmonic analysis with 37 constituents", "kind": "feature", "why": "\"implement\" in the title", "work": "#17", "added": 321, "languages": ["Python"], "skills": ["Tidal Analysis"], "components": ["tides"], "tests": true, "shared": true, "lasting": 241, "built_on": 1, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "ab62ac5def9b2f36"},
   {"sha": "48ae03be34af5785d1ee4e96b3e60b573034828d", "date": "2024-06-06", "title": "Add tide predictions and the surge residual", "kind": "feature", "why": "\"add\" in the title", "work": "#17", "added": 353, "languages": ["Python"], "skills": ["Tidal Analysis"], "components": ["tides"], "tests": true, "lasting": 265, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "b0036c271c54ba03"},
   {"sha": "532c07cfb2f6b1044d0f22d48908ab4f8cdfc56c", "date": "2024-06-19", "title": "Speed up tidal fits by solving all stations at once", "kind": "perf", "why": "\"speed up\" in the title", "added": 46, "removed": 45, "languages": ["Python"], "skills": ["Performance Optimization", "Tidal Analysis"], "components": ["tides"], "tests": false, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "0cf59872df8de361"}
  ]},
  {"month": "2024-08", "commits": [
   {"sha": "6b35a30c44891964e1a846e15ca189196e557ae7", "date": "2024-08-02", "title": "Add a REST API for readings and predictions", "kind": "feature", "why": "\"add\" in the title", "work": "#23", "added": 253, "languages": ["Python"], "components": ["gauges/api"], "tests": true, "shared": true, "lasting": 190, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "eabbf32c05dc3100"},
   {"sha": "986445edf17d1d76f65507e2231f0f54facca78b", "date": "2024-08-19", "title": "Fix gaps being returned as zero", "kind": "fix", "why": "\"fix\" in the title", "added": 21, "removed": 4, "languages": ["Python"], "components": ["gauges/api"], "tests": true, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "c55315d5c84b92ac"}
  ]},
  {"month": "2024-09", "commits": [
   {"sha": "2fbe5b56039f8367dd6741bbab089c0ac4f2b4bc", "date": "2024-09-09", "title": "Fix real surges being flagged as spikes during storms", "kind": "fix", "why": "\"fix\" in the title", "added": 26, "removed": 5, "languages": ["Python"], "components": ["checks"], "tests": true, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "1e39aab034829873"},
   {"sha": "99279665508ddc73dcaaaece17548b44d44de7f9", "date": "2024-09-11", "title": "Test the checks against ten years of reviewed readings", "kind": "test", "why": "only test files", "added": 41, "languages": ["Python"], "components": ["tests"], "organization": "kestrelbay.example", "release": "v1.0.0", "key": "ba2c597cf4634dc1"}
  ]},
  {"month": "2024-11", "commits": [
   {"sha": "5d2b9e617560bc53f6c8aa258c5fade473953e52", "date": "2024-11-05", "title": "Refactor feed clients around one polling loop", "kind": "refactor", "why": "\"refactor\" in the title", "added": 89, "removed": 145, "languages": ["Python"], "skills": ["Data Engineering"], "components": ["ingest"], "tests": false, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "f79e74cf874793b4"},
   {"sha": "071fcacb11040cd98d9e42393fc26addb66ac374", "date": "2024-11-20", "title": "Release 1.0.0", "kind": "chore", "why": "the title is a version", "added": 16, "organization": "kestrelbay.example", "release": "v1.0.0", "key": "e86da4e9f34199b4"}
  ]},
  {"month": "2025-01", "commits": [
   {"sha": "2c7e6f21d2a0bdd5c003c0e3aaff3c46251b898a", "date": "2025-01-02", "title": "Add a training set of past forecasts and readings", "kind": "feature", "why": "\"add\" in the title", "work": "#38", "added": 225, "languages": ["Python"], "skills": ["Machine Learning"], "components": ["correction"], "tests": true, "shared": true, "lasting": 169, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "129a6ea4456f42e6"},
   {"sha": "4712c66de62ba0768b613b3a044f7722c4e00158", "date": "2025-01-08", "title": "Correct forecast bias with gradient boosting", "kind": "fix", "why": "\"correct\" in the title", "work": "#38", "added": 315, "languages": ["Python"], "skills": ["Machine Learning"], "components": ["correction"], "tests": true, "lasting": 237, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "c60743a1afab5874"},
   {"sha": "1b000c06c010c713c7fdd38739b35fcce7d0d1c7", "date": "2025-01-09", "title": "Add cross validation that holds out whole storms", "kind": "feature", "why": "\"add\" in the title", "work": "#38", "added": 122, "languages": ["Python"], "skills": ["Machine Learning"], "components": ["correction"], "tests": true, "lasting": 92, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "7dab6386132136ec"},
   {"sha": "5a940bc7ccbfb61bfd733577a140ea9f270b235c", "date": "2025-01-23", "title": "Explain how forecasts are corrected", "kind": "docs", "why": "only documentation files", "added": 37, "skills": ["Technical Writing"], "components": ["documentation"], "organization": "kestrelbay.example", "release": "v2.0.0", "key": "c9c9233dfa7e7e32"}
  ]},
  {"month": "2025-02", "commits": [
   {"sha": "6f836f726523e6bb2b51cf1c17e768c22962a561", "date": "2025-02-18", "title": "Fix future readings leaking into the training features", "kind": "fix", "why": "\"fix\" in the title", "added": 31, "removed": 7, "languages": ["Python"], "skills": ["Machine Learning"], "components": ["correction"], "tests": true, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "dae7d555781000d5"},
   {"sha": "9113a4c984ddd467efb273f6efbe18d71cab1676", "date": "2025-02-21", "title": "Serve corrected levels beside the raw forecast", "kind": "feature", "why": "mostly new code", "added": 365, "languages": ["Python"], "components": ["gauges/api", "correction"], "tests": true, "lasting": 274, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "09e84471e7bffacc"}
  ]},
  {"month": "2025-03", "commits": [
   {"sha": "995134c7781360f8adcd635d6600b5d406ff446c", "date": "2025-03-05", "title": "Speed up window queries with a covering index", "kind": "perf", "why": "\"speed up\" in the title", "added": 52, "removed": 21, "languages": ["Python", "SQL"], "language_lines": {"Python": 47, "SQL": 26}, "skills": ["Databases", "Performance Optimization"], "components": ["store", "migrations"], "tests": false, "lasting": 26, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "4e7159643f16c07a"}
  ]},
  {"month": "2025-05", "commits": [
   {"sha": "9a0bb6b1342d76c2acf99e47b9c3753bea3a0ed3", "date": "2025-05-02", "title": "Add Parquet export of each station's archive", "kind": "feature", "why": "\"add\" in the title", "added": 407, "languages": ["Python"], "skills": ["Data Formats"], "components": ["store"], "tests": true, "ai": true, "lasting": 306, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "b6911bf414465416"},
   {"sha": "e410a32264e46ec0bdcda9873b1d1453ea98b96c", "date": "2025-05-05", "title": "Fix quality flags missing from Parquet exports", "kind": "fix", "why": "\"fix\" in the title", "added": 30, "removed": 5, "languages": ["Python"], "skills": ["Data Formats"], "components": ["store"], "tests": true, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "8e3974757ef9322c"}
  ]},
  {"month": "2025-06", "commits": [
   {"sha": "fd9bf7d61d8d47c9a4b53959470d277db1850393", "date": "2025-06-02", "title": "Add a check that compares neighbouring gauges", "kind": "feature", "why": "\"add\" in the title", "work": "#57", "added": 236, "languages": ["Python"], "components": ["checks"], "tests": true, "shared": true, "lasting": 177, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "7346920429d32283"},
   {"sha": "951b8dd5e1bce500369dafa8c30fd1ef32c7cc9c", "date": "2025-06-18", "title": "Add a check for datum drift in monthly means", "kind": "feature", "why": "\"add\" in the title", "work": "#57", "added": 474, "languages": ["Python"], "skills": ["Tidal Analysis"], "components": ["checks", "tides"], "tests": true, "lasting": 356, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "97b17606f2cc68f7"}
  ]},
  {"month": "2025-07", "commits": [
   {"sha": "815bc714e866314645a7730aae0511dc44dd702f", "date": "2025-07-07", "title": "Rework the residual near low water", "kind": "refactor", "why": "\"rework\" in the title", "added": 14, "removed": 13, "languages": ["Python"], "skills": ["Tidal Analysis"], "components": ["tides"], "tests": false, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "d0d105fc4064086f"},
   {"sha": "6d972816f2af5832b8a9b2a8e5f918e6b7ed182d", "date": "2025-07-14", "title": "Simplify the nodal corrections", "kind": "refactor", "why": "\"simplify\" in the title", "added": 14, "removed": 57, "languages": ["Python"], "skills": ["Tidal Analysis"], "components": ["tides"], "tests": false, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "b8599a6c9d7cc456"}
  ]},
  {"month": "2025-09", "commits": [
   {"sha": "8560ee50cdf700cc337a46ebe43a274110ea5c94", "date": "2025-09-05", "title": "Add quantile training for ensemble forecasts", "kind": "feature", "why": "\"add\" in the title", "work": "#66", "added": 293, "languages": ["Python"], "skills": ["Machine Learning"], "components": ["correction"], "tests": true, "shared": true, "lasting": 220, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "0565c394e788c696"},
   {"sha": "da88f0507b0dff2ea2be6df19a24f1fc71650941", "date": "2025-09-24", "title": "Add reliability plots for each lead time", "kind": "feature", "why": "\"add\" in the title", "work": "#66", "added": 36, "languages": ["Python"], "components": ["correction"], "tests": false, "lasting": 36, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "686e1cb90b157605"},
   {"sha": "8a1a41939a12d14678d12cb95f48fef534233ae1", "date": "2025-09-26", "title": "Fix quantiles that cross at long lead times", "kind": "fix", "why": "\"fix\" in the title", "added": 22, "removed": 10, "languages": ["Python"], "components": ["correction"], "tests": true, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "9ecd46f56ccf6eba"}
  ]},
  {"month": "2025-12", "commits": [
   {"sha": "af70c7e994e3fa9c5dde73053d5f06cceaa6562d", "date": "2025-12-15", "title": "Fix a crash on stations with under a month of readings", "kind": "fix", "why": "\"fix\" in the title", "added": 34, "removed": 6, "languages": ["Python"], "skills": ["Tidal Analysis"], "components": ["tides"], "tests": true, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "65e5cbf5a92ed407"},
   {"sha": "06e33ac77d6a9ab1fcb0a3c63b1f86bd3f2a292f", "date": "2025-12-16", "title": "Document the accuracy of the 2025 season", "kind": "docs", "why": "only documentation files", "added": 103, "skills": ["Technical Writing"], "components": ["documentation"], "organization": "kestrelbay.example", "release": "v2.0.0", "key": "b01c1745cbba9d58"},
   {"sha": "6702d6d5281e9aec47de74fd484e36d32763d0a7", "date": "2025-12-18", "title": "Release 2.0.0", "kind": "chore", "why": "the title is a version", "added": 10, "removed": 1, "organization": "kestrelbay.example", "release": "v2.0.0", "key": "6e652d9698351965"}
  ]},
  {"month": "2026-02", "commits": [
   {"sha": "f00f8838bceb2792f92bad624afc8faa74484833", "date": "2026-02-05", "title": "Add support for low-cost sensors over MQTT", "kind": "feature", "why": "\"add\" in the title", "work": "#81", "added": 329, "languages": ["Python"], "skills": ["Data Engineering"], "components": ["ingest"], "tests": true, "shared": true, "lasting": 247, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "38802badfc6be99a"},
   {"sha": "86c85bf08f1acbcceadb255d990aa317ad3033d6", "date": "2026-02-09", "title": "Add calibration against the nearest reference gauge", "kind": "feature", "why": "\"add\" in the title", "work": "#81", "added": 213, "languages": ["Python"], "components": ["checks"], "tests": true, "lasting": 160, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "3a9a8fc2676b84c1"},
   {"sha": "50df2fa2b9626e0d176565627cb6855339069ad3", "date": "2026-02-26", "title": "Write a guide to mounting a sensor on a pier", "kind": "docs", "why": "only documentation files", "added": 154, "skills": ["Technical Writing"], "components": ["documentation"], "organization": "kestrelbay.example", "release": "v3.0.0", "key": "baad49a7f91548e6"}
  ]},
  {"month": "2026-03", "commits": [
   {"sha": "07d629796c8d0ad71419fe1ed607bbc952c0b8f9", "date": "2026-03-10", "title": "Fix readings from sensors whose clock has reset", "kind": "fix", "why": "\"fix\" in the title", "added": 26, "removed": 9, "languages": ["Python"], "skills": ["Data Engineering"], "components": ["ingest"], "tests": true, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "abbca0aa7ba50ce3"},
   {"sha": "acb357c50f9f0ff1397c9ce27fc118a958bfbf72", "date": "2026-03-11", "title": "Add property tests for the datum conversions", "kind": "test", "why": "only test files", "added": 153, "languages": ["Python"], "components": ["tests"], "ai": true, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "79d325a1d3193afd"}
  ]},
  {"month": "2026-05", "commits": [
   {"sha": "6ab976c7cd8c5eec5c6450f4f0da419f286ddbfa", "date": "2026-05-05", "title": "Add monthly retraining that keeps the better model", "kind": "feature", "why": "\"add\" in the title", "added": 369, "languages": ["Python"], "components": ["correction"], "tests": true, "lasting": 277, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "1ae054d07c11414d"},
   {"sha": "24e2c8c879e5883d9922fab74d8977ad54315d8a", "date": "2026-05-15", "title": "Speed up training by reading features from Parquet", "kind": "perf", "why": "\"speed up\" in the title", "added": 68, "removed": 84, "languages": ["Python"], "skills": ["Data Formats", "Machine Learning", "Performance Optimization"], "components": ["store", "correction"], "tests": false, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "fbcb70360b217c27"}
  ]},
  {"month": "2026-06", "commits": [
   {"sha": "89f3396049829f36eaa29fa02dff388ba76cf09c", "date": "2026-06-05", "title": "Add river gauges as a source of discharge", "kind": "feature", "why": "\"add\" in the title", "work": "#96", "added": 149, "languages": ["Python", "SQL"], "language_lines": {"Python": 93, "SQL": 56}, "skills": ["Data Engineering", "Databases"], "components": ["ingest", "migrations"], "tests": true, "lasting": 112, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "a0e5d3c95b3900b7"},
   {"sha": "b7214619790c080273718c9ff7ffa06fa68b2172", "date": "2026-06-25", "title": "Fix rating curves extrapolating below the river bed", "kind": "fix", "why": "\"fix\" in the title", "added": 18, "removed": 8, "languages": ["Python"], "skills": ["Data Engineering"], "components": ["ingest"], "tests": true, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "64f4980c9bae868b"}
  ]},
  {"month": "2026-08", "commits": [
   {"sha": "37b0346a96728e9f687e903e809e954d9dbded3c", "date": "2026-08-04", "title": "Remove the version 1 API", "kind": "refactor", "why": "\"remove\" in the title", "added": 1, "removed": 99, "languages": ["Python"], "components": ["gauges/api"], "tests": false, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "2a40b47d6bb9c9bd"},
   {"sha": "346c5a8453875ab551cd49d1ec0ce329a64c6424", "date": "2026-08-20", "title": "Add return periods for extreme water levels", "kind": "feature", "why": "\"add\" in the title", "added": 350, "languages": ["Python"], "skills": ["Tidal Analysis"], "components": ["tides"], "tests": true, "ai": true, "lasting": 263, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "462260130ffc081f"}
  ]},
  {"month": "2026-10", "commits": [
   {"sha": "952e0c1e5bd97f6e00616f5f41d4fe1242c60ac2", "date": "2026-10-08", "title": "Add wave height to the training features", "kind": "feature", "why": "\"add\" in the title", "added": 277, "languages": ["Python"], "skills": ["Data Engineering", "Machine Learning"], "components": ["correction", "ingest"], "tests": true, "lasting": 208, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "afc98b909f7d56fd"},
   {"sha": "fc48914364d49f6b5a6f5f9ae6ae54fc7b25565b", "date": "2026-10-15", "title": "Fix buoy readings dropped at midnight UTC", "kind": "fix", "why": "\"fix\" in the title", "added": 41, "removed": 8, "languages": ["Python"], "skills": ["Data Engineering"], "components": ["ingest"], "tests": true, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "781809d0ecd9718f"}
  ]},
  {"month": "2026-11", "commits": [
   {"sha": "53a68be31ad3ec60654ed9428db65946d808ee43", "date": "2026-11-05", "title": "Fill short gaps from the tide and neighbouring gauges", "kind": "feature", "why": "mostly new code", "added": 490, "languages": ["Python"], "skills": ["Tidal Analysis"], "components": ["checks", "tides"], "tests": true, "lasting": 368, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "16956a9846d45e89"},
   {"sha": "131fdaac4ec516ce5f8b3c6f053d0dd2c26548c4", "date": "2026-11-18", "title": "Fix filled gaps being used for training", "kind": "fix", "why": "\"fix\" in the title", "added": 24, "removed": 10, "languages": ["Python"], "skills": ["Machine Learning"], "components": ["correction"], "tests": true, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "fd6eaa02b455f53e"},
   {"sha": "802d63faff8a967932db5144f42ddad66c3ee044", "date": "2026-11-19", "title": "Release 3.0.0", "kind": "chore", "why": "the title is a version", "added": 10, "removed": 1, "organization": "kestrelbay.example", "release": "v3.0.0", "key": "a7eea65ab4f4b2b4"}
  ]},
  {"month": "2026-12", "commits": [
   {"sha": "4fd3dcfc7d2c03eeb6cf36f3c59a6bf43714c58c", "date": "2026-12-18", "title": "Document the accuracy of the 2026 season", "kind": "docs", "why": "only documentation files", "added": 103, "removed": 9, "skills": ["Technical Writing"], "components": ["documentation"], "organization": "kestrelbay.example", "key": "cf5c646684995f2f"}
  ]}
 ], "pull_requests": [
  {"key": "#1", "title": "Collect gauge readings"},
  {"key": "#9", "title": "Automatic quality checks"},
  {"key": "#17", "title": "Tide prediction"},
  {"key": "#23", "title": "Public API"},
  {"key": "#38", "title": "Forecast correction"},
  {"key": "#57", "title": "Catch drifting sensors"},
  {"key": "#66", "title": "Calibrated flood chances"},
  {"key": "#81", "title": "Community sensors"},
  {"key": "#96", "title": "River flow"}
 ], "merges": [
  {"sha": "85a8aafec7486f27cf4f6972ad3e9552385d16f4", "date": "2024-02-26"},
  {"sha": "b06a1e45f79697c5db70a8f328d72b17f3599933", "date": "2024-03-19"},
  {"sha": "c0cde0f9e900541318016522c3e2d9376402aeee", "date": "2024-03-21"},
  {"sha": "a09b0b2ccecf80ac9f3f4734ad009e19de0e3a00", "date": "2024-05-02"},
  {"sha": "b764f4968859daadf4213b652580e33d6ba97b0c", "date": "2024-05-17"},
  {"sha": "be8b8d560aa8fd1a2c1fd75e26039b790dbc7b20", "date": "2024-05-23"},
  {"sha": "22f1582f7d5cdd06b40ba020e01d40f5649baeca", "date": "2024-06-18"},
  {"sha": "579068591eef3839e9c160d48af6a0ec4823a272", "date": "2024-09-05"},
  {"sha": "907b6eaf3d261c438dab327c350d71dfb45c3c85", "date": "2024-11-08"},
  {"sha": "73506a7f93e38fba247269a080036dc7b600ff1a", "date": "2025-02-26"},
  {"sha": "3d8349b79a82800d10743e7a78ed255928db1331", "date": "2025-03-17"},
  {"sha": "e400d3193d0dcd6eb76c383c49f03c332d8e47cf", "date": "2025-03-27"},
  {"sha": "ff0dcb2b804d3ac86951c5d1eac38dd066e82e07", "date": "2025-06-25"},
  {"sha": "4263f5b5818d88dddafc5f6f35484499001bc520", "date": "2025-07-25"},
  {"sha": "93b08f41dabe2dcfcb4e2e7df8e906023eaefeae", "date": "2025-10-02"},
  {"sha": "9b0a53eaa92cc5dfbfda065370378f23213c1089", "date": "2025-10-15"},
  {"sha": "de6dd3cb300d3d2cc107eeb947d148bcc632a331", "date": "2025-10-20"},
  {"sha": "672799a3c65fdac003a968a44635f9bf4bf7b0d9", "date": "2026-05-14"},
  {"sha": "3c7619f756c0d4dfc067aa0b9310bfc3c572cf64", "date": "2026-08-06"},
  {"sha": "928e0585d0a04e1b4f388d8e4a1a4b85fdcb4c44", "date": "2026-10-21"},
  {"sha": "434fae98b4f4e8d961c16b3fd86c0fe3f9f702ad", "date": "2026-12-22"}
 ], "releases": [
  {"tag": "v1.0.0", "sha": "071fcacb11040cd98d9e42393fc26addb66ac374", "date": "2024-11-20"},
  {"tag": "v2.0.0", "sha": "6702d6d5281e9aec47de74fd484e36d32763d0a7", "date": "2025-12-18"},
  {"tag": "v3.0.0", "sha": "802d63faff8a967932db5144f42ddad66c3ee044", "date": "2026-11-19"}
 ], "shipped": [
  {"tag": "v1.0.0", "commits": 20, "merges": 1, "first": true},
  {"tag": "v2.0.0", "commits": 19},
  {"tag": "v3.0.0", "commits": 16, "merges": 2}
 ], "facts": [
  {"kind": "started", "sha": "9d14e6ec0e1af091adf6d1404293add40c06d873"},
  {"kind": "created", "component": "correction", "sha": "2c7e6f21d2a0bdd5c003c0e3aaff3c46251b898a", "commits": 12, "total": 12},
  {"kind": "created", "component": "ingest", "sha": "bd043bf3e2fd806b3faa40c812f42815429fdef2", "commits": 10, "total": 17},
  {"kind": "created", "component": "tides", "sha": "8bd7f4dab26d5601e5d024dd754dbbc04c82192e", "commits": 9, "total": 11},
  {"kind": "created", "component": "checks", "sha": "1ea0530a4735f50985aebd553bdc90d68a28ba9f", "commits": 8, "total": 8},
  {"kind": "created", "component": "store", "sha": "193a83c5ab8da51228e414f83a4875263de343b8", "commits": 7, "total": 9},
  {"kind": "leads", "component": "correction", "commits": 12, "total": 12, "ongoing": true},
  {"kind": "created", "component": "migrations", "sha": "193a83c5ab8da51228e414f83a4875263de343b8", "commits": 3, "total": 3},
  {"kind": "leads", "component": "ingest", "commits": 10, "total": 17, "ongoing": true},
  {"kind": "leads", "component": "tides", "commits": 9, "total": 11, "ongoing": true},
  {"kind": "leads", "component": "checks", "commits": 8, "total": 8, "ongoing": true},
  {"kind": "leads", "component": "store", "commits": 7, "total": 9, "ongoing": true},
  {"kind": "leads", "component": "documentation", "commits": 7, "total": 7, "ongoing": true}
 ]}
]}
