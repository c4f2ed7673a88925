import shutil

import pytest
from support.git import BO, Repo, lines
from support.project import all_text


def private_folder(project):
    (folder,) = (project.profiles / "imported").glob("private+*")
    return folder.name


def test_only_figures_are_stored(project, stored, tmp_path):
    secret, ann = Repo(tmp_path / "skunkworks"), "Ann Example <ann@skunkworks.example>"
    sha = secret.commit("feat: moonbeam (#1)", {"moonbeam/core.rs": lines(12)}, by=ann)
    secret.commit("fix: moonbeam (#1)", by=ann, date="2025-04-02T10:00:00Z")
    secret.commit(f"fix: leak\n\nReviewed-by: {BO}", by=ann, date="2025-04-03T10:00:00Z")
    project.run("import", secret.path, "--private", "--name", "acme/skunkworks")
    found = stored(private_folder(project))
    months = found.people["ann-example"]["contributions"][0]["months"]
    figures = [sorted((c["lines"], c.get("kind", "")) for c in m["private"]) for m in months]
    assert figures == [[(12, "")], [(1, "feature"), (1, "fix")]]
    assert found.repository["visibility"] == "counts" and project.rows() == []
    text = all_text(project.profiles).lower()
    for word in ("skunkworks", "moonbeam", "rust", "bo sample", "git.example", sha[:7], "04-02"):
        assert word not in text


def test_going_private_removes_the_public_copies_but_not_the_upstream(project, repo):
    repo.commit("Upstream")
    fork = repo.clone("fork")
    fork.commit("Moonbeam")
    project.run("import", repo.path, fork.path)
    project.run("import", fork.path, "--name", "acme/renamed")
    said = project.run("import", fork.path, "--private").stderr
    assert "removed its public records, acme/renamed" in said
    assert "Moonbeam" not in all_text(project.profiles)
    assert [row["title"] for row in project.rows()] == ["Upstream"]


def test_a_copy_that_may_be_an_upstream_is_pointed_out(project, repo):
    repo.commit("Moonbeam")
    repo.git("remote", "remove", "origin")
    project.run("import", repo.path, "--name", "acme/other")
    shutil.rmtree(project.cache)
    assert "some of the same commits" in project.run("import", repo.path, "--private").stderr


@pytest.mark.parametrize("is_upstream", [False, True])
def test_hiding_one_of_two_copies_stops_the_build_until_the_other_is_explained(
    project, repo, is_upstream
):
    repo.commit("Moonbeam")
    other = repo.clone("other")
    project.run("import", repo.path, other.path)
    project.record("repositories/acme/engine.yaml", "visibility: hidden")
    assert "acme/other would publish" in project.run("build", status=1).stderr
    assert not list(project.site.rglob("*.html"))
    project.run(*("import", other.path, "--public") if is_upstream else ("remove", "acme/other"))
    project.run("build")
    assert ("Moonbeam" in all_text(project.site)) == is_upstream


def test_a_private_source_stays_private_on_the_command_line(project, repo):
    repo.commit("Moonbeam")
    project.record("site.yaml", "sources: [{repo: ../engine, private: true}]\n")
    project.run("import", repo.path)
    assert private_folder(project) and "Moonbeam" not in all_text(project.profiles)


@pytest.mark.parametrize("named", [(), ("--name", "acme/stated")])
def test_forgetting_private_is_refused_and_the_upstream_needs_public_once(project, repo, named):
    repo.commit("Upstream")
    fork = repo.clone("fork")
    fork.commit("Moonbeam")
    project.run("import", fork.path, "--private", *named)
    folder = private_folder(project)
    said = project.run("import", fork.path, status=1).stderr
    assert "add --private" in said and folder in said
    assert "--public" in project.run("import", repo.path, status=1).stderr
    project.run("import", repo.path, "--public")
    repo.commit("More upstream")
    shutil.rmtree(project.cache)
    project.run("import", repo.path)
    assert {row["title"] for row in project.rows()} == {"Upstream", "More upstream"}
    project.run("import", fork.path, "--public")
    assert "Moonbeam" in all_text(project.profiles)
    assert not list(project.profiles.glob("imported/private+*"))


@pytest.mark.parametrize("named", [(), ("--name", "fork")])
def test_two_private_forks_are_both_kept_and_count_shared_work_once(project, repo, named):
    repo.commit("Add one", {"one.py": lines(100)})
    fork = repo.clone("fork")
    repo.commit("Add two", {"two.py": lines(10, "b")})
    fork.commit("Add three", {"three.py": lines(10, "c")})
    for _ in range(2):
        project.run("import", repo.path, "--private")
        project.run("import", fork.path, "--private", *named)
        shutil.rmtree(project.cache)
    assert len(list(project.profiles.glob("imported/private+*"))) == 2
    totals = project.people()[0]["totals"]
    assert (totals["commits"], totals["features"], totals["lines"]) == (3, 3, 120)


@pytest.mark.parametrize("change", ["clone", "rename", "no origin", "rewrite"])
@pytest.mark.parametrize("how", ["private", "hidden"])
def test_private_history_needs_public_under_any_name(project, repo, how, change):
    repo.commit("Start")
    repo.commit("Moonbeam")
    project.run("import", repo.path, *["--private"] * (how == "private"))
    if how == "hidden":
        project.record("repositories/acme/engine.yaml", "visibility: hidden")
    shutil.rmtree(project.cache)
    repo = repo.clone("copy") if change == "clone" else repo
    repo.git("remote", "set-url", "origin", "https://git.example/acme/renamed")
    if change == "no origin":
        repo.git("remote", "remove", "origin")
    if change == "rewrite":
        repo.git("rebase", "--root", "--force-rebase")
    assert "--public" in project.run("import", repo.path, status=1).stderr
    assert project.rows() == []


def test_a_label_names_private_work_and_is_remembered(project, repo, stored):
    repo.commit("Moonbeam")
    assert "--private" in project.run("import", repo.path, "--label", "Billing", status=1).stderr
    repo.git("switch", "-qc", "moonbeam-deal")
    project.run("import", repo.path, "--private", "--label", "Billing", "--branch", "moonbeam-deal")
    repo.commit("More")
    repo.git("switch", "-q", "main")
    project.run("import")
    found = stored(private_folder(project))
    assert (found.repository["options"]["label"], found.tally["counted"]) == ("Billing", 2)
    assert "moonbeam" not in all_text(project.profiles).lower()
    project.run("remove", "billing")
    assert project.people() == []


def test_a_listed_url_gives_its_settings_to_a_clone(project, repo, stored):
    repo.commit("Moonbeam")
    repo.commit("Not hers", by=BO)
    entry = "repo: 'git@git.example:acme/engine', author: [ann@acme.example]"
    project.record("site.yaml", f"sources: [{{{entry}, name: acme/stated}}]")
    project.run("import", repo.path)
    assert set(stored("acme+stated").commits) == {"Moonbeam"}
    project.record("site.yaml", f"sources: [{{{entry}, private: true}}]")
    project.run("import", repo.path)
    assert set(stored(private_folder(project)).people) == {"ann-example"}
    assert "Moonbeam" not in all_text(project.profiles)


def test_a_listed_clone_gives_its_settings_to_its_url(project, repo):
    repo.commit("Moonbeam")
    repo.clone("copy").git("remote", "set-url", "origin", repo.path.as_uri())
    project.record("site.yaml", "sources: [../gone, {repo: ../copy, private: true}]")
    project.run("import", repo.path.as_uri())
    assert private_folder(project) and "Moonbeam" not in all_text(project.profiles)


@pytest.mark.parametrize("visibility", ["hidden", "counts"])
def test_a_new_name_does_not_escape_a_rule(project, repo, visibility):
    repo.commit("Moonbeam")
    project.run("import", repo.path)
    project.record("repositories/acme/engine.yaml", f"visibility: {visibility}")
    copy = repo.clone("copy")
    copy.git("remote", "set-url", "origin", "https://git.example/acme/engine")
    repo.git("remote", "set-url", "origin", "https://git.example/acme/renamed")
    for arguments in ([repo.path], [copy.path, "--name", "acme/renamed"]):
        assert "acme/engine.yaml" in project.run("import", *arguments, status=1).stderr
    assert not (project.profiles / "imported/acme+renamed").exists()
    project.record("repositories/acme/renamed.yaml", f"visibility: {visibility}")
    assert "engine.yaml" not in project.run("import", repo.path).stderr


def test_the_upstream_of_a_hidden_fork_is_listed_as_public(project, repo):
    repo.commit("Upstream")
    project.run("import", repo.clone("fork").path)
    project.record("repositories/acme/fork.yaml", "visibility: hidden")
    project.record("site.yaml", "sources: [../engine]")
    assert "acme/fork.yaml" in project.run("import", status=1).stderr
    project.record("site.yaml", "sources: [{repo: ../engine, private: false}]")
    project.run("import")
    assert [row["repository"] for row in project.rows()] == ["acme/engine"]


@pytest.mark.parametrize("at, commits", [("HEAD", 3), ("hash", 1)])
def test_an_import_at_a_commit_can_be_refreshed(project, tmp_path, at, commits):
    secret = Repo(tmp_path / "skunkworks")
    sha = secret.commit("Add the moonbeam")
    secret.commit("Aim the moonbeam")
    project.run("import", secret.path, "--private", "--branch", sha[:8] if at == "hash" else at)
    secret.commit("Dim the moonbeam")
    project.run("import", secret.path, "--private")
    assert [person["totals"]["commits"] for person in project.people()] == [commits]
    assert sha[:8] not in all_text(project.profiles)
