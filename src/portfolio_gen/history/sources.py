"""Which repositories a run reads, and with which options."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple, TypeVar

from portfolio_gen.forge.remotes import is_url, parse_remote, without_credentials
from portfolio_gen.history.git.clone import Clone, Unreadable, local_path, open_clone
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import digest
from portfolio_gen.model.repository import Forge
from portfolio_gen.model.settings import Source
from portfolio_gen.model.strings import printable
from portfolio_gen.runtime.cache import cache_folder, recall, remember

Result = TypeVar("Result")


class Job(NamedTuple):
    """One repository as the user named it. A path is taken from `base`."""

    location: str
    base: Path = Path()
    name: str | None = None
    authors: tuple[str, ...] = ()
    everyone: bool = False
    private: bool | None = None  # False where the user said that it is public.
    label: str | None = None
    branch: str | None = None
    source: str | None = None  # The digest of its entry in `sources`.
    forge: Forge | None = None
    listed_authors: tuple[str, ...] = ()
    folder: str | None = None  # Where an earlier import by hand put it.
    optional: bool = False  # It is no error if none of the authors has a commit there.

    @property
    def shown(self) -> str:
        return without_credentials(self.location)

    @property
    def address(self) -> str:
        """The same for two ways of writing one location."""
        if is_url(self.location):
            return (parse_remote(self.location).url or self.shown).lower()
        return str(local_path(printable(self.location), self.base))

    def digest(self, profiles: Path) -> str:
        """The same on every machine that has the project and the repository side by side."""
        top = profiles.resolve().parent
        address = self.address if is_url(self.location) else os.path.relpath(self.address, top)
        return digest(f"source {address}")

    def origin(self) -> str | None:
        """The address of a URL, or of the URL that a folder was cloned from."""
        if is_url(self.location):
            return self.address
        with suppress(UserError, OSError):  # Importing it says what is wrong.
            origin = open_clone(self.location, self.base).origin
            return Job(origin).address if is_url(origin) else None
        return None

    def over(self, listed: "Job") -> "Job":
        """What the command line leaves unsaid comes from site.yaml, and private stays private."""
        return self._replace(
            name=self.name or listed.name,
            private=listed.private or (listed.private if self.private is None else self.private),
            label=self.label or listed.label,
            branch=self.branch or listed.branch,
            source=listed.source,
            forge=self.forge or listed.forge,
            listed_authors=listed.listed_authors,
        )

    def read(self, clone: Clone, read: Callable[[Clone], Result]) -> Result:
        """If the clone is our own and damaged, it is fetched again first."""
        try:
            return read(clone)
        except Unreadable:
            if not is_url(self.location):
                raise
        open_clone(self.location, afresh=True)
        return read(clone)

    def open(self) -> Clone:
        try:
            return open_clone(self.location, self.base)
        except Unreadable:
            if not is_url(self.location):
                raise
        return open_clone(self.location, afresh=True)


def job_of(source: Source, location: str, profiles: Path) -> Job:
    """`location` is the source's `repo`, or one of its `owner`'s repositories."""
    job = Job(location, profiles.absolute().parent, source.name, listed_authors=source.author)
    job = job._replace(private=source.private, label=source.label, branch=source.branch)
    return job._replace(forge=source.forge, source=job.digest(profiles))


def listed_jobs(sources: Sequence[Source], profiles: Path, owned: Sequence[Job] = ()) -> list[Job]:
    """`owned` come from `owner`. A repository that also has an entry of its own follows that."""
    jobs = [each for s in sources if s.repo for each in _expanded(job_of(s, s.repo, profiles))]
    own = {job.origin() for job in jobs} if owned else set()
    return [*jobs, *{job.address: job for job in owned if job.address not in own}.values()]


def named_jobs(given: Job, locations: Sequence[str], listed: Sequence[Job]) -> list[Job]:
    """The locations on the command line, with the options in `given` and in site.yaml."""
    known = {job.address: job for job in listed}
    origin = cache(Job.origin)

    def entries(job: Job) -> list[Job]:
        if job.address in known:
            return [known[job.address]]
        return [entry for entry in listed if origin(job) and origin(entry) == origin(job)]

    jobs = [job for each in locations for job in _expanded(given._replace(location=each))]
    return list(dict.fromkeys(reduce(Job.over, entries(job), job) for job in jobs))


def refresh_jobs(given: Job, listed: Sequence[Job], by_hand: Mapping[str, str]) -> list[Job]:
    """All of `sources`, and the locations that were imported by hand, by their folders."""
    jobs = [given._replace(location=job.location, base=job.base).over(job) for job in listed]
    addresses = {job.address for job in listed}
    again = (given._replace(location=where, folder=folder) for folder, where in by_hand.items())
    return list(dict.fromkeys([*jobs, *(job for job in again if job.address not in addresses)]))


def _expanded(job: Job) -> Iterator[Job]:
    """A folder that is no repository stands for each repository directly inside it."""
    folder = Path(job.address)
    inside = []
    if not is_url(job.location) and os.path.isdir(folder) and not _is_repository(folder):  # noqa: PTH112
        inside = [each for each in sorted(folder.iterdir()) if _is_repository(each)]
    if inside and job.name:
        raise UserError(
            f"{job.shown} holds several repositories, so one name cannot be given to it"
        )
    for each in inside:
        yield job._replace(location=os.path.join(job.location, each.name))  # noqa: PTH118
    if not inside:
        yield job


def _is_repository(folder: Path) -> bool:
    with suppress(OSError):
        return (folder / ".git").exists() or all((folder / n).exists() for n in ("HEAD", "objects"))
    return False


def locations_of(profiles: Path) -> dict[str, str]:
    """Where each folder was imported from by hand. Paths are private, so the cache has them."""
    return recall(_locations_file(profiles), dict[str, str]) or {}


def remember_locations(profiles: Path, locations: Mapping[str, str]) -> None:
    remember(_locations_file(profiles), locations)


def _locations_file(profiles: Path) -> Path:
    return cache_folder("locations", digest(str(profiles.resolve())))
