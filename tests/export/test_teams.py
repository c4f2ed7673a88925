"""Teams: their pages, their reviews and their commits."""

import json
import re
import sys

import pytest
from support.git import BO, Repo, lines
from support.project import Project, all_text
from support.records import commit, contribution, developer

CY, DI = "Cy Third <cy@acme.example>", "Di Fourth <di@acme.example>"
TEAMS = "teams:\n  Tides:\n    members: [bo-sample, {id: cy-third, start: 2025-02}, di-fourth]"


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    folder = tmp_path_factory.mktemp("team")
    project, repo = Project(folder / "project"), Repo(folder / "engine")
    repo.commit("Add an outsider's map", {"maps/draw.py": lines(300)}, date="2024-11-01T12:00")
    repo.commit("Fix the autumn storm", by=BO, date="2024-11-05T12:00")
    repo.commit("Add buoys before joining", by=CY, date="2025-01-05T12:00")
    repo.commit("Add a hidden harbour", by=DI)
    for number in range(8):
        files = {"gauges/reader.py": lines(40 + number, f"g{number}")}
        repo.commit(f"Speed up gauge number {number}", files, by=BO)
    repo.git("switch", "-qc", "tides")
    repo.commit("Add the core", {"tides/core.py": lines(200, "c")}, by=BO)
    repo.commit("Add the reader", {"tides/read.py": lines(200, "r")}, by=CY)
    repo.git("switch", "-q", "main")
    message = "Merge pull request #5 from acme/tides\n\nAdd the tide engine"
    repo.git("merge", "-q", "--no-ff", "-m", message, "tides")
    repo.git("tag", "-am", "Release", "v2.0", by=BO)
    project.record("site.yaml", TEAMS + "\ncomponents: {acme/engine: {Gauges: [gauges/]}}")
    project.run("import", repo.path)
    project.run("hide", "di-fourth")
    return project


def test_a_review_has_the_work_of_members_once(team):
    period = "--since", "2025-01", "--until", "2025-06"
    text = team.run("export", "review", "--team", "tides", *period).stdout
    (line,) = [line for line in text.splitlines() if "tide engine" in line]
    assert "Bo Sample and Cy Third; Mar 2025, in v2.0" in line
    assert "Bo Sample and Cy Third (since Feb 2025)" in text
    assert not re.search("outsider|before joining|hidden harbour|Fourth|Reviews", text)
    assert "| Features | 1 | 0 |" in text and "| Bugs fixed | 0 | 1 |" in text
    assert "| Commits | 10 | 1 |" in text and "Made 1 release: v2.0." in text
    assert text.index("### Gauges") < text.index("## Figures") < text.index("## Known by one")


def test_a_person_s_review_opens_with_their_main_work(team):
    text = team.run("export", "review", "bo-sample", "--since", "2025-01").stdout
    assert re.findall("^## (.*)", text, re.M)[:2] == ["Main work", "Figures"]
    assert "tide engine" in text.partition("## Figures")[0]
    assert "| Releases made | 1 | 0 |" in text and "Reviews" not in text


def test_the_page(team):
    # As in a large site, where workers render the shared pages.
    code = "import portfolio_gen.build.shared as s, portfolio_gen.cli.main as m"
    team.run("build", command=[sys.executable, "-c", f"{code}; s._WORTH_WORKERS = 0; m.run()"])
    page = " ".join(re.sub("<.*?>", " ", team.text("teams/tides/index.html")).split())
    assert "2 people 1 feature 1 bug fixed 11 commits" in page
    assert "Gauges Known by one person Bo Sample" in page
    assert page.count("Add the tide engine") == 1
    assert "Fourth" not in all_text(team.site) and "teams/index.html" in team.page("bo-sample")


def test_a_review_that_no_commit_names_is_thanked(team):
    review = {"sha": "a000000", "date": "2025-03-10", "title": "Tides", "work": "#5"}
    months = [{"month": "2025-03", "commits": [review | {"role": "reviewer"}]}]
    work = [{"repository": "acme/engine", "months": months}]
    team.developer("eve", json.dumps({"name": "Eve Fifth", "contributions": work}))
    assert "### Reviewers\n\nEve Fifth\n" in team.run("export", "thanks", "engine").stdout


def test_commits_of_a_team_and_a_period(team):
    def titles(*options):
        return {row["title"] for row in json.loads(team.run("export", "commits", *options).stdout)}

    assert titles("--since", "2024-12", "--until", "2025-01") == {"Add buoys before joining"}
    assert titles("--team", "Tides", "--until", "2025-02") == {"Fix the autumn storm"}


@pytest.mark.parametrize("export", ["review", "commits"])
def test_an_unknown_team(team, export):
    assert "the teams are Tides" in team.run("export", export, "--team", "Ebb", status=1).stderr


def test_an_unknown_member(project):
    project.developer("bo-sample", "name: Bo Sample")
    project.developer("cy-third", "name: Cy Third\nhidden: true")
    project.record("site.yaml", "teams:\n  Tides:\n  - bo-sampel\n  - cy-thirt\n  - cy-third")
    said = project.run("check", status=1).stderr
    assert "bo-sampel; did you mean bo-sample?" in said
    assert "cy-thirt" in said and "cy-third" not in said


def test_a_work_key_of_the_users_is_not_shortened(project):
    work = [commit(1, title="Add a cache", kind="feature", added=90, work="PROJ-1211")]
    project.developer("bo", developer("Bo", contribution("acme/engine", work)))
    project.record("site.yaml", "teams: {Core: [bo]}")
    assert "PROJ-1211" in project.run("export", "review", "--team", "Core").stdout
