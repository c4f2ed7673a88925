"""Installed as users install it, the program builds the sample in another folder."""

import os
import shutil
import subprocess
import sys

import pytest
from support.project import CLEAN_GIT, ROOT, snapshot


def sh(*command, cwd):
    subprocess.run(command, cwd=cwd, env=os.environ | CLEAN_GIT, check=True, capture_output=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_the_sample(project, tmp_path, source):
    copy, target = tmp_path / "copy", tmp_path / "installed"
    for name in ("src", "templates"):
        shutil.copytree(
            ROOT / name, copy / name, ignore=shutil.ignore_patterns("*.egg-info", "__pycache__")
        )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    if source == "wheel":
        sh(sys.executable, "-m", "build", "--no-isolation", cwd=copy)
        (package,) = copy.glob("dist/*.whl")
    else:
        sh("git", "init", cwd=copy)
        sh("git", "add", ".", cwd=copy)
        sh(
            "git",
            "-c",
            "user.name=A",
            "-c",
            "user.email=a@a.example",
            "commit",
            "-m",
            "All",
            cwd=copy,
        )
        package = f"git+{copy.as_uri()}"
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--no-compile")
    sh(sys.executable, "-m", "pip", "install", *offline, "--target", target, package, cwd=tmp_path)

    # Without `site`, the development install cannot stand in for a file that the package lacks.
    libraries = [path for path in sys.path if path.endswith("-packages")]
    project.env["PYTHONPATH"] = os.pathsep.join([str(target), *libraries])
    command = [sys.executable, "-S", "-m", "portfolio_gen"]
    project.run("build", "--profiles", ROOT / "profiles", command=command)
    assert snapshot(project.site) == snapshot(ROOT / "site")
    shipped = set(snapshot(target / "portfolio_gen"))
    assert set(snapshot(copy / "src/portfolio_gen")) <= shipped
