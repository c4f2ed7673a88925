# Fictional sample: this person, and all the work below, are made up.
name: Tomás Araújo
handle: taraujo
headline: GPU engineer working in CUDA, HIP and MPI
location: Porto, Portugal
organization: northlight.example
emails: [tomas@northlight.example]
links: ["https://araujo.example/"]
highlights:
  - title: One solver for two makes of GPU
    summary: The HIP port runs the same kernels on AMD cards. Since September 2026 both back ends build from one source.
    repository: saltmarsh/surge
    commits: [ead21a4d9f, a9ed3bacf0]
  - title: Ensembles in one launch
    summary: Fifty storm tracks share one copy of the sea bed and run as a single batch.
    repository: saltmarsh/surge
    commits: [2b970a0a0d, e086651f1e]
contributions:
  - repository: saltmarsh/surge
    months:
      - month: 2024-04
        commits:
          - {sha: e8bbb26e10, date: 2024-04-01, title: Port the flux kernel to CUDA, kind: feature, work: "#19", work_title: CUDA back end, added: 939, removed: 45, languages: [CUDA], skills: [GPU Programming], areas: [cuda], tests: true, shared: true, quality: {correctness: 85, maintainability: 80, performance: 90, source: release review}}
          - {sha: 71ebf66ae8, date: 2024-04-02, title: Find the stable time step with a block reduction, kind: feature, work: "#19", work_title: CUDA back end, added: 101, removed: 14, languages: [CUDA], skills: [GPU Programming], areas: [cuda], tests: false, quality: {correctness: 80, maintainability: 85, performance: 90, source: release review}}
          - {sha: c896f26d1d, date: 2024-04-23, title: Check that CPU and GPU depths agree to a millimetre, kind: test, work: "#19", work_title: CUDA back end, added: 197, removed: 5, languages: [C++], skills: [Testing]}
          - {sha: 9dbdc57a7f, date: 2024-04-25, title: Make the CUDA toolkit optional, kind: build, added: 70, removed: 15, languages: [CMake], skills: [Build Systems]}
      - month: 2024-05
        commits:
          - {sha: 70c847ed11, date: 2024-05-08, title: Stage halo cells in shared memory, kind: perf, added: 77, removed: 21, languages: [CUDA], skills: [GPU Programming, Performance Optimization], areas: [cuda], tests: false, shared: true, quality: {correctness: 95, maintainability: 75, performance: 90, source: release review}}
          - {sha: 72e4580eb3, date: 2024-05-13, title: Fix a race between the flux and update kernels, kind: fix, added: 30, removed: 7, languages: [CUDA], skills: [GPU Programming], areas: [cuda], tests: false}
          - {sha: c9e68f7d1b, date: 2024-05-14, title: Overlap output copies with the next time step, kind: perf, added: 52, removed: 43, languages: [CUDA], skills: [GPU Programming, Performance Optimization], areas: [cuda], tests: true}
      - month: 2024-07
        commits:
          - {sha: 79cb06bd3c, date: 2024-07-15, title: Index with 64 bits on grids above two billion faces, kind: fix, added: 14, removed: 8, languages: [CUDA], skills: [GPU Programming], areas: [cuda], tests: true}
      - month: 2024-09
        commits:
          - {sha: 602c364d66, date: 2024-09-02, title: Reconstruct face values with a minmod limiter, kind: feature, work: "#44", work_title: Second-order accuracy, role: reviewer}
          - {sha: 4b231bcc59, date: 2024-09-09, title: Run the slope limiter on the GPU, kind: feature, work: "#44", work_title: Second-order accuracy, added: 294, removed: 48, languages: [CUDA], skills: [GPU Programming], areas: [cuda], tests: false, quality: {correctness: 80, maintainability: 80, performance: 95, source: release review}}
      - month: 2024-10
        commits:
          - {sha: d1634ddf1a, date: 2024-10-09, title: Skip tiles that are dry and have dry neighbours, kind: perf, added: 42, removed: 30, languages: [CUDA], skills: [GPU Programming, Performance Optimization], areas: [cuda], tests: true}
          - {sha: 6386883b32, date: 2024-10-11, title: Wake a dry tile when rain falls on it, kind: fix, added: 10, removed: 5, languages: [CUDA], skills: [GPU Programming], areas: [cuda], tests: false}
      - month: 2024-11
        commits:
          - {sha: 35e8248a36, date: 2024-11-08, title: Open and close barrier gates on a schedule, kind: feature, work: "#57", work_title: Sea walls and gates, role: reviewer}
      - month: 2025-01
        commits:
          - {sha: e015a6bd5b, date: 2025-01-10, title: Hide CUDA runtime calls behind a device layer, kind: refactor, work: "#66", work_title: AMD GPUs through HIP, added: 91, removed: 58, languages: [CUDA], skills: [GPU Programming], areas: [cuda], tests: true}
          - {sha: ead21a4d9f, date: 2025-01-16, title: Port the flux and update kernels to HIP, kind: feature, work: "#66", work_title: AMD GPUs through HIP, added: 815, removed: 18, languages: [HIP], skills: [GPU Programming], areas: [hip], tests: false, shared: true, quality: {correctness: 95, maintainability: 85, performance: 100, source: release review}}
          - {sha: 197d2dab0e, date: 2025-01-17, title: Stop assuming 32 lanes in the time step reduction, kind: fix, work: "#66", work_title: AMD GPUs through HIP, added: 4, removed: 0, languages: [HIP], skills: [GPU Programming], areas: [hip], tests: true}
          - {sha: fcb0d4ab5e, date: 2025-01-20, title: Detect ROCm and build for the installed GPU, kind: build, work: "#66", work_title: AMD GPUs through HIP, added: 70, removed: 11, languages: [CMake], skills: [Build Systems]}
      - month: 2025-02
        commits:
          - {sha: 8cadb01c71, date: 2025-02-03, title: Cut register spills in the flux kernel, kind: perf, added: 53, removed: 24, languages: [HIP], skills: [GPU Programming, Performance Optimization], areas: [hip], tests: true}
      - month: 2025-03
        summary: |
          Tried half-precision depths and reverted them: a closed basin lost water over long runs.
          A ten-day mass test now guards against that.
        commits:
          - {sha: 58e3edfad6, date: 2025-03-04, title: Store depths in half precision, kind: perf, added: 105, removed: 72, languages: [CUDA], skills: [GPU Programming, Performance Optimization], areas: [cuda], tests: true, reverted: true}
          - {sha: f1a88e4d40, date: 2025-03-05, title: "Revert \"Store depths in half precision\"", kind: revert, added: 72, removed: 105, languages: [CUDA], skills: [GPU Programming], areas: [cuda], tests: false}
          - {sha: 2f0053cb9b, date: 2025-03-19, title: Fail when a closed basin loses mass over ten days, kind: test, added: 104, removed: 4, languages: [C++], skills: [Testing]}
      - month: 2025-04
        commits:
          - {sha: 56260def58, date: 2025-04-07, title: Nest fine harbour grids inside the coastal grid, kind: feature, work: "#85", work_title: Nested grids, role: coauthor}
      - month: 2025-05
        commits:
          - {sha: b327a69afb, date: 2025-05-05, title: Run each nest on its own CUDA stream, kind: feature, added: 373, removed: 69, languages: [CUDA, C++], skills: [GPU Programming, Simulation], areas: [cuda, mesh], tests: true, language_lines: {CUDA: 351, C++: 91}}
      - month: 2025-06
        commits:
          - {sha: c34fce2d62, date: 2025-06-02, title: Split the domain into strips across MPI ranks, kind: feature, work: "#97", work_title: Runs on several GPUs, added: 243, removed: 31, languages: [C++], skills: [Parallel Computing], areas: [mpi], tests: false, shared: true, quality: {correctness: 90, maintainability: 75, performance: 95, source: release review}}
          - {sha: 26b54f0aaf, date: 2025-06-06, title: Exchange halos directly between GPUs, kind: feature, work: "#97", work_title: Runs on several GPUs, added: 517, removed: 44, languages: [C++, CUDA], skills: [Parallel Computing, GPU Programming], areas: [mpi, cuda], tests: false, language_lines: {C++: 311, CUDA: 250}, quality: {correctness: 80, maintainability: 85, performance: 95, source: release review}}
          - {sha: 891f7edae9, date: 2025-06-09, title: Balance ranks by wet cells instead of area, kind: perf, work: "#97", work_title: Runs on several GPUs, added: 47, removed: 14, languages: [C++], skills: [Parallel Computing, Performance Optimization], areas: [mpi], tests: false, quality: {correctness: 95, maintainability: 85, performance: 90, source: release review}}
          - {sha: 83b9930cd0, date: 2025-06-27, title: Fix a deadlock when one rank is entirely dry, kind: fix, added: 5, removed: 2, languages: [C++], skills: [Parallel Computing], areas: [mpi], tests: true}
      - month: 2025-08
        commits:
          - {sha: 036add7aa2, date: 2025-08-22, title: Fuse the friction and update kernels, kind: perf, added: 47, removed: 41, languages: [CUDA], skills: [GPU Programming, Performance Optimization], areas: [cuda], tests: true}
      - month: 2025-09
        commits:
          - {sha: e61da5cfc6, date: 2025-09-01, title: Give all source terms one interface, kind: refactor, role: reviewer}
      - month: 2025-10
        commits:
          - {sha: 2b970a0a0d, date: 2025-10-13, title: Run ensemble members in one batched launch, kind: feature, work: "#118", work_title: Ensemble forecasts, added: 201, removed: 21, languages: [CUDA], skills: [GPU Programming], areas: [cuda], tests: false, shared: true, quality: {correctness: 85, maintainability: 85, performance: 95, source: release review}}
          - {sha: e086651f1e, date: 2025-10-28, title: Share bathymetry between ensemble members, kind: perf, work: "#118", work_title: Ensemble forecasts, added: 40, removed: 14, languages: [CUDA], skills: [GPU Programming, Performance Optimization], areas: [cuda], tests: true, quality: {correctness: 80, maintainability: 85, performance: 95, source: release review}}
      - month: 2025-11
        commits:
          - {sha: 8b1544fb7e, date: 2025-11-10, title: Fix an out-of-bounds halo read on odd grid widths, kind: fix, added: 19, removed: 4, languages: [HIP], skills: [GPU Programming], areas: [hip], tests: true}
      - month: 2026-01
        commits:
          - {sha: 7b8bb4eaeb, date: 2026-01-08, title: Replay the time step as a CUDA graph, kind: perf, added: 43, removed: 31, languages: [CUDA], skills: [GPU Programming, Performance Optimization], areas: [cuda], tests: false, shared: true, quality: {correctness: 95, maintainability: 80, performance: 95, source: release review}}
          - {sha: 9fd8dfaea8, date: 2026-01-19, title: Use HIP graphs where the driver has them, kind: perf, added: 138, removed: 101, languages: [HIP], skills: [GPU Programming, Performance Optimization], areas: [hip], tests: true}
          - {sha: a253d10bb8, date: 2026-01-22, title: Rebuild the graph after a gate closes, kind: fix, added: 8, removed: 1, languages: [CUDA], skills: [GPU Programming], areas: [cuda], tests: false}
      - month: 2026-04
        commits:
          - {sha: 1c35427bf0, date: 2026-04-10, title: Precompute volume tables from lidar for each cell, kind: feature, work: "#146", work_title: Subgrid channels, role: reviewer}
          - {sha: f44a0c9e31, date: 2026-04-17, title: Keep the volume tables in texture memory, kind: perf, work: "#146", work_title: Subgrid channels, added: 79, removed: 46, languages: [CUDA], skills: [GPU Programming, Performance Optimization], areas: [cuda], tests: false, quality: {correctness: 90, maintainability: 80, performance: 100, source: release review}}
      - month: 2026-05
        commits:
          - {sha: f875f88f47, date: 2026-05-05, title: Benchmark every kernel against memory bandwidth, kind: test, added: 93, removed: 3, languages: [C++], skills: [Testing], ai: true}
          - {sha: 2ef696ac01, date: 2026-05-07, title: Tune tile sizes for 64-lane wavefronts, kind: perf, added: 35, removed: 22, languages: [HIP], skills: [GPU Programming, Performance Optimization], areas: [hip], tests: true}
      - month: 2026-06
        commits:
          - {sha: a71cf77a61, date: 2026-06-05, title: Compute interior cells while halos are in flight, kind: perf, added: 44, removed: 28, languages: [C++], skills: [Parallel Computing, Performance Optimization], areas: [mpi], tests: true}
          - {sha: 781d080f91, date: 2026-06-12, title: Sum mass in a fixed order so that runs repeat exactly, kind: fix, added: 38, removed: 16, languages: [C++], skills: [Parallel Computing], areas: [mpi], tests: true}
      - month: 2026-09
        commits:
          - {sha: 6b04da4b66, date: 2026-09-14, title: Report GPU memory needs before a run starts, kind: feature, added: 395, removed: 58, languages: [CUDA, HIP], skills: [GPU Programming], areas: [cuda, hip], tests: true, language_lines: {CUDA: 282, HIP: 171}}
          - {sha: a9ed3bacf0, date: 2026-09-22, title: Share one kernel source between CUDA and HIP, kind: refactor, added: 217, removed: 248, languages: [CUDA, HIP], skills: [GPU Programming], areas: [cuda, hip], tests: false, ai: true, language_lines: {CUDA: 289, HIP: 176}}
      - month: 2026-10
        commits:
          - {sha: d6c8c42e42, date: 2026-10-27, title: Sort wall faces so that neighbouring threads read together, kind: perf, added: 120, removed: 97, languages: [CUDA], skills: [GPU Programming, Performance Optimization], areas: [cuda], tests: false}
      - month: 2026-11
        commits:
          - {sha: 4983314b54, date: 2026-11-09, title: Free device buffers when a run is cancelled, kind: fix, added: 11, removed: 3, languages: [HIP], skills: [GPU Programming], areas: [hip], tests: true}
      - month: 2026-12
        commits:
          - {sha: 9a61c68eee, date: 2026-12-03, title: Compact the list of wet tiles on the GPU, kind: perf, added: 32, removed: 10, languages: [CUDA], skills: [GPU Programming, Performance Optimization], areas: [cuda], tests: true, shared: true, quality: {correctness: 90, maintainability: 85, performance: 95, source: release review}}
  - repository: saltmarsh/atlas
    months:
      - month: 2025-05
        commits:
          - {sha: d3dc663de0, date: 2025-05-09, title: Draw currents as arrows scaled by speed, kind: feature, role: reviewer}
  - repository: northlight/operations
    months:
      - month: 2026-07
        commits:
          - {sha: 849c162ab1, date: 2026-07-17, title: Place ensemble members on GPUs that share a link, kind: perf, added: 35, removed: 13, languages: [Go], skills: [Distributed Systems, Performance Optimization], areas: [scheduler], tests: false}
