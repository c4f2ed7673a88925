"""Second clones, old clones and changed origins, in the hands of someone who forgets options."""

import shutil

import pytest
from support.git import BO, Repo
from support.project import all_text

ANN = "--author", "ann@acme.example"


def titles(project):
    return {row["title"] for row in project.rows()}


def second_clone(repo):
    clone = repo.clone("second")
    clone.git("remote", "set-url", "origin", "https://git.example/acme/engine")
    return clone


@pytest.mark.parametrize("option", [["--everyone"], ["--author", "bo@acme.example"]])
def test_an_old_clone_with_more_authors_loses_nothing(project, repo, option):
    repo.commit("One")
    repo.commit("Bo's", by=BO)
    old = second_clone(repo)
    repo.commit("Two")
    project.run("import", repo.path, *ANN)
    assert "records are kept" in project.run("import", old.path, *option, status=1).stderr
    assert titles(project) == {"One", "Two"}


def test_an_old_clone_of_private_work_with_a_review_loses_nothing(project, repo):
    repo.commit("One")
    repo.commit("Bo's\n\nReviewed-by: Ann Example <ann@acme.example>", by=BO)
    old = second_clone(repo)
    repo.commit("Two")
    for clone in (repo, old):
        project.run("import", clone.path, "--private", *ANN)
    assert project.people()[0]["totals"]["commits"] == 2


@pytest.mark.parametrize("origin", ["https://git.example/acme/fork", ""])
def test_a_public_clone_that_pulled_private_work_is_refused(project, repo, origin):
    repo.commit("Upstream")
    fork = repo.clone("fork")
    fork.commit("Moonbeam")
    project.run("import", repo.path)
    project.run("import", fork.path, "--private")
    repo.git("config", "remote.origin.url", origin)
    project.run("import", status=int(bool(origin)))  # The fork's address is private too.
    repo.git("pull", "-q", fork.path, "main")
    assert "--public" in project.run("import", status=1).stderr
    assert "Moonbeam" not in all_text(project.profiles)


def test_listing_a_narrowed_repository_publishes_no_colleague(project, repo):
    repo.commit("Ann's")
    repo.commit("Bo's", by=BO)
    project.run("import", repo.path, *ANN, "--name", "ann/engine")
    shutil.rmtree(project.cache)
    project.record("site.yaml", "sources: [../engine]")
    assert "--everyone" in project.run("import").stderr
    assert titles(project) == {"Ann's"}


def test_the_report_says_what_was_removed_and_why(project, repo, imported):
    repo.commit("Ann's")
    repo.commit("Bo's", by=BO)
    imported()
    renamed = "import", repo.path, *ANN, "--name", "ann/engine"
    assert "removed 1 person" in project.run(*renamed).stderr
    project.run("import", repo.path, "--author", "bo@acme.example")
    repo.git("reset", "-q", "--hard", "HEAD~")
    said = project.run(*renamed).stderr
    assert "1 commit fewer" in said and "removed" not in said


def test_work_imported_before_home_gives_the_plain_id(project, repo, tmp_path):
    repo.commit("At work")
    home = Repo(tmp_path / "home")
    home.commit("At home", by="Ann Example <ann@home.example>")
    project.run("import", repo.path, "--private", *ANN)
    project.run("import", home.path, "--author", "ann@home.example")
    assert [(p["id"], p["totals"]["commits"]) for p in project.people()] == [("ann-example", 2)]


@pytest.mark.parametrize("record", ["name: Annie Example\nstarter: true", "name: Ann Example"])
def test_a_record_named_after_gits_user_belongs_to_the_chosen_author(project, repo, record):
    repo.commit("One")
    project.developer("nan-other", f"{record}\nheadline: Engineer")
    project.run("import", repo.path, *ANN)
    assert [(p["id"], p["totals"]["commits"]) for p in project.people()] == [("nan-other", 1)]
