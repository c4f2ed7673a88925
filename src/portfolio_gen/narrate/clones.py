"""What only a clone holds: message bodies, changed paths and diffs."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import tee

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.commits.messages import split
from portfolio_gen.history.commits.written import WrittenFiles
from portfolio_gen.history.git.conventions import Conventions
from portfolio_gen.history.git.log import read_log
from portfolio_gen.history.git.process import Git
from portfolio_gen.history.public_clones import public_clones
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import repository_path
from portfolio_gen.narrate.diffs import excerpt
from portfolio_gen.narrate.material import Details
from portfolio_gen.narrate.selection import Authored
from portfolio_gen.records.catalog import Catalog

_PATCH = (
    *("-c", "core.quotePath=false", "-c", "core.bigFileThreshold=1m"),
    *("diff-tree", "--stdin", "--no-commit-id", "--root", "--patch", "--find-renames"),
)
_GRADED = ("code", "test", "build", "ci")  # Not prose, lists of authors, data or .env files.
_FULL_SHA = 40


class Clones:
    def __init__(self, repos: Sequence[str], catalog: Catalog, warn: Callable[[str], None]) -> None:
        self._ignored = catalog.settings.ignore_paths
        # Each is opened once, and only when those before it fall short: a URL must be fetched.
        (self._sources,) = tee(public_clones(repos, catalog, warn), 1)
        self.lacking: set[str] = set()  # The repositories of the commits that no clone has.

    def details(self, commits: Sequence[Authored]) -> dict[str, Details]:
        """By stamp."""
        read = (each for _, found in self._read(commits) for each in found)
        return {each.stamp: details for each, _, details in read}

    def diffs(self, commits: Sequence[Authored]) -> Iterator[tuple[Authored, str]]:
        """A commit that changes no code has an empty diff."""
        if commits and not any(copy(self._sources)):
            raise UserError("--scores reads diffs; name a clone with --repo, or list `sources`")
        for git, found in self._read(commits):
            patches = git.run_each(_PATCH, (f"{sha}\n" for _, sha, _ in found))
            for (each, _, details), patch in zip(found, patches, strict=True):
                graded = [path for path in details.paths if purpose(path) in _GRADED]
                yield each, excerpt(patch.decode(errors="replace"), graded)

    def _read(
        self, commits: Sequence[Authored]
    ) -> Iterator[tuple[Git, list[tuple[Authored, str, Details]]]]:
        """For each clone, the commits that it is the first to have, with their full shas."""
        missing, sources = list(commits), copy(self._sources)
        while missing and (source := next(sources, None)):
            name, clone = source
            with clone.reader() as git:
                if shas := _full_shas(git, missing, repository_path(name)):
                    conventions = Conventions(git, clone.head)
                    counted = WrittenFiles(git, conventions, self._ignored)
                    read = dict(_details(git, list(dict.fromkeys(shas.values())), counted))
                    yield git, [(missing[at], sha, read[sha]) for at, sha in shas.items()]
            missing = [each for at, each in enumerate(missing) if at not in shas]
        self.lacking |= {each.repository.name for each in missing}


def _full_shas(git: Git, commits: Sequence[Authored], path: str) -> dict[int, str]:
    """By position. In another repository, a short sha could mean another commit."""
    asked = {
        at: each.commit.sha
        for at, each in enumerate(commits)
        if each.repository.path == path or len(each.commit.sha) >= _FULL_SHA
    }
    lines = "".join(f"{sha}\n" for sha in asked.values())
    answers = map(str.split, git.text("cat-file", "--batch-check", stdin=lines).splitlines())
    return {at: said[0] for at, said in zip(asked, answers, strict=True) if said[1] == "commit"}


def _details(git: Git, shas: Sequence[str], counted: WrittenFiles) -> Iterator[tuple[str, Details]]:
    for batch in read_log(git, shas):
        for entry, files in zip(batch, counted.of(batch), strict=True):
            order = sorted(files, key=lambda f: (purpose(f.path) != "code", -f.added - f.removed))
            yield entry.sha, Details(split(entry.message)[1], [file.path for file in order])
