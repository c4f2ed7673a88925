"""Numbers, months and lists as a reader expects them."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from portfolio_gen.model.parsing import MONTH_NAMES
from portfolio_gen.model.work import Counts

CODE = re.compile(r"(?<!`)(`{1,2})([^`]+)\1(?!`)")  # The text between the backticks is group 2.
_PLURALS = {
    "person": "people",
    "repository": "repositories",
    "fix": "fixes",
    "address": "addresses",
}
KIND_NAMES = {
    **{"feature": "Feature", "fix": "Fix", "perf": "Speed", "refactor": "Refactor", "test": "Test"},
    **{"docs": "Docs", "build": "Build", "ci": "CI", "chore": "Chore", "revert": "Revert"},
    **{"other": "Other", "reverted": "Reverted", "coauthor": "Co-author", "reviewer": "Review"},
    **{"merge": "Merged", "release": "Release", "issue": "Issue"},
}


def noun(count: int, word: str) -> str:
    return word if count == 1 else _PLURALS.get(word) or f"{word}s"


@lru_cache(maxsize=1 << 14)
def plural(count: int, word: str) -> str:
    return f"{count:,} {noun(count, word)}"


def listing(items: Sequence[str]) -> str:
    """a, b and c"""
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


@cache
def month_name(month: str) -> str:
    return f"{MONTH_NAMES[int(month[5:7]) - 1]} {month[:4]}"


@cache
def short_month(month: str) -> str:
    return f"{month_name(month)[:3]} {month[:4]}"


@cache
def short_day(day: str) -> str:
    return f"{int(day[8:])} {month_name(day[:7])[:3]}"


def span(first: str, last: str) -> str:
    if first == last:
        return short_month(first) if first else ""
    return f"{short_month(first)} – {short_month(last)}"


def tally(counts: Counts, coauthored: int = 0, reviewed: int = 0, *, lines: bool = True) -> str:
    """12 commits · 3 features · 1 fix · 1,204 lines"""
    parts = [_pieces(counts.commits, counts.features, counts.bugs)]
    if lines and counts.lines:
        parts.append(plural(counts.lines, "line"))
    return " · ".join(filter(None, [*parts, assists(coauthored, reviewed)]))


def assists(coauthored: int, reviewed: int, merged: int = 0, releases: int = 0) -> str:
    words = "co-authored", "reviewed", "merged", noun(releases, "release")
    counted = zip((coauthored, reviewed, merged, releases), words, strict=True)
    return " · ".join(f"{count:,} {word}" for count, word in counted if count)


@lru_cache(maxsize=1 << 12)
def _pieces(*figures: int) -> str:
    counted = zip(figures, ("commit", "feature", "fix"), strict=True)
    return " · ".join(plural(count, word) for count, word in counted if count)


def percent(share: float) -> str:
    return "<1%" if 0 < share < 1 else f"{round(share)}%"


def without_backticks(text: str) -> str:
    """Generated sentences mark code as titles do. This is for places that cannot show it."""
    return CODE.sub(r"\2", text) if "`" in text else text
