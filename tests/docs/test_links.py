"""Every link in the manual leads somewhere, and every page can be found."""

import re
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
from support.manual import PAGES, inline, tokens
from support.project import ROOT


def links(page):
    """Each link inside the repository, as a file and an anchor."""
    for token in inline(page):
        if (href := token.attrGet("href") or token.attrGet("src")) and ":" not in href:
            link = urlsplit(href)
            file = (ROOT / page).parent / unquote(link.path) if link.path else ROOT / page
            yield file.resolve(), unquote(link.fragment)


def anchors(page):
    """As GitHub makes them from the headings."""
    for before, heading in pairwise(tokens(page)):
        if before.type == "heading_open":
            text = "".join(child.content for child in heading.children)
            yield re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")


@pytest.mark.parametrize("page", PAGES)
def test_links_and_anchors_resolve(page):
    dead = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert not dead


def test_the_readme_links_every_page():
    linked = {file for file, _ in links("README.md")}
    assert not [page for page in PAGES[1:] if (ROOT / page).resolve() not in linked]
