"""The labels and captions of charts."""

from portfolio_gen.text.wording import plural, short_month, span

CALENDAR, FEWER, MORE = "Calendar", "Fewer", "More"


def commits(count: int) -> str:
    return plural(count, "commit")


def bar(month: str, count: int) -> str:
    return f"{short_month(month)}: {commits(count)}"


def bars(first: str, last: str, busiest: str, most: int) -> str:
    peak = f"The most was {commits(most)}, in {short_month(busiest)}."
    return f"Commits by month, {span(first, last)}. {peak}"


def days(count: int, active: int, first: str, last: str, left_out: int) -> str:
    shown = f"{commits(count)} on {plural(active, 'day')}, {span(first, last)}"
    if not left_out:
        return shown
    return f"{shown}. Not shown: {plural(left_out, 'private or stated commit')} with no known day."
