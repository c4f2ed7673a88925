"""Which commits belong to which package of a monorepo."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache

from portfolio_gen.history.commits.change import Change

_DEEPEST = 3  # folders


class Packages:
    """A package is known by its folder's name, so it is still found after the folder has moved."""

    def __init__(
        self, names: Collection[str], paths: Iterable[str], changes: Iterable[Change]
    ) -> None:
        """`paths` are the files that exist today. With one name, there is no monorepo."""
        existing = {name for path in paths for name in _folders(path)} if len(names) > 1 else ()
        self.folder_of = {name: _folder_of(name, existing) for name in names}
        wanted = set(filter(None, self.folder_of.values()))
        # By folder and then by sha: the share of the commit's files that are in it.
        self.shares: dict[str, dict[str, float]] = {folder: {} for folder in wanted}
        for change in changes if wanted else ():
            own = change.paths()
            found = [name for path in own for name in _folders(path) if name in wanted]
            for name, count in Counter(found).items() if found else ():
                self.shares[name][change.sha] = count / len(own)


@lru_cache(maxsize=1 << 16)
def _folders(path: str) -> frozenset[str]:
    return frozenset(path.lower().split("/", _DEEPEST)[:-1])


def _folder_of(package: str, folders: Collection[str]) -> str | None:
    """core for @acme/core, and perhaps for acme-core."""
    own = package.rpartition("/")[2]
    return next((name for name in (own, own.partition("-")[2]) if name in folders), None)
