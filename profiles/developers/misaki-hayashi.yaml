# Fictional sample: this person, and all the work below, are made up.
name: 林 美咲
handle: misaki
headline: Builds the map that people check before a storm
location: Kobe, Japan
organization: saltmarsh.example
emails: [misaki@saltmarsh.example]
links:
  - {label: Sketchbook, url: "https://misaki.example/"}
summary: |
  I maintain **Atlas**, the public flood map. My parts are the WebGL depth layer, the forecast
  timeline and the offline mode, which keeps the last forecast on a phone when the network fails.
highlights:
  - title: A flood map that works offline
    summary: A service worker keeps the app and the latest forecast for one chosen area.
    repository: saltmarsh/atlas
    commits: [c7c8ecdf05, 5c3cb1aaca]
contributions:
  - repository: saltmarsh/atlas
    months:
      - month: 2024-03
        commits:
          - {sha: 4909ac4dcc, date: 2024-03-05, title: "Set up Vite, React and TypeScript", kind: build, added: 50, removed: 5, languages: [TypeScript], skills: [Build Systems]}
          - {sha: a8b4cded07, date: 2024-03-08, title: Show the coastline on a vector base map, kind: feature, work: "#2", work_title: Flood depth on a map, added: 74, removed: 10, languages: [TypeScript], skills: [Geospatial], areas: [map], tests: true}
          - {sha: 1dd2681d13, date: 2024-03-12, title: Colour flood depth in a fragment shader, kind: feature, work: "#2", work_title: Flood depth on a map, added: 119, removed: 21, languages: [TypeScript, GLSL], skills: [Geospatial, Computer Graphics], areas: [map, shaders], tests: false, language_lines: {TypeScript: 83, GLSL: 57}}
          - {sha: 8bde65dec5, date: 2024-03-27, title: Add a legend in metres, kind: feature, work: "#2", work_title: Flood depth on a map, added: 78, removed: 6, languages: [TypeScript], skills: [React], areas: [panels], tests: false}
      - month: 2024-04
        commits:
          - {sha: 08c7418a50, date: 2024-04-15, title: Scrub through forecast hours with a slider, kind: feature, work: "#7", work_title: Forecast timeline, added: 274, removed: 18, languages: [TypeScript], skills: [React], areas: [timeline], tests: true}
          - {sha: 679b94daf6, date: 2024-04-16, title: Prefetch the tiles of the next three hours, kind: perf, work: "#7", work_title: Forecast timeline, added: 33, removed: 13, languages: [TypeScript], skills: [React, Geospatial, Performance Optimization], areas: [timeline, map], tests: true}
          - {sha: bd647bec64, date: 2024-04-24, title: Label hours in the harbour's time zone, kind: fix, added: 26, removed: 6, languages: [TypeScript], skills: [React], areas: [timeline], tests: true}
      - month: 2024-05
        commits:
          - {sha: 34032edd33, date: 2024-05-03, title: Plot observed and forecast levels for a gauge, kind: feature, work: "#13", work_title: Tide gauge charts, added: 246, removed: 35, languages: [TypeScript], skills: [Data Visualization], areas: [charts], tests: false}
          - {sha: c66036cd77, date: 2024-05-15, title: Break the line where a gauge sent no readings, kind: fix, added: 23, removed: 13, languages: [TypeScript], skills: [Data Visualization], areas: [charts], tests: false}
      - month: 2024-06
        commits:
          - {sha: 91c392fbc6, date: 2024-06-21, title: Keep the position and hour in the URL, kind: feature, added: 188, removed: 40, languages: [TypeScript], skills: [Geospatial], areas: [map], tests: false}
          - {sha: 969978fd83, date: 2024-06-25, title: Remove seams between depth tiles at fractional zoom, kind: fix, added: 12, removed: 7, languages: [GLSL], skills: [Accessibility, Computer Graphics], areas: [shaders], tests: false}
          - {sha: 7378ea0af0, date: 2024-06-27, title: Add browser tests for the map and timeline, kind: test, added: 173, removed: 7, languages: [TypeScript], skills: [Testing]}
      - month: 2024-08
        commits:
          - {sha: 0fe69d9f1b, date: 2024-08-16, title: Raise the contrast of legend labels, kind: fix, role: reviewer}
          - {sha: 8888ffccbc, date: 2024-08-28, title: Pan and zoom the map from the keyboard, kind: feature, work: "#24", work_title: Keyboard and screen reader support, added: 445, removed: 94, languages: [TypeScript], skills: [Accessibility, Geospatial], areas: [map], tests: false}
      - month: 2024-09
        commits:
          - {sha: 397d3c2ef9, date: 2024-09-03, title: Switch to a depth palette that works without red and green, kind: feature, role: coauthor}
          - {sha: 94a1942b59, date: 2024-09-23, title: Search for a street or postcode, kind: feature, added: 84, removed: 8, languages: [TypeScript], skills: [Search], areas: [search], tests: false}
          - {sha: afd3a7fe07, date: 2024-09-24, title: Ignore search replies that arrive out of order, kind: fix, added: 6, removed: 2, languages: [TypeScript], skills: [Search], areas: [search], tests: true}
      - month: 2024-10
        commits:
          - {sha: 4128aa6bdc, date: 2024-10-03, title: Turn the side panel into a bottom sheet on phones, kind: feature, work: "#35", work_title: Phone layout, added: 127, removed: 10, languages: [TypeScript, CSS], skills: [React, UI Design], areas: [panels, styles], tests: true, shared: true, language_lines: {TypeScript: 93, CSS: 44}}
          - {sha: 7b0aba2bb5, date: 2024-10-11, title: Stop the page from scrolling during a pinch, kind: fix, work: "#35", work_title: Phone layout, added: 24, removed: 4, languages: [TypeScript], skills: [Geospatial], areas: [map], tests: true}
      - month: 2024-12
        commits:
          - {sha: d8d93c3e32, date: 2024-12-02, title: Decode depth tiles in a web worker, kind: perf, added: 161, removed: 96, languages: [TypeScript], skills: [Geospatial, Performance Optimization], areas: [map], tests: false}
          - {sha: 2fbafc4aed, date: 2024-12-06, title: Restore textures after the WebGL context is lost, kind: fix, added: 4, removed: 2, languages: [GLSL], skills: [Computer Graphics], areas: [shaders], tests: true}
      - month: 2025-01
        commits:
          - {sha: af2b7abe94, date: 2025-01-22, title: "Add Japanese, with line breaks between phrases", kind: feature, work: "#48", work_title: "Dutch, French and Japanese", added: 94, removed: 9, languages: [TypeScript], skills: [Internationalization], areas: [i18n], tests: false}
      - month: 2025-02
        summary: Added offline use, after a January storm took down the mobile network in two towns.
        commits:
          - {sha: c7c8ecdf05, date: 2025-02-13, title: Cache the application shell in a service worker, kind: feature, work: "#55", work_title: Works without a connection, added: 516, removed: 68, languages: [TypeScript], skills: [Caching], areas: [offline], tests: true, shared: true}
          - {sha: 5c3cb1aaca, date: 2025-02-18, title: Save the latest forecast for a chosen area, kind: feature, work: "#55", work_title: Works without a connection, added: 375, removed: 65, languages: [TypeScript], skills: [Caching, Geospatial], areas: [offline, map], tests: true}
          - {sha: 405c090d54, date: 2025-02-26, title: Evict old tiles before storage runs out, kind: fix, added: 45, removed: 10, languages: [TypeScript], skills: [Caching], areas: [offline], tests: true}
      - month: 2025-03
        commits:
          - {sha: f4eeb62d83, date: 2025-03-11, title: Keep view state in a single store, kind: refactor, added: 351, removed: 483, languages: [TypeScript], skills: [Geospatial, React], areas: [map, timeline, panels], tests: true}
      - month: 2025-05
        commits:
          - {sha: 612862bbfc, date: 2025-05-05, title: Animate currents with particles, kind: feature, added: 298, removed: 42, languages: [GLSL], skills: [Computer Graphics], areas: [shaders], tests: true, reverted: true}
          - {sha: 983f997e83, date: 2025-05-06, title: "Revert \"Animate currents with particles\"", kind: revert, added: 42, removed: 298, languages: [GLSL], skills: [Computer Graphics], areas: [shaders], tests: false}
          - {sha: d3dc663de0, date: 2025-05-09, title: Draw currents as arrows scaled by speed, kind: feature, added: 60, removed: 4, languages: [GLSL, TypeScript], skills: [Computer Graphics, Geospatial], areas: [shaders, map], tests: true, shared: true, language_lines: {GLSL: 45, TypeScript: 19}}
      - month: 2025-06
        commits:
          - {sha: a84d62aba8, date: 2025-06-02, title: Save a place and a depth to be warned about, kind: feature, work: "#71", work_title: Flood alerts for a saved place, added: 158, removed: 14, languages: [TypeScript], skills: [React], areas: [alerts], tests: true}
          - {sha: c1d9689b26, date: 2025-06-20, title: Send one alert per tide instead of one per forecast run, kind: fix, added: 17, removed: 11, languages: [TypeScript], skills: [React], areas: [alerts], tests: true}
      - month: 2025-07
        commits:
          - {sha: 479e971fbe, date: 2025-07-08, title: Blend nested grids without a second render pass, kind: perf, added: 112, removed: 64, languages: [TypeScript], skills: [Geospatial, Performance Optimization], areas: [map], tests: true}
      - month: 2025-09
        commits:
          - {sha: 775c24fec6, date: 2025-09-22, title: Load the chart library only when a gauge opens, kind: perf, added: 84, removed: 51, languages: [TypeScript], skills: [Build Systems, Performance Optimization], tests: false}
          - {sha: 9afc83cb33, date: 2025-09-26, title: Upgrade to React 19, kind: build, added: 21, removed: 3, languages: [TypeScript], skills: [Build Systems]}
      - month: 2025-11
        commits:
          - {sha: 3fb26c4c1e, date: 2025-11-11, title: Add a layer for the chance of flooding, kind: feature, work: "#92", work_title: Chance of flooding, added: 72, removed: 15, languages: [TypeScript], skills: [Geospatial], areas: [map], tests: true, shared: true}
          - {sha: 42a4b2bf4c, date: 2025-11-13, title: Draw the ensemble's range as a band, kind: feature, work: "#92", work_title: Chance of flooding, added: 130, removed: 25, languages: [TypeScript], skills: [Data Visualization], areas: [charts], tests: true, shared: true}
          - {sha: efbe191ddf, date: 2025-11-28, title: Keep the band inside the axis during extreme surges, kind: fix, added: 11, removed: 5, languages: [TypeScript], skills: [Data Visualization], areas: [charts], tests: false}
      - month: 2025-12
        commits:
          - {sha: 2aa1ad0b95, date: 2025-12-22, title: Release the winter 2025 version, kind: chore, added: 16, removed: 1}
      - month: 2026-01
        commits:
          - {sha: 543c5ffeee, date: 2026-01-01, title: Highlight roads under more than 15 cm of water, kind: feature, work: "#104", work_title: Road closures, added: 441, removed: 48, languages: [TypeScript], skills: [Geospatial], areas: [map], tests: false}
          - {sha: 69018a6c02, date: 2026-01-06, title: List when each road closes and reopens, kind: feature, work: "#104", work_title: Road closures, added: 214, removed: 22, languages: [TypeScript], skills: [React], areas: [panels], tests: true}
      - month: 2026-02
        commits:
          - {sha: b7d7a48d40, date: 2026-02-04, title: Mirror the layout for right-to-left languages, kind: feature, work: "#110", work_title: Right-to-left languages, role: reviewer}
      - month: 2026-03
        commits:
          - {sha: e1bdd88fc2, date: 2026-03-13, title: Embed a gauge chart in other sites as a web component, kind: feature, added: 249, removed: 51, languages: [TypeScript], skills: [UI Design], areas: [embed], tests: false, ai: true}
          - {sha: c770ec3f9d, date: 2026-03-18, title: Keep the host page's styles out of the embedded chart, kind: fix, added: 6, removed: 1, languages: [TypeScript], skills: [UI Design], areas: [embed], tests: true}
          - {sha: 26c2554ca6, date: 2026-03-23, title: Document the embed's attributes with live examples, kind: docs, added: 137, removed: 8, skills: [Technical Writing]}
      - month: 2026-05
        commits:
          - {sha: d60784bfcc, date: 2026-05-04, title: Pack four forecast hours into one texture, kind: perf, added: 51, removed: 13, languages: [GLSL], skills: [Computer Graphics, Performance Optimization], areas: [shaders], tests: false}
          - {sha: a41b59ec06, date: 2026-05-05, title: Fix banding in shallow water on older phones, kind: fix, added: 30, removed: 14, languages: [GLSL], skills: [Computer Graphics], areas: [shaders], tests: true}
      - month: 2026-06
        commits:
          - {sha: 88fb24fbe2, date: 2026-06-01, title: Swipe between the forecast and a past storm, kind: feature, work: "#127", work_title: Compare with past storms, added: 517, removed: 57, languages: [TypeScript], skills: [Geospatial, React], areas: [map, timeline], tests: true}
          - {sha: 3965e1dcf0, date: 2026-06-10, title: Align two storms on their highest tide, kind: feature, work: "#127", work_title: Compare with past storms, added: 127, removed: 24, languages: [TypeScript], skills: [React], areas: [timeline], tests: true}
      - month: 2026-07
        commits:
          - {sha: 528d17ac02, date: 2026-07-21, title: Compare map screenshots in both themes, kind: test, added: 67, removed: 2, languages: [TypeScript], skills: [Testing]}
      - month: 2026-09
        commits:
          - {sha: 33c8ccba32, date: 2026-09-14, title: Show dike breach scenarios to emergency planners, kind: feature, added: 406, removed: 51, languages: [TypeScript], skills: [Geospatial], areas: [map], tests: true, shared: true}
          - {sha: 1032e9dc5e, date: 2026-09-23, title: Refresh saved forecasts when the app returns to the foreground, kind: fix, added: 4, removed: 1, languages: [TypeScript], skills: [Caching], areas: [offline], tests: true}
      - month: 2026-10
        commits:
          - {sha: f27d69fca6, date: 2026-10-15, title: Split the layer manager by source type, kind: refactor, added: 112, removed: 158, languages: [TypeScript], skills: [Geospatial], areas: [map], tests: true}
      - month: 2026-11
        commits:
          - {sha: c72ad54d40, date: 2026-11-05, title: Mark promenades where waves will top the wall, kind: feature, work: "#149", work_title: Overtopping warnings, added: 291, removed: 64, languages: [TypeScript], skills: [Geospatial, React], areas: [map, panels], tests: false, shared: true}
          - {sha: 04f43f8eea, date: 2026-11-16, title: Cluster wall markers below zoom 12, kind: perf, work: "#149", work_title: Overtopping warnings, added: 83, removed: 42, languages: [TypeScript], skills: [Geospatial, Performance Optimization], areas: [map], tests: false}
      - month: 2026-12
        commits:
          - {sha: 735bdb4c47, date: 2026-12-07, title: Hold the selected hour when a new forecast arrives, kind: fix, added: 10, removed: 6, languages: [TypeScript], skills: [React], areas: [timeline], tests: true}
