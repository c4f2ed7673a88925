import pytest

from portfolio_gen.history.classify.languages import Languages


@pytest.mark.parametrize(
    "path, language",
    [
        ("a.cpp", "C++"),
        ("a.hip", "HIP"),
        ("a.hip.cpp", "HIP"),
        ("a.cuh", "CUDA"),
        ("a.cl", "OpenCL"),
        ("src/CMakeLists.txt", "CMake"),
        ("Config.cmake.in", "CMake"),
        ("Dockerfile.gpu", "Dockerfile"),
        ("dockerfile.go", "Go"),
        ("solve.F90", "Fortran"),
        ("a.raku", "Raku"),
        ("a.scss", "Sass"),
        ("changelog/1.feature", None),
        ("App.tsx", "TypeScript"),
        *((path, None) for path in ("a.md", "a.json", "a.yaml", "a.txt", "a.png", "go", "c.d/x")),
    ],
)
def test_by_name(path, language):
    assert Languages([path]).of(path) == language


@pytest.mark.parametrize(
    "path, others, language",
    [
        ("a.h", "", "C"),
        ("a.h", "b.c", "C"),
        ("a.h", "b.cpp c.cu d.c", "C++"),
        ("a.h", "a.c b.cpp c.cpp", "C"),
        ("a.h", "b.cpp vendor/c.c vendor/d.c", "C++"),
        ("a.h", "b.m", "Objective-C"),
        ("a.m", "a.h", "Objective-C"),
        ("a.m", "App.xcodeproj/project.pbxproj", "Objective-C"),
        ("a.m", "b.m", "MATLAB"),
        ("a.m", "b.m c.m mex.h mex.c", "MATLAB"),
        ("a.cl", "b.lisp", "Common Lisp"),
    ],
)
def test_the_repository_decides_shared_endings(path, others, language):
    paths = [path, *others.split()]
    assert Languages(paths).of(path) == Languages(reversed(paths)).of(path) == language
