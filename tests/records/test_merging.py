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
    project.run("import", fork.path, "--public")
    assert [row["repository"] for row in project.rows()] == ["acme/fork", "acme/fork"]
    assert project.people()[0]["totals"]["commits"] == 2


def test_a_private_fork_adds_only_its_own_figures(project, engine):
    engine.commit("Add a reader")
    fork = engine.clone("fork")
    fork.commit("Fix a crash")
    project.run("import", fork.path, "--private")
    project.run("import", engine.path, "--public")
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
    person.write_text(text[: text.rindex("\n", 0, text.rindex('"sha":'))])
    assert "import the repository again" in project.run("build", status=1).stderr
    person.unlink()
    assert "import the repository again" in project.run("build", status=1).stderr
    index.write_text("format: 99\nshape: unknown\n")
    assert "upgrade portfolio-gen" in project.run("build", status=1).stderr


@pytest.mark.parametrize("apart", [False, True])
def test_an_id_alone_claims_neither_of_two_namesakes(project, engine, tmp_path, apart):
    engine.commit("One")
    alpha = Repo(tmp_path / "alpha")
    alpha.commit("Two", by="Ann Example <ann@else.example>")
    elsewhere = Project(tmp_path / "elsewhere") if apart else project
    project.run("import", engine.path)
    elsewhere.run("import", alpha.path)
    if apart:
        shutil.copytree(elsewhere.profiles, project.profiles, dirs_exist_ok=True)
    project.developer("ann-example", "name: Ann Example\nheadline: Mine")
    project.record("site.yaml", "same_person: [[ann-example, ann-exampel]]")
    said = project.run("build").stderr
    assert "2 imported people have this name" in said and "did you mean ann-example" in said
    assert project.profile("ann-example")["totals"]["commits"] == 0
    project.developer("ann-example", "name: Ann Example\nemails: [ann@acme.example]")
    assert [row["title"] for row in project.rows() if row["developer"] == "ann-example"] == ["One"]


def test_a_correction_under_a_misspelt_repository_names_the_right_one(project, engine):
    sha = engine.commit("One")
    project.run("import", engine.path)
    project.developer("ann", correction(sha, "kind: fix").replace("engine", "motor"))
    (line, _) = project.run("check", status=1).stderr.splitlines()
    assert "ann.yaml:4" in line and "did you mean acme/engine?" in line


def test_problems_are_counted_as_they_are_printed(project, engine):
    engine.commit("One")
    project.run("import", engine.path)
    project.developer("ann", "name: Ann\nskils: [Go]\nhedline: Hi")
    *problems, last = project.run("check", status=1).stderr.splitlines()
    assert len(problems) == 2 and "2 problems" in last


def test_the_report_and_the_site_agree_on_copies(project, engine):
    engine.commit("Start")
    engine.git("switch", "-qc", "topic")
    engine.commit("Add a reader")
    fork = engine.clone("a-fork")
    engine.git("switch", "-q", "main")
    engine.git("merge", "--no-ff", "-m", "Merge pull request #1 from a/topic", "topic")
    project.run("import", engine.path)
    said = project.run("import", fork.path).stderr
    project.run("build")
    equation = "2 commits seen = 1 counted + 0 merges + 0 by bots + 1 duplicate + 0 left out"
    assert equation in said and equation in words(
        project.text("repositories/acme/a-fork/index.html")
    )


@pytest.mark.parametrize(("settings", "pages"), [("", 1), ("different_people: [[%s, %s]]", 2)])
def test_home_and_work_addresses_chosen_with_author_are_one_person(
    project, engine, settings, pages
):
    work, addresses = Repo(engine.path.parent / "work"), ("ann@home.example", "ann@corp.example")
    project.record("site.yaml", settings and settings % addresses)
    for repo, address, private in zip((engine, work), addresses, ([], ["--private"]), strict=True):
        repo.commit(f"Work of {repo.path.name}", by=f"Ann Example <{address}>")
        project.run("import", repo.path, "--author", address, *private)
    assert len(project.people()) == pages


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("annx", ["annx"]),
        ("Your Name", ["Ann Example"]),
        ("A. Example", ["A. Example"]),
        ("山田太郎", ["Ann Example", "山田太郎"]),
        ("Ann Manager", ["Ann Example", "Ann Manager"]),
        ("Mo Manager\nemails: [mo@acme.example]", ["Ann Example", "Mo Manager"]),
    ],
)
def test_an_edited_starter_belongs_to_the_one_imported_person(project, engine, name, shown):
    engine.commit("One")
    project.run("import", engine.path, "--author", "ann@acme.example")
    project.developer("me", f"name: {name}\nstarter: true\nheadline: Hello")
    assert [person["name"] for person in project.people()] == shown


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
