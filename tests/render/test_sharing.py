import json
import re
from xml.etree import ElementTree

import feedparser
from support.images import picture
from support.project import put
from support.records import ANN

from portfolio_gen.render.indexes import sitemaps

BASE = "https://acme.example/team/"


def test_canonical_links_structured_data_sitemap_and_feed(project):
    project.record("ann.png", picture())
    project.developer("ann", ANN + "avatar: ann.png\nlinks: [https://ann.example]\n")
    project.developer("bo", "name: Bo")
    project.run("build", "--base-url", BASE.rstrip("/"))
    page = project.page("ann")
    assert f'<link rel="canonical" href="{BASE}developers/ann/">' in page
    assert f'"og:image" content="{BASE}developers/ann/share.png"' in page
    assert '"og:title" content="Ann Example"' in page
    data = json.loads(re.search(r'ld\+json">(.*?)</script>', page)[1])
    assert (data["@type"], data["mainEntity"]["sameAs"]) == ("ProfilePage", ["https://ann.example"])

    listed = {
        node.text for node in ElementTree.parse(project.site / "sitemap.xml").iterfind(".//{*}loc")
    }
    pages = {p.relative_to(project.site).as_posix() for p in project.site.rglob("*.html")} - {
        "404.html"
    }
    assert listed == {BASE + path.removesuffix("index.html") for path in pages}
    assert f"Sitemap: {BASE}sitemap.xml" in project.text("robots.txt")
    assert f'href="{BASE}assets/site.css"' in project.text("404.html")

    feed = feedparser.parse((project.site / "feed.xml").read_bytes())
    (entry,) = feed.entries
    assert (feed.bozo, feed.version) == (False, "atom10")
    assert (entry.author, entry.summary) == ("Ann Example", "Added the café parser.")
    assert (entry.link, entry.updated[:10]) == (
        f"{BASE}developers/ann/index.html#2025-09",
        "2025-09-03",
    )


def test_the_sitemap_splits_past_50000_addresses():
    index, first, second = sitemaps(f"developers/{n}/index.html" for n in range(50_001))
    assert index.context["hrefs"] == [first.path, second.path] == ["sitemap-1.xml", "sitemap-2.xml"]
    assert (len(first.context["hrefs"]), len(second.context["hrefs"])) == (50_000, 1)


def test_cards_and_json_can_be_turned_off(project):
    project.developer("ann", ANN)
    project.run("build")
    card = " ".join(
        ElementTree.parse(project.site / "developers/ann/card.svg").getroot().itertext()
    )
    assert "Ann Example: 1 commit, 1 feature, 1 active month" in card
    project.record("site.yaml", "cards: no\nprofile_json: no")
    project.run("build")
    assert [file.name for file in (project.site / "developers/ann").iterdir()] == ["index.html"]
    assert "card.svg" not in project.page("ann") and not (project.site / "feed.xml").exists()


def test_settings_and_templates_change_the_look(project):
    project.developer("ann", ANN.replace("Ann Example", "Ann <i>"))
    project.record("site.yaml", 'title: Crew\naccent: "#802020"\nlogo: l.png\ncss: my.css')
    project.record("l.png", picture())
    project.record("my.css", "h1 { color: red }\r\n")
    mine = '{% extends "theme/developer.html" %}'
    mine += "{% block about %}Hello {{ developer.face.name }}{% endblock %}"
    template = put(project.root / "look/developer.html", mine)
    put(project.root / "look/assets/extra.txt", "extra")
    project.run("build", "--templates", "look")
    assert "Hello Ann &lt;i&gt;" in project.page("ann") and "· Crew</title>" in project.page("ann")
    assert "--accent-light: #802020" in project.text("assets/site.css")
    assert (project.site / "assets/custom.css").read_bytes() == b"h1 { color: red }\n"
    assert project.text("assets/extra.txt") == "extra" and "assets/logo.png" in project.page("ann")

    put(template, mine.replace("Hello", "Bye"))
    project.run("build", "--templates", "look")
    assert "Bye Ann" in project.page("ann")
    for broken in ("\n{{ developer.nonsense }}", "\n{% if %}"):
        put(template, broken)
        assert "developer.html:2" in project.run("build", "--templates", "look", status=1).stderr
    put(template, '{% extends "developer.html" %}')
    assert '"theme/"' in project.run("build", "--templates", "look", status=1).stderr
