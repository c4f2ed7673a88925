"""`owner` in sources, and `import --login`."""

import pytest
from support.git import ANN, BO, Repo
from support.github import Answer
from support.project import all_text, snapshot
from support.synced import configure, people


@pytest.fixture
def host(github, tmp_path):
    def add(name, **more):
        repo = Repo(tmp_path / name)
        repo.commit(f"Start {name}", by=BO)
        return github.host(repo, name, **more)

    return add


def imported(project):
    return {folder.name for folder in project.profiles.glob("imported/*")}


@pytest.mark.parametrize("with_token", [True, False])
def test_an_owner_stands_for_its_public_repositories(project, github, host, with_token):
    if not with_token:
        del project.env["GH_TOKEN"]
    host("acme/engine"), host("acme/old-site"), host("acme/copy", fork=True), host("other/tool")
    host("acme/moonshot", visibility="PRIVATE"), host("acme/payroll", visibility="INTERNAL")
    configure(project, {"owner": f"{github.url}/acme", "exclude": ["OLD-*"]})
    project.run("import")
    assert imported(project) == {"acme+engine"}

    host("acme/sails")
    github.repositories["acme/engine"].node["visibility"] = "PRIVATE"
    assert "removed the records of acme/engine" in project.run("import").stderr
    assert imported(project) == {"acme+sails"}


def test_a_failed_or_partial_listing_removes_nothing(project, github, host):
    host("acme/engine"), host("acme/sails"), host("acme/oars")
    configure(project, {"owner": f"{github.url}/acme", "forge": "github"})
    project.run("import")
    before = snapshot(project.profiles)
    page = {"totalCount": 3, "pageInfo": {"hasNextPage": False, "endCursor": None}, "nodes": []}
    for answer in (Answer(401), Answer(body={"data": {"result": {"list": page}}})):
        github.fault = lambda call, answer=answer: answer
        assert "no records were removed" in project.run("import", status=1).stderr
        assert snapshot(project.profiles) == before

    del project.env["GH_TOKEN"]
    github.fault = lambda call: "page=2" in call.path.replace("per_page", "") and Answer(404)
    github.repositories["acme/oars"].repo.commit("Carve an oar")
    project.run("import", status=1)
    assert len(imported(project)) == 3 and "Carve an oar" in all_text(project.profiles)


def test_an_entry_of_its_own_wins_over_the_owner(project, github, host):
    host("acme/engine")
    private = {"repo": str(host("acme/sails").repo.path), "private": True}
    configure(project, {"owner": f"{github.url}/acme"}, private)
    project.run("import")
    assert len(imported(project)) == 2 and "sails" not in all_text(project.profiles / "imported")


def test_a_login_finds_its_own_work_and_nobody_elses(project, github, host):
    ann = github.users["ann"]
    for each in (host("acme/engine"), host("other/tool"), host("acme/moon", visibility="PRIVATE")):
        each.merge("merge", "Tides", ann, [(f"Add tides to {each.name}", ANN), ("Help", BO)])
    host("other/untouched")
    project.run("import", "--login", f"{github.url}/ann")
    assert imported(project) == {"acme+engine", "other+tool"}
    assert people(project).keys() == {"ann-example"}
    said = project.run("import", "--login", f"{github.url}/cyclone", status=1).stderr
    assert "no public repository has merged" in said


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"private": True}, "either `repo` or `owner`"),
        ({"repo": "a", "owner": "https://git.example/acme"}, "either `repo` or `owner`"),
        ({"repo": "a", "exclude": ["b"]}, "`exclude` leaves out"),
        ({"owner": "https://git.example/acme", "forge": "gitlab"}, "only GitHub, Gitea and"),
    ],
)
def test_a_wrong_source_is_explained(project, source, message):
    configure(project, source)
    assert message in project.run("import", status=1).stderr
