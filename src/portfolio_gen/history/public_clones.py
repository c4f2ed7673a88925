"""The clones of a site's public repositories, for reading more than the records hold."""

from collections.abc import Callable, Iterator, Sequence

from portfolio_gen.history.forges import known_jobs
from portfolio_gen.history.git.clone import Clone
from portfolio_gen.history.sources import Job, listed_jobs, locations_of, named_jobs, refresh_jobs
from portfolio_gen.model.errors import UserError
from portfolio_gen.records.catalog import Catalog


def public_clones(
    locations: Sequence[str], catalog: Catalog, warn: Callable[[str], None]
) -> Iterator[tuple[str, Clone]]:
    """With their names: the given ones, `sources`, and what was imported by hand on this machine.

    Each is opened, and perhaps fetched, only when the caller asks for one more.
    """
    sources, urls = catalog.settings.sources, (r.url for r in catalog.repositories.values())
    owned = known_jobs(sources, catalog.profiles, filter(None, urls))
    listed = listed_jobs(sources, catalog.profiles, owned)
    given = named_jobs(Job(""), locations, listed)
    by_hand = locations_of(catalog.profiles)
    public = {folder: at for folder, at in by_hand.items() if not folder.startswith("private+")}
    for job in (*given, *refresh_jobs(Job(""), listed, public)):
        if job.private:
            continue
        try:
            clone = job.open()
        except UserError as error:
            if job in given:
                raise UserError(f"{job.shown}: {error}") from None
            warn(f"{job.shown}: {error}")
            continue
        name = job.name or clone.name
        if catalog.repository(name).visibility == "public":
            yield name, clone
