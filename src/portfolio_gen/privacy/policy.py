"""What a site must keep out: the names of hidden people, and those of private repositories."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from urllib.parse import unquote, urlsplit

from msgspec import Struct

from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import digest, repository_path
from portfolio_gen.privacy.fields import Blank
from portfolio_gen.privacy.names import NameFinder

_PATH = re.compile(r"[\w.-]+(?:/[\w.-]+)*")
_MOST_PARTS = 8


class Policy(Struct, frozen=True):
    """All are digests, in order, because the records do not hold the names themselves."""

    people: tuple[str, ...] = ()
    repositories: tuple[str, ...] = ()
    words: tuple[str, ...] = ()  # The last part of a hidden repository's name gives it away too.
    has_unnamed: bool = False  # A private import of format 1, which any name may stand for.

    @property
    def blank(self) -> Blank | None:
        return _finder(self.people).blank if self.people else None

    def is_private(self, repository: str) -> bool:
        return bool(self.repositories) and repository_digest(repository) in _set(self.repositories)

    def is_named_in(self, text: str) -> bool:
        """Whether a text names or links a private repository."""
        plain = re.sub(r"[*`\\]", "", unquote(text))  # Markdown may mark one part of a name.
        for path in _PATH.findall(plain) if self.repositories else ():
            parts = [part.strip(".").removesuffix(".git") for part in path.split("/")]
            if not _set(self.words).isdisjoint(map(repository_digest, parts)):
                return True
            if any(map(self.is_private, _runs(parts))):
                return True
        return False


def repository_digest(name: str) -> str:
    return digest(f"repository {repository_path(name)}")


def repository_digests(*names: str | None, url: str | None = None) -> set[str]:
    paths = *names, url and unquote(urlsplit(url).path).strip("/").removesuffix(".git")
    return {repository_digest(path) for path in paths if path}


def policy_of(
    people: Iterable[str], repositories: Iterable[Repository], private: Iterable[tuple[str, ...]]
) -> Policy:
    """`private` are the digests of each private import's names."""
    names: set[str] = set()
    published = set()
    words: dict[str, set[str]] = {"public": set(), "counts": set(), "hidden": set()}
    for each in repositories:
        name = each.name or each.path
        if each.visibility != "public":
            names |= repository_digests(name, url=each.url)
        elif each.tally:
            published.add(repository_digest(name))
        words[each.visibility].add(repository_digest(name.rpartition("/")[2]))
    imported = list(private)
    names |= set().union(*imported) - published  # A private fork may have its upstream's name.
    return Policy(
        tuple(sorted(people)),
        tuple(sorted(names)),
        tuple(sorted(words["hidden"] - words["public"])),
        not all(imported),
    )


def _runs(parts: list[str]) -> Iterator[str]:
    """Those of two parts or more: one word, like "api", is too often something else."""
    for start in range(len(parts)):
        for end in range(start + 2, min(len(parts), start + _MOST_PARTS) + 1):
            yield "/".join(parts[start:end])


_finder = lru_cache(maxsize=4)(NameFinder)


@lru_cache(maxsize=4)
def _set(digests: tuple[str, ...]) -> frozenset[str]:
    return frozenset(digests)
