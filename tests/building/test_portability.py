import shutil
import sys

from support.project import ROOT, Project, put, snapshot
from support.records import crowd

SPAWNING = """
import multiprocessing
from portfolio_gen.build import shared
from portfolio_gen.cli.main import run
shared._WORTH_WORKERS = 0
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    run()
"""


def test_spawned_workers_give_the_same_site(project):
    crowd(project, 120, commits=1)
    project.run("build", "--output", "clean")
    project.run("build", command=[sys.executable, put(project.root / "spawning.py", SPAWNING)])
    assert snapshot(project.site) == snapshot(project.root / "clean")


def test_the_sample_site_is_fresh_in_any_setting(tmp_path):
    """If this fails, run `portfolio-gen build` and commit site/."""
    project = Project(tmp_path / "mes données" / "a b")
    project.env |= {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "TZ": "Pacific/Auckland",
        "PYTHONHASHSEED": "7",
    }
    for folder in ("profiles", "site"):
        shutil.copytree(ROOT / folder, project.root / folder, dirs_exist_ok=True)
    for file in project.root.rglob("*"):
        if file.is_file() and file.suffix not in (".png", ".woff2"):
            file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    project.run("build", "--strict")
    assert snapshot(project.site) == snapshot(ROOT / "site")
