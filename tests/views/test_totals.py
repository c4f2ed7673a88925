import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.project import Project
from support.records import commit, contribution, crowd, developer, words

from portfolio_gen.build.pipeline import build


def ann(project, *commits, **fields):
    project.developer("ann", developer("Ann", contribution("acme/engine", commits), **fields))
    (profile,) = project.people()
    return profile


def test_a_piece_counts_once_in_the_month_of_its_last_commit(project):
    totals = ann(
        project,
        commit(1, "2025-08-30", kind="feature", work="#7", added=5),
        commit(2, kind="fix", work="#7", removed=2),
        commit(3, kind="feature", work="#8", reverted=True),
        commit(4, kind="fix", work="#8"),
        commit(5, kind="feature", reverted=True),
        commit(6, kind="fix"),
        commit(7, "2025-10-01", kind="feature", role="coauthor", added=100),
    )["totals"]
    assert totals == {
        **{"commits": 6, "coauthored": 1, "reviewed": 0, "features": 1, "bugs": 2},
        **{"feature_share": 33.3, "lines": 7, "months": 2, "repositories": 1},
        **{"merged": 0, "releases": 0, "issues": 0},
    }
    page = words(project.page("ann"))
    assert "August 2025 1 commit · 5 lines" in page
    assert "September 2025 5 commits · 1 feature · 2 fixes · 2 lines" in page


def test_a_stated_figure_replaces_the_sum_beneath_it(project):
    work = contribution("acme/engine", [commit(1, kind="fix", added=9)], totals={"lines": 197})
    work["months"].append({"month": "2025-08", "totals": {"commits": 4, "features": 1}})
    project.developer("ann", developer("Ann", work))
    totals = project.people()[0]["totals"]
    assert [totals[k] for k in ("commits", "features", "bugs", "lines", "months")] == [
        5,
        1,
        1,
        197,
        2,
    ]
    assert "stated figures" in words(project.page("ann"))
    assert '"#repositories"><b>197</b>' in project.page("ann")
    assert '"#commits"><b>5</b>' in project.page("ann")


def test_scores_are_stated_or_averaged_and_never_invented(project):
    scored = [
        commit(n, quality={"correctness": s, "performance": 10})
        for n, s in enumerate((100, 100, 80))
    ]
    profile = ann(project, *scored, commit(9), quality={"performance": 70, "source": "a peer"})
    assert list(profile["quality"].values()) == [93.3, None, None, 70, None]
    page = words(project.page("ann"))
    assert "Mean of 3 commits" in page and "Stated; source: a peer" in page


@pytest.mark.parametrize(
    "count, shown", [(19, "5 of 19 code commits came with tests How"), (20, "tests (25%)")]
)
def test_evidence_has_no_percentage_under_twenty_commits(project, count, shown):
    ann(project, *(commit(n, tests=n < 5) for n in range(count)))
    assert shown in words(project.page("ann"))


@pytest.mark.parametrize("count, sections", [(1, []), (2, ["Activity", "Quality"])])
def test_one_commit_makes_no_chart_and_few_make_no_row_of_zeros(project, count, sections):
    ann(project, *(commit(n, tests=True, added=9) for n in range(count)))
    page = project.page("ann")
    assert [name for name in ("Activity", "Quality") if f"<h2>{name}</h2>" in page] == sections
    assert "0 of" not in words(page)


@pytest.mark.parametrize("people, named", [(50, 12), (51, 0)])
def test_strangers_in_a_large_repository_are_counted_but_not_named(project, people, named):
    for n in range(people):
        work = contribution("acme/engine", [commit(n)])
        project.developer(f"p{n}", developer(f"Person {n}", work))
    project.run("build")
    network = project.page("p7").partition('id="network"')[2].partition("</section>")[0]
    assert f"{people - 1} people" in network and network.count("<bdi>") == named


def test_languages_and_skills_are_ordered_by_use_in_one_spelling(project):
    profile = ann(
        project,
        commit(1, added=10, languages=["Go"], skills=["testing", "GPU programming"]),
        commit(2, added=10, languages=["Go"], skills=["gpu-programming", "c++"]),
        commit(3, added=90, languages=["Go", "C++"], language_lines={"C++": 89, "Go": 1}),
        skills=["Writing", "GPU Programming"],
    )
    assert profile["languages"] == ["C++", "Go"]
    assert profile["skills"] == ["GPU Programming", "Writing", "testing"]  # Everyday ones last.


def test_the_network_counts_each_person_once_and_shows_the_closest_dozen(project):
    crowd(project, 40)
    shared = contribution("acme/r0", [commit(1, work="#5")])
    project.developer("ann", developer("Ann", shared, organization="ORG0.example"))
    project.developer(
        "zed", developer("Zed", contribution("acme/r0", [commit(2, "2020-01-01", work="#5")]))
    )
    project.run("build")
    # 20 share the organization, 14 the repository, 7 both; and Zed.
    assert project.profile("ann")["network"] == {"people": 28, "same_organization": 20}
    section = project.page("ann").partition('id="network"')[2].partition("</section>")[0]
    peers = re.findall(r"developers/([\w-]+)/", section)
    assert peers[0] == "zed" and len(set(peers)) == 12 and "ann" not in peers
    assert "organizations/org0-example/" in section and "repositories/acme/r0/" in section


def test_a_repository_tells_new_from_returning_contributors(project):
    years = {"a": (2023, 2025), "b": (2025,), "c": (2024, 2025)}
    for name, active in years.items():
        work = [commit(year + ord(name) * 9999, f"{year}-01-01") for year in active]
        project.developer(name, developer(name, contribution("acme/engine", work)))
    project.run("build")
    page = words(project.text("repositories/acme/engine/index.html"))
    assert "Year New Returning 2025 1 2 2024 1 0 2023 1 0" in page


changes = st.fixed_dictionaries(
    {
        "date": st.sampled_from(["2024-12-31", "2025-01-01", "2025-02-14"]),
        "kind": st.sampled_from(["feature", "fix", "docs"]),
        "role": st.sampled_from(["author", "author", "coauthor"]),
        "work": st.sampled_from([None, "#1", "#2"]),
        "added": st.integers(0, 900),
        "reverted": st.booleans(),
    }
)


@settings(max_examples=15)
@given(st.lists(st.lists(changes, min_size=1, max_size=6), min_size=2, max_size=6))
def test_repository_and_developer_totals_agree(histories):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        project = Project(Path(folder, "project"))
        patch.setenv("XDG_CACHE_HOME", str(project.cache))
        for p, history in enumerate(histories):
            commits = [commit(100 * p + n, **fields) for n, fields in enumerate(history)]
            work = [contribution(f"acme/r{r}", commits[r::2]) for r in range(2)]
            project.developer(f"p{p}", developer(f"P{p}", *work))
        build(project.profiles, project.site)
        people = [project.profile(f"p{p}")["totals"] for p in range(len(histories))]
        pages = [project.text(f"repositories/acme/r{r}/index.html") for r in range(2)]
    authored = [change for history in histories for change in history if change["role"] == "author"]
    assert sum(totals["lines"] for totals in people) == sum(change["added"] for change in authored)
    for key, label in {
        "commits": "commit",
        "features": "feature",
        "bugs": "bug",
        "lines": "line",
    }.items():
        shown = (re.search(rf"<b>([\d,]+)</b> {label}", page)[1].replace(",", "") for page in pages)
        assert sum(map(int, shown)) == sum(totals[key] for totals in people)


def test_commits_that_only_start_alike_are_not_copies(project):
    alike = [commit(0, sha=f"{n:040x}", title="Tidy") for n in range(3)]
    work = [contribution("a/one", alike), contribution("a/two", alike[:1])]
    project.developer("ann", developer("Ann", *work))
    assert project.people()[0]["totals"]["commits"] == 3
