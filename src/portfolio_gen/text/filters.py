"""What the bar above a narrowed history says."""

from portfolio_gen.text.wording import noun
from portfolio_gen.views.person.filters import Filter

# What is counted, and the words after it.
_SHOWN = {
    "commits": ("authored commit", ""),
    "lines": ("authored commit", ""),
    "features": ("feature", ""),
    "bugs": ("bug", " fixed"),
    "coauthored": ("co-authored commit", ""),
    "reviewed": ("reviewed change", ""),
    "merged": ("contribution", " merged"),
    "releases": ("release", ""),
    "issues": ("issue", " opened"),
    "with_tests": ("commit", " that came with tests"),
    "reverted": ("commit", " later reverted"),
    "upkeep": ("commit", " for refactoring, docs or tests"),
    "across_areas": ("commit", " that crossed components"),
    "performance": ("commit", " for performance"),
    "ai": ("commit", " with declared AI assistance"),
}


def showing(filter: Filter, year: str) -> str:
    """Showing 174 of 295 features in 2024. All years have 1,203."""
    link = "to" if filter.key.startswith("in-") else "with"
    unit, rest = _SHOWN.get(filter.key) or ("commit", f" {link} {filter.name}")
    what = f"{filter.in_year:,} {noun(filter.in_year, unit)}{rest}"
    part = f"{filter.here:,} of " if filter.here < filter.in_year else ""
    whole = f" All years have {filter.in_all:,}." if filter.in_all > filter.in_year else ""
    return f"Showing {part}{what}{year and f' in {year}'}.{whole}"
