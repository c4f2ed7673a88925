"""What follows from the list of pages: the menu, the search index, the sitemap and the feed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote, unquote

from portfolio_gen.render.page import Page, SearchEntry
from portfolio_gen.text.feed import FeedEntry
from portfolio_gen.views.addresses import Ref
from portfolio_gen.views.latest import Latest, newest

_PER_SITEMAP = 50_000
_FEED_ENTRIES = 50


def menu_of(pages: Iterable[Page]) -> tuple[Ref, ...]:
    return tuple(Ref(page.menu, quote(page.path)) for page in pages if page.menu)


def search_index(entries: Sequence[SearchEntry]) -> Page:
    """The busiest first. Entries that would look the same also show their addresses."""
    looks = Counter((entry.name, entry.note) for entry in entries)
    rows = []
    for entry in sorted(entries, key=lambda entry: -entry.commits):
        note = entry.note
        if looks[entry.name, note] > 1:
            note += f" · {unquote(entry.href.removesuffix('/index.html'))}"
        rows.append((entry.name, entry.href, note, [*filter(None, entry.aliases)], entry.words))
    return Page("assets/search-index.js", "search-index.js", {"entries": rows})


def feed(everyone: Sequence[Latest]) -> Page:
    latest = [entry for _, entry in newest(_FEED_ENTRIES, everyone, FeedEntry)]
    updated = latest[0].date if latest else "1970-01-01"
    return Page("feed.xml", "feed.xml", {"entries": latest, "updated": updated})


def sitemaps(paths: Iterable[str]) -> Iterator[Page]:
    pages = sorted(path for path in paths if path.endswith(".html") and path != "404.html")
    hrefs = [quote(path.removesuffix("index.html")) for path in pages]
    parts = [hrefs[start : start + _PER_SITEMAP] for start in range(0, len(hrefs), _PER_SITEMAP)]
    if len(parts) == 1:
        yield Page("sitemap.xml", "sitemap.xml", {"hrefs": hrefs})
        return
    names = [f"sitemap-{number}.xml" for number in range(1, len(parts) + 1)]
    yield Page("sitemap.xml", "sitemap-index.xml", {"hrefs": names})
    for name, part in zip(names, parts, strict=True):
        yield Page(name, "sitemap.xml", {"hrefs": part})
