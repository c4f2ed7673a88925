import shutil

import pytest
from support.git import BO, Repo, lines
from support.project import all_text


def private_folder(project):
    (folder,) = (project.profiles / "imported").glob("private+*")
    return folder.name


def test_only_monthly_figures_are_stored(project, stored, tmp_path):
    secret, ann = Repo(tmp_path / "skunkworks"), "Ann Example <ann@skunkworks.example>"
    sha = secret.commit("feat: moonbeam (#1)", {"moonbeam/core.rs": lines(12)}, by=ann)
    secret.commit("fix: moonbeam (#1)", by=ann, date="2025-04-02T10:00:00Z")
    secret.commit(f"fix: leak\n\nReviewed-by: {BO}", by=ann, date="2025-04-03T10:00:00Z")
    project.run("import", secret.path, "--private", "--name", "acme/skunkworks")
    found = stored(private_folder(project))
    months = found.people["ann-example"]["contributions"][0]["months"]
    assert [month["totals"] for month in months] == [
        {"commits": 1, "features": 0, "bugs": 0, "lines": 12},
        {"commits": 2, "features": 1, "bugs": 1, "lines": 2},
    ]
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
    assert said.count("removed its public records") == 2
    assert "Moonbeam" not in all_text(project.profiles)
    assert [row["title"] for row in project.rows()] == ["Upstream"]


def test_a_copy_that_may_be_an_upstream_is_pointed_out(project, repo):
    repo.commit("Moonbeam")
    repo.git("remote", "remove", "origin")
    project.run("import", repo.path, "--name", "acme/other")
    assert "some of the same commits" in project.run("import", repo.path, "--private").stderr


def test_a_private_source_stays_private_on_the_command_line(project, repo):
    repo.commit("Moonbeam")
    project.record("site.yaml", "sources: [{repo: ../engine, private: true}]\n")
    project.run("import", repo.path)
    assert private_folder(project) and "Moonbeam" not in all_text(project.profiles)


@pytest.mark.parametrize("named", [(), ("--name", "acme/stated")])
def test_forgetting_private_is_refused_but_the_upstream_imports(project, repo, named):
    repo.commit("Upstream")
    fork = repo.clone("fork")
    fork.commit("Moonbeam")
    project.run("import", fork.path, "--private", *named)
    folder = private_folder(project)
    said = project.run("import", fork.path, status=1).stderr
    assert "add --private" in said and folder in said
    project.run("import", repo.path)
    assert "Moonbeam" not in all_text(project.profiles)
    shutil.rmtree(project.profiles / "imported" / folder)
    project.run("import", fork.path)
    assert "Moonbeam" in all_text(project.profiles)


def test_a_second_private_fork_does_not_replace_the_first(project, repo, stored):
    repo.commit("Upstream")
    fork = repo.clone("fork")
    fork.commit("Moonbeam")
    for _ in range(2):
        project.run("import", repo.path, "--private")
    assert "--name" in project.run("import", fork.path, "--private", status=1).stderr
    assert stored(private_folder(project)).tally["counted"] == 1
    project.run("import", fork.path, "--private", "--name", "acme/fork")
    assert len(list(project.profiles.glob("imported/private+*"))) == 2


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


def test_the_upstream_of_a_hidden_fork_is_warned_of_once(project, repo):
    repo.commit("Upstream")
    project.run("import", repo.clone("fork").path)
    project.record("repositories/acme/fork.yaml", "visibility: hidden")
    assert "acme/fork.yaml" in project.run("import", repo.path).stderr
    assert "fork.yaml" not in project.run("import", repo.path).stderr
