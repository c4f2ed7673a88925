# Written by `portfolio-gen import`, which replaces it. Edit profiles/developers/.
name: Priya Raghavan
organization: kestrelbay.example
contributions:
- repository: saltmarsh/gauges
  months:
  - month: 2024-02
    commits:
    - sha: b3880514cefd1fe95eb8089f0b3fc1aadb46dfb3
      date: 2024-02-01
      title: Start the project
      kind: docs
      why: only documentation files
      added: 1
      key: 634ccdf8163f0873
    - sha: 93bd478175e7b1ab43d68f4d4ca28ae45456b0f3
      date: 2024-02-09
      title: Add a client for the national tide gauge feed
      kind: feature
      why: '"add" in the title'
      work: '#1'
      work_title: Collect gauge readings
      added: 192
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: true
      key: 92f8f5eeebedc4e4
    - sha: 0976303ee2234105dd743e0e90919e485ca037a5
      date: 2024-02-14
      title: Store readings in PostgreSQL, partitioned by month
      kind: feature
      why: mostly new code
      work: '#1'
      work_title: Collect gauge readings
      added: 76
      languages: [Python, SQL]
      language_lines:
        Python: 41
        SQL: 35
      skills: [Databases]
      areas: [store, migrations]
      tests: false
      key: 98ff091df9756280
    - sha: c9792bf265af285981bc8010dd068006afaa343d
      date: 2024-02-20
      title: Add a command that backfills a station's history
      kind: feature
      why: '"add" in the title'
      work: '#1'
      work_title: Collect gauge readings
      added: 367
      languages: [Python]
      language_lines:
        Python: 326
      skills: [Data Engineering]
      areas: [ingest]
      tests: true
      key: 6145122f772916f7
    - sha: f281ff3e145c33f2c47822cbb35714a54f97b944
      date: 2024-02-28
      title: Describe the data model in the README
      kind: docs
      why: only documentation files
      added: 129
      key: 91ee9169af517f6b
  - month: 2024-03
    commits:
    - sha: 5a3640d61ffaa6519890a9da315bfc0afc1bf782
      date: 2024-03-08
      title: Fix readings stored twice when a feed resends an hour
      kind: fix
      why: '"fix" in the title'
      added: 20
      removed: 2
      languages: [Python]
      areas: [store]
      tests: true
      key: f5910f285cbf7924
    - sha: 4efbf58d657d76228579c0b8d64317598feb65c6
      date: 2024-03-11
      title: Convert chart datum to the national height datum
      kind: feature
      why: mostly new code
      added: 166
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: true
      key: f59ecc55d7d749be
  - month: 2024-04
    commits:
    - sha: f3ac3e448609ef5587d0b51418d458d5b0f7ad0e
      date: 2024-04-08
      title: Add a range check for impossible water levels
      kind: feature
      why: '"add" in the title'
      work: '#9'
      work_title: Automatic quality checks
      added: 309
      languages: [Python]
      areas: [checks]
      tests: true
      key: e02333359ec7f0d6
    - sha: 5ca7a3d014eac1fe4cdf5fa3d415d6d42533f619
      date: 2024-04-11
      title: Flag spikes with a rolling median
      kind: feature
      why: mostly new code
      work: '#9'
      work_title: Automatic quality checks
      added: 192
      languages: [Python]
      areas: [checks]
      tests: true
      key: 5fe96760a7bc2a4d
    - sha: b71c997692d9e923bb853e6b0557ed3f88e98c2b
      date: 2024-04-15
      title: Add a check for sensors that repeat one value
      kind: feature
      why: '"add" in the title'
      work: '#9'
      work_title: Automatic quality checks
      added: 526
      removed: 9
      languages: [Python]
      areas: [checks, store]
      tests: true
      key: 9731a01b8cbe8ceb
    - sha: 3ef8a51b6cead00c91b0bf3c3679db07ad065b17
      date: 2024-04-16
      title: Document what each quality flag means
      kind: docs
      why: only documentation files
      added: 155
      skills: [Technical Writing]
      key: 659b23d486acfe5d
  - month: 2024-06
    commits:
    - sha: d62c087b8ed8b355c91210d504ea89d1db5d2860
      date: 2024-06-04
      title: Implement harmonic analysis with 37 constituents
      kind: feature
      why: '"implement" in the title'
      work: '#17'
      work_title: Tide prediction
      added: 321
      languages: [Python]
      skills: [Tidal Analysis]
      areas: [tides]
      tests: true
      shared: true
      key: b0e4f9f385008168
    - sha: 68cec32d4bfce1c2dd3a4f8772697fd0f2f6e9fa
      date: 2024-06-06
      title: Add tide predictions and the surge residual
      kind: feature
      why: '"add" in the title'
      work: '#17'
      work_title: Tide prediction
      added: 353
      languages: [Python]
      language_lines:
        Python: 249
      skills: [Technical Writing, Tidal Analysis]
      areas: [tides]
      tests: true
      key: 049fe601f907e7b4
    - sha: 490c26c66bf7d745d06562ceb0e8bad72c8952c4
      date: 2024-06-19
      title: Speed up tidal fits by solving all stations at once
      kind: perf
      why: '"speed up" in the title'
      added: 46
      removed: 45
      languages: [Python]
      skills: [Performance Optimization, Tidal Analysis]
      areas: [tides]
      tests: false
      key: e3fb2316de272fe6
  - month: 2024-08
    commits:
    - sha: e3faf89e6d5290a0561f96f72c9805ad970b03e2
      date: 2024-08-02
      title: Add a REST API for readings and predictions
      kind: feature
      why: '"add" in the title'
      work: '#23'
      work_title: Public API
      added: 253
      languages: [Python]
      language_lines:
        Python: 210
      skills: [Web APIs]
      areas: [api]
      tests: true
      shared: true
      key: 2f365d165435f6be
    - sha: 37bb5a75868805ff4e55f279ce06e8d1711eac49
      date: 2024-08-19
      title: Fix gaps being returned as zero
      kind: fix
      why: '"fix" in the title'
      added: 21
      removed: 4
      languages: [Python]
      areas: [api]
      tests: true
      key: 6816b6cb48ea2724
  - month: 2024-09
    commits:
    - sha: e0143b23245d4841135e997c490a0602e99123d5
      date: 2024-09-09
      title: Fix real surges being flagged as spikes during storms
      kind: fix
      why: '"fix" in the title'
      added: 26
      removed: 5
      languages: [Python]
      areas: [checks]
      tests: true
      key: 932b99058324b5a2
    - sha: b382f32fc20ea786de259b86abc47074c836baeb
      date: 2024-09-11
      title: Test the checks against ten years of reviewed readings
      kind: test
      why: only test files
      added: 41
      languages: [Python]
      key: 4e294a420599b6b4
  - month: 2024-11
    commits:
    - sha: 83d3dfe318a92122286cceec55341d94eb4e31e4
      date: 2024-11-05
      title: Refactor feed clients around one polling loop
      kind: refactor
      why: '"refactor" in the title'
      added: 89
      removed: 145
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: false
      key: d22755d1cec95020
    - sha: d9803e9b2913c9a856973123ea280505b805b695
      date: 2024-11-20
      title: Release 1.0.0
      kind: chore
      why: the title is a version
      added: 16
      key: 40d9a3de9064665b
  - month: 2025-01
    commits:
    - sha: 6a3abcd695e197d689a409d87a9e19ea2028300c
      date: 2025-01-02
      title: Add a training set of past forecasts and readings
      kind: feature
      why: '"add" in the title'
      work: '#38'
      work_title: Forecast correction
      added: 225
      languages: [Python]
      skills: [Machine Learning]
      areas: [correction]
      tests: true
      shared: true
      key: 68a0131ffff2f6e6
    - sha: c34d162b2e725fdb17a47dd724955d20dc15b213
      date: 2025-01-08
      title: Correct forecast bias with gradient boosting
      kind: fix
      why: '"correct" in the title'
      work: '#38'
      work_title: Forecast correction
      added: 315
      languages: [Python]
      skills: [Machine Learning]
      areas: [correction]
      tests: true
      key: 263dc711966dd7bd
    - sha: 5143535f01410497b424aea600f90a63c8437434
      date: 2025-01-09
      title: Add cross validation that holds out whole storms
      kind: feature
      why: '"add" in the title'
      work: '#38'
      work_title: Forecast correction
      added: 122
      languages: [Python]
      skills: [Machine Learning]
      areas: [correction]
      tests: true
      key: db1d8b5d8e93943d
    - sha: edf687bcf35fd0e057e94e328358cb56dabadcdc
      date: 2025-01-23
      title: Explain how forecasts are corrected
      kind: docs
      why: only documentation files
      added: 37
      skills: [Technical Writing]
      key: 59277359e3cb031f
  - month: 2025-02
    commits:
    - sha: fbd748404147a5bf92ea4f4c12681eb034ba9a30
      date: 2025-02-18
      title: Fix future readings leaking into the training features
      kind: fix
      why: '"fix" in the title'
      added: 31
      removed: 7
      languages: [Python]
      skills: [Machine Learning]
      areas: [correction]
      tests: true
      key: fb7ba0db7d16b820
    - sha: 344d14a766471738f0618b9cd51ce18a3864752f
      date: 2025-02-21
      title: Serve corrected levels beside the raw forecast
      kind: feature
      why: mostly new code
      added: 365
      removed: 3
      languages: [Python]
      areas: [api, correction]
      tests: true
      key: 89f0d0c01d823c8d
  - month: 2025-03
    commits:
    - sha: 2314425834aa9aa9e664e1d71272ffa805148fce
      date: 2025-03-05
      title: Speed up window queries with a covering index
      kind: perf
      why: '"speed up" in the title'
      added: 53
      removed: 43
      languages: [Python, SQL]
      language_lines:
        Python: 79
        SQL: 17
      skills: [Databases, Performance Optimization]
      areas: [store, migrations]
      tests: false
      key: 53987a5e0a575aa2
  - month: 2025-05
    commits:
    - sha: 8034713e44cfaef92fe14d11c652e6172d963aaf
      date: 2025-05-02
      title: Add Parquet export of each station's archive
      kind: feature
      why: '"add" in the title'
      added: 407
      languages: [Python]
      language_lines:
        Python: 276
      skills: [Data Formats, Technical Writing]
      areas: [store]
      tests: true
      ai: true
      key: 5340681c5d393045
    - sha: 3af5a725506367d0c755b2b0edb96883bc45f8e8
      date: 2025-05-05
      title: Fix quality flags missing from Parquet exports
      kind: fix
      why: '"fix" in the title'
      added: 30
      removed: 5
      languages: [Python]
      skills: [Data Formats]
      areas: [store]
      tests: true
      key: f53fc22ce34ea1b8
  - month: 2025-06
    commits:
    - sha: 069700cbca9db25dca7ac7a5ad4987e0077707e1
      date: 2025-06-02
      title: Add a check that compares neighbouring gauges
      kind: feature
      why: '"add" in the title'
      work: '#57'
      work_title: Catch drifting sensors
      added: 236
      languages: [Python]
      areas: [checks]
      tests: true
      shared: true
      key: 82465b2b416026b8
    - sha: 2e74daae726fab795b00bc6c47b6f7dd0aa86849
      date: 2025-06-18
      title: Add a check for datum drift in monthly means
      kind: feature
      why: '"add" in the title'
      work: '#57'
      work_title: Catch drifting sensors
      added: 474
      removed: 8
      languages: [Python]
      skills: [Tidal Analysis]
      areas: [tides, checks]
      tests: true
      key: 8152ff1ec629e5c9
  - month: 2025-07
    commits:
    - sha: 2c296a972d9e6e36f412a8383cf7b26d80962d9f
      date: 2025-07-07
      title: Rework the residual near low water
      kind: refactor
      why: '"rework" in the title'
      added: 14
      removed: 13
      languages: [Python]
      skills: [Tidal Analysis]
      areas: [tides]
      tests: false
      key: 9e8d9c4fb0b3f63b
    - sha: ba8e599ff60f29b314c65845b70d1723bc97bfdc
      date: 2025-07-14
      title: Simplify the nodal corrections
      kind: refactor
      why: '"simplify" in the title'
      added: 14
      removed: 57
      languages: [Python]
      skills: [Tidal Analysis]
      areas: [tides]
      tests: false
      key: 8d8468f2ce756838
  - month: 2025-09
    commits:
    - sha: 7042b8d6a38cc98bced2ca47c00aad2c813923b9
      date: 2025-09-05
      title: Add quantile training for ensemble forecasts
      kind: feature
      why: '"add" in the title'
      work: '#66'
      work_title: Calibrated flood chances
      added: 293
      removed: 18
      languages: [Python]
      skills: [Machine Learning]
      areas: [correction]
      tests: true
      shared: true
      key: ce4258b5b8cf413f
    - sha: 0322c7588df7db0d8ceb9ce9185ca17f8523b4dc
      date: 2025-09-24
      title: Add reliability plots for each lead time
      kind: feature
      why: '"add" in the title'
      work: '#66'
      work_title: Calibrated flood chances
      added: 36
      removed: 3
      languages: [Python]
      areas: [correction]
      tests: false
      key: 9cfe948d5b95c330
    - sha: d2e6825b368bbec2cb3fecb7ef47b6043621d1dd
      date: 2025-09-26
      title: Fix quantiles that cross at long lead times
      kind: fix
      why: '"fix" in the title'
      added: 22
      removed: 10
      languages: [Python]
      areas: [correction]
      tests: true
      key: 6168700f2b6993d0
  - month: 2025-12
    commits:
    - sha: 97661275cf3ed2efc8e7e63738a7f13fdb099887
      date: 2025-12-15
      title: Fix a crash on stations with under a month of readings
      kind: fix
      why: '"fix" in the title'
      added: 34
      removed: 6
      languages: [Python]
      skills: [Tidal Analysis]
      areas: [tides]
      tests: true
      key: 28ab41f4a351d3e1
    - sha: 75791d0c222fd49e1c47bec52023b7cc9a3e02d2
      date: 2025-12-16
      title: Document the accuracy of the 2025 season
      kind: docs
      why: only documentation files
      added: 103
      skills: [Technical Writing]
      key: 89c2a5d154831e3f
    - sha: c7720ca7608dc8ad70ec785fd0ff2f34d03ad21a
      date: 2025-12-18
      title: Release 2.0.0
      kind: chore
      why: the title is a version
      added: 10
      removed: 1
      key: bd455eead61dea4e
  - month: 2026-02
    commits:
    - sha: ccddcc0e766b26559b185a014890400af7d1912d
      date: 2026-02-05
      title: Add support for low-cost sensors over MQTT
      kind: feature
      why: '"add" in the title'
      work: '#81'
      work_title: Community sensors
      added: 329
      languages: [Python]
      skills: [Data Engineering, Messaging]
      areas: [ingest]
      tests: true
      shared: true
      key: e5cc13979393dc99
    - sha: f125e034a372917c1ad6827c30ef5a1c753401d3
      date: 2026-02-09
      title: Add calibration against the nearest reference gauge
      kind: feature
      why: '"add" in the title'
      work: '#81'
      work_title: Community sensors
      added: 213
      languages: [Python]
      areas: [checks]
      tests: true
      key: e0c4cd35a6744f49
    - sha: 1fd30a4e5068ea359fb110cbe7835a5a837a7376
      date: 2026-02-26
      title: Write a guide to mounting a sensor on a pier
      kind: docs
      why: only documentation files
      added: 154
      skills: [Technical Writing]
      key: 5d224f976dfff4a2
  - month: 2026-03
    commits:
    - sha: e13853136532fe4efdaf878bae4411267183a142
      date: 2026-03-10
      title: Fix readings from sensors whose clock has reset
      kind: fix
      why: '"fix" in the title'
      added: 26
      removed: 9
      languages: [Python]
      skills: [Data Engineering, Messaging]
      areas: [ingest]
      tests: true
      key: 30f91e327c5cfe42
    - sha: da62d4ceecf5b18bb94befa3279c03bfa88db3c2
      date: 2026-03-11
      title: Add property tests for the datum conversions
      kind: test
      why: only test files
      added: 153
      removed: 7
      languages: [Python]
      ai: true
      key: 7635a53ddacbb9c8
  - month: 2026-05
    commits:
    - sha: dcb072cef0bcac6f7a33193f85ca699da6dd48c2
      date: 2026-05-05
      title: Add monthly retraining that keeps the better model
      kind: feature
      why: '"add" in the title'
      added: 369
      removed: 10
      languages: [Python]
      skills: [Machine Learning]
      areas: [correction]
      tests: true
      key: 83f3876eacc49307
    - sha: 63e43eee075a6ee620fb5664dda2901b5512da5b
      date: 2026-05-15
      title: Speed up training by reading features from Parquet
      kind: perf
      why: '"speed up" in the title'
      added: 69
      removed: 85
      languages: [Python]
      skills: [Data Formats, Machine Learning, Performance Optimization]
      areas: [correction, store]
      tests: false
      key: d84ccd2fa5a6d34f
  - month: 2026-06
    commits:
    - sha: e796cf2b7b15e953e015b9921dd5f0b7d99eca5d
      date: 2026-06-05
      title: Add river gauges as a source of discharge
      kind: feature
      why: '"add" in the title'
      work: '#96'
      work_title: River flow
      added: 149
      languages: [Python, SQL]
      language_lines:
        Python: 125
        SQL: 24
      skills: [Data Engineering, Databases]
      areas: [ingest, migrations]
      tests: true
      key: 251b3662f0e95486
    - sha: 7b5abe22186a1dc442754a4e4f489eb0e8afacfd
      date: 2026-06-25
      title: Fix rating curves extrapolating below the river bed
      kind: fix
      why: '"fix" in the title'
      added: 18
      removed: 8
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: true
      key: ab6956c29cf36afb
  - month: 2026-08
    commits:
    - sha: 9241743f1111dd6c5547b1e57a5aa5336a59b27d
      date: 2026-08-04
      title: Remove the version 1 API
      kind: refactor
      why: '"remove" in the title'
      added: 1
      removed: 99
      languages: [Python]
      language_lines:
        Python: 74
      skills: [Web APIs]
      areas: [api]
      tests: false
      key: 310fb0ac5682e359
    - sha: 4c635e519c9ea558c9eb3fbf89768a27ebf6753e
      date: 2026-08-20
      title: Add return periods for extreme water levels
      kind: feature
      why: '"add" in the title'
      added: 350
      removed: 7
      languages: [Python]
      language_lines:
        Python: 245
      skills: [Technical Writing, Tidal Analysis]
      areas: [tides]
      tests: true
      ai: true
      key: 5149682b476ded1d
  - month: 2026-10
    commits:
    - sha: 1f873f58bb8f15948a8f6e4cc7dee62eda9a7dad
      date: 2026-10-08
      title: Add wave height to the training features
      kind: feature
      why: '"add" in the title'
      added: 278
      removed: 4
      languages: [Python]
      skills: [Data Engineering, Machine Learning]
      areas: [correction, ingest]
      tests: true
      key: c7581562018a07da
    - sha: 5111d1aed25a9b4d8d8a9f6b8a02d097c6a665ba
      date: 2026-10-15
      title: Fix buoy readings dropped at midnight UTC
      kind: fix
      why: '"fix" in the title'
      added: 41
      removed: 8
      languages: [Python]
      skills: [Data Engineering]
      areas: [ingest]
      tests: true
      key: 633516d7b0edb21d
  - month: 2026-11
    commits:
    - sha: 4a4dd302c4c0da883842691b647ffea9c2fa8aa6
      date: 2026-11-05
      title: Fill short gaps from the tide and neighbouring gauges
      kind: feature
      why: mostly new code
      added: 490
      removed: 10
      languages: [Python]
      language_lines:
        Python: 397
      skills: [Technical Writing, Tidal Analysis]
      areas: [checks, tides]
      tests: true
      key: a91a14378710266b
    - sha: e90e5bb4b130b89b6b2ca87de536eeddf005b64f
      date: 2026-11-18
      title: Fix filled gaps being used for training
      kind: fix
      why: '"fix" in the title'
      added: 24
      removed: 10
      languages: [Python]
      skills: [Machine Learning]
      areas: [correction]
      tests: true
      key: eb94bc1230df43da
    - sha: 1f221479effe4ec32ce86bcd9bad31c1923fb9b2
      date: 2026-11-19
      title: Release 3.0.0
      kind: chore
      why: the title is a version
      added: 10
      removed: 1
      key: ddecd33dc0690d05
  - month: 2026-12
    commits:
    - sha: a5430621d0cde700395fea32780e37af7010af71
      date: 2026-12-18
      title: Document the accuracy of the 2026 season
      kind: docs
      why: only documentation files
      added: 103
      removed: 9
      skills: [Technical Writing]
      key: 43a34ff087dd774e
