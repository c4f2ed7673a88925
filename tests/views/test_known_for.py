"""Which statements a page makes, and what its owner can change."""

import re

import pytest
from support.records import commit, contribution, developer, words

TITLES = ["Add the tide engine", "Add storm alerts", "Add a moon calendar"]


def ann(project, **fields):
    work = [
        commit(n, f"2025-0{n}-03", title=title, kind="feature", added=900 // n, work=f"#{n}")
        for n, title in enumerate(TITLES, 1)
    ]
    work += [commit(n, title=f"Mend gauge {n}", components=["gauges"]) for n in range(10, 16)]
    project.developer("ann", developer("Ann", contribution("acme/engine", work), **fields))
    project.run("build")
    return [entry["text"] for entry in project.profile("ann")["known_for"]]


def test_the_owner_hides_rewords_and_pins(project):
    assert ann(project)[0] == "Added the tide engine in acme/engine."
    edits = [
        {"subject": "Add the tide engine", "hide": True},
        {"subject": "#3", "text": "Taught it <the> moon", "pin": True},
    ]
    assert ann(project, known_for=edits)[0] == "Taught it <the> moon."
    before_history = project.page("ann").partition('id="history"')[0]
    assert "tide engine" not in before_history + project.text("developers/ann/card.svg")
    assert "tide engine" not in project.run("export", "resume", "ann").stdout
    assert "Taught it &lt;the&gt; moon" in project.text("developers/ann/card.svg")


def test_the_owner_chooses_and_orders_the_sections_and_links_still_lead_somewhere(project):
    ann(project, sections=["totals", "activity", "known_for"])
    page = project.page("ann")
    assert re.findall(r"<h2>(.*?)</h2>", page) == ["Activity", "Known for"]
    links = re.findall(r'href="(?:[^"#]*/)?([\w.]*)#([^"]+)"', page.partition("<main")[2])
    assert ("2025.html", "in-acme-engine-gauges") in links
    for file, anchor in links:
        assert f'id="{anchor}"' in project.text(f"developers/ann/{file or 'index.html'}")


def test_a_year_names_its_main_work_and_where_if_there_are_several_repositories(project):
    work = [
        contribution(name, [commit(n, title=title, kind="feature", added=90)])
        for n, (name, title) in enumerate({"a/b": "Sea walls and gates", "a/c": "Add maps"}.items())
    ]
    project.developer("ann", developer("Ann", *work, sections=["about"]))
    project.run("build")
    year = words(project.text("developers/ann/2025.html"))
    assert "Sea walls and gates (a/b). Added maps in a/c." in year


def test_a_few_lines_in_a_known_language_are_not_the_main_language(project):
    work = [commit(1, added=5, languages=["Groovy"]), commit(2, added=900)]
    project.developer("ann", developer("Ann", contribution("acme/engine", work)))
    project.run("build")
    assert "Authored 2 commits in acme/engine in September 2025." in words(project.page("ann"))


def test_a_component_leads_to_its_commits(project, browser):
    ann(project)
    page = browser.new_page()
    page.goto((project.site / "developers/ann/index.html").as_uri())
    page.get_by_role("link", name="Worked on gauges").click()
    assert page.locator(".months .work > li:visible").count() == 6
    assert "Showing 6 commits to gauges" in page.locator(".filter:visible").inner_text()
    page.close()


def test_a_small_part_in_a_request_is_not_the_request(project):
    part = {"work": "#5", "work_title": "Add the tide engine", "helped": True, "kind": "docs"}
    work = [commit(1, title="Mention tides in the guide (#5)", added=1, **part)]
    project.developer("bo", developer("Bo", contribution("acme/engine", work)))
    project.run("build")
    page = words(project.page("bo"))
    assert "Mention tides in the guide #5 contributed to “Add the tide engine”" in page
    assert page.count("tide engine") == page.count("#5") == 1
    assert "Contributed one commit to acme/engine in September 2025: “Mention tides" in page
    assert project.profile("bo")["known_for"] == []


def test_the_changelog_describes_work_better_than_its_title(project):
    work = [commit(1, title="wip", kind="feature", added=80, note="Add `Gauge.read` for <b> tags")]
    project.developer("bo", developer("Bo", contribution("acme/engine", work)))
    project.run("build")
    assert "Added <code>Gauge.read</code> for &lt;b&gt; tags" in project.page("bo")
    assert "`" not in project.page("bo")


@pytest.mark.parametrize("role, verb", [("coauthor", "Co-authored"), ("reviewer", "Reviewed")])
def test_someone_who_only_helped_is_told_where_and_when_with_no_zeros(project, role, verb):
    work = [commit(n, f"2025-0{n}-03", role=role) for n in (1, 2)]
    project.developer("bo", developer("Bo", contribution("acme/engine", work)))
    project.run("build")
    page, card = words(project.page("bo")), project.text("developers/bo/card.svg")
    assert re.search(f"{verb} 2 \\w+ in acme/engine from January 2025 to February 2025", page)
    assert "acme/engine" in card and "Jan 2025" in card
    assert " 0 " not in page and ">0<" not in card


def statements(project, work, **fields):
    project.developer("bo", developer("Bo", contribution("acme/engine", work), **fields))
    project.run("build")
    return [entry["text"] for entry in project.profile("bo")["known_for"]]


def test_examples_say_what_was_done_in_a_component_and_the_owner_can_hide_them(project):
    titles = ["Run <b> on ARM", "Cache the toolchain", "Bump actions", "state of decay", "Pin it"]
    work = [
        commit(n, title=title, kind="ci", added=90 - n, components=["CI"], key=f"{n:016}")
        for n, title in enumerate(titles)
    ]
    claim = "Worked on CI in acme/engine (5 commits, 2025)."
    assert statements(project, work) == [f"{claim} Run <b> on ARM. Cached the toolchain."]
    assert re.search(r'href="[^"]+">Run &lt;b&gt; on ARM</a>', project.page("bo"))
    hide = [{"subject": "Cache the toolchain", "hide": True}]
    assert statements(project, work, known_for=hide) == [f"{claim} Run <b> on ARM."]


def test_a_rewrite_is_worth_naming_and_a_tidying_is_not(project):
    work = [
        commit(1, title="Port the tests to pytest", kind="test", added=400, removed=500),
        commit(2, title="Tidy the pager", kind="refactor", added=400, removed=500),
    ]
    assert statements(project, work) == ["Ported the tests to pytest in acme/engine."]


def test_the_name_of_a_bug_never_stands_as_what_its_fixer_did(project):
    bug = "Bad numbers are silently ignored"
    work = [
        commit(1, title="Report bad numbers early", kind="fix", added=40, note=bug),
        commit(2, title="Crash on empty input", kind="fix", added=40, note="Crash on empty input"),
    ]
    assert statements(project, work) == ["Report bad numbers early (acme/engine)."]


def test_short_additions_that_are_left_over_join_a_sentence_on_the_page_only(project):
    things = ["a pager to tides", "logs to winds", "an index to suns", "the alarm to moons"]
    things += ["support for maps", "a cache", "support for tiles", "<b>", "maps to the guide"]
    work = [
        commit(n, title=f"Add {thing}", kind="feature", added=900 - 30 * n)
        for n, thing in enumerate(things)
    ]
    assert statements(project, work)[4:] == [
        "Added support for maps and tiles in acme/engine.",
        "Added a cache and <b> in acme/engine.",
    ]
    assert re.search(r'href="[^"]+">&lt;b&gt;</a> Sep 2025', project.page("bo"))
    review = project.run("export", "review", "bo", "--since", "2025-01", "--until", "2025-12")
    assert "Added support for maps (Sep 2025" in review.stdout
    hide = [{"subject": "Add support for tiles", "hide": True}]
    assert "tiles" not in "".join(statements(project, work, known_for=hide))


def test_one_sentence_lists_what_was_added_implemented_and_supported(project):
    titles = [f"Add {thing} to {thing}s" for thing in ("pager", "log", "index", "alarm", "moon")]
    titles += ["Implement tabs", "Support maps", "Add a cache", "Add support for tiles"]
    work = [commit(n, title=t, kind="feature", added=900 - 30 * n) for n, t in enumerate(titles)]
    sentence = "Added a cache and tabs, and support for tiles and maps in acme/engine."
    assert statements(project, work)[5] == sentence


def test_about_names_no_lesser_title_that_says_nothing(project):
    work = [
        commit(1, title="Add a cache", kind="feature", added=90),
        commit(2, title="line length", added=4),
    ]
    statements(project, work)
    assert "2025. Added a cache. Work history" in words(project.page("bo"))


@pytest.mark.parametrize(
    "title, kind, sentence",
    [
        ("Add tide plugins", "docs", "Added tide plugins (docs)."),
        ("list: add tide plugins", "docs", "Added tide plugins (list docs)."),
        ("Add a guide to tides", "docs", "Added a guide to tides."),
        ("Add leap years", "test", "Added leap years (tests)."),
    ],
)
def test_documenting_or_testing_a_thing_is_not_adding_it(project, title, kind, sentence):
    statements(project, [commit(1, title=title, kind=kind, added=9), commit(2, title="wip")])
    assert f"2025. {sentence}" in words(project.page("bo"))


@pytest.mark.parametrize(
    "title",
    [
        "(feat) - add a cache",
        "Refs #12: Add a cache",
        "#12 add a cache",
        "RFC: Add a cache (-7 B)",
        "Add a cache (fixes #3)",
    ],
)
def test_remarks_around_a_title_are_left_out(project, title):
    statements(project, [commit(1, title=title, kind="feature", added=9), commit(2, title="wip")])
    assert "2025. Added a cache. " in words(project.page("bo"))


@pytest.mark.parametrize(
    "title",
    [
        "v6.5.0 - High Water",
        "Import tides_0.2.orig.tar.gz",
        "Ran Ragel 6.5",
        "Organize the files better",
    ],
)
def test_a_release_or_a_tools_output_is_no_statement(project, title):
    work = [commit(1, title=title, kind="feature", added=900), commit(2, title="wip")]
    assert statements(project, work) == []


def test_steps_of_one_piece_of_work_leave_room_for_other_work(project):
    titles = [f"Teach --fast to the command {name}" for name in "abcdef"] + ["Draw the moon"]
    work = [commit(n, title=t, kind="feature", added=200 - 20 * n) for n, t in enumerate(titles)]
    assert "Draw the moon (acme/engine)." in statements(project, work)


def test_a_fix_in_another_script_must_say_that_it_is_one(project):
    titles = ["Команда не видит файлы", "Исправлен поиск файлов"]
    work = [commit(n, title=t, kind="fix", added=40, note=t) for n, t in enumerate(titles)]
    assert statements(project, work) == ["Исправлен поиск файлов (acme/engine)."]


def test_the_owner_can_pin_work_that_is_small_and_has_a_poor_title(project):
    work = [commit(n, title=f"Add gauge {n}", kind="feature", added=200) for n in range(1, 50)]
    work.append(commit(0xABCDEF0, title="wip", kind="fix", added=1))
    edit = {"subject": "abcdef0", "text": "Stopped the data loss", "pin": True}
    project.developer("bo", developer("Bo", contribution("acme/engine", work), known_for=[edit]))
    project.run("build")
    assert project.profile("bo")["known_for"][0]["text"] == "Stopped the data loss."


def test_hidden_work_does_not_describe_its_author_in_a_list(project):
    ann(project, known_for=[{"subject": "#1", "hide": True}])
    people = words(project.text("repositories/acme/engine/index.html").split('id="people"')[1])
    assert TITLES[1] in people and TITLES[0] not in people.partition("Recent")[0]


def test_repositories_with_one_last_name_have_their_own_filters(project):
    work = (
        contribution(name, [commit(at + n, components=["parser"]) for n in range(6)])
        for at, name in ((10, "acme/app"), (20, "bo/app"))
    )
    project.developer("bo", developer("Bo", *work))
    project.run("build")
    assert words(project.page("bo")).count("Showing 6 commits to parser") == 2
