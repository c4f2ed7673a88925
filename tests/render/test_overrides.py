"""What docs/theme.md promises to those who write templates."""

import re
import shutil

from support.project import ROOT, put
from support.records import ANN, contribution, developer, noisy_commits, words

EVERYWHERE = """site.title site.description site.footer site.base_url site.logo site.accent
    site.cards site.profile_json site.extra site.menu root path url"""
DEVELOPER = " ".join(
    f"developer.{name}"
    for name in """face.id face.name face.handle face.headline face.avatar location organization
    links summary totals highlights repositories languages skills quality months extra
    career""".split()
)
BASE = "title description sharing head header content footer footer_links"
SECTIONS = "hero totals about highlights skills network activity repositories quality history"
SECTIONS += " experience career roles"
LISTS = f"{BASE} eyebrow heading rows"
# By template: a file that it makes, its blocks and its variables.
DOCUMENTED = {
    "developer.html": ("developers/long/index.html", f"{BASE} {SECTIONS}", f"{DEVELOPER} here"),
    "year.html": ("developers/long/2024.html", BASE, f"{DEVELOPER} year volume.number page"),
    "home.html": (
        "index.html",
        BASE,
        "people latest[0].face.name counts repositories repository_count languages skills",
    ),
    "people.html": ("developers/index.html", LISTS, "rows[0].face.name pager"),
    "repositories.html": ("repositories/index.html", LISTS, "rows pager"),
    "organizations.html": ("organizations/index.html", LISTS, "rows pager"),
    "skills.html": ("skills/index.html", LISTS, "rows pager"),
    "skill.html": ("skills/python/index.html", LISTS, "rows[0].face.name pager skill"),
    "repository.html": ("repositories/a/b/index.html", BASE, "repository rows[0].face.name pager"),
    "organization.html": ("organizations/acme/index.html", BASE, "organization rows pager"),
    "parts/network.html": ("developers/long/index.html", "", "network"),
    "card.svg": ("developers/long/card.svg", "", DEVELOPER),
}
FILTERS = {
    '"**a**"|markdown': "<p><strong>a</strong></p>",
    '"**a**\n\nb"|plain': "a b",
    "1204|number": "1,204",
    "62.0|decimal": "62",
    '2|plural("fix")': "2 fixes",
    '2|noun("fix")': "fixes",
    '"2025-09"|month': "Sep 2025",
    '"2025-09-03"|day': "3 Sep",
    '"https://ann.example/talks"|address': "ann.example/talks",
    "developer.span|span": "Sep 2025",
    '"perf"|kind': "Speed",
    '"one two three"|clip(9)': "one two…",
    "commits_by_month|monthly_chart(month_hrefs)": '<svg class="bars"',
    "developer.days|day_calendar": '<svg class="days"',
    "developer.face.href|url": "../../developers/ann/index.html",
    "root ~ developer.face.href": "../../developers/ann/index.html",
    "developer.summary.text": "Contributed one commit",
    "developer.extra.pronouns": "she/her",
    "site.extra.motto": "Onward",
}


def test_every_documented_block_and_variable(project):
    shutil.copytree(ROOT / "profiles", project.profiles, dirs_exist_ok=True)
    work = contribution("a/b", noisy_commits(400, lambda n: f"{2023 + n % 2}-01-09"))
    project.developer("long", developer("Long", work, organization="Acme"))
    for name, (_, blocks, variables) in DOCUMENTED.items():
        # An unknown name is an error as soon as it is tested.
        tests = "".join(f"{{% if {v} %}}{{% endif %}}" for v in f"{EVERYWHERE} {variables}".split())
        source = "".join(
            f"{{% block {block} %}}[{name} {block}]{tests}{{{{ super() }}}}{{% endblock %}}"
            for block in blocks.split()
        )
        extended = f'{{% extends "theme/{name}" %}}{source}' if blocks else f"[{name}]{tests}"
        put(project.root / "look" / name, extended)
    project.run("build", "--templates", "look", "--strict")
    for name, (path, blocks, _) in DOCUMENTED.items():
        for mark in [f"[{name} {block}]" for block in blocks.split()] or [f"[{name}]"]:
            assert mark in project.text(path)


def test_every_documented_filter_and_the_users_own_fields(project):
    project.developer("ann", ANN + "extra: {pronouns: she/her}")
    project.record("site.yaml", "extra: {motto: Onward}")
    source = "".join(f"[{n}:{{{{ {example} }}}}]" for n, example in enumerate(FILTERS))
    put(project.root / "look/developer.html", source)
    project.run("build", "--templates", "look")
    for n, shown in enumerate(FILTERS.values()):
        assert f"[{n}:{shown}" in project.page("ann")


def test_a_template_adds_a_page_to_the_menu_search_and_the_sitemap(project):
    project.developer("ann", ANN)
    page = (
        '{% extends "base.html" %}{% block content %}Ask {{ everyone[0].face.name }}{% endblock %}'
    )
    mine = put(project.root / "look/pages/join-us.html", page)
    build = ("build", "--templates", "look", "--base-url", "https://a.example")
    project.run(*build, "--strict")
    assert "Ask Ann Example" in words(project.text("join-us.html"))
    assert '<a href="../../join-us.html">Join us</a>' in project.page("ann")
    assert "join-us.html" in project.text("assets/search-index.js")
    assert "https://a.example/join-us.html" in project.text("sitemap.xml")
    clash = mine.rename(mine.with_name("method.html"))
    assert "already has a page method.html" in project.run(*build, status=1).stderr
    clash.unlink()
    project.run(*build)
    assert not (project.site / "join-us.html").exists() and "Join us" not in project.page("ann")


def test_a_misnamed_override_is_reported(project):
    files = {"develper.html": "", "network.html": "", "site.css": "", "blog.html": ""}
    files |= {"mine.html": "", "home.html": '{% include "mine.html" %}', "README.md": ""}
    for name, source in files.items():
        put(project.root / "look" / name, source)
    said = project.run("build", "--templates", "look").stderr
    for advice in ("mean developer.html?", "mean parts/network.html?", "mean assets/site.css?"):
        assert advice in said
    assert "a new page goes in pages/" in said and said.count("is not used") == 4


def test_edits_behind_a_linked_folder_are_seen(project):
    project.developer("ann", ANN)
    part = put(project.root / "common/developer/about.html", "First")
    (project.root / "look").mkdir()
    (project.root / "look/parts").symlink_to(project.root / "common")
    (project.root / "common/loop").symlink_to(project.root / "look")
    for text in ("First", "Second"):
        put(part, text)
        project.run("build", "--templates", "look")
        assert text in project.page("ann")


def test_a_hidden_folder_among_the_assets_is_not_published(project):
    project.developer("ann", ANN)
    for path in ("vendor/.git/config", "vendor/chart.js"):
        put(project.root / "mine/assets" / path, "x")
    project.run("build", "--templates", "mine")
    assert [file.name for file in (project.site / "assets/vendor").iterdir()] == ["chart.js"]


def test_every_documented_filter_exists(project):
    names = set(re.findall(r"\\\|(\w+)", (ROOT / "docs/theme.md").read_text("utf-8")))
    assert {"listing", "markdown"} <= names
    missing = "".join(f"{{% if '{name}' is not filter %}}{name} {{% endif %}}" for name in names)
    project.developer("ann", ANN)
    put(project.root / "mine/pages/missing.html", missing)
    project.run("build", "--templates", "mine")
    assert project.text("missing.html") == ""
