"""Importing again, also after something went wrong, equals a first import."""

import random
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest
from support.git import ANN, BO
from support.project import Project, put, snapshot


@pytest.fixture
def fresh(project, repo, tmp_path):
    """What an import with no cache and no earlier records writes."""

    def run():
        other = Project(tmp_path / f"fresh{repo.count}")
        if (project.profiles / "site.yaml").exists():
            shutil.copy(project.profiles / "site.yaml", other.profiles)
        other.run("import", repo.path)
        return snapshot(other.profiles)

    return run


def test_a_new_commit_changes_only_its_authors_file(project, repo, imported):
    repo.grow(30)
    imported()
    files = sorted(project.profiles.rglob("*.yaml"))
    before = {file: (file.read_text(), file.stat().st_mtime_ns) for file in files}
    repo.commit("One more", by="Person Number1 <p1@acme.example>", date="2025-06-01T10:00:00Z")
    imported()
    changed = [file for file in files if file.stat().st_mtime_ns != before[file][1]]
    assert [file.name for file in changed] == ["person-number1.yaml", "repository.yaml"]
    old, new = before[changed[0]][0].splitlines(), changed[0].read_text().splitlines()
    assert len([line for line in new if line not in old]) <= 4


def test_any_change_of_history_or_settings_gives_the_fresh_bytes(project, repo, imported, fresh):
    repo.commit("Header", {"a.h": "1\n", "a.c": "2\n"}, by=BO)
    repo.commit("Other header", {"b.h": "3\n"}, by=BO)
    repo.grow(12)
    steps = [
        lambda: repo.git("revert", "--no-edit", repo.commit("Add a thing")),
        lambda: repo.git("reset", "--hard", "HEAD~3"),
        lambda: repo.merge("Merge pull request #5 from a/b\n\nBoth", "Add a", "Fix b"),
        lambda: repo.commit("C++", {f"{name}.cpp": name for name in "xyz"}),
        lambda: repo.commit("Map", {".mailmap": f"{ANN} <p2@acme.example>\n"}),
        lambda: project.record("site.yaml", "skills: {Parts: {words: [part]}}\n"),
    ]
    random.Random(3).shuffle(steps)
    imported()
    for pair in zip(steps[::2], steps[1::2], strict=True):
        for step in pair:
            step()
        imported()
        assert snapshot(project.profiles) == fresh()


def test_damage_is_mended(project, repo, imported):
    repo.grow(10)
    imported()
    whole, folder = snapshot(project.profiles), project.profiles / "imported/acme+engine"
    put(folder / "repository.yaml", "format: 1\npeople: [{")
    put(folder / "developers/stray.yaml", "name: Stray")
    (folder / "developers/person-number1.yaml").unlink()
    for file in project.cache.rglob("*"):
        if file.is_file():
            file.write_bytes(file.read_bytes()[:-9])
    imported()
    assert snapshot(project.profiles) == whole

    # Killed between the two renames, and the repository cannot be read any more.
    put(folder.parent / ".staging/new/repository.yaml", "half")
    (folder.parent / ".staging/old").mkdir()
    folder.rename(folder.parent / ".staging/old" / folder.name)
    project.run("import", "nowhere", status=1)
    assert snapshot(project.profiles) == whole


def test_a_newer_format_is_left_alone(project, repo):
    repo.commit("One")
    file = project.record("imported/acme+engine/repository.yaml", "format: 99\nnew: shape\n")
    assert "upgrade portfolio-gen" in project.run("import", repo.path, status=1).stderr
    assert "99" in file.read_text()


def test_links_never_lead_a_write_outside(project, repo, imported, tmp_path):
    repo.commit("One")
    outside = put(tmp_path / "outside/old/developers/ann-example.yaml", "mine").parents[2]
    (project.profiles / "imported").mkdir()
    for name in ("acme+engine", ".staging"):
        (project.profiles / "imported" / name).symlink_to(outside)
    assert set(imported().commits) == {"One"}
    shutil.rmtree(project.profiles / "imported")
    (project.profiles / "imported").symlink_to(outside)
    assert "outside the profiles folder" in project.run("import", repo.path, status=1).stderr
    assert snapshot(outside) == {"old/developers/ann-example.yaml": b"mine"}


# It waits before it moves its new folder into place, so it cannot end before the test has acted.
_HOLDING = """
import sys, time
from portfolio_gen.cli.main import run
def watch(event, args):
    if event == "os.rename" and str(args[0]).endswith(".staging/new"):
        open("held", "w").close()
        time.sleep(60)
sys.addaudithook(watch)
run()
"""
HELD = [sys.executable, "-c", _HOLDING]


def test_kills_interrupts_and_rival_runs_lose_nothing(project, repo, fresh):
    repo.grow(1200, people=150)
    project.env["TMPDIR"] = str(put(project.cache / "tmp/keep", "").parent)

    held = project.root / "held"

    def is_busy(process):
        return len(process.children()) > 1 or held.exists()

    def stop(how, when):
        held.unlink(missing_ok=True)
        with project.start("import", repo.path, command=HELD) as process:
            while process.poll() is None and not when(psutil.Process(process.pid)):
                time.sleep(0.001)
            children = psutil.Process(process.pid).children() if process.poll() is None else []
            process.send_signal(how)
            assert "Traceback" not in process.communicate()[1]
        return process.returncode, children

    status, children = stop(signal.SIGINT, is_busy)
    assert status == 130 and not psutil.wait_procs(children, timeout=10)[1]
    stop(signal.SIGKILL, is_busy)
    stop(signal.SIGKILL, lambda _: held.exists())
    assert project.rows() == []
    rivals = [project.start("import", repo.path) for _ in range(2)]
    assert [(rival.communicate(), rival.returncode)[1] for rival in rivals] == [0, 0]
    assert snapshot(project.profiles) == fresh()


def test_spawned_workers_write_the_same(project, repo, fresh):
    repo.grow(20)
    repo.commit("Ünïcode", by="山田 太郎 <yamada@acme.example>")
    script = (
        "import multiprocessing, sys; multiprocessing.set_start_method('spawn')\n"
        "from portfolio_gen.history import person_files\n"
        "person_files._WORTH_PROCESSES = 0\n"
        "from portfolio_gen.cli.main import run; run()"
    )
    env = project.env | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = sys.executable, "-c", script, "import", repo.path
    subprocess.run(command, cwd=project.root, env=env, check=True)
    assert snapshot(project.profiles) == fresh()
