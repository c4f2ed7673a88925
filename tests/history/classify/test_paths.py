import pytest

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.classify.unwritten import is_unwritten

PURPOSES = {
    "code": """src/app.py lib/contest.rb src/latest.ts src/Testament.java src/history.ts api/spec.go
        pkg/column_spec.go builder/dockerfile.go app/requirements.py src/docs/render.ts main.tf
        examples/a.c""",
    "test": """tests/a.py src/a_test.go src/a.spec.tsx src/test/java/A.java src/ParserTest.java
        t/t0001-init.sh App.Tests/A.cs tests/CMakeLists.txt tests/data/a.json conftest.py""",
    "docs": "README README.md docs/conf.py LICENSE.txt examples/a.json packages/a/guide.rst",
    "build": """CMakeLists.txt cmake/a.cmake package.json uv.lock requirements-dev.txt setup.py
        Dockerfile.gpu vite.config.ts app/build.gradle.kts scripts/release.sh Makefile.in""",
    "ci": ".github/workflows/a.yml .gitlab-ci.yml Jenkinsfile ci/run.sh .circleci/config.yml",
    "other": "logo.png data/towns.csv .gitignore .eslintrc.js data/history.json constraints.yaml",
}


@pytest.mark.parametrize(
    "path, expected", [(path, name) for name, paths in PURPOSES.items() for path in paths.split()]
)
def test_purpose(path, expected):
    assert purpose(path) == expected


@pytest.mark.parametrize(
    "path",
    [
        *("uv.lock", "web/package-lock.json", "go.sum", "vendor/z/z.c", "a/third_party/b.cc"),
        *("app.min.js", "web/dist/app.js", "api_pb2.py", "zz_generated.deepcopy.go", "a.ts.snap"),
        *(
            "ios/Pods/A/a.m",
            "Pods/A/a.m",
            "js/jquery-3.1.0.js",
            "htmlcov/a.html",
            "a/obj/Debug/a.cs",
        ),
        *("a.csv", "logo.svg", "Quay.unity", "po/fi.po", "locales/fi/a.json", "map.geojson"),
        *("coverage/lcov.info", "lib/zlib-1.3.1/a.c", "Form.Designer.cs", ".idea/a.xml"),
    ],
)
def test_unwritten(path):
    assert is_unwritten(path)


@pytest.mark.parametrize(
    "path",
    [
        *("src/lock.py", "vendor.py", "app/views/vendors/a.erb", "k8s/pods/a.go", "admin.js"),
        *("stats/dist/normal.py", "src/external/client.ts", "src/generator.rs"),
        *(
            "src/cache/lru.py",
            "src/env/a.py",
            "types.d.ts",
            "src/Chart.js",
            ".github/workflows/a.yml",
        ),
        *("coverage/report.py", "config.yaml", "schema.sql", "a.proto", "tests/fixtures/a.py"),
    ],
)
def test_written(path):
    assert not is_unwritten(path)
