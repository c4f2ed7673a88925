"""The words around quality scores and their evidence."""

from portfolio_gen.text.wording import listing, percent, plural
from portfolio_gen.views.person.quality import Dimension, Finding

TITLES = {
    "correctness": "Correctness",
    "maintainability": "Maintainability",
    "architecture": "Architecture",
    "performance": "Performance",
    "ai_usage": "AI usage",
}
# What each finding counts, and what it says of that.
_FINDINGS = {
    "with_tests": ("code commit", "came with tests"),
    "reverted": ("commit", "later reverted"),
    "median_lines": ("line", "median change"),
    "upkeep": ("commit", "for refactoring, docs or tests"),
    "areas": ("component", "touched"),
    "across_areas": ("commit", "crossed components"),
    "performance": ("commit", "for performance"),
    "ai": ("commit", "declared AI assistance"),
}


def source(dimension: Dimension) -> str:
    names = [name or "not given" for name in dimension.sources]
    names += [f"the model {model}" for model in dimension.models]
    sample = {0: "Stated", 1: "From 1 commit"}.get(dimension.commits)
    return f"{sample or f'Mean of {dimension.commits:,} commits'}; source: {listing(names[:5])}"


def finding_words(finding: Finding) -> tuple[str, str, str]:
    """("12 of 40 commits", "later reverted (30%)", "All of acme/engine: 4%")"""
    unit, meaning = _FINDINGS[finding.key]
    figure = plural(finding.whole or finding.count, unit)
    values = [
        f"{name}: {percent(value) if finding.whole else plural(int(value), 'line')}"
        for name, value in finding.beside
    ]
    return (
        f"{finding.count:,} of {figure}" if finding.whole else figure,
        meaning if finding.rate is None else f"{meaning} ({percent(finding.rate)})",
        f"All of {', '.join(values)}" if values else "",
    )
