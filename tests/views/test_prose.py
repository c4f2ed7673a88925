import pytest
from support.records import commit, contribution, developer, words

from portfolio_gen.text.phrases import deeds
from portfolio_gen.titles.vague import is_vague


@pytest.mark.parametrize(
    "title, sentence",
    [
        ("Add a cache and remove the old index.", "Added a cache and removed the old index."),
        ("Add and document a cache", "Added and documented a cache."),
        ("Add create and update items", "Added create and update items."),
        ("Add drag and drop support", "Added drag and drop support."),
        ("Add copy and move constructors", "Added copy and move constructors."),
        ("Add create, update and delete routes", "Added create, update and delete routes."),
        ("feat(api)!: split the pager (#12)", "Split the pager (api)."),
        ("dx(cli): allow empty input, closes #4, #5", "Allowed empty input (cli)."),
        ("Closes #33 : add --a and deprecate --b", "Added --a and deprecated --b."),
        ("docs(api): add plugins", "Added plugins (api docs)."),
        ("- add:a pool", "Change: “a pool”."),
        ("Refuse paths with spaces", "Change: “Refuse paths with spaces”."),
        ("Merge Gatekeeperを追加", "Change: “Merge Gatekeeperを追加”."),
        ("Feature/add and use a pool", "Added and used a pool."),
        ("[BUG] [CONV] Wrong stride when w=1 (#37)", "Change: “Wrong stride when w=1”."),
        ("send_file doesn't allow StringIO", "Change: “send_file doesn't allow StringIO”."),
        ("Fixes bug in the pager", "Fixed bug in the pager."),
        ("PROJ-12: simplify retries", "Simplified retries."),
        ("✨ Add tiles [skip ci]", "Added tiles."),
        ("Issue #59, add tiles - closes #5 and closes #6", "Added tiles."),
        ("ci(*): add tiles - thanks @bo", "Added tiles."),
        ("unix, win: add tiles", "Added tiles (unix, win)."),
        ("ip: bond: add tiles", "Added tiles (ip bond)."),
        ("ss: add support for tiles", "Added support for tiles (ss)."),
        ("Add tides: a model of the sea", "Added tides: a model of the sea."),
        ("Add a tide coder. To be the default soon", "Added a tide coder."),
        ("Add options for changing the", "Added options for changing the…"),
        ("Format the tables", "Formatted the tables."),
        ("Implementing tiles", "Implemented tiles."),
        ("Support tiles", "Added support for tiles."),
        ("Support for tiles", "Change: “Support for tiles”."),
        ("Test passes.", "Change: “Test passes”."),
        ("Import crashes on empty files", "Change: “Import crashes on empty files”."),
        ("Build fails on ARM", "Change: “Build fails on ARM”."),
        ("إضافة مخزن 2", "Change: “\u2068إضافة مخزن 2\u2069”."),
    ],
)
def test_a_title_is_retold_or_quoted_and_never_given_a_verb(title, sentence):
    assert deeds([title]) == [sentence]


@pytest.mark.parametrize(
    "title",
    [
        "wip",
        "misc",
        "release: create-app@6.2.0",
        "Update foo.py",
        "fix:",
        "(#1)",
        "...",
        "Fix lint errors",
        "More fixes",
        "bunch of changes",
        "Merge commit from fork",
        "RTK 1.5.0 (upcoming)",
        "whoops, line length",
        "Added licenses directory",
        "更新",
        "初始化提交",
        "Prepare for release v18.3.0",
        "Changelog command wip",
        "2016.10.25, Version 1.10.0 (Stable)",
        "Now working on version 1.10.1",
        "chore: prepare tide-core 0.1.36 (#3440)",
        "Made some changes suggested by @bo",
        "Sync master into develop",
    ],
)
def test_titles_that_say_nothing(title):
    assert is_vague(title)


@pytest.mark.parametrize(
    "title",
    [
        "Update the tide tables",
        "Add a linter plugin API",
        "Wipe old keys",
        "TLS 1.3",
        "添加缓存",
        "Release the lock",
        "Update the version parser",
    ],
)
def test_titles_that_say_something(title):
    assert not is_vague(title)


def test_summaries_name_the_largest_work_and_never_reverted_work(project):
    work = [
        commit(1, title="Add a doomed cache", kind="feature", added=9000, reverted=True),
        commit(2, title="Add a lexer", kind="feature", added=100),
        commit(3, title="Add a parser", kind="feature", added=500),
        commit(4, title="Add a flag", kind="feature", added=50),
        commit(5, title="Fix a leak", kind="fix", added=2),
        commit(6, title="Reword the guide", kind="docs", added=800),
    ]
    placed = [entry | {"areas": ["syntax"], "languages": ["Go"]} for entry in work]
    project.developer("ann", developer("xX_ann_Xx", contribution("acme/engine", placed)))
    project.run("build")
    page = words(project.page("ann"))
    assert (
        "Authored 6 commits (3 features and 1 fix) in acme/engine in September 2025, mainly in Go. "
        "Worked on syntax . Added a parser. Added a lexer. Added a flag."
    ) in page
    assert (
        "Added a flag. Plus 1 fix and 1 other change; most of the month’s work was on syntax . "
        "1 change was later reverted."
    ) in page
    assert "Added a doomed" not in page and "Sep 2025 – Sep 2025" not in page


def test_a_large_request_with_a_small_fix_is_not_the_largest_fix(project):
    work = [
        commit(1, title="Move files", kind="refactor", added=5000, work="#1"),
        commit(2, title="Fix a typo", kind="fix", added=1, work="#1"),
        commit(3, title="Fix a deadlock", kind="fix", added=40),
    ]
    project.developer("ann", developer("Ann", contribution("acme/engine", work)))
    project.run("build")
    assert "September 2025. Fixed a deadlock." in words(project.page("ann"))


def test_titles_that_say_nothing_do_not_stand_for_the_work(project):
    vague = ["Merge branch 'x' into develop", "Fix issue #122", "Cherry-picking 20d2971"]
    vague += ["first commit", "Initial import."]
    work = [commit(n, title=title, kind="fix", added=900) for n, title in enumerate(vague)]
    request = {"kind": "feature", "work": "#1", "work_title": "Develop stream 2023-05-29"}
    work += [commit(7, title="Add a radix sort", added=9, **request)]
    work += [commit(8, title="Do not scan twice", kind="fix")]
    project.developer("ann", developer("Ann", contribution("acme/engine", work)))
    project.run("build")
    assert "2025. Added a radix sort. Other work includes “Do not scan twice”." in words(
        project.page("ann")
    )
