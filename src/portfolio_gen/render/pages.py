"""Lists the pages that many people share. Listing is cheap; only changed pages are rendered."""

from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote, unquote

from msgspec import Struct

from portfolio_gen.model.names import fold
from portfolio_gen.render.theme import Theme
from portfolio_gen.views.site.overview import Site

PER_PAGE = 200
_PER_SITEMAP = 50_000


class Page(Struct):
    path: str
    template: str
    context: dict[str, object]


class Pager(Struct):
    """One page of a long list. Only near pages are linked, so no page grows with the list."""

    number: int
    count: int
    total: int
    links: list[tuple[int, str]]  # 0 stands for a gap.


def shared_pages(site: Site, theme: Theme, *, home: bool) -> Iterator[Page]:
    repositories = [repository.teaser for repository, _ in site.repositories]
    organizations = [organization for organization, _ in site.organizations]
    skills = [skill for skill, _ in site.skills]
    if home:
        front = {
            "people": len(site.people),
            "latest": site.latest,
            "counts": site.counts,
            "repository_count": len(repositories),
            "repositories": sorted(repositories, key=lambda r: r.last_active, reverse=True)[:6],
            "languages": [skill for skill in skills if skill.is_language][:12],
            "skills": [skill for skill in skills if not skill.is_language][:18],
        }
        yield Page("index.html", "home.html", front)
    yield Page("method.html", "method.html", {})
    # It is served at any depth, so it cannot link by relative paths.
    yield Page("404.html", "404.html", {"root": theme.base_url or "/"})

    yield from _paged("developers/", "people.html", site.people, letters=_letters(site))
    yield from _paged("repositories/", "repositories.html", repositories)
    yield from _paged("organizations/", "organizations.html", organizations)
    yield from _paged("skills/", "skills.html", sorted(skills, key=lambda s: not s.is_language))
    for repository, rows in site.repositories:
        yield from _paged(repository.ref.href, "repository.html", rows, repository=repository)
    for organization, rows in site.organizations:
        folder = organization.ref.href
        yield from _paged(folder, "organization.html", rows, organization=organization)
    for skill, rows in site.skills:
        yield from _paged(skill.ref.href, "skill.html", rows, skill=skill)

    yield Page("assets/search-index.js", "search-index.js", {"entries": _search_entries(site)})
    if theme.base_url:
        updated = site.updates[0][1].date if site.updates else "1970-01-01"
        yield Page("feed.xml", "feed.xml", {"updates": site.updates, "updated": updated})
        yield Page("robots.txt", "robots.txt", {})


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


def _paged(href: str, template: str, rows: Sequence[object], **context: object) -> Iterator[Page]:
    folder = unquote(href.removesuffix("index.html"))
    count = max(1, -(-len(rows) // PER_PAGE))
    for number in range(1, count + 1):
        links, last = [], 0
        for near in sorted({1, *range(max(1, number - 2), min(count, number + 2) + 1), count}):
            links += [(0, "")] * (near > last + 1) + [(near, _file(near))]
            last = near
        shown = rows[(number - 1) * PER_PAGE : number * PER_PAGE]
        paging = {"rows": shown, "pager": Pager(number, count, len(rows), links)}
        yield Page(folder + _file(number), template, context | paging)


def _file(number: int) -> str:
    return "index.html" if number == 1 else f"page-{number}.html"


def _letters(site: Site) -> dict[str, str]:
    """Where each initial starts in a directory of several pages."""
    letters: dict[str, str] = {}
    for index, row in enumerate(site.people if len(site.people) > PER_PAGE else ()):
        if "a" <= (letter := fold(row.face.name)[:1]) <= "z" and letter not in letters:
            letters[letter] = f"{_file(index // PER_PAGE + 1)}#to-{quote(row.face.id)}"
    return letters


def _search_entries(site: Site) -> list[tuple[str, ...]]:
    """Name, kind, folder, and other words to be found by."""
    faces = (row.face for row in site.people)
    entries = [(f.name, "Person", f.href, f.handle, f.organization) for f in faces]
    entries += [(r.ref.name, "Repository", r.ref.href, "", "") for r, _ in site.repositories]
    entries += [(o.ref.name, "Organization", o.ref.href, "", "") for o, _ in site.organizations]
    for skill, _ in site.skills:
        kind = "Language" if skill.is_language else "Skill"
        entries.append((skill.ref.name, kind, skill.ref.href, "", ""))
    return [
        (name, kind, href.removesuffix("index.html"), *rest) for name, kind, href, *rest in entries
    ]
