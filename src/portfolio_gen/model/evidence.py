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


class Measured(Protocol):
    """A commit, either in a record or as import reads it."""

    kind: Kind
    added: int
    removed: int
    components: tuple[str, ...]
    tests: bool | None
    ai: bool
    reverted: bool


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
        kinds = Counter([commit.kind for commit in commits if not commit.reverted])
        tests = [commit.tests for commit in commits if commit.tests is not None]
        areas = [commit.components for commit in commits if commit.components]
        sizes = sorted(filter(None, [commit.added + commit.removed for commit in commits]))
        return cls(
            commits=len(commits),
            code=len(tests),
            with_tests=sum(tests),
            reverted=len(commits) - kinds.total(),
            median_lines=sizes[(len(sizes) - 1) // 2] if sizes else 0,
            upkeep=kinds["refactor"] + kinds["docs"] + kinds["test"],
            areas=len(set().union(*areas)),
            located=len(areas),
            across_areas=sum(len(touched) > 1 for touched in areas),
            performance=kinds["perf"],
            ai=sum([commit.ai for commit in commits]),
        )

    def whole(self, name: str) -> int:
        """The commits that a count is a part of. 0 for one that is no share of anything."""
        return getattr(self, _PART_OF[name]) if name in _PART_OF else 0

    def rate(self, name: str) -> float | None:
        """In percent. A share of too few commits says nothing."""
        whole = self.whole(name)
        return 100 * getattr(self, name) / whole if whole >= FEWEST_FOR_A_RATE else None
