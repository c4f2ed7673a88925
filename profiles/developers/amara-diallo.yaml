# Fictional sample: this person, and all the work below, are made up.
name: Amara Diallo
handle: amara
headline: Accessibility and localization
location: Dakar, Senegal
organization: saltmarsh.example
contributions:
  - repository: saltmarsh/atlas
    months:
      - month: 2024-08
        commits:
          - {sha: 0fe69d9f1b, date: 2024-08-16, title: Raise the contrast of legend labels, kind: fix, added: 15, removed: 7, languages: [CSS], skills: [Accessibility, UI Design], areas: [styles], tests: false, shared: true}
          - {sha: 59179b4b85, date: 2024-08-20, title: Move the timeline with the arrow keys, kind: feature, work: "#24", work_title: Keyboard and screen reader support, added: 199, removed: 12, languages: [TypeScript], skills: [Accessibility, React], areas: [timeline], tests: false}
          - {sha: 6f718bff0c, date: 2024-08-22, title: Announce the depth under the cursor to screen readers, kind: feature, work: "#24", work_title: Keyboard and screen reader support, added: 125, removed: 19, languages: [TypeScript], skills: [Accessibility, React], areas: [panels], tests: false}
      - month: 2024-09
        commits:
          - {sha: 397d3c2ef9, date: 2024-09-03, title: Switch to a depth palette that works without red and green, kind: feature, added: 143, removed: 24, languages: [CSS, GLSL], skills: [Accessibility, UI Design], areas: [styles, shaders], tests: true, shared: true, language_lines: {CSS: 97, GLSL: 70}}
          - {sha: 7897674ebc, date: 2024-09-12, title: Return focus to the marker when a gauge panel closes, kind: fix, added: 5, removed: 3, languages: [TypeScript], skills: [Accessibility, React], areas: [panels], tests: false}
      - month: 2024-10
        commits:
          - {sha: 4128aa6bdc, date: 2024-10-03, title: Turn the side panel into a bottom sheet on phones, kind: feature, work: "#35", work_title: Phone layout, role: reviewer}
          - {sha: 244b353ec4, date: 2024-10-14, title: Enlarge touch targets to 44 pixels, kind: fix, work: "#35", work_title: Phone layout, added: 6, removed: 2, languages: [CSS], skills: [Accessibility, UI Design], areas: [styles], tests: false}
          - {sha: 4102a81e71, date: 2024-10-15, title: Run axe on every route, kind: test, added: 152, removed: 7, languages: [TypeScript], skills: [Accessibility, Testing]}
      - month: 2024-12
        commits:
          - {sha: 266aa1fd87, date: 2024-12-09, title: Write the accessibility statement, kind: docs, added: 112, removed: 10, skills: [Accessibility, Technical Writing]}
      - month: 2025-01
        commits:
          - {sha: 8e39083b52, date: 2025-01-02, title: Move interface text into message catalogues, kind: feature, work: "#48", work_title: "Dutch, French and Japanese", added: 361, removed: 44, languages: [TypeScript], skills: [Internationalization], areas: [i18n], tests: false}
          - {sha: 50825c8dbd, date: 2025-01-09, title: Translate the interface into French and Dutch, kind: feature, work: "#48", work_title: "Dutch, French and Japanese", added: 143, removed: 10, languages: [TypeScript], skills: [Internationalization], areas: [i18n], tests: true}
          - {sha: f64450eaa6, date: 2025-01-27, title: Use the reader's decimal separator on chart axes, kind: fix, added: 6, removed: 1, languages: [TypeScript], skills: [Accessibility, Internationalization], areas: [i18n, charts], tests: true}
      - month: 2025-02
        commits:
          - {sha: f8665f5bc7, date: 2025-02-21, title: Say how old a saved forecast is, kind: feature, work: "#55", work_title: Works without a connection, added: 133, removed: 16, languages: [TypeScript], skills: [React], areas: [panels], tests: true}
      - month: 2025-03
        commits:
          - {sha: 5b88062d83, date: 2025-03-12, title: Offer each chart as a table, kind: feature, added: 306, removed: 53, languages: [TypeScript], skills: [Accessibility, Data Visualization], areas: [charts], tests: true}
          - {sha: 7d039fcd88, date: 2025-03-19, title: Stop autoplay for readers who prefer reduced motion, kind: fix, added: 24, removed: 10, languages: [TypeScript], skills: [Accessibility, React], areas: [timeline], tests: true}
      - month: 2025-05
        commits:
          - {sha: a9d636fef0, date: 2025-05-20, title: Add a dark theme that follows the system, kind: feature, added: 293, removed: 48, languages: [CSS], skills: [UI Design], areas: [styles], tests: false, ai: true}
      - month: 2025-06
        commits:
          - {sha: 7016677f5c, date: 2025-06-06, title: Word alerts in plain language, kind: feature, work: "#71", work_title: Flood alerts for a saved place, added: 406, removed: 52, languages: [TypeScript], skills: [React, Internationalization], areas: [alerts, i18n], tests: true}
      - month: 2025-07
        commits:
          - {sha: 84f9226dfd, date: 2025-07-14, title: Match place names typed without accents, kind: fix, added: 7, removed: 3, languages: [TypeScript], skills: [Search], areas: [search], tests: true}
          - {sha: 11adc69d18, date: 2025-07-17, title: Cover the alert form with keyboard-only tests, kind: test, added: 108, removed: 2, languages: [TypeScript], skills: [Accessibility, Testing], ai: true}
      - month: 2025-09
        commits:
          - {sha: 0434909f15, date: 2025-09-02, title: Print a one-page flood sheet for a street, kind: feature, added: 174, removed: 37, languages: [CSS], skills: [UI Design], areas: [styles], tests: true}
          - {sha: 5b3b57fd7b, date: 2025-09-11, title: Keep the legend's colours when printing, kind: fix, added: 6, removed: 3, languages: [CSS], skills: [UI Design], areas: [styles], tests: true}
      - month: 2025-11
        commits:
          - {sha: 3fb26c4c1e, date: 2025-11-11, title: Add a layer for the chance of flooding, kind: feature, work: "#92", work_title: Chance of flooding, role: reviewer}
          - {sha: 88be4a2a7c, date: 2025-11-18, title: "Describe chances as \"3 in 10\" beside percentages", kind: feature, work: "#92", work_title: Chance of flooding, added: 117, removed: 13, languages: [TypeScript], skills: [React], areas: [panels], tests: false}
      - month: 2025-12
        commits:
          - {sha: 448f1a7fa3, date: 2025-12-16, title: Fix the repeated hour when clocks go back, kind: fix, added: 6, removed: 3, languages: [TypeScript], skills: [React], areas: [timeline], tests: true}
      - month: 2026-01
        commits:
          - {sha: b310bc4cbc, date: 2026-01-19, title: Read road closures in time order on screen readers, kind: fix, work: "#104", work_title: Road closures, added: 19, removed: 10, languages: [TypeScript], skills: [Accessibility, React], areas: [panels], tests: true}
      - month: 2026-02
        commits:
          - {sha: b7d7a48d40, date: 2026-02-04, title: Mirror the layout for right-to-left languages, kind: feature, work: "#110", work_title: Right-to-left languages, added: 335, removed: 26, languages: [TypeScript], skills: [Internationalization], areas: [i18n], tests: true, shared: true}
          - {sha: 8434fefb83, date: 2026-02-18, title: Add an Arabic translation, kind: feature, work: "#110", work_title: Right-to-left languages, added: 178, removed: 36, languages: [TypeScript], skills: [Internationalization], areas: [i18n], tests: false}
          - {sha: 9bfb8cce7b, date: 2026-02-24, title: Keep arrow keys matched to a mirrored timeline, kind: fix, work: "#110", work_title: Right-to-left languages, added: 9, removed: 4, languages: [TypeScript], skills: [Accessibility, React], areas: [timeline], tests: false}
      - month: 2026-05
        commits:
          - {sha: ef9e364a49, date: 2026-05-15, title: Replace colour literals with design tokens, kind: refactor, added: 285, removed: 265, languages: [CSS], skills: [UI Design], areas: [styles], tests: true, ai: true}
          - {sha: 7cdabcfd7e, date: 2026-05-28, title: Show focus rings in forced-colours mode, kind: fix, added: 14, removed: 3, languages: [CSS], skills: [Accessibility, UI Design], areas: [styles], tests: false}
      - month: 2026-06
        commits:
          - {sha: aed0249d42, date: 2026-06-26, title: Move the comparison divider from the keyboard, kind: feature, work: "#127", work_title: Compare with past storms, added: 279, removed: 49, languages: [TypeScript], skills: [Accessibility, Geospatial], areas: [map], tests: true}
      - month: 2026-07
        commits:
          - {sha: 721f52eb27, date: 2026-07-01, title: Let people set quiet hours for minor alerts, kind: feature, added: 188, removed: 36, languages: [TypeScript], skills: [React], areas: [alerts], tests: true}
          - {sha: 49ee168f49, date: 2026-07-07, title: Always deliver severe alerts during quiet hours, kind: fix, added: 4, removed: 2, languages: [TypeScript], skills: [React], areas: [alerts], tests: true}
      - month: 2026-09
        commits:
          - {sha: d011f0ee89, date: 2026-09-24, title: Play a gauge's tide curve as sound, kind: feature, added: 193, removed: 14, languages: [TypeScript], skills: [Accessibility, Data Visualization], areas: [charts], tests: true}
      - month: 2026-10
        commits:
          - {sha: d457939fa2, date: 2026-10-16, title: "Keep the bottom sheet usable at 400% zoom", kind: fix, added: 47, removed: 28, languages: [TypeScript], skills: [Accessibility, React], areas: [panels], tests: false}
          - {sha: db0c29ed4a, date: 2026-10-23, title: Record the results of the screen reader audit, kind: docs, added: 223, removed: 14, skills: [Accessibility, Technical Writing]}
      - month: 2026-11
        commits:
          - {sha: c72ad54d40, date: 2026-11-05, title: Mark promenades where waves will top the wall, kind: feature, work: "#149", work_title: Overtopping warnings, role: reviewer}
          - {sha: 3c2b945e5a, date: 2026-11-26, title: Translate the overtopping warnings, kind: feature, work: "#149", work_title: Overtopping warnings, added: 103, removed: 9, languages: [TypeScript], skills: [Internationalization], areas: [i18n], tests: false}
      - month: 2026-12
        commits:
          - {sha: 0101265af3, date: 2026-12-10, title: Suggest recently viewed places, kind: feature, added: 123, removed: 24, languages: [TypeScript], skills: [Search], areas: [search], tests: true, ai: true}
