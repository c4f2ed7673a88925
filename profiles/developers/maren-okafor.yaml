# Fictional sample: this person, and all the work below, are made up.
name: Maren Okafor
handle: mokafor
headline: Numerical modeller and maintainer of the Surge flood solver
location: Rotterdam, Netherlands
organization: saltmarsh.example
emails: [maren@saltmarsh.example]
avatar: images/maren-okafor.png
links:
  - {label: Notes on shallow water, url: "https://maren.example/notes/"}
  - {label: Email, url: "mailto:hello@maren.example"}
summary: |
  I started **Surge** in January 2024 and maintain its numerical core: the finite-volume scheme,
  wetting and drying, and the tides, wind and rivers that drive a forecast.

  Since 2025 most of my work has been on detail near the shore: nested harbour grids, creeks
  narrower than a cell, dike breaches and wave overtopping. I also review changes to the GPU code.
highlights:
  - title: Nested grids for harbours
    summary: A 5 m harbour grid runs inside the 80 m coastal grid, with its own time step and no loss of mass at the edge.
    repository: saltmarsh/surge
    commits: [56260def58, 916f1f0edd, f2bc180cc4]
    url: https://maren.example/notes/nesting/
  - title: Creeks narrower than a cell
    summary: Volume tables made from lidar let a coarse grid drain a marsh through channels that it cannot resolve.
    repository: saltmarsh/surge
    commits: [1c35427bf0, 0325b43ecd]
  - title: Wetting and drying
    summary: The shoreline moves with the tide, depths stay positive, and still water stays still.
    repository: saltmarsh/surge
    commits: [9f80702efa, 7463db6cad]
cv: true
phone: +31 10 555 0100
cv_versions:
  research:
    headline: Coastal hydrodynamics and numerical methods
    sections: [summary, education, publications, talks, experience, awards, skills]
    pages: 1
experience:
  - organization: Saltmarsh Foundation
    title: Principal modeller
    location: Rotterdam
    start: 2024-01
    summary: |
      - Lead the five people who build the forecast, which 14 harbour towns now use.
      - Cut a 48-hour forecast of the whole coast from three hours to **eleven minutes**.
    repositories: [saltmarsh/surge, saltmarsh/gauges]
  - organization: Delta Hydraulics
    title: Senior research engineer
    location: Delft
    start: 2018-09
    end: 2023-12
    summary: |
      - Rewrote the storm surge model in C++, and checked it against 40 years of gauge readings.
      - Advised on the height of the sea wall at two ports.
  - {organization: Kestrel Bay University, title: Teaching assistant, start: 2014, end: 2018}
education:
  - institution: Kestrel Bay University
    degree: PhD
    field: Applied Mathematics
    start: 2014
    end: 2018
    summary: "Thesis: *Well-balanced schemes for flow over tidal flats*."
  - {institution: Harbour University, degree: MSc, field: Civil Engineering, start: 2012, end: 2014}
projects:
  - title: Shallow Water Notes
    start: 2019
    url: https://maren.example/notes/
    summary: Twelve short lessons that build a flood solver from nothing.
    skills: [Python, Jupyter]
talks:
  - {title: A flood forecast in eleven minutes, venue: Open Coast Conference, date: 2026-05, url: "https://talks.example/eleven-minutes"}
  - {title: Why still water must stay still, venue: Numerics Days, date: 2024-10}
publications:
  - {title: Subgrid creeks in coarse flood models, venue: Journal of Tidal Modelling, date: 2025, url: "https://journal.example/subgrid-creeks"}
awards:
  - {title: Early Career Prize, venue: Coastal Modelling Society, date: 2020}
roles: [Mentoring, Release planning]
spoken_languages: [English (native), Dutch (fluent), Igbo (conversational)]
languages: [Fortran]
skills: [Coastal Engineering]
quality: {correctness: 92, maintainability: 85, architecture: 90, performance: 78, ai_usage: 5, source: 2026 peer review}
contributions:
  - repository: saltmarsh/surge
    months:
      - month: 2024-01
        commits:
          - {sha: 7d7ddbba78, date: 2024-01-01, title: Add a first-order finite-volume step on a regular grid, kind: feature, work: "#1", work_title: First-order solver on a regular grid, added: 410, removed: 70, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
          - {sha: b7abfb5ffe, date: 2024-01-03, title: Compute face fluxes with the HLL Riemann solver, kind: feature, work: "#1", work_title: First-order solver on a regular grid, added: 90, removed: 7, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
          - {sha: 859c258a4b, date: 2024-01-10, title: Compare a dam break with Stoker's exact solution, kind: test, work: "#1", work_title: First-order solver on a regular grid, added: 54, removed: 2, languages: [C++], skills: [Testing]}
          - {sha: f4b6d43ab3, date: 2024-01-18, title: Build with CMake presets for GCC and Clang, kind: build, added: 99, removed: 33, languages: [CMake], skills: [Build Systems]}
          - {sha: 38c8689eda, date: 2024-01-23, title: Read bathymetry from GeoTIFF, kind: feature, added: 487, removed: 44, languages: [C++], skills: [Data Formats], areas: [io], tests: true}
      - month: 2024-02
        commits:
          - {sha: 9f80702efa, date: 2024-02-02, title: Track wet and dry cells with a depth threshold, kind: feature, work: "#6", work_title: Wetting and drying, added: 335, removed: 22, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
          - {sha: 7463db6cad, date: 2024-02-12, title: Keep a lake at rest over an uneven bed, kind: feature, work: "#6", work_title: Wetting and drying, added: 295, removed: 36, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
          - {sha: 3818522c0a, date: 2024-02-14, title: Clamp the negative depths left by a receding front, kind: fix, work: "#6", work_title: Wetting and drying, added: 35, removed: 13, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: false}
          - {sha: f1ca2edd60, date: 2024-02-16, title: Drive open boundaries from tidal constituents, kind: feature, added: 182, removed: 37, languages: [C++], skills: [Simulation], areas: [boundaries], tests: false}
          - {sha: 33c4417bd6, date: 2024-02-28, title: Derive the scheme in the design notes, kind: docs, added: 71, removed: 3, skills: [Technical Writing]}
      - month: 2024-03
        commits:
          - {sha: c8211e9f54, date: 2024-03-06, title: Write water levels as CF-compliant NetCDF, kind: feature, added: 113, removed: 24, languages: [C++], skills: [Data Formats], areas: [io], tests: false}
          - {sha: d1d7a3daba, date: 2024-03-07, title: Stop outgoing waves from reflecting at open boundaries, kind: fix, added: 14, removed: 6, languages: [C++], skills: [Simulation], areas: [boundaries], tests: true}
          - {sha: 61582ccd02, date: 2024-03-25, title: Add Manning friction as a semi-implicit source term, kind: feature, added: 94, removed: 20, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
          - {sha: 170f89bf0f, date: 2024-03-27, title: Store cell state as separate arrays, kind: refactor, added: 114, removed: 125, languages: [C++], skills: [Numerical Methods, Simulation], areas: [solver, mesh], tests: true}
      - month: 2024-04
        commits:
          - {sha: e8bbb26e10, date: 2024-04-01, title: Port the flux kernel to CUDA, kind: feature, work: "#19", work_title: CUDA back end, role: coauthor}
          - {sha: c3cf904afb, date: 2024-04-09, title: Choose the CPU or GPU back end at run time, kind: feature, work: "#19", work_title: CUDA back end, added: 143, removed: 21, languages: [C++, CUDA], skills: [Numerical Methods, GPU Programming], areas: [solver, cuda], tests: false, language_lines: {C++: 115, CUDA: 49}}
      - month: 2024-05
        commits:
          - {sha: 70c847ed11, date: 2024-05-08, title: Stage halo cells in shared memory, kind: perf, role: reviewer}
      - month: 2024-06
        commits:
          - {sha: 34b6c1feeb, date: 2024-06-03, title: Apply wind stress from gridded forecasts, kind: feature, work: "#31", work_title: Wind and pressure forcing, added: 71, removed: 11, languages: [C++], skills: [Simulation], areas: [forcing], tests: false}
          - {sha: 6350f2ac62, date: 2024-06-04, title: Add the inverse barometer effect, kind: feature, work: "#31", work_title: Wind and pressure forcing, added: 313, removed: 43, languages: [C++], skills: [Simulation], areas: [forcing], tests: true}
          - {sha: 7608a9be12, date: 2024-06-20, title: Rotate wind vectors into the grid's projection, kind: fix, work: "#31", work_title: Wind and pressure forcing, added: 6, removed: 2, languages: [C++], skills: [Simulation], areas: [forcing], tests: true}
          - {sha: 247e4dfc58, date: 2024-06-21, title: Replay the January 2019 storm as a regression case, kind: test, added: 210, removed: 6, languages: [C++], skills: [Testing]}
      - month: 2024-07
        commits:
          - {sha: 4908589cd1, date: 2024-07-03, title: Expose the solver to Python with NumPy views, kind: feature, work: "#38", work_title: Python bindings, role: reviewer}
      - month: 2024-08
        summary: Calibrated bed friction against six gauges, on a branch that was not kept.
        totals: {commits: 4, features: 1, lines: 310}  # Figures with no list of commits.
      - month: 2024-09
        commits:
          - {sha: 602c364d66, date: 2024-09-02, title: Reconstruct face values with a minmod limiter, kind: feature, work: "#44", work_title: Second-order accuracy, added: 265, removed: 55, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true, shared: true}
          - {sha: b9990dfd31, date: 2024-09-05, title: Step in time with two-stage Runge-Kutta, kind: feature, work: "#44", work_title: Second-order accuracy, added: 277, removed: 27, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
          - {sha: 5b3ce80f92, date: 2024-09-24, title: Fall back to first order beside dry cells, kind: fix, added: 4, removed: 1, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
          - {sha: 2098c7ec96, date: 2024-09-26, title: Publish convergence tables for the four benchmarks, kind: docs, added: 105, removed: 12, skills: [Technical Writing]}
      - month: 2024-10
        commits:
          - {sha: 409f72bc35, date: 2024-10-16, title: Honour the no-data value in bathymetry files, kind: fix, added: 12, removed: 3, languages: [C++], skills: [Data Formats], areas: [io], tests: false}
          - {sha: d72b601f91, date: 2024-10-25, title: Release 1.0, kind: chore, added: 16, removed: 2}
      - month: 2024-11
        commits:
          - {sha: f3de052fe2, date: 2024-11-05, title: Model sea walls as weirs along cell faces, kind: feature, work: "#57", work_title: Sea walls and gates, added: 463, removed: 33, languages: [C++], skills: [Simulation], areas: [mesh], tests: true}
          - {sha: 35e8248a36, date: 2024-11-08, title: Open and close barrier gates on a schedule, kind: feature, work: "#57", work_title: Sea walls and gates, added: 490, removed: 56, languages: [C++], skills: [Simulation, Numerical Methods], areas: [mesh, solver], tests: true, shared: true}
          - {sha: b65db5ea75, date: 2024-11-19, title: Close the gap where two wall segments meet at a corner, kind: fix, added: 20, removed: 13, languages: [C++], skills: [Simulation], areas: [mesh], tests: false}
      - month: 2025-01
        commits:
          - {sha: ead21a4d9f, date: 2025-01-16, title: Port the flux and update kernels to HIP, kind: feature, work: "#66", work_title: AMD GPUs through HIP, role: reviewer}
      - month: 2025-02
        commits:
          - {sha: 3014460eb0, date: 2025-02-05, title: Save the full state every simulated hour, kind: feature, work: "#72", work_title: Checkpoints, added: 174, removed: 27, languages: [C++], skills: [Data Formats], areas: [io], tests: false}
          - {sha: a7de43df05, date: 2025-02-24, title: Resume from a checkpoint with identical results, kind: feature, work: "#72", work_title: Checkpoints, added: 103, removed: 22, languages: [C++], skills: [Data Formats, Numerical Methods], areas: [io, solver], tests: true}
          - {sha: b4c99cae2d, date: 2025-02-28, title: Write checkpoints atomically, kind: fix, added: 4, removed: 0, languages: [C++], skills: [Data Formats], areas: [io], tests: false}
      - month: 2025-04
        summary: |
          Added nested grids with Tomás. Coarse fluxes are corrected at each nest's edge, so a wave
          passes through three levels without losing mass.
        commits:
          - {sha: 56260def58, date: 2025-04-07, title: Nest fine harbour grids inside the coastal grid, kind: feature, work: "#85", work_title: Nested grids, added: 462, removed: 52, languages: [C++], skills: [Simulation], areas: [mesh], tests: true, shared: true}
          - {sha: 916f1f0edd, date: 2025-04-09, title: Correct coarse fluxes at nest edges to conserve mass, kind: feature, work: "#85", work_title: Nested grids, added: 87, removed: 17, languages: [C++], skills: [Simulation, Numerical Methods], areas: [mesh, solver], tests: true}
          - {sha: f2bc180cc4, date: 2025-04-10, title: Give each nest its own time step, kind: feature, work: "#85", work_title: Nested grids, added: 125, removed: 24, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
          - {sha: a8d3af2efd, date: 2025-04-28, title: Send a solitary wave through three levels of nesting, kind: test, work: "#85", work_title: Nested grids, added: 69, removed: 1, languages: [C++], skills: [Testing]}
      - month: 2025-05
        commits:
          - {sha: 8482734a8a, date: 2025-05-01, title: Reject nests that overlap an open boundary, kind: fix, added: 36, removed: 11, languages: [C++], skills: [Simulation], areas: [mesh], tests: true}
          - {sha: 1719f8dc42, date: 2025-05-13, title: Write a tutorial that floods a small harbour, kind: docs, added: 95, removed: 6, skills: [Technical Writing]}
      - month: 2025-06
        commits:
          - {sha: c34fce2d62, date: 2025-06-02, title: Split the domain into strips across MPI ranks, kind: feature, work: "#97", work_title: Runs on several GPUs, role: reviewer}
      - month: 2025-08
        commits:
          - {sha: 5a6f1d6c10, date: 2025-08-13, title: Add river inflow from discharge series, kind: feature, added: 261, removed: 48, languages: [C++], skills: [Simulation], areas: [boundaries], tests: true}
          - {sha: 59bfdb4a6a, date: 2025-08-18, title: Spread river inflow over the channel's wet width, kind: fix, added: 39, removed: 13, languages: [C++], skills: [Simulation], areas: [boundaries], tests: true}
      - month: 2025-09
        commits:
          - {sha: e61da5cfc6, date: 2025-09-01, title: Give all source terms one interface, kind: refactor, added: 107, removed: 80, languages: [C++], skills: [Numerical Methods, Simulation], areas: [solver, boundaries, forcing], tests: true, shared: true}
          - {sha: 7f0592ff6b, date: 2025-09-04, title: Add rainfall and infiltration, kind: feature, added: 164, removed: 27, languages: [C++], skills: [Simulation], areas: [forcing], tests: false, ai: true}
      - month: 2025-10
        commits:
          - {sha: 5872615d88, date: 2025-10-15, title: Perturb storm tracks for each ensemble member, kind: feature, work: "#118", work_title: Ensemble forecasts, added: 505, removed: 103, languages: [C++], skills: [Simulation], areas: [forcing], tests: true}
          - {sha: 9cd372fa85, date: 2025-10-24, title: Write the chance of flooding for each cell, kind: feature, work: "#118", work_title: Ensemble forecasts, added: 442, removed: 77, languages: [C++], skills: [Data Formats], areas: [io], tests: true}
      - month: 2025-11
        commits:
          - {sha: 51054a1e4b, date: 2025-11-05, title: Limit velocities in thin films on steep slopes, kind: fix, added: 6, removed: 3, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
          - {sha: 9a6bebaf6b, date: 2025-11-20, title: Release 2.0, kind: chore, added: 13, removed: 3}
      - month: 2026-01
        commits:
          - {sha: 7b8bb4eaeb, date: 2026-01-08, title: Replay the time step as a CUDA graph, kind: perf, role: reviewer}
          - {sha: 13439b0dbb, date: 2026-01-26, title: Explain how to choose a grid resolution, kind: docs, added: 81, removed: 7, skills: [Technical Writing]}
      - month: 2026-02
        commits:
          - {sha: 86e54c4f58, date: 2026-02-03, title: Write results as chunked Zarr, kind: feature, work: "#139", work_title: Zarr output, added: 180, removed: 34, languages: [C++], skills: [Data Formats], areas: [io], tests: false}
          - {sha: 67b8078cdc, date: 2026-02-04, title: Compress chunks on a background thread, kind: perf, work: "#139", work_title: Zarr output, added: 31, removed: 10, languages: [C++], skills: [Data Formats, Performance Optimization], areas: [io], tests: true}
          - {sha: 284be96ef0, date: 2026-02-26, title: Flush the last chunk when a run is interrupted, kind: fix, added: 29, removed: 10, languages: [C++], skills: [Data Formats], areas: [io], tests: true}
      - month: 2026-04
        commits:
          - {sha: 1c35427bf0, date: 2026-04-10, title: Precompute volume tables from lidar for each cell, kind: feature, work: "#146", work_title: Subgrid channels, added: 203, removed: 42, languages: [C++], skills: [Simulation], areas: [mesh], tests: true, shared: true}
          - {sha: 0325b43ecd, date: 2026-04-13, title: Route flow through creeks narrower than a cell, kind: feature, work: "#146", work_title: Subgrid channels, added: 150, removed: 12, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: false}
          - {sha: d66e44af6c, date: 2026-04-28, title: Validate the Ness marshes against a 1 m reference run, kind: test, work: "#146", work_title: Subgrid channels, added: 93, removed: 3, languages: [C++], skills: [Testing]}
      - month: 2026-05
        commits:
          - {sha: 94d7c8dc78, date: 2026-05-13, title: Fix slow drainage of cells that hold two separate creeks, kind: fix, added: 15, removed: 5, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
      - month: 2026-06
        commits:
          - {sha: 8a38080f73, date: 2026-06-24, title: Accept a Python callback for gate control, kind: feature, role: reviewer}
      - month: 2026-08
        commits:
          - {sha: 9c2003bc8d, date: 2026-08-12, title: Widen a dike breach with the flow through it, kind: feature, work: "#163", work_title: Dike breaches, added: 154, removed: 31, languages: [C++], skills: [Simulation], areas: [mesh], tests: true}
          - {sha: cc5552ee8f, date: 2026-08-14, title: Read breach scenarios from GeoJSON, kind: feature, work: "#163", work_title: Dike breaches, added: 86, removed: 13, languages: [C++], skills: [Simulation, Data Formats], areas: [mesh, io], tests: true}
          - {sha: 2fc75a0cf3, date: 2026-08-26, title: Remove the version 1 checkpoint reader, kind: refactor, added: 6, removed: 412, languages: [C++], skills: [Data Formats], areas: [io], tests: true}
      - month: 2026-10
        commits:
          - {sha: 0cfa540f03, date: 2026-10-05, title: Estimate wave overtopping along sea walls, kind: feature, work: "#174", work_title: Wave overtopping, added: 138, removed: 18, languages: [C++], skills: [Simulation], areas: [forcing], tests: true, shared: true}
          - {sha: 125bf2bdd2, date: 2026-10-14, title: Measure freeboard from the wall's crest, kind: fix, work: "#174", work_title: Wave overtopping, added: 4, removed: 1, languages: [C++], skills: [Simulation], areas: [forcing], tests: false}
      - month: 2026-11
        commits:
          - {sha: fbc81c6ae4, date: 2026-11-06, title: Apply nodal corrections to tides in runs that cross New Year, kind: fix, added: 24, removed: 6, languages: [C++], skills: [Simulation], areas: [boundaries], tests: true}
          - {sha: ad3bbc4b08, date: 2026-11-18, title: Write the upgrade guide for 3.0, kind: docs, added: 95, removed: 8, skills: [Technical Writing]}
          - {sha: 9154cd1f94, date: 2026-11-26, title: Release 3.0, kind: chore, added: 39, removed: 9}
      - month: 2026-12
        commits:
          - {sha: 9a61c68eee, date: 2026-12-03, title: Compact the list of wet tiles on the GPU, kind: perf, role: reviewer}
          - {sha: a2482adec5, date: 2026-12-08, title: Report the mass balance at the end of each run, kind: feature, added: 139, removed: 17, languages: [C++], skills: [Numerical Methods], areas: [solver], tests: true}
  - repository: saltmarsh/atlas
    months:
      - month: 2026-09
        commits:
          - {sha: 33c8ccba32, date: 2026-09-14, title: Show dike breach scenarios to emergency planners, kind: feature, role: coauthor}
