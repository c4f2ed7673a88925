"""Months, which are written like 2025-09."""

from collections.abc import Collection
from functools import cache

Span = tuple[str, str] | None  # The first month and the last.


def span_of(months: Collection[str]) -> Span:
    return (min(months), max(months)) if months else None


@cache
def month_number(month: str) -> int:
    """Counted from the year 0, so that months can be added and subtracted."""
    return int(month[:4]) * 12 + int(month[5:7]) - 1


def month_key(number: int) -> str:
    return f"{number // 12:04}-{number % 12 + 1:02}"
