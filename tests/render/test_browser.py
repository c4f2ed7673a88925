"""The sample, and a person with a long history, in Chromium from disk."""

import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support.project import ROOT, Project
from support.records import contribution, developer, noisy_commits

PAGES = [
    *(
        f"developers/{id}/index.html"
        for id in ("maren-okafor", "theo-brandt", "noor-haddad", "long")
    ),
    *("developers/long/2024.html", "developers/index.html", "index.html", "method.html"),
    *("repositories/saltmarsh/gauges/index.html", "repositories/index.html"),
    "repositories/saltmarsh/gauges/newcomers.html",
    *("teams/index.html", "teams/tides/index.html"),
    *("skills/index.html", "skills/python/index.html"),
    *("organizations/index.html", "organizations/saltmarsh-foundation/index.html"),
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("browser") / "project")
    shutil.copytree(ROOT / "profiles", project.profiles, dirs_exist_ok=True)
    commits = noisy_commits(600, lambda n: f"{2016 + n % 10}-{1 + n % 12:02}-09", added=12345)
    for number, role in enumerate(["coauthor", "reviewer"] * 5):
        commits[number]["role"] = role
    work = contribution("acme/" + "long" * 20, commits)
    project.developer("long", developer("Łukasz " + "Long" * 15, work, skills=["x" * 90]))
    project.run("build")
    return project.site


@pytest.fixture
def visit(browser, site):
    """Opens a page, and fails the test on any console error or request that leaves the site."""
    faults, pages = [], []

    def open_page(path, **options):
        page = browser.new_page(**options)
        pages.append(page)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith(site.as_uri()) or faults.append(r.url))
        page.goto((site / path).as_uri())
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert not faults


def violations(page):
    """Only they leave the browser. Passing on the whole result takes longer than the checks."""
    page.evaluate(Axe().axe_script)
    return page.evaluate(
        """axe.run({preload: false, resultTypes: ["violations"]}).then(result =>
            result.violations.map(v => [v.id, v.nodes.slice(0, 3).map(node => node.html)]))"""
    )


@pytest.mark.parametrize("path", PAGES)
def test_accessible_in_both_schemes_and_no_wider_than_a_phone(visit, path):
    page = visit(path, color_scheme="light")
    page.evaluate(
        "[...document.querySelectorAll('details')].slice(0, 8).forEach(d => d.open = true)"
    )
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 320, "height": 740})
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.add_style_tag(content="html { font-size: 200% }")
    for width in (320, 768, 1024):
        page.set_viewport_size({"width": width, "height": 740})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("accent", ["#ffff00", "#000000"])
def test_any_accent_keeps_text_readable(browser, project, accent):
    shutil.copytree(ROOT / "profiles", project.profiles, dirs_exist_ok=True)
    project.record("site.yaml", f'accent: "{accent}"')
    project.run("build")
    with browser.new_page() as page:
        page.goto((project.site / "developers/theo-brandt/index.html").as_uri())
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert violations(page) == []


def test_search_by_keyboard_ignores_accents(visit):
    page = visit("skills/python/index.html")
    page.keyboard.press("/")
    page.keyboard.type("ARAUJO tomas")
    expect(page.get_by_role("option")).to_have_text([re.compile("Tomás Araújo")])
    assert violations(page) == []
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Tomás Araújo")

    search = page.get_by_role("combobox")
    search.fill("saltmarsh/")
    expect(page.get_by_role("option")).to_have_count(3)
    second = page.get_by_role("option").nth(1).locator("bdi").inner_text()
    search.press("ArrowDown")
    search.press("Enter")
    expect(page.locator("h1")).to_have_text(second)

    search.fill("zzz")
    expect(page.get_by_role("status")).to_have_text("Nothing matches.")
    search.fill("lukasz")
    expect(page.get_by_role("option")).to_have_count(1)
    search.fill("c++")
    page.get_by_role("option").first.click()
    expect(page.locator("h1")).to_have_text("C++")


def test_a_figure_leads_to_what_it_counts_without_javascript(visit):
    page = visit("developers/priya-raghavan/index.html", java_script_enabled=False)
    for name in ("features", "bugs"):
        figure = page.locator(f'.stats a[href="#{name}"]')
        figure.click()
        expect(page.locator(".months .work > li:visible")).to_have_count(
            int(figure.inner_text().split()[0])
        )


@pytest.mark.parametrize("id", ["misaki-hayashi", "jonas-lindqvist", "theo-brandt", "long"])
def test_a_developer_prints_on_at_most_two_pages(visit, id):
    for paper in ("A4", "Letter"):
        pdf = visit(f"developers/{id}/index.html").pdf(format=paper)
        assert 1 <= len(re.findall(rb"/Type\s*/Page\b", pdf)) <= 2


def test_the_check_of_accessibility_finds_a_fault(browser):
    with browser.new_page() as page:
        page.set_content("<img>")
        assert "image-alt" in dict(violations(page))
