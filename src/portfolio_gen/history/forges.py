"""Where import and sync meet: the jobs that a forge lists, and where each import is hosted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from portfolio_gen.history.classify.kinds import kind_of_title
from portfolio_gen.history.git.credentials import credentials_for
from portfolio_gen.history.sources import Job, job_of, listed_jobs, locations_of
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.imported import ImportedRepository
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.repository import Forge
from portfolio_gen.model.settings import Source
from portfolio_gen.privacy.policy import repository_digests
from portfolio_gen.records.index import Index

if TYPE_CHECKING:
    from portfolio_gen.forge.api.hosts import Hosts

Say = Callable[[str], None]


class Hosted(NamedTuple):
    folder: Path
    record: ImportedRepository
    url: str | None
    forge: Forge | None  # Never what import guessed from merges, which may be an earlier forge.


def connect(say: Say) -> "Hosts":
    from portfolio_gen.forge.api.hosts import Hosts

    return Hosts(credentials_for, say)


def update_synced(profiles: Path, *, syncing: bool = False) -> None:
    """After every command that changes the imported folders or the opt-outs."""
    if syncing or (profiles / "synced").exists():
        from portfolio_gen.forge.sync.writing import write_synced

        write_synced(profiles, kind_of_title)


def owners_jobs(index: Index, say: Say, error: Say) -> tuple[list[Job], bool]:
    """One for each repository of each `owner`, and whether every forge gave its whole list."""
    from portfolio_gen.forge.listing import owned_by

    jobs, whole = [], True
    with connect(say) as hosts:
        for source in (source for source in index.settings.sources if source.owner):
            try:
                found = owned_by(hosts, source.owner or "", source.forge, source.exclude)
            except UserError as failure:
                error(f"{source.owner}: {failure}")
                jobs += known_jobs([source], index.profiles, _urls(index))
                whole = False
                continue
            if not found.urls:
                say(f"{source.owner} has no public repositories to import")
            known = source.model_copy(update={"forge": found.forge})
            jobs += [job_of(known, url, index.profiles) for url in found.urls]
    return jobs, whole


def imported_owners_jobs(index: Index) -> list[Job]:
    """The same without a network, for those that have been imported."""
    return known_jobs(index.settings.sources, index.profiles, _urls(index))


def known_jobs(sources: Sequence[Source], profiles: Path, urls: Iterable[str]) -> list[Job]:
    return [
        job_of(source, url, profiles)
        for url in urls
        for source in sources
        if source.owner and url.lower().rpartition("/")[0] == source.owner.lower().rstrip("/")
    ]


def _urls(index: Index) -> list[str]:
    return [each.url for each in index.imported.values() if each.url and each.options.source]


def logins_jobs(given: Job, login: str, index: Index, say: Say) -> list[Job]:
    """The repositories that merged a user's requests, each narrowed to that user."""
    from portfolio_gen.forge.listing import contributed_to

    url = login if "://" in login else f"https://github.com/{login.lstrip('@')}"
    with connect(say) as hosts:
        found = contributed_to(hosts, Job(url).shown)
    if not found.urls:
        raise UserError(f"no public repository has merged a pull request of {Job(url).shown}")
    if not (authors := tuple(dict.fromkeys((*given.authors, *found.addresses)))):
        raise UserError("the forge links no address to this login; add yours with --author")
    whole = {(r.url or "").lower() for r in index.imported.values() if not r.options.authors}
    job = given._replace(authors=authors, forge=found.forge, optional=True)
    return [job._replace(location=url) for url in found.urls if url.lower() not in whole]


def hosted(index: Index) -> Iterator[Hosted]:
    """A private import stores no address, so it comes from `sources` or from the clone."""
    listed = listed_jobs(index.settings.sources, index.profiles, imported_owners_jobs(index))
    seen = {path.name: synced.about.forge for path, (_, synced) in index.synced.items()}
    by_hand = locations_of(index.profiles)
    for folder, record in index.imported.items():
        jobs = [job for job in listed if job.source == record.options.source]
        jobs += [Job(by_hand[folder.name])] if folder.name in by_hand else []
        written = index.repository_records.get(repository_path(record.name))
        url = (written and written.url) or record.url
        if record.visibility != "public":
            origins = filter(None, map(Job.origin, jobs))
            url = next((o for o in origins if repository_digests(url=o) & {*record.aliases}), None)
        stated = written.forge if written else None, *(job.forge for job in jobs)
        yield Hosted(folder, record, url, next(filter(None, stated), seen.get(folder.name)))
