"""The diffs of commits, from whichever clone has them."""

import re
from collections.abc import Callable, Iterator, Sequence

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.commits.written import WrittenFiles
from portfolio_gen.history.git.conventions import Conventions
from portfolio_gen.history.git.log import read_log
from portfolio_gen.history.git.process import Git
from portfolio_gen.history.sources import Opened, Wanted, choose, listed_sources, open_source
from portfolio_gen.model.errors import UserError
from portfolio_gen.model.names import repository_path
from portfolio_gen.narrate.selection import Authored
from portfolio_gen.records.catalog import Catalog

_COMMAND = (
    *("-c", "core.quotePath=false", "-c", "core.bigFileThreshold=1m"),
    *("diff-tree", "--stdin", "--no-commit-id", "--root", "--patch", "--find-renames"),
)
_FILE = re.compile(
    r'^--- "?(?:a/)?(.*?)"?\t?\n\+\+\+ "?(?:b/)?(.*?)"?\t?\n(?=@@)', flags=re.MULTILINE
)
_LINE_NUMBERS = re.compile(r"^@@ .*? @@", re.MULTILINE)  # They would pass for figures.
_GRADED = ("code", "test", "build", "ci")  # Not prose, lists of authors, data or .env files.
_LONGEST = 16_000  # More than is sent, so that a cut cannot halve a name before it is removed.
_FULL_SHA = 40


def read_diffs(
    commits: Sequence[Authored], repos: Sequence[str], catalog: Catalog, warn: Callable[[str], None]
) -> Iterator[tuple[Authored, str]]:
    """A commit that changes no code has an empty diff."""
    missing = list(commits)
    sources = _public_sources(repos, catalog, warn)
    while missing and (source := next(sources, None)):
        with source.repository.reader() as git:
            found = _found(git, missing, repository_path(source.name))
            conventions = Conventions(git, source.repository.head)
            written = WrittenFiles(git, conventions, catalog.settings.ignore_paths)
            paths = dict(_graded_paths(git, list(dict.fromkeys(found.values())), written))
            patches = git.run_each(_COMMAND, (f"{sha}\n" for sha in found.values()))
            for at, patch in zip(found, patches, strict=True):
                yield missing[at], _excerpt(patch.decode(errors="replace"), paths[found[at]])
        missing = [each for at, each in enumerate(missing) if at not in found]
    for name in sorted({each.repository.name for each in missing}):
        warn(f"{name}: commits that are in no clone are not graded; name a clone with --repo")


def _public_sources(
    repos: Sequence[str], catalog: Catalog, warn: Callable[[str], None]
) -> Iterator[Opened]:
    """Each is opened, and perhaps fetched, only when those before it fall short."""
    listed = listed_sources(catalog.settings.sources, catalog.profiles)
    given = choose(Wanted(""), repos, listed) if repos else []
    if not (given or listed):
        raise UserError("--scores reads diffs; name a clone with --repo, or list `sources`")
    for wanted in (each for each in (*given, *listed) if not each.private):
        try:
            source = open_source(wanted)
        except UserError as error:
            if wanted in given:
                raise UserError(f"{wanted.label}: {error}") from None
            warn(f"{wanted.label}: {error}")
            continue
        place = catalog.repositories.get(repository_path(source.name))
        if place is None or place.visibility == "public":
            yield source


def _found(git: Git, commits: Sequence[Authored], path: str) -> dict[int, str]:
    """Full shas, by position. In another repository, a short sha could mean another commit."""
    asked = {
        at: each.commit.sha
        for at, each in enumerate(commits)
        if each.repository.path == path or len(each.commit.sha) >= _FULL_SHA
    }
    lines = "".join(f"{sha}\n" for sha in asked.values())
    answers = map(str.split, git.text("cat-file", "--batch-check", stdin=lines).splitlines())
    return {at: said[0] for at, said in zip(asked, answers, strict=True) if said[1] == "commit"}


def _graded_paths(
    git: Git, shas: Sequence[str], written: WrittenFiles
) -> Iterator[tuple[str, list[str]]]:
    """Code first, since the end is what gets cut."""
    for batch in read_log(git, shas):
        written.learn([file for entry in batch for file in entry.files])
        for entry in batch:
            paths = [f.path for f in entry.files if written(f) and purpose(f.path) in _GRADED]
            yield entry.sha, sorted(paths, key=lambda path: _GRADED.index(purpose(path)))


def _excerpt(patch: str, paths: Sequence[str]) -> str:
    files = {}
    for section in patch.split("\ndiff --git "):
        if header := _FILE.search(section):
            path = header[1] if header[2] == "/dev/null" else header[2]
            files[path] = section[header.end() :][:_LONGEST].rstrip("\n")
    diff = "\n".join(f"File: {path}\n{files[path]}" for path in paths if path in files)
    return _LINE_NUMBERS.sub("@@", diff)[:_LONGEST]
