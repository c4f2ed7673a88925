"""Hand-written records and imported folders become one person."""

import shutil

import pytest
from support.git import Repo
from support.project import Project
from support.records import words


@pytest.fixture
def engine(tmp_path):
    return Repo(tmp_path / "engine")


def correction(sha, fields):
    return (
        "name: Ann\nemails: [ann@acme.example]\ncontributions:\n  - repository: ACME/engine\n"
        f"    months: [{{month: 2025-03, commits: [{{sha: '{sha}', {fields}}}]}}]\n"
    )


def test_a_correction_needs_only_the_sha_and_what_changes(project, engine):
    sha = engine.commit("Add a reader")
    project.run("import", engine.path)
    project.developer("ann", correction(sha[:7], "kind: fix"))
    project.run("check", "--strict")
    (row,) = project.rows()
    assert [row[key] for key in ("developer", "sha", "title", "kind", "added")] == [
        *("ann", sha, "Add a reader", "fix", 1)
    ]
    project.developer("ann", correction("abcdef0", "kind: fix"))
    assert "ann.yaml:5" in project.run("check").stderr
    assert [row["kind"] for row in project.rows()] == ["feature"]


def test_a_record_without_emails_claims_by_id_and_one_with_other_emails_does_not(project, engine):
    engine.commit("One")
    project.run("import", engine.path)
    project.developer("ann-example", "name: Ann E.")
    assert [(p["name"], p["totals"]["commits"]) for p in project.people()] == [("Ann E.", 1)]
    project.developer("ann-example", "name: Ann E.\nemails: [another@else.example]")
    people = {p["id"][:12]: p["totals"]["commits"] for p in project.people()}
    assert people == {"ann-example": 0, "ann-example-": 1}


def test_stating_fewer_commits_than_were_imported_warns(project, engine):
    engine.commit("One")
    engine.commit("Two")
    project.run("import", engine.path)
    stated = "name: Ann\ncontributions:\n  - {repository: acme/engine, totals: {commits: 1}}"
    project.developer("ann-example", stated)
    assert "1 is fewer than the 2 found" in project.run("check").stderr
    assert project.people()[0]["totals"]["commits"] == 1


def test_a_shared_commit_belongs_to_the_most_visible_repository(project, engine):
    engine.commit("Add a reader")
    fork = engine.clone("fork")
    fork.commit("Add a writer")
    project.run("import", engine.path, fork.path)
    assert [row["repository"] for row in project.rows()] == ["acme/engine", "acme/fork"]
    project.run("build")
    page = words(project.text("repositories/acme/fork/index.html"))
    assert "2 commits seen = 1 counted + 0 merges + 0 by bots + 1 duplicate + 0 left out" in page
    project.record("repositories/acme/engine.yaml", "visibility: counts")
    assert [row["repository"] for row in project.rows()] == ["acme/fork", "acme/fork"]
    assert project.people()[0]["totals"]["commits"] == 2


def test_a_private_fork_adds_only_its_own_figures(project, engine):
    engine.commit("Add a reader")
    fork = engine.clone("fork")
    fork.commit("Fix a crash")
    project.run("import", fork.path, "--private")
    project.run("import", engine.path)
    totals = project.people()[0]["totals"]
    assert [totals[key] for key in ("commits", "features", "bugs", "lines")] == [2, 1, 1, 2]


def test_namesakes_from_two_machines_stay_two_until_they_are_joined(project, engine, tmp_path):
    engine.commit("One")
    web = Repo(tmp_path / "web")
    web.commit("Two", by="Ann Example <ann@else.example>")
    elsewhere = Project(tmp_path / "elsewhere")
    project.run("import", engine.path)
    elsewhere.run("import", web.path)
    shutil.copytree(elsewhere.profiles, project.profiles, dirs_exist_ok=True)
    ids = sorted(person["id"] for person in project.people())
    assert ids[0] == "ann-example" and len(ids) == 2
    project.record(
        "site.yaml", f"same_person: [[{', '.join(ids)}]]\norganizations: {{Acme: [acme.example]}}"
    )
    (ann,) = project.people()
    assert (ann["id"], ann["organization"], ann["totals"]["commits"]) == ("ann-example", "Acme", 2)


def test_a_half_written_or_newer_imported_folder_is_refused(project, engine):
    engine.commit("One")
    engine.commit("Two")
    project.run("import", engine.path)
    folder = project.profiles / "imported/acme+engine"
    person, index = folder / "developers/ann-example.yaml", folder / "repository.yaml"
    text = person.read_text()
    person.write_text(text[: text.rindex("\n", 0, text.rindex("sha:"))])
    assert "import the repository again" in project.run("build", status=1).stderr
    person.unlink()
    assert "import the repository again" in project.run("build", status=1).stderr
    index.write_text("format: 2\nshape: unknown\n")
    assert "upgrade portfolio-gen" in project.run("build", status=1).stderr


def test_a_claim_by_an_id_that_two_people_have_is_an_error(project, engine, tmp_path):
    engine.commit("One")
    alpha = Repo(tmp_path / "alpha")
    alpha.commit("Two", by="Ann Example <ann@else.example>")
    elsewhere = Project(tmp_path / "elsewhere")
    project.run("import", engine.path)
    elsewhere.run("import", alpha.path)
    shutil.copytree(elsewhere.profiles, project.profiles, dirs_exist_ok=True)
    project.developer("ann-example", "name: Ann\nhidden: true")
    project.record("site.yaml", "same_person: [[ann-example, ann-exampel]]")
    said = project.run("build", status=1).stderr
    assert "this id fits ann-example and" in said and "did you mean ann-example" in said


def test_an_early_fork_takes_no_request_or_revert_from_its_upstream(project, engine):
    doomed = engine.commit("Add a cache")
    engine.git("switch", "-qc", "topic")
    first = engine.commit("Add a reader")
    engine.commit("Add a writer")
    fork = engine.clone("a-fork")
    engine.git("switch", "-q", "main")
    engine.git("merge", "--no-ff", "-m", "Merge pull request #13 from a/topic\n\nFiles", "topic")
    engine.git("revert", "--no-edit", doomed)
    project.run("import", engine.path, fork.path)
    project.developer("ann", correction(first, "work_title: Tape drives"))
    totals = project.people()[0]["totals"]
    assert (totals["commits"], totals["features"]) == (4, 1)
    assert "Tape drives" in project.page("ann") and "Files" not in project.page("ann")


def test_a_commit_that_is_also_written_by_hand_elsewhere_counts_once(project, engine):
    sha = engine.commit("Add a reader")
    project.run("import", engine.path)
    copy = correction(sha[:9], "date: 2025-03-10, title: Add a reader")
    project.developer("ann", copy.replace("ACME/engine", "ann/engine"))
    assert [row["repository"] for row in project.rows()] == ["acme/engine"]
