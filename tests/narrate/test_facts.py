"""What a person is known for reaches the model, and what it writes stays tied to commits."""

import json

import pytest
from support.git import BO, Repo, lines
from support.project import all_text

ANN = "--developer", "ann-example"
RECORD = "name: Ann Example\nemails: [ann@acme.example]\nknown_for: [%s]"


@pytest.fixture
def repo(project, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("Begin", {"src/main.py": lines(20)})
    for number in range(8):
        files = {f"src/tides/part{number % 3}.py": lines(40 + number, f"t{number}")}
        repo.commit(f"Add the step {'abcdefgh'[number]} to the forecast", files)
    for version in ("1.0", "1.1"):
        repo.commit(f"Release {version}", {"src/main.py": lines(20) + f"v = {version}\n"})
        repo.git("tag", "-am", version, f"v{version}")
    repo.commit("Add an exporter", {"src/exporter/csv.py": lines(50, "e")}, by=BO)
    project.run("import", repo.path)
    return repo


def facts(project, command):
    """The commits of Ann's own summary, by the fact that each shows."""
    request = json.loads(project.run(*command, *ANN, "--dry-run").stdout)["requests"][-1]
    rows = map(json.loads, request["messages"][1]["content"].splitlines())
    return {fact: row for row in rows for fact in row.get("known_for", [])}


def test_a_role_is_kept_only_with_the_commit_that_shows_it(project, server, command, repo):
    shown = facts(project, command)
    assert shown["Started the repository"]["title"] == "Begin"
    assert shown["Created tides"]["title"] == "Add the step a to the forecast"
    release = shown["Maintained the repository"]
    assert release["title"].startswith("Release")

    def says(row):
        text = "Maintained the repository."
        return server.says({"statements": [{"commits": [row["id"]], "text": text}]})

    replies = [says(shown["Started the repository"]), says(release)]
    server.behave = lambda body: replies.pop(0) if "known_for" in str(body) else None
    project.run(*command, *ANN)
    assert "claims a role" in str(server.bodies)
    project.run("build")
    assert "Maintained the repository." in all_text(project.site)

    project.developer("ann-example", RECORD % "{subject: acme/engine, kind: maintains, hide: true}")
    project.run("build")
    assert "Maintained the repository." not in all_text(project.site)


def test_a_hidden_or_reworded_statement_is_not_sent(project, command, repo):
    edits = "{subject: tides, hide: true}, {subject: acme/engine, kind: started, text: Mine}"
    project.developer("ann-example", RECORD % edits)
    assert list(facts(project, command)) == ["Maintained the repository"]


def test_a_share_that_changes_a_little_costs_no_request(project, command, repo):
    project.run(*command, *ANN)
    repo.commit("Fix a tide", {"src/tides/part0.py": lines(45, "t6")}, by=BO)
    project.run("import")
    assert "0 written, 0 dropped, 2 unchanged" in project.run(*command, *ANN).stderr


def test_joint_work_reaches_the_model_as_joint_work(project, command, repo):
    repo.commit(f"Add winds\n\nCo-authored-by: {BO}", {"src/winds/gusts.py": lines(200, "w")})
    project.run("import", repo.path)
    assert facts(project, command)["Helped to create winds"]["title"] == "Add winds"
