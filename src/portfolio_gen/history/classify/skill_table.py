"""The skills that import knows. `skills` in site.yaml adds to them."""

from typing import NamedTuple


class Signs(NamedTuple):
    """Comma-separated, in lower case."""

    words: str = ""
    """Whole words or phrases, in a title or in the path of a source file."""
    titles: str = ""
    """The same, but too common in paths to count there."""
    files: str = ""
    """A file's name, `name.*`, `*.ending`, `folder/` or `top/folder/`."""


SKILLS = {
    # Web
    "React": Signs(
        "react, redux",
        titles="usestate, useeffect, usememo, nextjs, next js",
        files="*.jsx, *.tsx, next.config.*",
    ),
    "Vue": Signs("vue, vuex, pinia, nuxt", files="*.vue, nuxt.config.*"),
    "Svelte": Signs("svelte, sveltekit", files="*.svelte"),
    "Angular": Signs(
        titles="angularjs, ngmodule, ngrx", files="angular.json, *.component.ts, *.component.html"
    ),
    "UI Design": Signs(
        "tailwind",
        titles="""ui, ux, dark mode, dark theme, tooltip, sidebar, navbar, modal, dropdown,
            responsive""",
        files="*.css, *.scss, *.sass, *.less, *.stories.tsx",
    ),
    "Accessibility": Signs(
        "accessibility, a11y, aria, wcag, screen reader, voiceover, talkback",
        titles="keyboard navigation, focus ring, focus trap, alt text, reduced motion",
    ),
    "Internationalization": Signs(
        "i18n, l10n, internationalization, localization, gettext",
        titles="translations, right to left",
        files="*.po, *.xliff, *.arb, locales/, _locales/, translations/, i18n/",
    ),
    "Web Tooling": Signs(
        "hmr, sourcemap, source map, bundler",
        titles="webpack, rollup, esbuild, tree shaking, treeshake, code splitting",
        files="webpack.config.*, rollup.config.*",
    ),
    "Server-Side Rendering": Signs(
        "ssr, hydration, server side rendering, server renderer", titles="prerender"
    ),
    "Web APIs": Signs(
        "graphql, grpc, openapi, swagger, rest api, webhook",
        titles="endpoint, api route",
        files="*.graphql, openapi.*, swagger.*, controllers/",
    ),
    "Django": Signs(titles="django", files="manage.py, urls.py, admin.py"),
    "Ruby on Rails": Signs("activerecord", titles="rails", files="*.erb, routes.rb"),
    "Spring": Signs("spring boot, springframework, spring mvc", files="application.properties"),
    "Authentication": Signs(
        """auth, authentication, authorization, oauth, oauth2, oidc, saml, sso, jwt, ldap, rbac,
            webauthn""",
        titles="login, sign in, 2fa, mfa",
    ),
    "Payments": Signs("stripe, paypal, billing, payment, invoice"),
    "Search": Signs(
        "elasticsearch, opensearch, lucene, solr, algolia, full text search, bm25",
        titles="search index, search results",
    ),
    # Mobile and desktop
    "Android": Signs("android, jetpack compose", files="androidmanifest.xml"),
    "iOS": Signs(
        "swiftui, uikit", titles="ios, iphone, ipad", files="*.storyboard, *.xib, podfile, ios/"
    ),
    "Flutter": Signs("flutter", files="pubspec.yaml"),
    "React Native": Signs("react native", titles="expo", files="metro.config.*"),
    "Desktop Applications": Signs(
        "tauri, gtk, qt, wpf, winui, appkit", titles="electron app", files="*.qml, *.xaml"
    ),
    "Command-Line Tools": Signs(
        "cli, argparse, tui",
        titles="command line, subcommand, shell completion, bash completion, zsh completion",
    ),
    "Game Development": Signs(
        "godot, unreal, gameplay, game engine", files="*.tscn, *.unity, *.prefab, *.uproject"
    ),
    # Data
    "Databases": Signs(
        """database, sql, postgres, postgresql, mysql, mariadb, sqlite, mongodb, dynamodb,
            cassandra, clickhouse, duckdb, sqlalchemy, orm""",
        titles="query plan, foreign key, primary key",
        files="*.sql, *.prisma, migrations/, alembic/",
    ),
    "Data Engineering": Signs(
        """etl, airflow, dagster, dbt, pyspark, flink, bigquery, data pipeline, data warehouse,
            ingest, ingestion""",
        titles="spark, backfill",
        files="dbt_project.yml, dags/",
    ),
    "Data Analysis": Signs(
        "pandas, polars, dataframe, xarray, time series, timeseries",
        titles="outlier, percentile",
        files="*.ipynb, *.rmd",
    ),
    "Data Formats": Signs(
        "parquet, avro, protobuf, netcdf, hdf5, zarr, msgpack, flatbuffers",
        titles="csv, serialization, deserialization",
        files="*.proto, *.avsc",
    ),
    "Data Visualization": Signs(
        "matplotlib, plotly, d3, vega, visualization, heatmap", titles="plot, bar chart, line chart"
    ),
    "Geospatial": Signs(
        "gis, geojson, geotiff, postgis, gdal, mapbox, maplibre, geospatial, shapefile",
        files="*.geojson",
    ),
    "Messaging": Signs("kafka, rabbitmq, amqp, mqtt, nats, pubsub, message queue, celery, sqs"),
    "Caching": Signs("redis, memcached, lru", titles="cache, caching"),
    # Machine learning
    "Machine Learning": Signs(
        """machine learning, sklearn, scikit learn, xgboost, lightgbm, mlflow, hyperparameter,
            gradient boosting, training""",
        titles="cross validation, feature engineering, overfitting, retrain",
    ),
    "Deep Learning": Signs(
        """pytorch, torch, tensorflow, keras, jax, onnx, tensorrt, cudnn, miopen, autograd,
            neural, softmax, batchnorm, layernorm, conv2d, lstm, rnn""",
        titles="learning rate, convolution, backward pass, mixed precision",
    ),
    "Language Models": Signs(
        """llm, llama, gpt, openai, anthropic, langchain, vllm, lora, kv cache, flash attention,
            flash attn, gguf""",
        titles="rag, system prompt, fine tuning, tool calling",
    ),
    "Natural Language Processing": Signs("nlp, spacy, nltk, bert, sentencepiece, named entity"),
    "Computer Vision": Signs(
        "opencv, yolo, ocr, object detection, image segmentation, image processing, resnet"
    ),
    "Numerical Methods": Signs(
        """numerical, pde, ode, fft, finite element, finite volume, runge kutta, monte carlo,
            scipy""",
        titles="quadrature",
    ),
    "Linear Algebra": Signs(
        """blas, lapack, gemm, gemv, matmul, cublas, rocblas, hipblas, hipblaslt, linalg,
            cholesky, svd, eigenvalue, spmv""",
        titles="matrix multiplication, sparse matrix",
    ),
    # Infrastructure
    "Continuous Integration": Signs(
        titles="ci, github actions, jenkins, travis, circleci, buildkite",
        files=""".github/workflows/, .github/actions/, .gitea/workflows/, .forgejo/workflows/,
            .circleci/, .buildkite/, .jenkins/, .gitlab-ci.yml, .travis.yml, jenkinsfile,
            azure-pipelines.*""",
    ),
    "Build Systems": Signs(
        titles="cmake, makefile, bazel, gradle, maven, meson, autoconf, build system",
        files="""cmakelists.txt, *.cmake, makefile, *.mk, *.bzl, *.bazel, *.gradle, meson.build,
            configure.ac""",
    ),
    "Packaging": Signs(
        "homebrew, rpm, deb, flatpak, snapcraft, winget, chocolatey",
        titles="packaging, pypi, conda, wheels",
        files="debian/, pkgbuild, *.nuspec",
    ),
    "Containers": Signs(
        "docker, dockerfile, podman, containerd",
        titles="container image",
        files="""dockerfile, dockerfile.*, *.dockerfile, containerfile, docker-compose.*,
            compose.yaml""",
    ),
    "Kubernetes": Signs(
        "kubernetes, k8s, kubectl, kubelet, helm, kustomize",
        titles="statefulset, daemonset, crd",
        files="chart.yaml, kustomization.yaml, k8s/, helm/, kubernetes/",
    ),
    "Infrastructure as Code": Signs(
        "terraform, ansible, pulumi, cloudformation, opentofu",
        files="*.tf, *.tfvars, *.bicep, ansible/, playbooks/",
    ),
    "Cloud Platforms": Signs("aws, gcp, azure, ec2, s3, gcs, eks, gke, cloudflare, serverless"),
    "Observability": Signs(
        "prometheus, grafana, opentelemetry, otel, telemetry, datadog, sentry, observability",
        titles="tracing, monitoring, alerting, structured logging",
        files="grafana/, prometheus.yml",
    ),
    "Security": Signs(
        "xss, csrf, ssrf, cve, seccomp, selinux",
        titles="security, vulnerability, sql injection, path traversal, sandbox",
    ),
    "Cryptography": Signs(
        """crypto, cryptography, tls, ssl, openssl, aes, rsa, ecdsa, ed25519, hmac, x509, gpg,
            encryption""",
        titles="encrypt, decrypt, cipher",
    ),
    "Distributed Systems": Signs(
        "raft, paxos, consensus, replication, sharding, leader election, zookeeper, etcd",
        titles="failover, quorum",
    ),
    # Systems
    "Networking": Signs(
        "tcp, udp, dns, quic, http2, ipv4, ipv6, websocket, socket, rdma, dhcp",
        titles="http, proxy",
    ),
    "Concurrency": Signs(
        """mutex, semaphore, spinlock, thread pool, threadpool, asyncio, tokio, coroutine, lock
            free""",
        titles="""concurrency, concurrent, deadlock, data race, race condition, thread safe,
            thread safety, goroutine, multithreading""",
    ),
    "Memory Management": Signs(
        "allocator, malloc, mmap, memory pool, mempool",
        titles="""memory leak, leak, use after free, double free, garbage collector, memory usage,
            buffer overflow, refcount""",
    ),
    "Operating Systems": Signs(
        "syscall, ebpf, bpf, cgroup, io uring, ioctl, page table",
        titles="linux kernel, kernel module, device driver",
        files="kconfig, kbuild",
    ),
    "Storage Systems": Signs(
        "ext4, btrfs, zfs, nvme, rocksdb, lsm, btree, write ahead log",
        titles="filesystem, fsync, compaction",
    ),
    "Embedded Systems": Signs(
        "firmware, bootloader, gpio, i2c, uart, stm32, esp32, arduino, freertos, rtos",
        files="*.ino, *.dts, *.dtsi, platformio.ini",
    ),
    "Hardware Design": Signs("fpga, verilog, vhdl, asic", files="*.sv, *.vhd, *.vhdl, *.xdc"),
    "Compilers": Signs(
        """llvm, mlir, codegen, bytecode, jit, lexer, transpiler, type checker, register
            allocation""",
        titles="ast, constant folding, type inference",
        files="*.mlir, *.td, *.ll, compiler/",
    ),
    "WebAssembly": Signs("wasm, webassembly, wasi, emscripten", files="*.wat"),
    "Language Bindings": Signs(
        "ffi, pybind, pybind11, nanobind, pyo3, jni, napi, swig, ctypes, cffi",
        titles="python bindings",
        files="*.pyx",
    ),
    "Cross-Platform Development": Signs(
        titles="""portability, mingw, msvc, cygwin, freebsd, macos, win32, on windows, for
            windows, cross compile"""
    ),
    "Audio and Video": Signs("ffmpeg, gstreamer, webrtc, h264, hevc, av1, audio, midi"),
    "Robotics": Signs("ros, ros2, kinematics, odometry, motion planning", files="*.urdf"),
    "Smart Contracts": Signs("solidity, evm, erc20, smart contract", files="*.sol"),
    # GPU and high performance
    "GPU Programming": Signs(
        """gpu, gpus, cuda, hip, rocm, opencl, sycl, nvcc, hipcc, warp, wavefront, triton,
            cutlass, ptx, wmma, mfma""",
        titles="tensor core, kernel launch, gfx90a, gfx908, gfx942, gfx950, gfx1100",
        files="*.cu, *.cuh, *.hip, *.cl, *.ptx, *.metal, *.hip.cpp",
    ),
    "Parallel Computing": Signs(
        """mpi, openmp, nccl, rccl, tbb, slurm, allreduce, all reduce, prefix sum, radix sort,
            block scan, device scan, block reduce, device reduce""",
        titles="parallelize, multi gpu",
    ),
    "SIMD": Signs(
        "simd, avx, avx2, avx512, sse2, sse4, neon, sve",
        titles="vectorize, vectorized, vectorization",
    ),
    "Computer Graphics": Signs(
        "shader, opengl, vulkan, webgl, webgpu, directx, d3d12, ray tracing, rasterizer",
        files="*.glsl, *.hlsl, *.wgsl, *.vert, *.frag",
    ),
    "Performance Optimization": Signs(
        titles="""perf, performance, speed up, speedup, faster, optimize, optimise, optimization,
            latency, throughput, profiling, autotune, tuning, fast path"""
    ),
    "Benchmarking": Signs(
        titles="benchmark, benchmarking, microbenchmark", files="benchmark/, benchmarks/, benches/"
    ),
    # Any field
    "Testing": Signs(
        titles="""add test, added test, unit test, integration test, pytest, e2e, playwright,
            cypress, fuzz, fuzzing, test coverage""",
        files="conftest.py, e2e/, cypress/",
    ),
    "Technical Writing": Signs(
        titles="documentation, tutorial, user guide", files="docs/, doc/, documentation/"
    ),
}
