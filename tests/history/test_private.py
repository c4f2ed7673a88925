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
