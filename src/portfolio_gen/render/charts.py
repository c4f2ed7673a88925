"""Inline SVG charts. Only numbers, dates and our own addresses go into them, never users' text."""

from bisect import bisect, bisect_left
from calendar import monthrange
from collections.abc import Mapping
from datetime import date
from functools import cache

from markupsafe import Markup

from portfolio_gen.text import charts as words
from portfolio_gen.text.wording import short_month
from portfolio_gen.views.dates import month_key, month_number

_HEIGHT = 104
_FEWEST_MONTHS = 12
_WEEKS = 53
_CELL = 14


def monthly_chart(commits: Mapping[str, int], hrefs: Mapping[str, str] | None = None) -> Markup:
    """A bar for each month. Positions are percentages, so the text keeps its size at any width."""
    first, last = min(commits), max(commits)
    end = month_number(last) + 1
    start = min(month_number(first), end - _FEWEST_MONTHS)
    step = 100 / (end - start)
    busiest = max(commits, key=commits.__getitem__)
    scale = (_HEIGHT - 18) / max(1, commits[busiest])
    shape = f'width="{step * 0.72:.2f}%" rx="2"'
    bars = []
    for month, count in commits.items():
        if not count:
            continue
        x, height = (month_number(month) - start + 0.14) * step, max(3, round(count * scale))
        title = f"<title>{words.bar(month, count)}</title>"
        bar = f'<rect x="{x:.2f}%" y="{_HEIGHT - height}" height="{height}" {shape}/>'
        bars.append(
            f'<a href="{hrefs[month]}" tabindex="-1">{title}{bar}</a>'
            if hrefs
            else f"<g>{title}{bar}</g>"
        )
    most = words.commits(commits[busiest])
    label = words.bars(first, last, busiest, commits[busiest])
    return Markup(
        f'<svg class="bars" role="{"group" if hrefs else "img"}" aria-label="{label}" '
        f'height="{_HEIGHT + 22}"><text y="11">{most}</text>'
        f"{_axes(start, end)}{''.join(bars)}</svg>"
    )


@cache
def _axes(start: int, end: int) -> str:
    months = end - start
    every = next(n for n in (3, 6, 12, 24, 60, 120, 600) if months / n <= 6.5)
    ticks = "".join(
        f'<text x="{100 * (n - start + 0.14) / months:.2f}%" y="{_HEIGHT + 18}">'
        f"{short_month(month_key(n))[:3] if n % 12 else n // 12}</text>"
        for n in range(start + -start % every, end, every)
        if (n - start) / months < 0.92
    )
    rules = (f'<line x2="100%" y1="{y}.5" y2="{y}.5"/>' for y in (17, _HEIGHT))
    return "".join(rules) + ticks


def day_calendar(
    days: Mapping[str, int], year: str = "", undated: Mapping[str, int] | None = None
) -> Markup:
    """One year of sorted days: the given one, or the twelve months up to the last active month.

    `undated` has each month's commits that have no day. The caption says that they are left out.
    """
    undated = undated or {}
    first, last, frame = _frame(f"{year}-12" if year else max([*days, *undated])[:7])
    monday = _ordinal(first) - (_ordinal(first) - 1) % 7
    dates = list(days)
    shown = {day: days[day] for day in dates[bisect_left(dates, first) : bisect(dates, last)]}
    most = max(4, *shown.values()) if shown else 4
    levels: list[list[str]] = [[], [], [], []]
    for day, count in shown.items():
        levels[(4 * count - 1) // most].append(_square(_ordinal(day) - monday))
    paths = (f'<path class="l{n}" d="{"".join(d)}"/>' for n, d in enumerate(levels, 1) if d)
    left_out = sum(count for month, count in undated.items() if first[:7] <= month <= last[:7])
    caption = words.days(sum(shown.values()), len(shown), first[:7], last[:7], left_out)
    return Markup(
        f'<svg class="days" role="img" aria-label="{words.CALENDAR}: {caption}" '
        f'viewBox="0 -20 {_WEEKS * _CELL} {7 * _CELL + 20}">{frame}{"".join(paths)}</svg>'
        f'<p class="caption"><span>{caption}</span><span class="scale" aria-hidden="true">'
        f"{words.FEWER} <i></i><i></i><i></i><i></i> {words.MORE}</span></p>"
    )


@cache
def _frame(last_month: str) -> tuple[str, str, str]:
    """The first and last day, and the empty grid with the months' names."""
    end = month_number(last_month)
    starts = [date(n // 12, n % 12 + 1, 1) for n in range(end - 11, end + 1)]
    last = starts[-1].replace(day=monthrange(starts[-1].year, starts[-1].month)[1])
    monday = starts[0].toordinal() - starts[0].weekday()
    names = (
        f'<text x="{(day.toordinal() - monday) // 7 * _CELL}" y="-7">'
        f"{short_month(day.isoformat()[:7])[:3]}</text>"
        for day in starts
    )
    grid = (
        f'<pattern id="day" width="{_CELL}" height="{_CELL}" patternUnits="userSpaceOnUse">'
        f'<path d="{_square(0)}"/></pattern>'
        f'<rect width="{_WEEKS * _CELL}" height="{7 * _CELL}" fill="url(#day)"/>'
    )
    return starts[0].isoformat(), last.isoformat(), grid + "".join(names)


@cache
def _square(index: int) -> str:
    week, weekday = divmod(index, 7)
    return f"M{min(week, _WEEKS - 1) * _CELL + 2} {weekday * _CELL + 2}h7v7h-7z"


@cache
def _ordinal(day: str) -> int:
    return date.fromisoformat(day).toordinal()
