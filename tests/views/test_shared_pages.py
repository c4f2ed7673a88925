"""What the pages about many people say, and what they must not leave unsaid."""

import re

from support.records import ANN, commit, contribution, developer, words


def names(page, after):
    return re.findall(r"developers/([\w-]+)/index", page.partition(after)[2])


def test_contributors_are_ordered_by_the_dates_shown_and_newcomers_are_named(project):
    people = {
        "old": [commit(1, "2020-01-05"), commit(2, "2024-03-01")],
        "new": [commit(3, "2024-03-20")],
        "helper": [commit(4, "2019-01-01"), commit(5, "2025-02-01", role="reviewer")],
    }
    for id, commits in people.items():
        project.developer(id, developer(id.title(), contribution("a/b", commits)))
    project.run("build")
    page = project.text("repositories/a/b/index.html")
    assert names(page, 'id="people"') == ["helper", "new", "old"]
    assert "Newest contributors N New Since Mar 2024 O Old Since Jan 2020" in words(page)
    assert '<a href="newcomers.html#to-old">1</a>' in page
    listed = words(project.text("repositories/a/b/newcomers.html"))
    assert re.search("New in 2024 N New .* New in 2020 O Old .* New in 2019 H Helper", listed)


def test_a_repository_lists_all_its_organizations_by_people_and_then_commits(project):
    for n in range(15):
        work = contribution("a/b", [commit(100 * n + i) for i in range(1 + (n == 13))])
        project.developer(f"p{n}", developer("P", work, organization=f"Org {n or 14:02}"))
    project.run("build")
    section = project.text("repositories/a/b/index.html").partition('id="organizations"')[2]
    listed = re.findall(r"organizations/org-(\d+)", section)
    assert list(map(int, listed)) == [14, 13, *range(1, 13)]


def test_stated_totals_are_marked_and_nobody_is_called_active_without_work(project):
    project.developer("ann", ANN)
    project.developer("idle", "name: Idle")
    stated = {"repository": "a/b", "totals": {"commits": 30}}
    project.developer("bo", developer("Bo", stated, organization="Acme"))
    project.run("build")
    assert names(project.text("index.html"), "Recently active") == ["ann"]
    for folder in (".", "developers", "repositories", "repositories/a/b", "organizations/acme"):
        assert "stated figures" in words(project.text(f"{folder}/index.html")), folder
    assert "stated" not in words(project.text("repositories/acme/engine/index.html"))


def test_the_calendar_says_what_it_leaves_out(project):
    private = contribution("a/secret", [commit(n, "2025-11-04") for n in range(10, 14)])
    project.developer("ann", developer("Ann", contribution("a/b", [commit(1)]), private))
    project.record("repositories/a/secret.yaml", "visibility: counts")
    project.run("build")
    caption = "1 commit on 1 day, Dec 2024 – Nov 2025. Not shown: 4 private or stated commits"
    assert caption in words(project.page("ann"))


def test_a_site_of_one_visible_person_is_theirs(project):
    project.developer("ann", ANN + "organization: Acme")
    for hidden, menu in (
        ("true", "Ann Example Repositories Skills"),
        ("false", "Portfolio People"),
    ):
        project.developer("bo", developer("Bo", contribution("a/b", [commit(1)]), hidden=hidden))
        project.run("build")
        for page in ("index.html", "developers/ann/index.html", "skills/index.html"):
            assert f"Skip to content {menu}" in words(project.text(page))
            assert ("organizations/index" in project.text(page)) == (hidden == "false")
