"""A repository's releases, each person's part in them, and the release of each commit."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from heapq import nlargest
from typing import NamedTuple

from portfolio_gen.history.classify.translations import is_translation
from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.dates import day_of
from portfolio_gen.history.commits.messages import without_number
from portfolio_gen.history.counting import Counted, Credit, backporters, is_in_period, signers_of
from portfolio_gen.history.facts.packages import Packages
from portfolio_gen.history.facts.release_graph import ReleaseGraph, Tag
from portfolio_gen.identity.authors import Author
from portfolio_gen.model.contribution import ReleasedCommit, ReleasePart, Role
from portfolio_gen.model.repository import Version
from portfolio_gen.model.settings import Settings
from portfolio_gen.model.work import WORTH_NAMING

_MOST_TITLES = 3  # for one person in one release
_ADDED_BY_A_BACKPORT = re.compile(r"^\[[^\]]*\] *|(?: \(#\d+\))+$")


class _Range(NamedTuple):
    tag: Tag
    previous: Tag | None
    version: Version
    changes: list[Change]


class Releases:
    def __init__(
        self, graph: ReleaseGraph, counted: Counted, paths: Collection[str], settings: Settings
    ) -> None:
        """`paths` are the files that exist today. It sets `release` on the authors' credits."""
        self._graph, self._counted = graph, counted
        self._people = dict(self._find_people())
        self._tags_with: dict[Author, int] = defaultdict(int)  # The tags that contain their work.
        for sha, people in self._people.items():
            for author, role in () if graph.changes[sha].is_merge else people.items():
                if role != "reviewer":
                    self._tags_with[author] |= graph.tags_with[sha]
        # Each commit's counted self; for a backport, the commits that it was picked from.
        self._credits = {sha: [credit] for sha, (_, credit) in counted.authored.items()}
        self._credits |= dict(self._find_originals())
        changes = (credit.change for _, credit in counted.authored.values())
        self._packages = Packages({tag.version.package for tag in graph.tags}, paths, changes)
        self._is_translation = cache(lambda sha: is_translation(graph.changes[sha].paths()))

        ranges = list(self._ranges(settings))
        self.versions = [each.version for each in ranges]
        ranges.sort(key=lambda each: each.tag.ref.time)
        for each in sorted(ranges, key=lambda e: (e.version.early, not e.version.folder)):
            self._mark(each)
        self.parts: dict[Author, list[ReleasePart]] = defaultdict(list)
        earlier = earlier_finals = 0
        for each in ranges:
            before = earlier if each.version.early else earlier_finals
            self._add_parts(each, before | (each.previous.bit if each.previous else 0))
            earlier |= each.tag.bit
            earlier_finals |= 0 if each.version.early else each.tag.bit

    def _find_people(self) -> Iterator[tuple[str, dict[Author, Role]]]:
        """For each commit: each person once, in their largest role."""
        known: dict[object, dict[Author, Role]] = {}
        for sha, change in self._graph.changes.items():
            signers = backporters if sha in self._graph.elsewhere else signers_of
            if (key := (signers, change.author, change.coauthors, change.reviewers)) not in known:
                people = known[key] = {}
                for signature, role in signers(change, self._counted.humans):
                    if author := self._counted.authors.get(signature):
                        people.setdefault(author, role)
            yield sha, known[key]

    def _find_originals(self) -> list[tuple[str, list[Credit]]]:
        def identity(change: Change) -> tuple[object, ...]:
            author = next(iter(self._people[change.sha]), None)
            return author, change.date, _ADDED_BY_A_BACKPORT.sub("", change.title)

        backports = [self._graph.changes[sha] for sha in self._graph.elsewhere]
        days = {change.date for change in backports}
        own = (credit.change for _, credit in self._counted.authored.values())
        alike = {identity(change): [change] for change in own if change.date in days}
        found = []
        for change in backports:
            originals = self._graph.picked_from(change.sha) or alike.get(identity(change), [])
            found.append((change.sha, [c for o in originals for c in self._credits.get(o.sha, ())]))
        return found

    def _ranges(self, settings: Settings) -> Iterator[_Range]:
        for tag, previous in self._graph.with_previous():
            day = day_of(tag.ref.tagged or tag.ref.committed, tag.ref.committed)
            if not (day and is_in_period(day, settings)):
                continue
            changes = self._graph.between(previous, tag)
            if folder := self._packages.folder_of[tag.version.package]:
                changes = [change for change in changes if self._may_be_in(folder, change)]
            if settings.since or settings.until:
                changes = [change for change in changes if is_in_period(change.date, settings)]
            version = Version(
                tag=tag.ref.short_name,
                date=day,
                previous=previous and previous.ref.short_name,
                package=(len(self._packages.folder_of) > 1 and tag.version.package) or None,
                folder=folder,
                early=tag.version.early,
            )
            yield _Range(tag, previous, version, changes)

    def _may_be_in(self, folder: str, change: Change) -> bool:
        """The files of a commit on another branch are not read, but those of its original are."""
        inside = self._packages.shares[folder]
        if change.sha not in self._graph.elsewhere:
            return change.sha in inside
        originals = self._credits[change.sha]
        return any(c.change.sha in inside for c in originals) if originals else not change.is_merge

    def _mark(self, release: _Range) -> None:
        """The first to claim a commit keeps it. A package claims only what is mostly its own."""
        tag, folder = release.version.tag, release.version.folder
        for change in release.changes:
            for credit in self._credits.get(change.sha, ()):
                if not folder or self._packages.shares[folder].get(credit.change.sha, 0) >= 0.5:
                    credit.release = credit.release or tag

    def _add_parts(self, release: _Range, before: int) -> None:
        """`before` are the earlier releases."""
        roles: dict[Author, list[str]] = defaultdict(list)
        unmarked: dict[Author, list[Change]] = defaultdict(list)
        for change in release.changes:
            for author, role in self._people[change.sha].items():
                roles[author].append("merge" if change.is_merge else role)
                if role == "author" and not change.is_merge:
                    if self._is_translation(change.sha):
                        roles[author].append("translation")
                    if change.kind in WORTH_NAMING and self._needs_title(change, release.version):
                        unmarked[author].append(change)
        for author, own in roles.items():
            part = ReleasePart(release.version.tag)
            part.commits, part.translated = own.count("author"), own.count("translation")
            part.coauthored, part.reviewed = own.count("coauthor"), own.count("reviewer")
            part.merges = own.count("merge")
            part.first = (
                bool(part.commits or part.coauthored) and not self._tags_with[author] & before
            )
            part.work = _titles(unmarked[author]) if author in unmarked else ()
            self.parts[author].append(part)

    def _needs_title(self, change: Change, version: Version) -> bool:
        """Whether the person's own commits cannot tell that this release had it."""
        if not (credits := self._credits.get(change.sha)):
            return change.sha in self._graph.elsewhere
        return bool(version.folder) and not version.early and credits[0].release != version.tag


def _titles(changes: Iterable[Change]) -> tuple[ReleasedCommit, ...]:
    chosen = nlargest(_MOST_TITLES, changes, key=lambda c: (c.kind == "feature", c.added, c.sha))
    return tuple(ReleasedCommit(c.sha, without_number(c.title) or c.title, c.kind) for c in chosen)
