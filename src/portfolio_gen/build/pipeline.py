"""Records in, site out."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, structs

from portfolio_gen.build import memory as memories
from portfolio_gen.build.finishing import Connection, Finisher
from portfolio_gen.build.memory import Built, Memory, key_of
from portfolio_gen.build.people import PersonBuilder
from portfolio_gen.build.static import static_files
from portfolio_gen.model.errors import Problem, refuse
from portfolio_gen.output.site_folder import opened
from portfolio_gen.records.catalog import Catalog, idle_rules, read_catalog
from portfolio_gen.records.files import folder
from portfolio_gen.records.identity.roster import PersonFiles
from portfolio_gen.records.people import in_groups
from portfolio_gen.render.developer import profile_json
from portfolio_gen.render.pages import Page, shared_pages, sitemaps
from portfolio_gen.render.theme import Theme, theme_of
from portfolio_gen.runtime.cache import folder_digest, program_digest
from portfolio_gen.runtime.lock import locked
from portfolio_gen.runtime.progress import track
from portfolio_gen.runtime.workers import spread
from portfolio_gen.views.site.network import networks
from portfolio_gen.views.site.overview import Imports, site_of

_WORTH_WORKERS = 1000  # light jobs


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
        before = memories.load(output, _setup_key(catalog, theme))
        builder = PersonBuilder(catalog, theme, target.draft)

        after = Memory(before.key, _build_people(builder, everyone, before))
        people = after.people.values()
        problems += [problem for built in people for problem in built.problems]
        problems += idle_rules(catalog, {path for built in people for path in built.named})
        refuse(problems, strict=strict)

        visible = [built for built in people if built.card]
        cards = [built.card for built in visible if built.card]
        site = site_of(cards, catalog.repositories, catalog.stories, _imports(catalog, after))
        paths = {path for built in visible for path in built.files}
        pages = list(shared_pages(site, theme, home=len(cards) != 1))
        if len(cards) == 1:
            (own,) = (dossier for dossier in everyone if dossier.id == cards[0].face.id)
            target.draft.write("index.html", builder.home_page(own))
            paths.add("index.html")
        if theme.base_url:
            pages += sitemaps([*paths, *(page.path for page in pages)])
        _finish(Finisher(theme, target.draft), pages, visible, before, after)

        paths.update(after.pages, *(built.files for built in visible))
        for path, content in static_files(catalog, theme).items():
            target.draft.write(path, content)
            paths.add(path)
        target.publish(paths)
        memories.save(output, after)
    pages_written = sum(path.endswith(".html") for path in paths)
    return Outcome(len(cards), len(site.repositories), pages_written, problems)


def _setup_key(catalog: Catalog, theme: Theme) -> bytes:
    """What every page depends on."""
    look = structs.replace(theme, folders=()), [folder_digest(top) for top in theme.folders]
    withdrawn = catalog.withdrawn and catalog.withdrawn.pattern
    records = catalog.settings.organizations, withdrawn, bool(catalog.tallies)
    return key_of((program_digest(), look, records))


def _build_people(
    builder: PersonBuilder, everyone: Sequence[PersonFiles], before: Memory
) -> dict[str, Built]:
    people = {
        dossier.id: built
        for dossier in everyone
        if (built := before.people.get(dossier.id)) and builder.still_holds(built, dossier)
    }
    changed = [dossier for dossier in everyone if dossier.id not in people]
    if changed:
        builder.theme.prepare()
        people |= in_groups(builder, changed)
    return {dossier.id: people[dossier.id] for dossier in everyone}


def _imports(catalog: Catalog, memory: Memory) -> Imports:
    counted, duplicates = Counter[str](), Counter[str]()
    for built in memory.people.values() if catalog.tallies else ():
        counted.update(built.counted)
        duplicates.update(built.duplicates)
    return Imports(catalog.tallies, counted, duplicates)


def _finish(
    finisher: Finisher, pages: list[Page], people: list[Built], before: Memory, after: Memory
) -> None:
    """Renders what has changed, and notes it in `after`."""
    jobs: list[Page | Connection] = []
    for page in pages:
        key = key_of(page)
        after.pages[page.path] = key, finisher.draft.published.get(page.path, b"")
        if before.pages.get(page.path) != after.pages[page.path]:
            jobs.append(page)
    cards = [built.card for built in people if built.card]
    for built, card, network in zip(people, cards, networks(cards), strict=True):
        if built.network != (key := key_of(network)):
            built.network = key
            figures = profile_json(card, network) if finisher.theme.profile_json else None
            jobs.append(Connection(card.face.id, network, figures))
    results = spread(finisher, jobs, parallel=len(jobs) > _WORTH_WORKERS)
    for job, files in zip(jobs, track(results, len(jobs), "Pages"), strict=True):
        if isinstance(job, Page):
            after.pages[job.path] = after.pages[job.path][0], files[job.path]
        else:
            after.people[job.id].files.update(files)
