"""A command may be killed at any change to a file. No file is then cut short, and a second run
ends where an undisturbed one does. Builds and long runs have such tests of their own.
"""

import itertools
import json
import re
import shutil
import signal

import pytest
from support import forked
from support.git import ANN, BO, Repo
from support.github import TOKEN, GitHub
from support.project import Project, put, snapshot

pytestmark = pytest.mark.skipif(not forked.AVAILABLE, reason="needs fork")
DRAFT = re.compile(r"/\.staging/|\.draft$")
NARRATED = "months: []\n"


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """Imported, synced and narrated records, and a pull request that is new to them."""
    folder = tmp_path_factory.mktemp("kills")
    project, repo = Project(folder / "project"), Repo(folder / "engine")
    repo.commit("Thank Bo Sample")
    with GitHub() as forge:
        project.env |= {"GH_TOKEN": TOKEN, "GH_HOST": forge.url}
        ann, bo = (forge.user(id, None, f"{id}@acme.example") for id in ("ann", "bo"))
        hosted = forge.host(repo)
        hosted.merge("squash", "Add tides", bo, [("Add tides", BO)], reviews=[ann])
        project.run("import", repo.path)
        project.run("sync")
        hosted.merge("squash", "Add ebbs", ann, [("Add ebbs", ANN)], reviews=[bo])
        project.developer("bo-sample", "name: Bo Sample\nheadline: Reads gauges\n")
        project.record("narrated/developers/bo-sample.yaml", NARRATED)
        for kind in ("repository", "site"):  # Fewer files for init, which writes them all alike.
            project.record(f".schema/{kind}.json", "{}")
        project.record("site.yaml", "title: Tides")
        put(project.root / "resume.json", json.dumps({"basics": {"name": "Di Fourth"}}))
        put(project.root / "ann-example.pdf", "An earlier CV")
        yield project
        forge.shutdown()


def visible(project):
    """Without drafts, which no command reads."""
    files = snapshot(project.root).items()
    return {name: content for name, content in files if not DRAFT.search(name)}


@pytest.mark.parametrize(
    "command",
    [
        "hide bo-sample",
        "remove acme/engine",
        "sync",
        "init --ci none --resume resume.json",
        "export cv ann-example",
    ],
)
def test_killed_at_each_change(start, project, command):
    def run(killed_at=None):
        return forked.run(command.split(), project.root, project.env, 60, killed_at)[0]

    def reset():
        for folder in (project.root, project.cache):
            shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(start.root, project.root)

    project.env = start.env | {"XDG_CACHE_HOME": str(project.cache)}
    reset()
    before = visible(project)
    assert run() == 0
    after = visible(project)
    assert after != before
    for step in itertools.count():
        reset()
        if (status := run(killed_at=step)) == 0:
            break
        assert status == -signal.SIGKILL
        for name, content in visible(project).items():
            assert content in (before.get(name), after.get(name)), (step, name)
        project.run("check")
        run()  # It may say that the work is done already.
        assert visible(project) == after, step
    assert step > 0
