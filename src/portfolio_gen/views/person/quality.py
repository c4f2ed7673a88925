"""The five dimensions: a score only where somebody gave one, and the evidence from git."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from portfolio_gen.model.contribution import DIMENSIONS, Commit
from portfolio_gen.model.evidence import Evidence
from portfolio_gen.model.merged import Person, Repository
from portfolio_gen.model.narration import POINTS_PER_GRADE

# The fields of `Evidence` that each dimension shows.
_EVIDENCE = {
    "correctness": ("with_tests", "reverted"),
    "maintainability": ("median_lines", "upkeep"),
    "architecture": ("areas", "across_areas"),
    "performance": ("performance",),
    "ai_usage": ("ai",),
}


class Finding(Struct):
    key: str
    count: int
    whole: int  # 0 if the count is no share of anything.
    rate: float | None  # In percent. Left out where there are too few commits.
    beside: list[tuple[str, float]]  # Repositories, each with its own rate or median.
    href: str  # Its commits, from the person's folder. Empty if no page lists any.


class Dimension(Struct):
    key: str
    findings: list[Finding]
    score: float | None = None
    commits: int = 0  # How many the score is the mean of. 0 if it was stated for the person.
    sources: list[str] = []  # Who gave scores; "" where that is not known.
    models: list[str] = []

    @property
    def is_known(self) -> bool:
        return bool(self.findings) or self.score is not None


def dimensions_of(
    person: Person, commits: Sequence[Commit], hrefs: Mapping[str, str]
) -> list[Dimension]:
    """`commits` are the person's public, authored ones. `hrefs` are those of the filters."""
    largest = sorted(person.work, key=lambda own: -own.counts.commits)
    # A repository that holds little of the person's work is nothing to compare that work with.
    main = [own for own in largest if 10 * own.counts.commits >= len(commits) and own.pieces]
    repositories = [own.repository for own in main if own.repository][:3]
    evidence = Evidence.of(commits)
    shown = _EVIDENCE if len(commits) > 1 else {}  # One commit shows no habit.
    dimensions = []
    for key in DIMENSIONS:
        findings = (_finding(name, evidence, repositories, hrefs) for name in shown.get(key, ()))
        # None among a few commits says nothing either.
        telling = [finding for finding in findings if finding.count or finding.rate is not None]
        dimensions.append(_scored(person, key, telling))
    return dimensions


def _scored(person: Person, key: str, findings: list[Finding]) -> Dimension:
    stated = person.record.quality
    if stated and (value := getattr(stated, key)) is not None:
        return Dimension(key, findings, round(value, 1), sources=[stated.source or ""])
    given = [(sha, q) for sha, q in person.scores if getattr(q, key) is not None]
    values = [getattr(quality, key) for _, quality in given]
    sources = dict.fromkeys(quality.source or "" for _, quality in given)
    by_hand = {sha for sha, _ in given}
    models = {}
    for own in person.work:
        for review in own.reviews.values():
            if review.sha not in by_hand and (rating := getattr(review, key, None)):
                values.append((rating.grade - 1) * POINTS_PER_GRADE)
                models[review.model] = True
    score = round(sum(values) / len(values), 1) if values else None
    return Dimension(key, findings, score, len(values), list(sources), list(models))


def _finding(
    name: str, own: Evidence, repositories: Sequence[Repository], hrefs: Mapping[str, str]
) -> Finding:
    beside = []
    for repository in repositories:
        if theirs := repository.evidence:
            value = (theirs.median_lines or None) if name == "median_lines" else theirs.rate(name)
            if value is not None:
                beside.append((repository.name, value))
    href = hrefs.get(name if (whole := own.whole(name)) else "commits", "")
    return Finding(name, getattr(own, name), whole, own.rate(name), beside, href)
