"""Releases, from real tags to the thanks and the pages."""

import json
import random
import re
from xml.etree import ElementTree

import pytest
from support.git import ANN, BO, Repo, lines
from support.project import Project, all_text

from portfolio_gen.history.classify.translations import is_translation
from portfolio_gen.model.versions import parse_version

CY, DI = "Cy Third <cy@acme.example>", "Di Fourth <di@acme.example>"
EVE, FAY = "Eve Fifth <eve@acme.example>", "Fay Sixth <fay@acme.example>"


def groups(text):
    found = re.findall(r"^### (.*)\n\n([^-].*)", text, re.M)
    return {heading: names.split(", ") for heading, names in found}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    project, repo = Project(folder / "project"), Repo(folder / "engine")
    repo.commit("Start")
    repo.git("tag", "v1.9.0")
    repo.commit(f"Add tide tables\n\nCo-authored-by: {CY}", {"src/tides.py": lines(50)}, by=BO)
    repo.git("tag", "v1.10.0-rc.1")
    picked = repo.commit(f"Fix the lost ebb\n\nReviewed-by: {ANN}", by=BO)
    repo.commit("Fix the type hints of the tide tables", {"src/tides.py": lines(70)}, by=BO)
    repo.commit("Translate into German", {"po/de.po": "msgid 'a'\n"}, by=DI)
    repo.git("switch", "-qc", "1.9.x", "v1.9.0")
    repo.git("cherry-pick", picked)
    repo.commit("Fix the old gauge reader", by=EVE)
    repo.git("tag", "v1.9.1")
    repo.git("switch", "-q", "main")
    for tag in ("v1.10.0", "v1", "deploy-friday"):
        repo.git("tag", "-am", "Release", tag)
    repo.commit("Add later work", by=FAY)
    project.run("import", repo.path)
    return project


def thanks(project, *options, **more):
    return project.run("export", "thanks", "acme/engine", *options, **more)


def test_the_latest_release_covers_its_pre_release(released):
    text = thanks(released).stdout
    assert "v1.10.0" in text.splitlines()[0] and "4 people who contributed since v1.9.0" in text
    assert groups(text) == {
        "First-time contributors": ["Cy Third", "Di Fourth"],  # Bo's fix was in v1.9.1.
        "Authors": ["Bo Sample"],
        "Co-authors": ["Cy Third"],
        "Translators": ["Di Fourth"],
        "Reviewers": ["Ann Example"],
    }
    assert "- Add tide tables (Bo Sample" in text and "type hints" not in text


def test_a_maintenance_branch_is_thanked_but_not_counted(released):
    text = thanks(released, "--release", "1.9.1").stdout
    assert groups(text)["Authors"] == ["Bo Sample", "Eve Fifth"]
    assert "- Fix the old gauge reader (Eve Fifth" in text and text.count("the lost ebb") == 1
    assert {row["title"]: row["release"] for row in released.rows()} == {
        "Start": "v1.9.0",
        "Add tide tables": "v1.10.0",
        "Fix the lost ebb": "v1.9.1",
        "Fix the type hints of the tide tables": "v1.10.0",
        "Translate into German": "v1.10.0",
        "Add later work": None,
    }


def test_each_final_release_has_a_page_and_the_list_names_nobody(released):
    released.run("build")
    folder = "repositories/acme/engine"
    listing = released.text(f"{folder}/releases.html")
    pages = re.findall(r"(release-[\w-]+\.html)", listing)
    assert pages == [f"release-v1-{version}.html" for version in ("10-0", "9-1", "9-0")]
    assert "developers/bo-sample" not in listing
    assert "Eve Fifth" in released.text(f"{folder}/release-v1-9-1.html")


def test_what_is_no_release_is_refused(released, project, tmp_path):
    assert "did you mean v1.10.0" in thanks(released, "--release", "v1.10.9", status=1).stderr
    repo = Repo(tmp_path / "engine")
    repo.commit("Start")
    repo.git("tag", "deploy-friday")
    project.run("import", repo.path)
    assert "has no releases" in thanks(project, status=1).stderr
    project.record("repositories/acme/engine.yaml", "visibility: counts")
    assert "no public repository" in thanks(project, status=1).stderr


def test_hiding_needs_no_clone_and_author_narrows(released, project, tmp_path):
    clone = released.root.parent / "engine"
    project.run("import", clone)
    project.run("hide", "eve-fifth")
    assert "old gauge" not in all_text(project.profiles)
    assert groups(thanks(project, "--release", "v1.9.1").stdout)["Authors"] == ["Bo Sample"]
    for number, option in enumerate((("--author", "ann@acme.example"), ("--private",))):
        other = Project(tmp_path / f"other{number}")
        other.run("import", clone, *option)
        assert not re.search("Eve|old gauge", all_text(other.profiles))
    assert "v1.9" not in all_text(other.profiles)


def test_a_package_has_the_work_in_its_folder(project, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("Start", {"packages/core/a.py": lines(1), "packages/cli/a.py": lines(2)})
    repo.git("tag", "@acme/core@1.0.0")
    repo.commit("Add waves", {"packages/core/b.py": lines(3)}, by=BO)
    repo.git("tag", "@acme/cli@3.0.0")
    repo.commit("Add flags", {"packages/cli/b.py": lines(4)}, by=CY)
    repo.git("tag", "@acme/core@1.1.0")
    project.run("import", repo.path)
    text = thanks(project, "--release", "@acme/core@1.1.0").stdout
    assert groups(text)["Authors"] == ["Bo Sample"] and "to core since @acme/core@1.0.0" in text


def test_a_bot_s_backport_thanks_the_author(project, tmp_path):
    repo = Repo(tmp_path / "engine")
    repo.commit("Start")
    repo.git("tag", "v1.0.0")
    original = repo.commit("Fix the lost ebb", by=BO)
    repo.git("switch", "-qc", "1.0.x", "v1.0.0")
    message = f"Backport 7\n\n(cherry picked from commit {original})\nCo-authored-by: {BO}"
    repo.commit(message, by="patchback[bot] <patchback[bot]@users.noreply.github.com>")
    repo.git("tag", "v1.0.1")
    repo.git("switch", "-q", "main")
    project.run("import", repo.path)
    text = thanks(project).stdout
    assert groups(text)["Co-authors"] == ["Bo Sample"] and "patchback" not in text
    assert "- Fix the lost ebb (Bo Sample" in text


def test_every_release_agrees_with_git(project, tmp_path):
    """On a random history with branches and merges."""
    repo, chance = Repo(tmp_path / "engine"), random.Random(7)
    repo.commit("Start")
    repo.git("branch", "side")
    for number in range(24):
        here, other = chance.sample(["main", "side"], 2)
        repo.git("switch", "-q", here)
        repo.commit(f"Change {number}", by=chance.choice([ANN, BO, CY, DI]))
        if chance.random() < 0.2:
            repo.git("merge", "-q", "--no-edit", other)
        if chance.random() < 0.5:
            repo.git("tag", f"v1.{number}")
    repo.git("switch", "-q", "main")
    project.run("import", repo.path)
    folder = project.profiles / "imported/acme+engine"
    versions = re.findall(r'^- ({"tag".*)', (folder / "repository.yaml").read_text(), re.M)
    people = [json.loads(f.read_text().partition("\n")[2]) for f in folder.glob("developers/*")]
    assert len(versions) == len(repo.git("tag").split()) > 8
    for version in map(json.loads, versions):
        commits = "..".join(filter(None, (version.get("previous"), version["tag"])))
        rows = (line.split("\t") for line in repo.git("shortlog", "-s", commits).splitlines())
        assert {name: int(count) for count, name in rows} == {
            person["name"]: part.get("commits", 0) + part.get("merges", 0)
            for person in people
            for part in person["contributions"][0].get("shipped", ())
            if part["tag"] == version["tag"]
        }


def test_versions_are_in_order():
    tags = "v1.0.dev1 1.0a2 v1.0-beta.2 v1.0-beta.10 1.0rc1 release-1.0 1.0.post1 engine-1.9 v1.10"
    versions = [parse_version(tag, "engine") for tag in tags.split()]
    assert [v.order for v in versions] == sorted({v.order for v in versions})
    assert [v.early for v in versions] == [True] * 5 + [False] * 4


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ("locales/pt-BR/app.json", True),
        ("README.ja.md", True),
        ("po/de.po po/TEAMS po/fr.po", True),
        ("locales/en.json", False),
        ("src/i18n/index.ts", False),
        ("po/de.po po/fr.po po/sv.po", False),
        ("po/de.po src/a.c", False),
        ("", False),
    ],
)
def test_translations(paths, expected):
    assert is_translation(paths.split()) == expected


def test_roles_without_commits_and_the_wall(project, tmp_path):
    contributors = [
        {"login": "annex", "name": "Ann Example", "contributions": ["code", "doc"]},
        {"login": "gil", "name": "Gil & </text> Seventh", "contributions": ["userTesting"]},
        {"login": "hal", "name": "Hal Eighth", "contributions": [{"type": "design"}]},
        {"login": 3},
    ]
    repo = Repo(tmp_path / "engine")
    repo.commit("Start", {".all-contributorsrc": json.dumps({"contributors": contributors})})
    project.run("import", repo.path)
    project.run("hide", "hal-eighth")
    project.run("import", repo.path)
    assert len(project.people()) == 2 and "Eighth" not in all_text(project.site)
    assert "documentation" in project.page("ann-example").lower()
    assert "User testing" in project.text("repositories/acme/engine/index.html")
    built = project.text("repositories/acme/engine/contributors.svg")
    for svg in (built, project.run("export", "wall", "engine").stdout):
        words = "".join(ElementTree.fromstring(svg).itertext())
        assert "2 contributors" in words and "Ann Example" in words and "Gil &" in words
    assert "and 1 more" in project.run("export", "wall", "--most", "1").stdout
