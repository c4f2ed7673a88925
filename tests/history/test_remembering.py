"""A later import does what the earlier ones were told."""

import shutil

from support.git import BO, Repo
from support.project import all_text, put, snapshot

CY = "Cy Third <cy@acme.example>"


def titles(project):
    return {row["title"] for row in project.rows()}


def test_authors_are_remembered_added_to_and_forgotten(project, repo, imported):
    for title, author in (("Bo's", BO), ("Cy's", CY)):
        repo.commit(title, by=author)
    repo.commit("Ann's")
    imported()
    assert "removed 2 people" in imported("--author", "ann@acme.example").said.stderr
    assert "--everyone" in imported().said.stderr and titles(project) == {"Ann's"}
    assert set(imported("--author", "bo@acme.example").commits) == {"Ann's", "Bo's"}
    assert "@acme" not in all_text(project.profiles)
    shutil.rmtree(project.cache)
    project.run("import", repo.clone("copy").path)
    assert titles(project) == {"Ann's", "Bo's"}
    assert len(imported("--everyone").commits) == len(imported().commits) == 3


def test_the_authors_in_sources_replace_the_remembered_ones(project, repo):
    repo.commit("Ann's")
    repo.commit("Bo's", by=BO)
    for authors in ("[ann@acme.example, bo@acme.example]", "[bo@acme.example]", "[]"):
        project.record("site.yaml", f"sources: [{{repo: ../engine, author: {authors}}}]")
        project.run("import")
    assert titles(project) == {"Bo's"}


def test_the_default_branch_is_read_whatever_is_checked_out(project, repo, imported):
    old = repo.commit("One")
    repo.git("update-ref", "refs/remotes/origin/main", repo.commit("Two"))
    repo.git("switch", "-qc", "embargo")
    repo.git("tag", "v9.0", repo.commit("Unannounced"))
    found = imported()
    assert set(found.commits) == {"One", "Two"} and "9.0" not in all_text(project.profiles)
    assert "Read the branch origin/main. Newer work on embargo is left out" in found.said.stderr
    repo.git("switch", "-q", "--detach", old)
    assert len(imported().commits) == 2
    assert len(imported("--branch", "embargo").commits) == len(imported().commits) == 3
    assert (
        "no branch nowhere"
        in project.run("import", repo.path, "--branch", "nowhere", status=1).stderr
    )


def test_an_old_checkout_without_a_remote_branch_loses_nothing(repo, imported):
    old = repo.commit("One")
    repo.commit("Two")
    imported()
    repo.git("switch", "-q", "--detach", old)
    found = imported()
    assert len(found.commits) == 2 and "records are kept" in found.said.stderr


def test_a_url_is_read_at_its_default_branch_or_a_named_one(project, repo):
    repo.commit("One")
    repo.git("switch", "-qc", "next")
    repo.commit("Two")
    repo.git("switch", "-q", "main")
    assert "Newer work on next" in project.run("import", repo.path.as_uri()).stderr
    assert titles(project) == {"One"}
    project.run("import", repo.path.as_uri(), "--branch", "next")
    repo.git("switch", "-q", "next")
    repo.commit("Three")
    repo.git("switch", "-q", "main")
    project.run("import")
    assert titles(project) == {"One", "Two", "Three"}


def test_a_plain_import_refreshes_all_and_drops_only_what_left_the_list(project, tmp_path):
    listed, dropped, by_hand, gone = repos = [Repo(tmp_path / name) for name in "abcd"]
    for repo in repos:
        repo.commit(f"Start {repo.path.name}")
    project.record("site.yaml", "sources: [../a, ../b]")
    project.run("import", by_hand.path, "--name", "acme/stated")
    project.run("import", gone.path)
    project.run("import")
    shutil.rmtree(gone.path)
    for repo in (listed, dropped, by_hand):
        repo.commit(f"More {repo.path.name}")

    # Until the new source can be read, it may be the old one at another address.
    project.record("site.yaml", "sources: [../a, ../typo]")
    assert "acme/b is not in `sources`, but stays" in project.run("import", status=1).stderr
    project.record("site.yaml", "sources: [../a]")
    assert "removed the records of acme/b" in project.run("import").stderr
    assert titles(project) == {"Start a", "More a", "Start c", "More c", "Start d"}
    assert {row["repository"] for row in project.rows()} == {"acme/a", "acme/stated", "acme/d"}


def test_a_plain_import_never_publishes_another_repository_at_an_old_path(project, repo):
    repo.commit("Open")
    project.run("import", repo.path)
    shutil.rmtree(repo.path)
    Repo(repo.path).commit("Moonbeam")
    assert "another repository" in project.run("import", status=1).stderr
    assert titles(project) == {"Open"}


def test_remove(project, repo, imported):
    repo.commit("One")
    for name in ("ACME/engine", repo.path, "git@git.example:acme/engine.git"):
        imported()
        project.run("remove", name)
        assert snapshot(project.profiles) == {}
    imported()
    before = snapshot(project.profiles)
    assert "did you mean acme/engine" in project.run("remove", "acme/engin", status=1).stderr
    for name in ("", ".", "..", "../..", "/"):
        project.run("remove", name, status=1)
    assert snapshot(project.profiles) == before


def test_a_build_after_a_kill_between_the_renames_has_the_repository(project, repo, imported):
    repo.commit("One")
    imported()
    folder = project.profiles / "imported/acme+engine"
    old = put(folder.parent / ".staging/old/.keep", "").parent
    folder.rename(old / folder.name)
    project.run("build", "--strict")
    assert "One" in project.page("ann-example")


def test_secrets_in_titles_are_not_stored(project, repo, imported):
    token = "ghp_" + "Fake0" * 7 + "x"
    repo.commit("Start")
    repo.merge(
        f"Merge pull request #1 from a/b\n\nRotate {token}", "Use postgres://a:opensesame@db"
    )
    imported()
    assert "Rotate" in (stored := all_text(project.profiles))
    assert token not in stored and "opensesame" not in stored
