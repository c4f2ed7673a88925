"""The names of files and folders that say what they are for."""

import re

from portfolio_gen.history.classify.words import names

CI_FOLDERS = names("ci .ci .circleci .buildkite .gitlab-ci .azure-pipelines .woodpecker .jenkins")
CI_PREFIXES = (".github/workflows/", ".github/actions/", ".gitea/workflows/", ".forgejo/")
CI_NAME = re.compile(
    r"\.?(travis|gitlab-ci.*|appveyor|cirrus|drone|woodpecker|codecov|dependabot|mergify"
    r"|(azure|bitbucket)-pipelines.*|cloudbuild)\.ya?ml$|jenkinsfile(?!.*\.(java|py)$)|\.?renovate"
)

TEST_FOLDERS = names("""
    test tests __tests__ __test__ testsuite testdata test-data test_data unittest unittests spec
    e2e cypress fixtures __fixtures__ __mocks__ gtest selftests testlib testutil testutils
    test-utils test_utils benchmark benchmarks benches step_definitions""")
TEST_FOLDER = re.compile(r"([._-][Tt]|[a-z]T)ests?(/|$)|(^|/)(tests|e2e)[_-]")
TEST_NAME = re.compile(
    r"^(tests?[_.-]|Test[A-Z]|conftest\.py)|[._-](tests?|unittest|e2e)\.[\w.]{1,12}$"
    r"|[._-](spec|cy)\.([cm]?[jt]sx?|rb|lua|cr|coffee)$"
    r"|[a-z0-9](Tests?|TestCase|IT)\.\w+$|Spec\.(scala|groovy|kt|hs|swift)$|\.(feature|bats)$"
)

BUILD_NAMES = names("""
    cmakelists.txt cmakepresets.json makefile gnumakefile justfile rakefile taskfile.yml build
    workspace meson.build meson_options.txt sconstruct sconscript dockerfile containerfile
    .dockerignore package.json pnpm-workspace.yaml lerna.json turbo.json nx.json bower.json
    .npmrc .nvmrc .babelrc pyproject.toml setup.py setup.cfg manifest pipfile tox.ini noxfile.py
    environment.yml cargo.toml build.rs rust-toolchain rust-toolchain.toml go.mod go.work
    pom.xml build.xml ivy.xml gradle.properties gradle-wrapper.properties libs.versions.toml
    gemfile composer.json mix.exs pubspec.yaml podfile package.swift build.zig conanfile.py
    conanfile.txt vcpkg.json flake.nix shell.nix stack.yaml dune .gitmodules .bazelrc
    .bazelversion""")
BUILD_ENDINGS = names("""
    cmake mk mak am ac m4 gradle sbt bzl bazel gn gni gyp csproj fsproj vcxproj sln props
    targets gemspec podspec cabal nuspec xcconfig dockerfile lock lockb lockfile pbxproj""")
BUILD_NAME = re.compile(
    r"(dockerfile|makefile)[.-]|tsconfig|docker-compose|package-lock\.|pnpm-lock\.|go\.sum"
    r"|\.goreleaser|config\.mak|(.*[-_])?(requirements|constraints)([-_.].{0,40}txt)?$"
)
# These are written in a programming language, and are still no part of the product.
BUILD_PROGRAM = re.compile(
    r"(gulp|grunt)file\.|.*\.gradle\.kts$|(webpack|rollup|vite|babel|tsup|tsdown|esbuild|eslint"
    r"|prettier|postcss|jest|vitest|karma|playwright|commitlint)\.(.*\.)?conf"
)
BUILD_SCRIPTS = ("build", "release", "publish", "bump", "package")

DOCS_FOLDERS = names("doc docs documentation man manual changelog.d .changeset newsfragments")
SITE_FOLDERS = names("website")
EXAMPLE_FOLDERS = names("example examples sample samples tutorial tutorials")
DOCS_ENDINGS = names("md mdx markdown rst adoc asciidoc rdoc pod texi tex org")
DOCS_NAMES = names("""
    readme changelog changes history news authors contributors contributing license licence
    copying notice install todo maintainers thanks mkdocs doxyfile""")

# Folders that say nothing about the code in them.
WRAPPERS = names("""
    src source sources lib libs library include inc pkg internal detail app main cmd java kotlin
    scala groovy python js javascript ts typescript""")
