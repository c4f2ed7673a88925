"""The manual's pages, as a Markdown reader sees them."""

import re
import shlex
from functools import cache

from markdown_it import MarkdownIt

from support.project import ROOT

PAGES = ["README.md", "CHANGELOG.md", *sorted(f"docs/{p.name}" for p in ROOT.glob("docs/*.md"))]


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse((ROOT / page).read_text(encoding="utf-8"))


def inline(page):
    return [child for token in tokens(page) for child in token.children or ()]


def blocks(page, *languages):
    return [t.content for t in tokens(page) if t.type == "fence" and t.info in languages]


def arguments(line):
    """What a shell would pass to portfolio-gen, or None if the line does not run it."""
    found = re.search(r"(?:^|\$ |/bin/)portfolio-gen (.*?)(?: >| \||$)", line.strip())
    return found and shlex.split(found[1], comments=True)


def commands(page):
    """Those in the page's examples, in their order."""
    text = "".join(blocks(page, "sh", "console")).replace("\\\n", "")
    return list(filter(None, map(arguments, text.splitlines())))
