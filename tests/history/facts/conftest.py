import pytest
from support.git import Repo, lines


@pytest.fixture
def repo(tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("stuff so far", {"engine/__init__.py": lines(5)})
    return repo
