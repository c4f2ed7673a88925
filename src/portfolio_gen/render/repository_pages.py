"""The pages of one repository."""

from collections.abc import Iterator
from urllib.parse import quote, unquote

from portfolio_gen.render.page import PER_PAGE, Page, SearchEntry, paged, starts
from portfolio_gen.render.theme import Theme
from portfolio_gen.text import reports, search
from portfolio_gen.views.person.summary import ContributionSummary
from portfolio_gen.views.site.overview import SiteView
from portfolio_gen.views.site.repositories import RepositoryView, newcomers
from portfolio_gen.views.site.wall import wall_of

_LATEST_RELEASES = 5


def repository_pages(
    repository: RepositoryView, work: list[ContributionSummary], site: SiteView, theme: Theme
) -> Iterator[Page]:
    ref, new = repository.ref, newcomers(work)
    folder = ref.href.removesuffix("index.html")
    releases, roles = site.releases.get(repository.path, []), site.roles.get(repository.path, {})
    rows = [release.summary() for release in releases]
    found = [SearchEntry(ref.name, ref.href, search.REPOSITORY, repository.commits)]
    years = starts([(own.first_year, own.face.id) for own in new], "newcomers.html")
    yield from paged(
        ref.href,
        "repository.html",
        work,
        search=found,
        repository=repository,
        newcomers=years,
        releases=rows[:_LATEST_RELEASES],
        release_count=len(releases),
        roles=roles,
    )
    if new:
        yield from paged(
            f"{folder}newcomers.html", "newcomers.html", new, repository=ref, years=years
        )
    if releases:
        yield from paged(f"{folder}releases.html", "releases.html", rows, repository=ref)
    for release in releases:
        thanks = reports.thanks(len(release.people), release.previous, release.folder)
        groups = [(key, reports.GROUPS[key], faces) for key, faces in release.groups.items()]
        context = {"repository": ref, "release": release, "thanks": thanks, "groups": groups}
        yield Page(unquote(release.href), "release.html", context)
    if theme.cards:
        people = [(own.face, own.last_active) for own in work]
        people += [(face, "") for faces in roles.values() for face in faces]
        people += [(face, "") for face in {face for each in releases for face, _ in each.people}]
        wall = wall_of(ref.name, people)
        yield Page(f"{unquote(folder)}contributors.svg", "wall.svg", {"wall": wall})
    yield from _component_pages(repository)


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
