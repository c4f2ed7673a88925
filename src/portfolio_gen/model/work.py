"""Pieces of work, and the four figures that are counted from commits."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Self

from msgspec import Struct

from portfolio_gen.model.contribution import Commit, Merge, Totals
from portfolio_gen.model.fields import Kind

WORTH_NAMING = ("feature", "fix", "perf")  # The kinds that a release lists.
MAIN_SHARE = 0.3  # Of a pull request's lines. With less, a person only helped.


class Counts(Struct, gc=False):
    commits: int = 0
    features: int = 0
    bugs: int = 0
    lines: int = 0

    @classmethod
    def sum(cls, parts: Iterable["Counts"]) -> Self:
        whole = cls()
        for part in parts:
            whole.add(part)
        return whole

    def add(self, part: "Counts") -> None:
        self.commits += part.commits
        self.features += part.features
        self.bugs += part.bugs
        self.lines += part.lines

    def state(self, stated: Totals) -> None:
        """A stated figure replaces the sum beneath it."""
        for name, value in stated:
            if value is not None:
                setattr(self, name, value)

    @property
    def feature_share(self) -> float | None:
        both = self.features + self.bugs
        return round(100 * self.features / both, 1) if both else None


def pieces(commits: Iterable[Commit]) -> list[list[Commit]]:
    """One author's commits in one repository, by piece of work. Each piece is in date order."""
    found: list[list[Commit]] = []
    by_key: dict[str, list[Commit]] = {}
    for commit in sorted(commits, key=attrgetter("date")):
        if (key := commit.work) is None:
            found.append([commit])
        elif key in by_key:
            by_key[key].append(commit)
        else:
            found.append(by_key.setdefault(key, [commit]))
    return found


def kind_of_piece(piece: Sequence[Commit]) -> Kind | None:
    """Its own kind, else feature or fix if a commit is, else its largest's. None if reverted."""
    if len(piece) == 1:
        return None if piece[0].reverted else piece[0].work_kind or piece[0].kind
    standing = [commit for commit in piece if not commit.reverted]
    if stated := next(filter(None, (commit.work_kind for commit in standing)), None):
        return stated
    kinds = {commit.kind for commit in standing}
    if "feature" in kinds:
        return "feature"
    if "fix" in kinds:
        return "fix"
    return max(standing, key=lambda c: c.added + c.removed).kind if standing else None


def counts_of_commits(work: Iterable[Sequence[Commit]]) -> Iterator[tuple[Commit, Counts]]:
    """What each commit of some pieces adds. A feature or fix counts with its last commit."""
    for piece in work:
        for commit in piece:
            kind = kind_of_piece(piece) if commit is piece[-1] else None
            lines = commit.added + commit.removed
            yield commit, Counts(1, int(kind == "feature"), int(kind == "fix"), lines)


def counts_by_month(work: Iterable[Sequence[Commit]]) -> dict[str, Counts]:
    months: dict[str, Counts] = defaultdict(Counts)
    for commit, counts in counts_of_commits(work):
        months[commit.date[:7]].add(counts)
    return dict(months)


def key_of(work: Commit | Merge) -> str:
    """Its pull request, or else its commit."""
    return work.work or work.sha[:7]
