"""Splits a long history into pages by year, so that no page passes 100 kB gzipped.

A weight is roughly the bytes of text that compression cannot take away.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct, structs

from portfolio_gen.model.work import Counts
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.history import MonthView, MonthWork
from portfolio_gen.views.person.pieces import Piece

_FRONT_PAGE = 40_000
_YEAR_PAGE = 90_000
_RECENT_MONTHS = 12
_RECENT_PIECES = 30
_RUN = 20  # A piece in such a month is listed this many commits at a time.


class YearPage(Struct):
    """One page of a year."""

    file: str
    number: int
    months: list[MonthView]
    newer: str = ""
    older: str = ""


class Year(Struct):
    name: str
    counts: Counts
    coauthored: int
    reviewed: int
    merged: int
    releases: int
    pages: list[YearPage]
    known_for: list[Statement] = []  # The main work of the year.


def split_by_year(months: list[MonthView], always: bool) -> tuple[list[MonthView], list[Year]]:
    """The months of the person's own page; and the years, if that cannot hold them all."""
    weights = [_weight(month.work) for month in months]
    if sum(weights) <= _FRONT_PAGE and not always:
        for month in months:
            month.href = f"index.html#{month.key}"
        return months, []
    years = []
    for name, group in groupby(zip(months, weights, strict=True), lambda pair: pair[0].key[:4]):
        weighed = list(group)
        counts = Counts.sum(month.counts for month, _ in weighed)
        pieces = [piece for month, _ in weighed for work in month.work for piece in work.pieces]
        kinds, merged = Counter(p.kind for p in pieces), sum(len(p.merges) for p in pieces)
        others = kinds["coauthor"], kinds["reviewer"], merged, kinds["release"]
        years.append(Year(name, counts, *others, _pages(name, weighed)))
    return list(_recent(months[:_RECENT_MONTHS])), years


def _pages(year: str, months: Sequence[tuple[MonthView, int]]) -> list[YearPage]:
    pages, room = [YearPage(f"{year}.html", 1, [])], _YEAR_PAGE
    for month, weight in months:
        parts = [(month, weight)] if weight <= _YEAR_PAGE else _cut(month)
        for part, part_weight in parts:
            if pages[-1].months and (part_weight > room or month.href):
                number = len(pages) + 1
                pages[-1].older = file = f"{year}-{number}.html"
                pages.append(YearPage(file, number, [], newer=pages[-1].file))
                room = _YEAR_PAGE
            month.href = month.href or f"{pages[-1].file}#{month.key}"
            pages[-1].months.append(part)
            room -= part_weight
    return pages


def _cut(month: MonthView) -> list[tuple[MonthView, int]]:
    """A month that is too much for one page, cut between commits."""
    parts: list[list[MonthWork]] = [[]]
    weights = [0]
    for each in month.work:
        text = structs.replace(each, pieces=[])
        rest = structs.replace(text, continued=True)
        runs = list(_runs(each))
        for run in (None, *runs):
            weight = _weight([structs.replace(rest, pieces=[run]) if run else text])
            if weights[-1] + weight > _YEAR_PAGE:
                parts.append([])
                weights.append(0)
            if run is None:
                parts[-1].append(text)
            else:
                if not parts[-1]:
                    parts[-1].append(structs.replace(rest, pieces=[]))
                parts[-1][-1].pieces.append(run)
            weights[-1] += weight
    return [
        (structs.replace(month, continued=number > 0, work=work), weight)
        for number, (work, weight) in enumerate(zip(parts, weights, strict=True))
    ]


def _runs(work: MonthWork) -> Iterator[Piece]:
    for piece in work.pieces:
        for start in range(0, len(piece.commits) or 1, _RUN):
            commits = piece.commits[start : start + _RUN]
            yield structs.replace(piece, commits=commits, continued=start > 0)


def _recent(months: list[MonthView]) -> Iterator[MonthView]:
    """The latest months. Their lists of commits stay for as long as they are short."""
    room, pieces = _FRONT_PAGE, _RECENT_PIECES
    for month in months:
        work = []
        for each in month.work:
            pieces -= len(each.pieces)
            if pieces < 0 or _weight([each]) > room:
                each = structs.replace(each, pieces=[])
            room -= _weight([each])
            if room >= 0:
                work.append(each)
        yield structs.replace(month, work=work)


def _weight(work: Sequence[MonthWork]) -> int:
    markup, texts = 0, []
    for each in work:
        markup += 60
        if not each.continued and each.summary:
            texts.append(each.summary.text)
            markup += sum(60 * len(cited) for _, cited in each.summary.statements)
        elif not each.continued:  # The generated summary quotes a few titles.
            texts += [piece.title for piece in (each.authored or each.assists)[:3]]
        for piece in each.pieces:
            markup += 45 * len(piece.merges) + 60 * (not piece.commits)
            if piece.work:
                texts += piece.title, piece.work
            for commit in piece.commits:
                markup += 25
                texts += commit.title, commit.sha
                if each.reviews:
                    texts.append(repr(each.reviews.get(commit.sha)))
    return markup + len("".join(texts).encode())
