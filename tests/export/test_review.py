import json
import re

import pytest
from markdown_it import MarkdownIt
from markupsafe import Markup
from support.git import BO, Repo, lines
from support.project import ROOT, Project

ANN = """\
name: Ann Example
contributions:
  - repository: acme/engine
    months:
      - month: 2025-09
        commits: [{sha: a000000, date: 2025-09-30, title: Add history, kind: feature}]
      - month: 2025-10
        commits: [{sha: a000001, date: 2025-10-01, title: Mend the past, kind: fix, added: 7}]
      - month: 2026-01
        summary: Led the **cache** design.
        commits:
          - {sha: b000001, date: 2026-01-05, title: Start, kind: feature, work: "#7",
             work_title: A cache, added: 100}
          - {sha: b000002, date: 2026-01-06, title: Add a warp drive, kind: feature, reverted: true}
          - {sha: b000003, date: 2026-01-07, title: Pair on parsing, role: coauthor}
          - {sha: b000004, date: 2026-01-08, title: Read a patch, role: reviewer, reverted: true}
      - month: 2026-03
        commits:
          - {sha: c000001, date: 2026-03-02, title: Finish, kind: fix, work: "#7", added: 20}
          - {sha: c000002, date: 2026-03-31, title: Begin sharding, kind: feature, work: "#9"}
      - month: 2026-04
        commits: [{sha: d000001, date: 2026-04-01, title: End it, kind: test, work: "#9"}]
  - repository: acme/secret
    months:
      - month: 2026-02
        summary: Moonshot notes.
        commits: [{sha: e000001, date: 2026-02-01, title: Moonshot, kind: fix, added: 5}]
"""


@pytest.fixture(scope="module")
def review(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("review") / "project")
    project.developer("ann", ANN)
    project.record(
        "repositories/acme/engine.yaml", "url: https://git.example/acme/engine\nforge: github"
    )
    project.record("repositories/acme/secret.yaml", "visibility: counts")
    return lambda *options: project.run("export", "review", "ann", *options).stdout


@pytest.fixture(scope="module")
def quarter(review):
    return review("--since", "2026-01", "--until", "2026-03")


def table(text):
    rows = (line.strip("|").split("|") for line in text.splitlines() if line.startswith("|"))
    return {label.strip(): [cell.strip() for cell in cells] for label, *cells in rows}


def section(text, heading):
    return re.search(rf"^#+ {heading}\n\n(.*?)\n\n#", text, re.S | re.M)[1]


def test_the_period_stands_beside_the_one_before(quarter):
    rows = table(quarter)
    assert rows[""] == ["Jan 2026 – Mar 2026", "Oct 2025 – Dec 2025"]
    assert rows["Commits"] == ["5", "1"]
    assert rows["Features"] == ["1", "0"]
    assert rows["Bugs fixed"] == ["1", "1"]
    assert rows["Lines changed"] == ["125", "7"]
    assert rows["Active months"] == ["3", "1"]
    assert rows["Repositories"] == ["2", "1"]
    assert rows["Commits co-authored"] == rows["Reviews"] == ["1", "0"]
    assert "Mend the past" not in quarter and "End it" not in quarter
    assert "Git cannot see" in quarter


def test_a_piece_is_listed_once_with_its_links(quarter):
    (line,) = section(quarter, "Features").splitlines()
    assert line.startswith("- A cache (Jan 2026 – Mar 2026; ")
    for link in ("pull/7", "commit/b000001", "commit/c000001"):
        assert f"(https://git.example/acme/engine/{link})" in line
    assert "> Jan 2026: Led the cache design." in quarter


def test_only_delivered_work_is_listed_as_delivered(quarter):
    assert "warp drive" in section(quarter, "Later reverted")
    assert "Begin sharding" in section(quarter, "Continued after this period")
    assert "Pair on parsing" in section(quarter, "Co-authored")
    assert re.search("Read a patch.*later reverted", section(quarter, "Reviewed"))


def test_private_work_is_figures_only(quarter):
    assert section(quarter, "Private work") == "1 repository · 1 commit · 1 fix · 5 lines"
    assert not re.search("secret|Moonshot|e000001", quarter)


def test_an_open_end_is_the_first_or_last_month_of_work(review):
    assert table(review())[""] == ["Sep 2025 – Apr 2026"]
    assert table(review("--since", "2026-04"))[""] == ["Apr 2026", "Mar 2026"]
    assert table(review("--until", "2025-10"))["Commits"] == ["2"]


@pytest.mark.parametrize(
    "options", ["--since 2030-01", "--until 2001-01", "--since 0001-01 --until 0001-02"]
)
def test_a_period_without_work_says_so(review, options):
    assert "No work is recorded" in review(*options.split())


def test_a_backward_period_is_wrong_usage(project):
    options = "--since", "2026-02", "--until", "2026-01"
    assert "is after" in project.run("export", "review", "ann", *options, status=2).stderr


def test_totals_without_a_month_are_mentioned(project, quarter):
    project.developer("bo", "name: Bo\ncontributions: [{repository: a/b, totals: {commits: 9}}]")
    assert "have no month" in project.run("export", "review", "bo").stdout
    assert "have no month" not in quarter


def test_users_text_stays_text(project):
    titles = [
        *("<img src=x onerror=alert(1)>", "[a](javascript:x) ![b](c)", "**b** _i_ __init__ `c`"),
        *("# Heading", "1. One", "2) Two", "- item", "+ item", "> quote", "---", "~~s~~ a|b"),
        *("&amp; &#60; R&D", "back\\slash\\", "#12 in C# snake_case", "<https://a.example>"),
    ]
    commits = [
        {"sha": f"{number:07x}", "date": "2026-01-01", "title": title}
        for number, title in enumerate(titles)
    ]
    work = {"repository": "a/*b* #", "months": [{"month": "2026-01", "commits": commits}]}
    project.developer("x", json.dumps({"name": "<b>X</b>\n# Y", "contributions": [work]}))
    text = project.run("export", "review", "x").stdout
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)
    tags = {"h1", "h2", "h3", "p", "ul", "li", "table", "thead", "tbody", "tr", "th", "td"}
    assert set(re.findall(r"<(\w+)", html)) == tags | {"code"}
    listed = re.sub("</?code>", "`", html).partition("<h2>a/")[2]
    items = [Markup(item).unescape() for item in re.findall(r"<li>(.*) \(Jan", listed)]
    assert sorted(items) == sorted(titles)
    assert "<h2>a/*b* #</h2>" in html


def test_a_whole_history_agrees_with_the_page(project):
    id = "priya-raghavan"
    sample = "--profiles", ROOT / "profiles"
    project.run("build", *sample)
    totals, rows = (
        project.profile(id)["totals"],
        table(project.run("export", "review", id, *sample).stdout),
    )
    labels = {"commits": "Commits", "features": "Features", "bugs": "Bugs fixed"}
    labels |= {"lines": "Lines changed", "coauthored": "Commits co-authored"}
    for key, label in labels.items():
        assert rows[label] == [f"{totals[key]:,}"]


def test_a_request_is_numbered_once(project):
    commit = {"sha": "a000000", "date": "2026-01-01", "title": "Mend (#3) (#12)", "work": "#12"}
    work = {"repository": "a/b", "months": [{"month": "2026-01", "commits": [commit]}]}
    project.developer("x", json.dumps({"name": "X", "contributions": [work]}))
    assert "- Mend (#3) (Jan 2026; #12; a000000)" in project.run("export", "review", "x").stdout


def test_a_year_stands_for_all_its_months(project):
    review = "export", "review", "priya-raghavan", "--profiles", ROOT / "profiles"
    by_month = project.run(*review, "--since", "2025-01", "--until", "2025-12").stdout
    assert project.run(*review, "--since", "2025", "--until", "2025").stdout == by_month


def test_there_is_no_earlier_period_before_the_first_work(review):
    assert table(review("--since", "2025-09", "--until", "2025-10"))[""] == ["Sep 2025 – Oct 2025"]
    assert table(review("--since", "2025-12", "--until", "2025-12"))["Commits"] == ["0", "0"]


@pytest.mark.parametrize("whose", [["ann-example"], ["--team", "Tides"]])
def test_routine_work_is_counted_but_is_not_main_work(project, tmp_path, whose):
    repo = Repo(tmp_path / "engine")
    repo.commit("Start", {"tides.py": lines(5)}, by=BO)
    titles = "Add spring tides", "Fix mypy errors in the reader", "Update the dev dependencies"
    for number, title in enumerate(titles, 1):
        repo.commit(title, {"tides.py": lines(60 * number)})
    repo.commit("Add tests for neap tides", {"tests/test_tides.py": lines(30)})
    project.record("site.yaml", "teams: {Tides: [ann-example]}")
    project.run("import", repo.path)
    main, _, rest = project.run("export", "review", *whose).stdout.partition("## Figures")
    assert "spring tides" in main and not re.search("mypy|dependencies|neap", main)
    assert "| Commits | 4 |" in rest
