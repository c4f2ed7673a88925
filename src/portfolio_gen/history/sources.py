"""Which repositories a run reads, and under which names."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple, TypeVar

from portfolio_gen.forge.remotes import is_url, parse_remote, without_secrets
from portfolio_gen.history.git.repository import Clone, Unreadable, local_path, open_repository
from portfolio_gen.model import parsing
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import digest
from portfolio_gen.model.settings import Source
from portfolio_gen.model.strings import printable

Result = TypeVar("Result")


class Wanted(NamedTuple):
    """A repository as the user named it. A path is taken from `base`."""

    location: str
    base: Path = Path()
    name: str | None = None
    authors: tuple[str, ...] = ()
    private: bool = False

    @property
    def label(self) -> str:
        return without_secrets(self.location)

    @property
    def place(self) -> str:
        """The same for two ways of writing one location."""
        if is_url(self.location):
            return (parse_remote(self.location).url or self.label).lower()
        return str(local_path(printable(self.location), self.base))

    def origin(self) -> str | None:
        """The place of a URL, or of the URL that a folder was cloned from."""
        if is_url(self.location):
            return self.place
        with suppress(UserError, OSError):  # Importing it says what is wrong.
            origin = open_repository(self.location, self.base).origin
            return Wanted(origin).place if is_url(origin) else None
        return None

    def over(self, listed: "Wanted") -> "Wanted":
        """What the command line leaves unsaid comes from site.yaml, so private stays private."""
        return self._replace(
            name=self.name or listed.name,
            authors=self.authors or listed.authors,
            private=self.private or listed.private,
        )


class Opened(NamedTuple):
    wanted: Wanted
    repository: Clone
    name: str


def listed_sources(sources: Sequence[Source], profiles: Path) -> list[Wanted]:
    base = profiles.absolute().parent
    return [Wanted(s.repo, base, s.name, s.author, s.private) for s in sources]


def choose(given: Wanted, locations: Sequence[str], listed: Sequence[Wanted]) -> list[Wanted]:
    """The locations on the command line, else the listed ones, with the options in `given`."""
    if not locations:
        chosen = [given._replace(location=w.location, base=w.base).over(w) for w in listed]
    else:
        known = {wanted.place: wanted for wanted in listed}
        origin = cache(Wanted.origin)

        def entries(wanted: Wanted) -> list[Wanted]:
            if wanted.place in known:
                return [known[wanted.place]]
            return [entry for entry in listed if origin(wanted) and origin(entry) == origin(wanted)]

        chosen = [given._replace(location=location) for location in locations]
        chosen = [reduce(Wanted.over, entries(wanted), wanted) for wanted in chosen]
    return list(dict.fromkeys(chosen))


def open_source(wanted: Wanted) -> Opened:
    repository = open_repository(wanted.location, wanted.base)
    if wanted.private:
        root = mending(wanted, repository, Clone.root)
        # A stated name only tells two forks apart. It is not stored.
        name = f"private/{digest(root + (wanted.name or '').lower(), 12)}"
    elif not (name := wanted.name or public_name(repository) or ""):
        raise UserError("its name cannot be used; give it one with --name, or `name` in site.yaml")
    return Opened(wanted, repository, name)


def source_digest(repository: Clone, root: str) -> str:
    """Tells a fork from its upstream. Only someone who has the root commit can test a guess."""
    return digest(f"source {root} {repository.name.lower()}")


def mending(wanted: Wanted, repository: Clone, read: Callable[[Clone], Result]) -> Result:
    """Reads a repository. If it is our own clone and damaged, it is fetched again first."""
    try:
        return read(repository)
    except Unreadable:
        if not is_url(wanted.location):
            raise
    return read(open_repository(wanted.location, afresh=True))


def public_name(repository: Clone) -> str | None:
    try:
        return parsing.repository(printable(repository.name))
    except ValueError:
        return None


def fuller(one: Opened, other: Opened) -> Opened:
    """Of two sources with one name, the clone that has all that the other has."""
    if one.wanted.authors == other.wanted.authors:
        if one.repository.contains(other.repository.head):
            return one
        if other.repository.contains(one.repository.head):
            return other
    raise UserError(
        f"{one.wanted.label} is imported under the same name; "
        "list it once, or give one of them another with --name, or `name` in site.yaml"
    )
