import pytest
from support.git import Repo
from support.github import TOKEN, GitHub


@pytest.fixture
def project(project):
    """Without the tokens of whoever runs the tests."""
    for name in ("GH_TOKEN", "GITHUB_TOKEN", "GH_HOST", "GITHUB_SERVER_URL", "GIT_ASKPASS"):
        project.env.pop(name, None)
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


@pytest.fixture(autouse=True)
def own_cache(project, monkeypatch):
    """Some tests read the records in this process."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.cache))
