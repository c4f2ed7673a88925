"""The answer of `who`, as a table for a terminal."""

from collections.abc import Sequence
from unicodedata import combining, east_asian_width

from portfolio_gen.text.wording import percent
from portfolio_gen.views.site.who import Match

_HEADINGS = ("Person", "Repository", "Component", "Commits", "Share", "Last")
_NUMBERS = ("Commits", "Share")


def table(matches: Sequence[Match]) -> str:
    rows = [_HEADINGS, *map(_cells, matches)]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for heading, cell, width in zip(_HEADINGS, row, widths, strict=True):
            gap = " " * (width - _width(cell))
            cells.append(gap + cell if heading in _NUMBERS else cell + gap)
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def _cells(match: Match) -> tuple[str, ...]:
    more = len(match.components) - 1
    component = match.component + f" and {more:,} more" * bool(more)
    figures = f"{match.commits:,}", percent(match.share), match.last
    return match.name, match.repository, component, *figures


def _width(text: str) -> int:
    return sum(2 if east_asian_width(c) in "WF" else not combining(c) for c in text)
