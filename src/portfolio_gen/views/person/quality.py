"""The five dimensions: a score only where somebody gave one, and the evidence from git."""

from collections.abc import Sequence

from msgspec import Struct

from portfolio_gen.model.evidence import Evidence
from portfolio_gen.model.merged import Person, Repository
from portfolio_gen.model.narration import POINTS_PER_GRADE
from portfolio_gen.model.person import DIMENSIONS, Commit
from portfolio_gen.text.wording import listing, plural

_TITLES = ("Correctness", "Maintainability", "Architecture", "Performance", "AI usage")


class Finding(Struct):
    figure: str  # "12 of 40"
    text: str
    rate: str = ""  # Left out where there are too few commits.
    beside: str = ""  # The repositories' own rates.


class Dimension(Struct):
    key: str
    title: str
    score: float | None
    source: str
    findings: list[Finding]


def dimensions_of(person: Person, commits: Sequence[Commit]) -> list[Dimension]:
    """`commits` are the person's public, authored ones."""
    largest = sorted(person.work, key=lambda own: -own.counts.commits)
    # A repository that holds little of the person's work is nothing to compare that work with.
    main = [own for own in largest if 10 * own.counts.commits >= len(commits) and own.pieces]
    places = [own.repository for own in main if own.repository]
    findings = _findings(Evidence.of(commits), places[:3]) if commits else {}
    return [
        Dimension(key, title, *_score(person, key), findings.get(key, []))
        for key, title in zip(DIMENSIONS, _TITLES, strict=True)
    ]


def _score(person: Person, key: str) -> tuple[float | None, str]:
    stated = person.record.quality
    if stated and (value := getattr(stated, key)) is not None:
        return round(value, 1), f"Stated; source: {stated.source or 'not given'}"
    given = [(sha, q) for sha, q in person.scores if getattr(q, key) is not None]
    values = [getattr(quality, key) for _, quality in given]
    sources = [quality.source or "not given" for _, quality in given]
    by_hand = {sha for sha, _ in given}
    for own in person.work:
        for review in own.reviews.values():
            if review.sha not in by_hand and (rating := getattr(review, key, None)):
                values.append((rating.grade - 1) * POINTS_PER_GRADE)
                sources.append(f"the model {review.model}")
    if not values:
        return None, ""
    sample = f"Mean of {len(values):,} commits" if len(values) > 1 else "From 1 commit"
    named = listing(list(dict.fromkeys(sources))[:5])
    return round(sum(values) / len(values), 1), f"{sample}; source: {named}"


def _findings(own: Evidence, places: Sequence[Repository]) -> dict[str, list[Finding]]:
    rates = own.rates()

    def beside(name: str) -> str:
        known = ((place.name, place.evidence.rates()) for place in places if place.evidence)
        theirs = [f"{place}: {rates[name]}" for place, rates in known if name in rates]
        return f"All of {', '.join(theirs)}" if theirs else ""

    def share(name: str, whole: int, what: str, text: str) -> list[Finding]:
        figure = f"{getattr(own, name):,} of {plural(whole, what)}"
        return [Finding(figure, text, rates.get(name, ""), beside(name))] if whole else []

    tests = share("with_tests", own.code, "code commit", "came with tests")
    reverts = share("reverted", own.commits, "commit", "later reverted")
    size = Finding(rates.get("median_lines", ""), "median change", "", beside("median_lines"))
    upkeep = share("upkeep", own.commits, "commit", "for refactoring, docs or tests")
    areas = Finding(plural(own.areas, "area"), "touched")
    across = share("across_areas", own.located, "commit", "crossed areas")
    return {
        "correctness": tests + reverts,
        "maintainability": [size, *upkeep] if own.median_lines else upkeep,
        "architecture": [areas, *across] if own.areas else [],
        "performance": share("performance", own.commits, "commit", "for performance"),
        "ai_usage": share("ai", own.commits, "commit", "declared AI assistance"),
    }
