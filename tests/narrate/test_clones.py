"""What a clone adds to a summary's request."""

import json
import shutil

import pytest
from support.git import BO, Repo, lines
from support.project import all_text

TOKEN = "ghp_" + "a1B2" * 9
MESSAGE = f"""Rework the reader

Zelda noticed that gauges sent in NetCDF were skipped, as did Casey and Bo
Sample; see acme/vault and 1a2b3c4d5e of 2024-02-03. Ask @lurker or
x@else.example. The test server took {TOKEN} and password=hunter2.
<!-- Describe your change -->
- [x] I signed the agreement
* Merge branch 'main' into lurker/reader

  Reported-by: Zelda Quill <zq@else.example>
Change-Id: Iabc
Signed-off-by: Ann Example <ann@acme.example>
"""
FILES = {
    "src/15_gauges/reader.py": lines(30),
    "docs/ann-example.md": lines(60),
    "package-lock.json": lines(90),
    "internal/plan.py": lines(5),
}


@pytest.fixture
def repo(project, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit(MESSAGE, FILES)
    repo.commit("Add an exporter", by=BO)
    repo.commit("Add a yak", by="Casey Wren <casey@acme.example>")
    project.record("site.yaml", "ignore_paths: [internal/]")
    project.developer("casey-wren", "name: Casey Wren\nhidden: true")
    project.record("repositories/acme/vault.yaml", "visibility: hidden")
    project.developer("di", "name: Di Vance\ncontributions: [{repository: acme/vault}]")
    project.run("import", repo.path)
    return repo


def test_bodies_and_paths_are_sent_without_people_and_secrets(project, server, command, repo):
    project.run(*command, "--developer", "ann-example")  # Import remembers where the clone is.
    first, second = map(json.loads, server.data.splitlines())
    assert (first["body"], first["paths"]) == (second["body"], second["paths"])
    assert first["paths"] == ["src/15_gauges/reader.py", "docs/[name].md"]
    assert first["body"] == (
        "[name] noticed that gauges sent in NetCDF were skipped, as did [name] and [name]; "
        "see [name] and of . Ask [name] or [address]. "
        "The test server took [secret] and password=[secret]"
    )


def test_a_text_may_use_the_bodys_words_but_not_a_paths_number(project, server, command, repo):
    def says(text):
        return server.says({"statements": [{"commits": ["c1"], "text": text}]})

    server.first(says("Added 15 gauges."), says("Taught the reader NetCDF."))
    only = "--developer", "ann-example", "--since", "2025-01"
    assert "checks: 1 of 2" in project.run(*command, "--repo", repo.path, *only).stderr
    project.run("build")
    assert "Taught the reader NetCDF." in all_text(project.site)


def test_a_clone_that_comes_or_goes_costs_no_request(project, server, command, repo, tmp_path):
    project.run(*command, "--repo", repo.path, "--developer", "ann-example")
    moved = shutil.move(repo.path, tmp_path / "elsewhere")
    said = project.run(*command).stderr
    assert "3 written, 0 dropped, 2 unchanged" in said
    assert "acme/engine: commits that are in no clone are sent without their bodies" in said
    assert "0 written, 0 dropped, 5 unchanged" in project.run(*command, "--repo", moved).stderr
    assert len(server.bodies) == 5


def test_details_are_bounded_and_come_from_listed_sources(project, server, command, tmp_path):
    repo = Repo(tmp_path / "engine")
    for number in range(14):
        files = {f"src/{'deep/' * 30}{number}-{each}.py": lines(2, each) for each in "abcde"}
        repo.commit("Add a reader\n\n" + "It explains. " * 500, files)
    project.record("site.yaml", json.dumps({"sources": [str(repo.path)]}))
    project.run("import")
    project.run(*command, "--since", "2025-01")
    assert ["body" in json.loads(line) for line in server.data.splitlines()].count(True) == 12
    assert len(server.data) < 11_000


def test_a_changelog_entry_needs_no_clone(team, server, command, edit):
    edit("ann", "Add a scheduler,", "Add a scheduler, note: Jobs run at night. Thanks Zelda,")
    team.run(*command, "--since", "2025-04")
    assert json.loads(server.data)["changelog"] == "Jobs run at night. Thanks [name]"


def test_names_that_the_records_know_only_by_digests_stay_out(project, server, command, tmp_path):
    repo, vault = Repo(tmp_path / "engine"), Repo(tmp_path / "vault")
    repo.commit("Add a reader\n\nIt is ported from acme/vault, as Kit Larkspur asked.")
    for name in ("Casey Wren", "Casey Wren", "Kit Larkspur"):
        repo.commit("Add a writer", by=f"{name} <casey@acme.example>")
    vault.commit("Add a zebra", {"zebra.py": lines(3)}, date="2024-01-01T12:00:00Z")
    project.run("import", repo.path)
    project.run("import", vault.path, "--private")
    project.run("hide", "casey-wren")
    project.run("import")
    project.run(*command, "--since", "2025-01")
    assert json.loads(server.data)["body"] == "It is ported from [name], as … asked."
