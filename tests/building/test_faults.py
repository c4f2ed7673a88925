"""Builds that are killed, interrupted, starved or run twice at once."""

import random
import shutil
import signal
import sys
import time

import psutil
import pytest
from support.project import Project, snapshot
from support.records import crowd

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

# Workers wait at their first record, so that the build cannot end before a test has acted.
_HOLDING = """
import os, sys, time
from portfolio_gen.cli.main import run
main = os.getpid()
def watch(event, args):
    if event == "open" and "dev-" in str(args[0]) and os.getpid() != main:
        time.sleep(60)
sys.addaudithook(watch)
run()
"""
HELD = [sys.executable, "-c", _HOLDING]


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """A built project whose records have changed since; its site; and what that should become."""
    project = Project(tmp_path_factory.mktemp("faults") / "project")
    crowd(project, 150, commits=20)
    project.run("build")
    project.record("site.yaml", "title: Renamed")
    (project.profiles / "developers/dev-7.yaml").unlink()
    project.developer("new", "name: New Person")
    project.run("build", "--output", "../clean")
    return project, snapshot(project.site), snapshot(project.root.parent / "clean")


@pytest.fixture
def changed(sites, project):
    shutil.copytree(sites[0].root, project.root, dirs_exist_ok=True)
    return project


def workers_of(process):
    if len(psutil.Process().cpu_affinity() if sys.platform == "linux" else "12") < 2:
        pytest.skip("one core starts no workers")
    while len(children := psutil.Process(process.pid).children(recursive=True)) < 2:
        assert process.poll() is None
        time.sleep(0.005)
    return children


def assert_all_end(workers):
    _, alive = psutil.wait_procs(workers, timeout=5)
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in alive)


def assert_recovers(project, clean):
    project.run("build")
    assert snapshot(project.site) == clean
    assert not (project.site / "developers/dev-7").exists()


def assert_whole_files(project, old, clean):
    for name, content in snapshot(project.site).items():
        assert name.startswith(".portfolio-gen") or content in (old.get(name), clean.get(name))


def test_killed_at_random_moments(changed, sites):
    _, old, clean = sites
    chance = random.Random(1)
    for _ in range(5):
        with changed.start("build") as process:
            time.sleep(chance.uniform(0.2, 1.5))
            process.kill()
        assert_whole_files(changed, old, clean)
    assert_recovers(changed, clean)


def test_killed_while_moving_files_into_place(changed, sites):
    _, old, clean = sites
    for moves in (1, 40, 100):
        with changed.start("build", command=_dying_after(moves)) as process:
            assert process.wait() == -signal.SIGKILL
        assert_whole_files(changed, old, clean)
    assert_recovers(changed, clean)


def _dying_after(moves):
    program = f"""
import itertools, os, sys
from portfolio_gen.cli.main import run
count = itertools.count()
def watch(event, _):
    if event == "os.rename" and next(count) == {moves}:
        os.kill(os.getpid(), 9)
sys.addaudithook(watch)
run()
"""
    return [sys.executable, "-c", program]


def test_ctrl_c_ends_quietly_and_changes_nothing(changed, sites):
    with changed.start("build", command=HELD) as process:
        workers = workers_of(process)
        for member in (*workers, process):
            member.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, "Interrupted.\n")
    assert_all_end(workers)
    assert snapshot(changed.site) == sites[1]
    assert_recovers(changed, sites[2])


def test_workers_do_not_outlive_a_killed_build(changed):
    with changed.start("build", command=HELD) as process:
        workers = workers_of(process)
        process.kill()
    assert_all_end(workers)


def test_a_worker_that_dies(changed, sites):
    with changed.start("build", command=HELD) as process:
        workers_of(process)[-1].kill()
        assert process.wait() == 1 and "a worker process died" in process.stderr.read()
    assert snapshot(changed.site) == sites[1]
    assert_recovers(changed, sites[2])


def test_a_disk_that_takes_no_more(changed, sites):
    def limit():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))

    assert "File too large" in changed.run("build", status=1, preexec_fn=limit).stderr
    assert snapshot(changed.site) == sites[1]
    assert_recovers(changed, sites[2])


@pytest.mark.parametrize("folder", [".", "developers/dev-90"])
def test_a_read_only_output(changed, sites, folder):
    (changed.site / folder).chmod(0o555)
    said = changed.run("build", status=1, command=_without_privilege()).stderr
    assert "Permission denied" in said or "read-only" in said
    assert snapshot(changed.site) == sites[1]
    (changed.site / folder).chmod(0o755)
    assert_recovers(changed, sites[2])


def _without_privilege():
    """Root may write anywhere, unless it gives that up."""
    command = [sys.executable, "-m", "portfolio_gen"]
    if psutil.Process().uids().effective:
        return command
    if not shutil.which("setpriv"):
        pytest.skip("root can write anywhere")
    return ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override", *command]


def test_two_builds_at_once(changed, sites):
    with changed.start("build") as one, changed.start("build") as other:
        assert (one.wait(), other.wait()) == (0, 0)
    assert snapshot(changed.site) == sites[2]
