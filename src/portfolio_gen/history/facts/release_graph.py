"""Which commits each release has that the release before it lacks."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.reading import History
from portfolio_gen.history.git.refs import Ref
from portfolio_gen.model.versions import VersionName, parse_version


class Tag(NamedTuple):
    ref: Ref
    version: VersionName
    bit: int  # Stands for it in a set of tags.


class ReleaseGraph:
    def __init__(self, history: History, refs: Sequence[Ref], project: str) -> None:
        self.changes = {c.sha: c for c in (*history.graph.ordered, *history.elsewhere)}
        self.elsewhere = dict.fromkeys(change.sha for change in history.elsewhere)
        self._history = history
        named = _distinct(refs, project)
        self.tags = [Tag(ref, version, 1 << at) for at, (version, ref) in enumerate(named)]
        self.tags_with = dict.fromkeys(self.changes, 0)  # By sha: the tags that contain it.
        for tag in self.tags:
            self.tags_with[tag.ref.sha] |= tag.bit
        for change in reversed(self.changes.values()):
            own = self.tags_with[change.sha]
            for parent in change.parents:
                before = self.tags_with[parent]
                self.tags_with[parent] = before | own if before else own  # Most share one number.

    def with_previous(self) -> Iterator[tuple[Tag, Tag | None]]:
        """A final release follows a final one, and so covers its own pre-releases."""
        for _, group in groupby(self.tags, key=lambda tag: tag.version.package):
            everything: list[Tag] = []
            finals: list[Tag] = []
            for tag in group:
                yield tag, self._previous(tag, everything if tag.version.early else finals)
                everything.append(tag)
                finals += [] if tag.version.early else [tag]

    def between(self, previous: Tag | None, tag: Tag) -> list[Change]:
        """The commits of `git log previous..tag`."""
        stop, seen = previous.bit if previous else 0, {tag.ref.sha}
        found = [] if self.tags_with[tag.ref.sha] & stop else [self.changes[tag.ref.sha]]
        for change in found:  # It grows meanwhile.
            for parent in change.parents:
                if parent not in seen and not self.tags_with[parent] & stop:
                    seen.add(parent)
                    found.append(self.changes[parent])
        return found

    def picked_from(self, sha: str) -> list[Change]:
        """What a backport says that it copies from the imported branch: a commit, or a merge's."""
        original = self.changes.get(self._history.picked.get(sha, ""))
        known = original and original.sha not in self.elsewhere
        return self._history.graph.brought_by(original) if original and known else []

    def _previous(self, tag: Tag, lower: list[Tag]) -> Tag | None:
        """The highest ancestor; or a higher, earlier release that already had some of the work.

        Some projects make every release on a branch that they never merge.
        """
        ancestor = beside = None
        for other in reversed(lower):
            if self.tags_with[other.ref.sha] & tag.bit:
                ancestor = other
                break
            if not beside and other.ref.time <= tag.ref.time:
                beside = other
        if beside and any(self.tags_with[c.sha] & beside.bit for c in self.between(ancestor, tag)):
            return beside
        return ancestor


def _distinct(refs: Sequence[Ref], project: str) -> list[tuple[VersionName, Ref]]:
    """In version order. Not v1 where it only follows v1.4.2, nor 1.0 beside v1.0."""
    named = [(v, ref) for ref in refs if (v := parse_version(ref.short_name, project))]
    moving = {
        (version.package, version.numbers[:length], ref.sha)
        for version, ref in named
        for length in range(1, len(version.numbers) * (not version.early))
    }
    found: dict[object, tuple[VersionName, Ref]] = {}
    for version, ref in sorted(named, key=lambda pair: (pair[0].order, pair[1].name)):
        if version.early or (version.package, version.numbers, ref.sha) not in moving:
            found[version.order] = version, ref
    return list(found.values())
