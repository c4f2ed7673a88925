"""What git can show about quality: counts, never a grade."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol, Self

from portfolio_gen.model.fields import Count, Kind, Record

FEWEST_FOR_A_RATE = 20
_PART_OF = {
    **dict.fromkeys(("reverted", "upkeep", "performance", "ai"), "commits"),
    **{"with_tests": "code", "across_areas": "located"},
}
_BY_KIND = {**dict.fromkeys(("refactor", "docs", "test"), ("upkeep",)), "perf": ("performance",)}


class Measured(Protocol):
    """A commit, either in a record or as import reads it."""

    kind: Kind
    added: int
    removed: int
    components: tuple[str, ...]
    tests: bool | None
    ai: bool
    reverted: bool


def signs_of(commit: Measured) -> list[str]:
    """The counts of `Evidence` that a commit adds to, and that a page can list the commits of."""
    found = ["reverted"] if commit.reverted else [*_BY_KIND.get(commit.kind, ())]
    if commit.tests:
        found.append("with_tests")
    if len(commit.components) > 1:
        found.append("across_areas")
    if commit.ai:
        found.append("ai")
    return found


class Evidence(Record):
    """The same counts serve for a person and for a whole repository."""

    commits: Count = 0
    code: Count = 0
    with_tests: Count = 0
    reverted: Count = 0
    median_lines: Count = 0
    upkeep: Count = 0
    areas: Count = 0
    located: Count = 0
    across_areas: Count = 0
    performance: Count = 0
    ai: Count = 0

    @classmethod
    def of(cls, commits: Sequence[Measured]) -> Self:
        """The evidence in some authored commits."""
        areas = [commit.components for commit in commits if commit.components]
        sizes = sorted(filter(None, [commit.added + commit.removed for commit in commits]))
        return cls(
            commits=len(commits),
            code=sum([commit.tests is not None for commit in commits]),
            median_lines=sizes[(len(sizes) - 1) // 2] if sizes else 0,
            areas=len(set().union(*areas)),
            located=len(areas),
            **Counter([sign for commit in commits for sign in signs_of(commit)]),
        )

    def whole(self, name: str) -> int:
        """The commits that a count is a part of. 0 for one that is no share of anything."""
        return getattr(self, _PART_OF[name]) if name in _PART_OF else 0

    def rate(self, name: str) -> float | None:
        """In percent. A share of too few commits says nothing."""
        whole = self.whole(name)
        return 100 * getattr(self, name) / whole if whole >= FEWEST_FOR_A_RATE else None
