"""The list of pages. The build, the menu, search and the sitemap all follow from it.

Listing a page is cheap: it is rendered only if its context has changed.
"""

from collections.abc import Iterator
from urllib.parse import quote, unquote

from msgspec import structs

from portfolio_gen.render.developer import developer_context
from portfolio_gen.render.page import Page, SearchEntry, initials, paged
from portfolio_gen.render.repository_pages import repository_pages
from portfolio_gen.render.theme import Theme
from portfolio_gen.text import reports, search
from portfolio_gen.text.about import about
from portfolio_gen.views.addresses import url
from portfolio_gen.views.person.view import PersonView
from portfolio_gen.views.site.overview import SiteView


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
    if site.teams:
        yield from paged(url("teams"), "teams.html", site.teams, menu="Teams")
    for team in site.teams:
        found = [SearchEntry(team.ref.name, team.ref.href, reports.TEAM, team.counts.commits)]
        yield Page(unquote(team.ref.href), "team.html", {"team": team}, search=found)

    for repository, work in site.repositories:
        yield from repository_pages(repository, work, site, theme)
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
