import os
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest
from support.git import Repo
from support.github import TOKEN, GitHub

from portfolio_gen.cli.main import main


@pytest.fixture
def project(project, monkeypatch, capsys):
    """Without the user's own tokens. `run` stays in this process, which is quicker."""
    for name in ("GH_TOKEN", "GITHUB_TOKEN", "GH_HOST", "GITHUB_SERVER_URL", "GIT_ASKPASS"):
        project.env.pop(name, None)

    def run(*args, status=0):
        with patch.dict(os.environ, project.env, clear=True):
            found = main(list(map(str, args)))
        out, err = capsys.readouterr()
        assert status in (found, None), err
        return CompletedProcess(args, found, out, err)

    monkeypatch.chdir(project.root)
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.cache))
    monkeypatch.setattr("gc.set_threshold", lambda *_: None)
    project.run = run
    return project


@pytest.fixture
def github(project):
    with GitHub() as server:
        project.env |= {"GH_TOKEN": TOKEN, "GH_HOST": server.url}
        server.user("ann", "Ann E.", "ann@acme.example")
        server.user("bosun", None, "bo@acme.example")
        server.user("cyclone", "Cy Third")
        yield server
        server.shutdown()


@pytest.fixture
def engine(github, tmp_path):
    """acme/engine on the stand-in, with one commit by Ann."""
    repo = Repo(tmp_path / "engine")
    repo.commit("Start the engine")
    return github.host(repo)
