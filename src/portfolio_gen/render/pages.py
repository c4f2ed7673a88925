"""The list of pages. The build, the menu, search and the sitemap all follow from it.

Listing a page is cheap: it is rendered only if its context has changed.
"""

from collections.abc import Iterator
from urllib.parse import quote, unquote

from msgspec import structs

from portfolio_gen.render.developer import developer_context
from portfolio_gen.render.page import PER_PAGE, Page, SearchEntry, initials, paged, starts
from portfolio_gen.render.theme import Theme
from portfolio_gen.text import search
from portfolio_gen.text.about import about
from portfolio_gen.views.addresses import url
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.site.overview import SiteView
from portfolio_gen.views.site.repositories import RepositoryView, newcomers


def person_pages(person: PersonView, theme: Theme) -> Iterator[Page]:
    """The pages that need only one person's records."""
    person = structs.replace(person, summary=about(person))
    face, folder = person.face, unquote(person.folder)
    note, commits = search.person_note(person), person.totals.commits
    words = search.person_words(person)
    found = [SearchEntry(face.name, face.href, note, commits, [face.handle], words)]
    context = developer_context(person, theme, here="")
    yield Page(unquote(face.href), "developer.html", context, search=found)
    if theme.one_person:
        yield Page("index.html", "developer.html", developer_context(person, theme, person.folder))
    for year in person.years:
        for page in year.pages:
            # `volume` is the earlier name of `page`, which users' templates may have.
            context = {"developer": person, "year": year, "page": page, "volume": page}
            yield Page(folder + page.file, "year.html", context)
    if theme.cards:
        yield Page(f"{folder}card.svg", "card.svg", {"developer": person})


def shared_pages(site: SiteView, theme: Theme) -> Iterator[Page]:
    """The pages that need everyone's summaries."""
    repositories = [repository for repository, _ in site.repositories]
    organizations = [organization for organization, _ in site.organizations]
    skills = sorted((skill for skill, _ in site.skills), key=lambda skill: not skill.is_language)
    home = {
        "people": len(site.people),
        "latest": site.latest,
        "everyone": site.people[:12],
        "counts": site.counts,
        "stated": site.stated,
        "repository_count": len(repositories),
        "repositories": sorted(repositories, key=lambda r: r.last_active, reverse=True)[:6],
        "languages": [skill for skill in skills if skill.is_language][:12],
        "skills": [skill for skill in skills if not skill.is_language][:18],
    }
    if not theme.one_person:
        yield Page("index.html", "home.html", home)
    yield Page("method.html", "method.html")
    # It is served at any depth, so it cannot link by relative paths.
    yield Page("404.html", "404.html", {"root": theme.base_url or "/"})

    # A site of one person still has these two directories, but does not lead to them.
    everyone, employers = ("", "") if theme.one_person else ("People", "Organizations")
    letters = initials(site.people)
    yield from paged(url("developers"), "people.html", site.people, menu=everyone, letters=letters)
    yield from paged(url("repositories"), "repositories.html", repositories, menu="Repositories")
    yield from paged(url("skills"), "skills.html", skills, menu="Skills")
    yield from paged(url("organizations"), "organizations.html", organizations, menu=employers)

    for repository, work in site.repositories:
        ref, new = repository.ref, newcomers(work)
        found = [SearchEntry(ref.name, ref.href, search.REPOSITORY, repository.commits)]
        years = starts([(own.first_year, own.face.id) for own in new], "newcomers.html")
        yield from paged(
            ref.href, "repository.html", work, search=found, repository=repository, newcomers=years
        )
        if new:
            href = ref.href.removesuffix("index.html") + "newcomers.html"
            yield from paged(href, "newcomers.html", new, repository=ref, years=years)
        yield from _component_pages(repository)
    for organization, people in site.organizations:
        ref, commits = organization.ref, organization.counts.commits
        domains = organization.domains
        found = [SearchEntry(ref.name, ref.href, search.ORGANIZATION, commits, domains)]
        yield from paged(
            ref.href, "organization.html", people, search=found, organization=organization
        )
    for skill, uses in site.skills:
        ref, kind = skill.ref, search.LANGUAGE if skill.is_language else search.SKILL
        found = [SearchEntry(ref.name, ref.href, kind, skill.commits)]
        yield from paged(ref.href, "skill.html", uses, search=found, skill=skill)

    for path in theme.own_pages:
        name = path.removesuffix(".html").removesuffix("/index").rpartition("/")[2]
        name = (name[0].upper() + name[1:]).replace("-", " ")
        menu = "" if "/" in path else name
        found = [SearchEntry(name, quote(path), search.PAGE)]
        yield Page(path, f"pages/{path}", home | {"everyone": site.people}, menu, found)


def _component_pages(repository: RepositoryView) -> Iterator[Page]:
    ref, components = repository.ref, repository.components
    href = ref.href.removesuffix("index.html") + "components.html"
    pages = paged(href, "components.html", components, repository=ref) if components else ()
    for page, start in zip(pages, range(0, len(components), PER_PAGE), strict=True):
        note = search.component_note(ref.name)
        page.search = [
            SearchEntry(each.name, f"{quote(page.path)}#{quote(each.anchor)}", note, each.commits)
            for each in components[start : start + PER_PAGE]
        ]
        yield page
