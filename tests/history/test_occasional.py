"""`--author` for someone with few commits reads no line counts of the others."""

import shutil

import pytest
from support.git import ANN, BO, START, lines

AT_HOME = "Bo Sample <bo@home.example>"


@pytest.fixture
def repo(repo):
    """A thousand commits by Ann, to five components."""
    script = []
    for n in range(1000):
        message, code = f"Add step {n}", lines(50 + n // 5)
        script.append(
            f"commit refs/heads/main\ncommitter {ANN} {START - 9000 + n} +0000\n"
            f"data {len(message)}\n{message}\n"
            f"M 100644 inline part{n % 5}/steps.py\ndata {len(code)}\n{code}\n"
        )
    repo.git("fast-import", "--quiet", stdin="".join(script).encode())
    repo.git("reset", "-q", "--hard")
    repo.commit("Fix the first step", {"part0/steps.py": lines(240)}, by=BO)
    return repo


def both_ways(project, imported):
    alone = imported("--author", "bo@acme.example")
    shutil.rmtree(project.profiles / "imported")
    everyone = imported()
    assert alone.people == {"bo-sample": everyone.people["bo-sample"]}
    assert alone.repository["components"] == everyone.repository["components"]
    return alone


def test_their_record_is_that_of_a_full_import(project, repo, imported):
    repo.commit("Shorten the second step", {"part1/steps.py": lines(200)}, by=AT_HOME)
    repo.commit(f"Add gauges\n\nCo-authored-by: {BO}", {"gauges/read.py": lines(70)})
    repo.git("checkout", "-qb", "topic")
    repo.commit("Fix a name", {"part2/steps.py": lines(249) + "name = 1\n"}, by=BO)
    repo.commit("Add long steps", {"part3/steps.py": lines(600)})
    repo.git("checkout", "-q", "main")
    repo.git("merge", "--no-ff", "-m", "Merge pull request #7 from a/topic\n\nLong steps", "topic")
    alone = both_ways(project, imported)
    assert alone.people["bo-sample"]["contributions"][0]["pull_requests"][0]["helped"]
    assert alone.commits["Shorten the second step"]["removed"] == 49
    assert "evidence" not in alone.repository


@pytest.mark.parametrize("by", [BO, AT_HOME])
def test_a_new_file_is_judged_against_everyones_lines(project, repo, imported, by):
    repo.commit("Split the steps", {"part4/steps.py": lines(49), "x/y.py": lines(200, "y")}, by=by)
    alone = both_ways(project, imported)
    assert alone.commits["Split the steps"]["moved"] and "evidence" in alone.repository


def test_work_that_someone_else_soon_removed_is_known_to_be_gone(project, repo, imported):
    repo.commit("Add carving", {"part1/steps.py": lines(249) + lines(90, "carve")}, by=BO)
    repo.commit("Remove the carving", {"part1/steps.py": lines(249)})
    assert both_ways(project, imported).commits["Add carving"]["deleted"]
