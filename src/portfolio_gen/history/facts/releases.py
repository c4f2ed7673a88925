"""A repository's releases, each person's part in them, and the release of each commit."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from heapq import nlargest

from portfolio_gen.history.classify.translations import is_translation
from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.dates import day_of
from portfolio_gen.history.commits.messages import without_number
from portfolio_gen.history.counting import Counted, Credit, backporters, is_in_period, signers_of
from portfolio_gen.history.facts.release_graph import ReleaseGraph, Tag
from portfolio_gen.identity.authors import Author
from portfolio_gen.model.person import ReleasedCommit, ReleasePart, Role
from portfolio_gen.model.repository import Version
from portfolio_gen.model.settings import Settings

_MOST_TITLES = 3  # for one person in one release
_DEEPEST_PACKAGE = 3  # folders
_WORTH_NAMING = ("feature", "fix", "perf")
_PICKED = re.compile(r"^\[[^\]]*\] *|(?: \(#\d+\))+$")  # What a backport adds to a title.


class Releases:
    def __init__(
        self, graph: ReleaseGraph, counted: Counted, paths: Collection[str], settings: Settings
    ) -> None:
        """`paths` are the files that exist today. It sets `release` on the authors' credits."""
        self.versions: list[Version] = []
        self.parts: dict[Author, list[ReleasePart]] = defaultdict(list)
        self._graph, self._counted = graph, counted
        self._people = {sha: self._people_of(change) for sha, change in graph.changes.items()}
        self._tags_with: dict[Author, int] = defaultdict(int)  # The tags that contain their work.
        for sha, people in self._people.items():
            for author in (author for author, role in people.items() if role != "reviewer"):
                self._tags_with[author] |= 0 if self._is_merge(sha) else graph.tags_with[sha]

        several = len({tag.version.package for tag in graph.tags}) > 1
        folders = {name for path in paths for name in _folders(path)} if several else set()
        ranges = []
        for tag, previous in graph.with_previous():
            day = day_of(tag.ref.tagged or tag.ref.committed, tag.ref.committed)
            if not (day and is_in_period(day, settings)):
                continue
            folder = _folder_of(tag.version.package, folders)
            changes = [c for c in graph.between(previous, tag) if is_in_period(c.date, settings)]
            changes = [c for c in changes if not folder or self._may_be_in(folder, c)]
            ranges.append((tag, previous, folder, changes))
            version = Version(
                tag=tag.ref.short_name,
                date=day,
                previous=previous and previous.ref.short_name,
                package=(several and tag.version.package) or None,
                folder=folder,
                early=tag.version.early,
            )
            self.versions.append(version)

        ranges.sort(key=lambda each: each[0].time)
        self._originals = self._find_originals()
        for tag, _, folder, changes in sorted(ranges, key=lambda e: (e[0].version.early, not e[2])):
            self._mark(tag, folder, changes)
        earlier = earlier_finals = 0
        for tag, previous, folder, changes in ranges:
            before = earlier if tag.version.early else earlier_finals
            self._add_parts(tag, folder, changes, before | (previous.bit if previous else 0))
            earlier |= tag.bit
            earlier_finals |= 0 if tag.version.early else tag.bit

    def _is_merge(self, sha: str) -> bool:
        return self._graph.changes[sha].is_merge

    def _people_of(self, change: Change) -> dict[Author, Role]:
        """Each person once, in their largest role."""
        people: dict[Author, Role] = {}
        signers = backporters if change.sha in self._graph.elsewhere else signers_of
        for signature, role in signers(change, self._counted.humans):
            if author := self._counted.authors.get(signature):
                people.setdefault(author, role)
        return people

    def _may_be_in(self, folder: str, change: Change) -> bool:
        """The files of a commit on another branch are not read."""
        if change.sha not in self._counted.authored:
            return not change.is_merge and change.sha in self._graph.elsewhere
        return any(folder in _folders(path) for path in _paths(change))

    def _find_originals(self) -> dict[str, list[Change]]:
        """For each backport, the commits of the imported branch that it was picked from."""

        def identity(change: Change) -> tuple[object, ...]:
            author = next(iter(self._people[change.sha]), None)
            return author, change.date, _PICKED.sub("", change.title)

        backports = [self._graph.changes[sha] for sha in self._graph.elsewhere]
        days = {change.date for change in backports}
        own = (credit.change for _, credit in self._counted.authored.values())
        alike = {identity(change): [change] for change in own if change.date in days}
        return {
            change.sha: self._graph.picked_from(change.sha) or alike.get(identity(change), [])
            for change in backports
        }

    def _credits(self, change: Change) -> list[Credit]:
        """Those of its author; for a backport, those of its originals."""
        shas = (each.sha for each in self._originals.get(change.sha, [change]))
        return [found[1] for found in map(self._counted.authored.get, shas) if found]

    def _mark(self, tag: Tag, folder: str | None, changes: Sequence[Change]) -> None:
        """The first to claim a commit keeps it. A package claims only what is mostly its own."""
        for credit in (credit for change in changes for credit in self._credits(change)):
            paths = _paths(credit.change) if folder else []
            if 2 * sum(folder in _folders(path) for path in paths) >= len(paths):
                credit.release = credit.release or tag.ref.short_name

    def _add_parts(
        self, tag: Tag, folder: str | None, changes: Sequence[Change], before: int
    ) -> None:
        name = tag.ref.short_name
        parts: dict[Author, ReleasePart] = {}
        unmarked: dict[Author, list[Change]] = defaultdict(list)
        for change in changes:
            for author, role in self._people[change.sha].items():
                part = parts.get(author) or parts.setdefault(author, ReleasePart(name))
                _count(part, change, role)
                if role == "author" and self._needs_title(change, tag, folder):
                    unmarked[author].append(change)
        for author, part in parts.items():
            part.first = bool(part.commits or part.coauthored)
            part.first = part.first and not self._tags_with[author] & before
            part.work = _titles(unmarked[author])
            self.parts[author].append(part)

    def _needs_title(self, change: Change, tag: Tag, folder: str | None) -> bool:
        """Whether the person's own commits cannot tell that this release had it."""
        if change.is_merge or change.kind not in _WORTH_NAMING:
            return False
        if not (credits := self._credits(change)):
            return change.sha in self._graph.elsewhere
        return bool(folder) and not tag.version.early and credits[0].release != tag.ref.short_name


def _count(part: ReleasePart, change: Change, role: Role) -> None:
    if change.is_merge:
        part.merges += 1
    elif role == "author":
        part.commits += 1
        part.translated += is_translation(_paths(change))
    elif role == "coauthor":
        part.coauthored += 1
    else:
        part.reviewed += 1


def _titles(changes: Iterable[Change]) -> tuple[ReleasedCommit, ...]:
    chosen = nlargest(_MOST_TITLES, changes, key=lambda c: (c.kind == "feature", c.added, c.sha))
    return tuple(ReleasedCommit(c.sha, without_number(c.title) or c.title, c.kind) for c in chosen)


def _paths(change: Change) -> list[str]:
    return [*{*change.files, *change.assets, *change.created, *change.deleted, *change.moved}]


def _folders(path: str) -> list[str]:
    return path.lower().split("/", _DEEPEST_PACKAGE)[:-1]


def _folder_of(package: str, folders: Collection[str]) -> str | None:
    """The name of a package's folder: core for @acme/core, and perhaps for acme-core."""
    own = package.rpartition("/")[2]
    return next((name for name in (own, own.partition("-")[2]) if name in folders), None)
