"""Records in, site out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import Struct, structs

from portfolio_gen.build import cache
from portfolio_gen.build.cache import BuildCache, PersonResult, common_key
from portfolio_gen.build.documents import Documents
from portfolio_gen.build.people import PersonBuilder
from portfolio_gen.build.shared import SharedBuilder
from portfolio_gen.build.static import static_files
from portfolio_gen.model.errors import Problem, UserError, refuse
from portfolio_gen.output.site_folder import opened
from portfolio_gen.records.catalog import Catalog, idle_rules, read_catalog
from portfolio_gen.records.files import folder
from portfolio_gen.render import indexes
from portfolio_gen.render.overrides import unused_overrides
from portfolio_gen.render.page import Page
from portfolio_gen.render.pages import shared_pages
from portfolio_gen.render.theme import Theme, theme_of
from portfolio_gen.runtime.lock import locked
from portfolio_gen.views.site.overview import SiteView, site_view
from portfolio_gen.views.site.repositories import ImportedCommits


class Outcome(Struct):
    developers: int
    repositories: int
    pages: int
    warnings: list[Problem]


def build(
    profiles: Path,
    output: Path,
    *,
    base_url: str | None = None,
    templates: Path | None = None,
    strict: bool = False,
) -> Outcome:
    """Raises UserError, and then the site is as it was."""
    folder.require(profiles)
    inputs = [profiles, *filter(None, [templates])]
    with opened(output, inputs) as target, locked(profiles, shared=True):
        problems: list[Problem] = []
        catalog, everyone = read_catalog(profiles, problems)
        theme = theme_of(catalog.settings, base_url, templates)
        problems += unused_overrides(theme)

        theme = _with_menu(theme, catalog, one_person=len(everyone) == 1)
        before = cache.load(output, common_key(catalog, theme))
        people = PersonBuilder(catalog, theme, target.draft).build_all(everyone, before.people)
        problems += [problem for result in people.values() for problem in result.problems]
        problems += idle_rules(catalog, {path for each in people.values() for path in each.named})
        refuse(problems, strict=strict)

        site = _site(catalog, people.values())
        if theme.one_person != (len(site.people) == 1):  # Only now is it known who is hidden.
            theme = _with_menu(theme, catalog, one_person=len(site.people) == 1)
            before = BuildCache(common_key(catalog, theme))
            people = PersonBuilder(catalog, theme, target.draft).build_all(everyone, {})
        after = BuildCache(before.key, people)
        pages = _with_indexes(list(shared_pages(site, theme)), list(people.values()), theme)
        pages = theme.for_person(site.people[0], pages) if site.people else pages
        SharedBuilder(theme, target.draft).build_all(pages, before, after)

        drawn = Documents(catalog, theme, problems).of_site(site)  # Last: Typst starts threads.
        refuse(problems, strict=strict)
        static = static_files(
            catalog, theme, {p: after.pages[p][1] for p in theme.own_pages}, drawn
        )
        files = {path: target.draft.write(path, content) for path, content in static.items()}
        files |= {path: mark for path, (_, mark) in after.pages.items()}
        for result in people.values():
            files |= result.files
        target.publish(files)
        cache.save(output, after)
    pages_written = sum(path.endswith(".html") for path in files)
    return Outcome(len(site.people), len(site.repositories), pages_written, problems)


def _with_menu(theme: Theme, catalog: Catalog, *, one_person: bool) -> Theme:
    """People's pages are rendered first and show the menu, so it is that of a site still empty."""
    theme = structs.replace(theme, one_person=one_person)
    return structs.replace(theme, menu=indexes.menu_of(shared_pages(_site(catalog, []), theme)))


def _site(catalog: Catalog, people: Iterable[PersonResult]) -> SiteView:
    summaries, imported = [], ImportedCommits(Counter(), Counter())
    participation = {}
    for result in people:
        if result.summary:
            summaries.append(result.summary)
            participation[result.summary.face.id] = result.participation
        imported.counted.update(result.counted)
        imported.duplicates.update(result.duplicates)
    return site_view(summaries, catalog.repositories, imported, catalog.settings, participation)


def _with_indexes(pages: list[Page], people: Sequence[PersonResult], theme: Theme) -> list[Page]:
    paths = Counter([*(page.path for page in pages), *(p for each in people for p in each.files)])
    for path in theme.own_pages:
        if paths[path] > 1:
            file = theme.folders[0] / "pages" / path
            raise UserError(f"{file}: the site already has a page {path}; rename this one")
    entries = [entry for result in people for entry in result.search]
    more = [indexes.search_index([*entries, *(entry for page in pages for entry in page.search)])]
    if theme.base_url:
        more.append(indexes.feed([result.feed for result in people]))
        more += [Page("robots.txt", "robots.txt"), *indexes.sitemaps(paths)]
    return pages + more
