"""Work that is made private or hidden after it was imported."""

import shutil

import pytest
from support.git import BO, Repo
from support.project import all_text, snapshot


@pytest.fixture
def repo(tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("Start")
    return repo


def correction(name, sha):
    month = f"{{month: 2025-03, commits: [{{sha: '{sha}', kind: fix}}]}}"
    return f"name: {name}\ncontributions: [{{repository: acme/engine, months: [{month}]}}]\n"


def test_a_copy_that_is_listed_beside_a_private_source_is_refused(project, repo):
    repo.commit("Moonbeam")
    repo.clone("copy")
    project.record("site.yaml", "sources: [../copy, {repo: ../engine, private: true}]")
    assert "--public" in project.run("import", status=1).stderr
    assert "Moonbeam" not in all_text(project.profiles)


def test_a_shard_takes_a_hidden_person_out_of_its_own_folders_only(project, repo, tmp_path):
    for each in (repo, Repo(tmp_path / "tools")):
        each.commit(f"Paint {each.path.name}", by=BO)
    project.record("site.yaml", "sources: [../engine, ../tools]")
    project.run("import")
    project.developer("bo-sample", "name: Bo Sample\nhidden: true")
    before = snapshot(tools := project.profiles / "imported/acme+tools")
    project.run("import", "--shard", "1/2")
    assert snapshot(tools) == before
    project.run("import", "--shard", "2/2")
    assert "Paint" not in all_text(project.profiles)


def test_a_hidden_persons_corrections_do_not_fail_the_build(project, repo):
    project.developer("bo-sample", correction("Bo Sample", repo.commit("Paint", by=BO)))
    project.run("import", repo.path)
    project.run("hide", "bo-sample")
    project.run("build", "--strict")


def test_going_private_removes_model_text_and_leaves_a_site_that_builds(project, repo):
    project.developer("ann-example", correction("Ann Example", sha := repo.commit("Moonbeam")))
    project.run("import", repo.path)
    said = f"statements: [{{text: Built moonbeam, commits: ['{sha}']}}]"
    summary = f"summary: {{model: m, request: {'a' * 16}, basis: [{'b' * 16}], {said}}}"
    project.record("narrated/developers/ann-example.yaml", summary)
    project.record("narrated/repositories/acme/engine.yaml", summary)
    project.run("import", repo.path, "--private")
    assert "moonbeam" not in all_text(project.profiles).lower()
    assert "no commit to correct" in project.run("build").stderr


def test_a_rule_points_out_a_public_copy(project, repo):
    project.run("import", repo.path)
    shutil.rmtree(project.cache)
    project.run("import", (copy := repo.clone("copy")).path)
    project.record("repositories/acme/engine.yaml", "visibility: hidden")
    assert "remove acme/copy" in project.run("check", "--strict", status=1).stderr
    assert "will publish" not in project.run("import", repo.path).stderr
    project.run("import", copy.path, "--public")
    project.run("check", "--strict")
