"""Against a real Gitea, whose pages hold three items."""

import os
import shutil

import pytest
from support.gitea import PASSWORD, Gitea
from support.project import all_text, put, snapshot
from support.synced import configure, people, pieces, reviews

ENGINE = "acme/engine"


@pytest.fixture(scope="module")
def gitea(tmp_path_factory):
    if not shutil.which("gitea"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("gitea is not installed")
    server = Gitea(tmp_path_factory.mktemp("gitea"))
    try:
        yield server
    finally:
        server.stop()


def fill(gitea):
    for login, name in (
        ("ann", "Ann Example"),
        ("bosun", "Bo Sample"),
        ("cyclone", ""),
        ("dee", ""),
    ):
        gitea.user(login, name)
    gitea.call("ann", "/orgs", username="acme")
    for name in ("a-empty", "b-empty", "c-empty"):
        gitea.call("ann", "/orgs/acme/repos", name=name)
    started = {"auto_init": True, "default_branch": "main"}
    gitea.call("ann", "/orgs/acme/repos", name="moonshot", private=True, **started)
    gitea.call("ann", "/orgs/acme/repos", name="engine", description="Turns tides", **started)
    bug = gitea.call("ann", f"/repos/{ENGINE}/labels", name="Kind/Bug", color="#ee0701")["id"]

    gears = gitea.request("ann", ENGINE, "Gears", ["Move gears", "Oil gears"], labels=[bug])
    sails = gitea.request("ann", ENGINE, "Sails", ["Cut sails"])
    for user in ("bosun", "ann", "bosun", "dee"):
        gitea.call(user, f"{gears}/reviews", event="COMMENT", body="Words of a review")
    gitea.call("cyclone", f"{gears}/reviews", event="PENDING", body="A draft")
    gitea.call("bosun", f"{sails}/reviews", event="APPROVED")
    gitea.call("root", f"{sails}/merge", Do="squash")
    gitea.call("ann", f"{gears}/merge", Do="rebase")
    for user in ("cyclone", "bosun"):
        gitea.call(user, f"/repos/{ENGINE}/issues", title="It is slow")
    gitea.call("root", "/admin/users/dee", "DELETE")
    gitea.finish_queued_work()
    return sails


def test_an_organization_from_its_first_sync_to_a_rename(project, gitea, tmp_path):
    sails = fill(gitea)
    project.env |= {"GH_TOKEN": "not-for-gitea", "GH_HOST": gitea.url}
    configure(project, {"owner": f"{gitea.url}/acme"}, avatars=True)
    project.run("import")
    project.run("sync")
    assert reviews(project) == {"bo-sample": ["#1", "#2"]}
    everyone = people(project)
    assert everyone.keys() == {"ann-example", "bo-sample", "root"}
    ann, bo, root = (person.work[0] for person in everyone.values())
    assert pieces(everyone["ann-example"])["#1"] == ["Move gears", "Oil gears"]
    assert (ann.counts.bugs, [m.work for m in root.merges], bo.issues[0].number) == (1, ["#2"], 4)
    assert len(list(project.profiles.rglob("*.jpg"))) == 3
    project.run("build")
    assert f'href="{gitea.url}/{ENGINE}/pulls/1"' in project.page("bo-sample")
    assert "Turns tides" in project.text(f"repositories/{ENGINE}/index.html")
    stored = all_text(project.profiles)
    assert not any(word in stored for word in ("moonshot", "Words of", "@acme", "cyclone"))

    before, calls = snapshot(project.profiles), gitea.api_calls()
    project.run("sync")
    assert (gitea.api_calls() - calls, snapshot(project.profiles)) == (2, before)

    gitea.call("cyclone", f"{sails}/reviews", event="COMMENT", body="Late")
    gitea.call("ann", f"/repos/{ENGINE}", "PATCH", name="motor")
    assert "is now acme/motor" in project.run("sync").stderr
    assert reviews(project)["cyclone"] == ["#2"]

    # One engineer, with the password that git has. It also opens the private repository.
    shutil.rmtree(project.profiles)
    store = put(tmp_path / "credentials", gitea.url.replace("://", f"://ann:{PASSWORD}@"))
    project.env |= {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": "credential.helper"}
    project.env["GIT_CONFIG_VALUE_0"] = f"store --file={store}"
    project.run("import", "--login", f"{gitea.url}/ann")
    assert [folder.name for folder in project.profiles.glob("imported/*")] == ["acme+motor"]
    configure(
        project,
        {"owner": f"{gitea.url}/acme"},
        {"repo": f"{gitea.url}/acme/moonshot", "private": True},
    )
    project.run("import")
    project.run("sync")
    assert people(project).keys() == {"ann-example"}
    assert len(list(project.profiles.glob("synced/*"))) == 2
    written = all_text(project.profiles / "imported") + all_text(project.profiles / "synced")
    assert "moonshot" not in written and PASSWORD not in written
