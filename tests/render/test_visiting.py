"""What a visitor does: following figures to their commits, searching, and reading other scripts."""

import os
import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from pathlib import Path
from subprocess import check_output
from threading import Thread

import pytest
from playwright.sync_api import expect
from support.images import picture
from support.project import Project
from support.records import commit, contribution, developer, noisy_commits, words

ARABIC = "أعمل على C++ و Rust."
HEADLINES = {"wide": "WWW MMM " * 20, "tokyo": "潮位予測のための分散システムを作る" * 5}
VISIBLE = (
    "return [...document.querySelectorAll(arguments[0])].filter(n => n.checkVisibility()).length"
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("visiting") / "project")
    project.record("wide.png", picture(size=(600, 40)))
    project.record("site.yaml", "logo: wide.png\norganizations: {Acme: [acme-corp.example]}")
    work = [
        commit(
            n,
            f"2025-{1 + n % 5:02}-09",
            kind=("feature", "fix", "docs", "perf")[n % 4],
            languages=["C++"] if n % 3 else ["Go", "日本語"],
            skills=["Testing"] if n % 6 else ["Caching"],
            areas=["a", "b"][: 1 + n % 2],
            added=10,
            tests=n < 7,
            ai=n < 2,
            reverted=n == 11,
            work="#1" if n in (1, 6) else None,
        )
        for n in range(24)
    ]
    work.append(commit(99, role="coauthor", languages=["Go"], tests=True))
    project.developer("ann", developer("Ann O’Neil", contribution("a/b", work), handle="tides"))
    long = noisy_commits(
        1500, lambda n: f"{2024 - (n < 9)}-{1 + n % 12:02}-09", added=123456, languages=["Go"]
    )
    for n, entry in enumerate(long):
        entry["kind"] = "fix" if n % 5 else "feature"
    project.developer("busy", developer("David Lord", contribution("a/b", long)))
    project.developer("other", developer("David Lord", organization="acme-corp.example"))
    for n in range(70):
        project.developer(f"a{n}", developer(f"David Adams {n}"))
    for id, headline in HEADLINES.items():
        project.developer(id, developer(headline[:25], headline=headline, skills=[headline[:90]]))
    titled = contribution("a/c", [commit(1, title=ARABIC)])
    project.developer("rtl", developer("ليلى", titled, summary=ARABIC, headline=ARABIC))
    project.run("build")
    return project.site


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        yield page


def test_skills_languages_and_findings_lead_to_their_commits(browser, site):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto((site / "developers/ann/index.html").as_uri())
        links = page.locator(".count, .quality a:not([href$='#commits'])").all()
        assert len(links) == 5 + 6
        for link in links:
            title = link.get_attribute("title")
            count = re.search(r"(\d+) commit", title)[1] if title else link.inner_text().split()[0]
            link.click()
            expect(page.locator(".months .work p:visible")).to_have_count(int(count))
            expect(page.locator(".filter:visible")).to_contain_text(f"Showing {count} commit")
            expect(page.locator(".filter:visible")).to_be_in_viewport()


def test_a_skills_page_has_recent_people_first_and_leads_to_all_their_commits(page, site):
    page.goto((site / "skills/go/index.html").as_uri())
    rows = page.locator(".people li")
    expect(rows).to_contain_text(["Last used May 2025", "Last used Dec 2024"])
    rows.nth(1).get_by_role("link", name="1,500 commits").click()
    assert sum(_follow(page, ".months .work p:visible")) == 1500


def test_a_figure_of_a_split_year_leads_to_all_that_it_counts(page, site):
    page.goto((site / "developers/busy/2024.html").as_uri())
    page.get_by_role("link", name="298 features").click()
    said = page.locator(".filter:visible").inner_text()
    first, *rest, year_before = _follow(page, ".months .work > li:visible")
    assert f"Showing {first} of 298 features in 2024. All years have 300." in said
    assert rest and (first + sum(rest), year_before) == (298, 2)


def _follow(page, selector):
    while True:
        page.locator(".filter:visible").wait_for()
        yield page.locator(selector).count()
        earlier = page.locator(".filter:visible a", has_text="Earlier ones")
        if not earlier.count():
            return
        with page.expect_navigation():
            earlier.click()


def test_search_finds_people_as_visitors_type_them(page, site):
    page.goto((site / "index.html").as_uri())
    search, options = page.get_by_role("combobox"), page.get_by_role("option")
    for query in ("@tides", "O'Neil", "oneil", "o’neil, ann"):
        search.fill(query)
        expect(options).to_contain_text(["Ann O’Neil"])
    search.fill("acme-corp.example")
    expect(options).to_have_text(["AcmeOrganization"])
    search.fill("Lord, David")
    expect(options).to_have_text(["David Lorda/b · 1,500 commits", "David LordAcme"])
    search.fill("david")
    expect(page.get_by_role("status")).to_have_text("72 matches")
    expect(options.first).to_contain_text("1,500 commits")
    options.last.scroll_into_view_if_needed()
    expect(options).to_have_count(72)


def test_search_recovers_from_a_failed_load(page, site):
    page.route("**/search-index.js", lambda route: route.abort())
    page.goto((site / "index.html").as_uri())
    page.get_by_role("combobox").fill("ann")
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    page.unroute("**/search-index.js")
    page.keyboard.type(" o")
    expect(page.get_by_role("option")).to_contain_text(["Ann O’Neil"])


class _Host(SimpleHTTPRequestHandler):
    """Answers a wrong address with the 404 page of a site that is in the folder site/."""

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(Path(self.directory, "site/404.html").read_bytes())


def test_the_404_page_finds_a_site_under_a_path(page, site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Host, directory=site.parent)) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            page.goto(f"http://127.0.0.1:{server.server_port}/site/developers/gone/index.html")
            expect(page.locator("body")).to_have_css("font-family", re.compile("Inter"))
            expect(page.get_by_role("combobox")).to_be_visible()
            page.get_by_role("link", name="list of people").click()
            expect(page.locator("h1")).to_have_text("People")
        finally:
            server.shutdown()


def test_the_year_table_keeps_its_numbers_apart_and_a_wide_logo_its_shape(page, site):
    page.set_viewport_size({"width": 320, "height": 700})
    page.goto((site / "developers/busy/index.html").as_uri())
    boxes = [
        link.bounding_box()
        for link in page.locator("#years tbody:first-of-type tr:first-child a").all()
    ]
    assert all(b["x"] - a["x"] - a["width"] >= 8 for a, b in pairwise(boxes))
    expect(page.locator(".brand img")).to_have_css("object-fit", "contain")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize("id", HEADLINES)
def test_text_stays_on_the_card(page, site, id):
    if id == "tokyo" and shutil.which("fc-list") and not check_output(["fc-list", ":lang=ja"]):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Japanese font is installed")
    page.goto((site / f"developers/{id}/card.svg").as_uri())
    ends = "[...document.querySelectorAll('text')].map(t => t.getBoundingClientRect().right)"
    assert 350 < max(page.evaluate(ends)) <= 472


def test_right_to_left_text_ends_at_the_left(page, site):
    page.goto((site / "developers/rtl/index.html").as_uri())
    ends_left = """node => {
        const text = node.firstChild, left = (at) => {
            const range = new Range();
            range.setStart(text, at);
            range.setEnd(text, at + 1);
            return range.getBoundingClientRect().left;
        };
        return left(text.length - 1) < left(text.data.indexOf("C")) &&
            left(text.data.indexOf("C")) < left(0);
    }"""
    for selector in (".summary p", ".lead", ".work bdi"):
        assert page.locator(selector).evaluate(ends_left), selector


def test_search_from_disk_in_firefox(firefox, site):
    firefox.navigate((site / "skills/go/index.html").as_uri())
    firefox.find_element("css selector", "[role=combobox]").send_keys("O'Neil")
    firefox.find_element("css selector", "[role=option]").click()
    assert firefox.find_element("css selector", ".person h1").text == "Ann O’Neil @tides"


def test_history_filters_in_firefox(firefox, site):
    firefox.navigate((site / "developers/ann/index.html").as_uri())
    for key, selector, count in (
        ("features", ".work > li", 6),
        ("bugs", ".work > li", 6),
        ("coauthored", ".work > li", 1),
        ("skill-go", ".work p", 8),
        ("with_tests", ".work p", 7),
    ):
        firefox.find_element("css selector", f"a[href$='#{key}']").click()
        assert firefox.execute_script(VISIBLE, [selector]) == count, key


def test_distinctive_skills_come_first(site):
    assert "Skills Caching 4 Testing 20" in words((site / "developers/ann/index.html").read_text())
