"""Hidden people, people whom --author leaves out, and private repositories."""

import shutil

import pytest
from support.git import ANN, BO, Repo
from support.project import all_text, snapshot
from support.synced import configure, people, reviews


@pytest.fixture
def engine(github, engine):
    ann, bo, cy = github.users.values()
    engine.merge("squash", "Tides, as @bosun asked", ann, [("Tides", ANN)], reviews=[bo, cy])
    engine.merge("rebase", "Moonshot", bo, [("Launch", BO)], merger=ann, reviews=[ann])
    engine.describe("By @bosun and Cy Third", "harbours")
    return engine


def assert_gone(project, *words):
    project.run("build")
    text = (all_text(project.profiles / "synced") + all_text(project.site)).lower()
    assert [word for word in words if word in text] == []


def test_hide_removes_a_reviewer_at_once_and_for_good(project, engine):
    project.run("import", engine.repo.path)
    project.run("sync")
    project.run("hide", "cy-third")
    assert_gone(project, "cyclone", "cy third", "cy-third")
    project.run("sync", "--full")
    assert_gone(project, "cyclone", "cy third", "cy-third")

    (project.profiles / "developers/cy-third.yaml").unlink()
    project.run("sync")
    assert reviews(project)["cy-third"] == ["#1"]


def test_someone_hidden_by_address_is_left_out_where_they_only_reviewed(
    project, github, engine, tmp_path
):
    earlier = Repo(tmp_path / "anchor")  # It is synced first.
    earlier.commit("Start another", date="1741000000 +0000")
    ann, bo, _ = github.users.values()
    github.host(earlier).merge("squash", "Chains", ann, [("Chains", ANN)], reviews=[bo])
    project.developer("bo", "name: Bo Sample\nhidden: true\nemails: [bo@acme.example]")
    project.run("import", earlier.path, engine.repo.path)
    project.run("sync")
    assert_gone(project, "bosun", "bo sample", "moonshot")
    assert reviews(project) == {"ann-example": ["#2"], "cy-third": ["#1"]}
    before = snapshot(project.profiles)
    project.run("sync")
    assert snapshot(project.profiles) == before


def test_an_import_of_one_author_stays_that_of_one_author(project, engine):
    project.run("import", engine.repo.path)
    project.run("sync")
    project.run("import", engine.repo.path, "--author", "ann@acme.example")
    assert people(project).keys() == {"ann-example"}
    project.run("sync")
    assert reviews(project) == {"ann-example": ["#2"]}
    assert "cyclone" not in all_text(project.profiles)

    project.run("import", engine.repo.path, "--everyone")
    project.run("sync")
    assert reviews(project).keys() == {"ann-example", "bo-sample", "cy-third"}


def test_a_private_repository_gives_monthly_counts_only(project, github, engine):
    engine.node["visibility"] = "PRIVATE"
    configure(project, {"repo": str(engine.repo.path), "private": True}, avatars=True)
    project.run("import")
    project.run("sync")
    assert_gone(project, "acme/engine", "tides", "moonshot", "harbours", "bosun", "cyclone")
    stored = all_text(project.profiles / "synced")
    assert github.url not in stored and "2025-03-" not in stored and "#1" not in stored
    assert '"month": "2025-03", "reviews": 1' in stored
    assert {person["totals"]["reviewed"] for person in project.people()} == {1}

    before = snapshot(project.profiles)
    github.calls.clear()
    project.run("sync")
    assert (len(github.calls), snapshot(project.profiles)) == (1, before)

    shutil.rmtree(project.cache)
    project.run("hide", "cy-third")
    assert {id: p.work[0].reviewed for id, p in people(project).items()} == {
        "ann-example": 1,
        "bo-sample": 1,
    }
    assert "Cy Third" not in all_text(project.profiles / "synced")


def test_a_clone_that_the_forge_calls_private_is_no_longer_published(project, engine):
    project.run("import", engine.repo.path)
    project.run("sync")
    engine.node["visibility"] = "INTERNAL"
    assert "private on its forge" in project.run("sync").stderr
    project.run("import")
    assert_gone(project, "tides", "moonshot", "harbours")
    assert "acme/engine" not in all_text(project.site)

    project.run("import", engine.repo.path, "--private")
    assert "engine" not in all_text(project.profiles)


@pytest.mark.parametrize("visibility", ["counts", "hidden"])
def test_a_rule_for_a_repository_holds_for_its_synced_records(project, engine, visibility):
    project.run("import", engine.repo.path)
    project.run("sync")
    project.record("repositories/acme/engine.yaml", f"visibility: {visibility}")
    project.run("build")
    assert not any(word in all_text(project.site) for word in ("Moonshot", "harbours", "cyclone"))
    project.run("sync")
    assert_gone(project, "moonshot", "harbours", "cyclone")
