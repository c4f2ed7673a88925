"""Lays a long history out in pages by year, so that no page passes 100 kB gzipped.

A weight is roughly the bytes of text that compression cannot take away.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct, structs

from portfolio_gen.model.work import Counts
from portfolio_gen.views.person.history import Chapter, MonthView
from portfolio_gen.views.person.pieces import Piece

_FRONT_PAGE = 40_000
_YEAR_PAGE = 90_000
_RECENT_MONTHS = 12
_RECENT_PIECES = 30
_RUN = 20  # A piece in such a month is listed this many commits at a time.


class Volume(Struct):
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
    volumes: list[Volume]


def lay_out(months: list[MonthView]) -> tuple[list[MonthView], list[Year]]:
    """The months of the person's own page; and the years, if that cannot hold them all."""
    weights = [_weight(month.chapters) for month in months]
    if sum(weights) <= _FRONT_PAGE:
        for month in months:
            month.href = f"index.html#{month.key}"
        return months, []
    years = []
    for name, group in groupby(zip(months, weights, strict=True), lambda pair: pair[0].key[:4]):
        weighed = list(group)
        counts = Counts.sum(month.counts for month, _ in weighed)
        kinds = [p.kind for month, _ in weighed for c in month.chapters for p in c.pieces]
        assists = kinds.count("coauthor"), kinds.count("reviewer")
        years.append(Year(name, counts, *assists, _volumes(name, weighed)))
    return list(_recent(months[:_RECENT_MONTHS])), years


def _volumes(year: str, months: Sequence[tuple[MonthView, int]]) -> list[Volume]:
    volumes, room = [Volume(f"{year}.html", 1, [])], _YEAR_PAGE
    for month, weight in months:
        parts = [(month, weight)] if weight <= _YEAR_PAGE else _cut(month)
        for part, part_weight in parts:
            if volumes[-1].months and (part_weight > room or month.href):
                number = len(volumes) + 1
                volumes[-1].older = file = f"{year}-{number}.html"
                volumes.append(Volume(file, number, [], newer=volumes[-1].file))
                room = _YEAR_PAGE
            month.href = month.href or f"{volumes[-1].file}#{month.key}"
            volumes[-1].months.append(part)
            room -= part_weight
    return volumes


def _cut(month: MonthView) -> list[tuple[MonthView, int]]:
    """A month that is too much for one page, cut between commits."""
    parts: list[list[Chapter]] = [[]]
    weights = [0]
    for chapter in month.chapters:
        text = structs.replace(chapter, pieces=[])
        runs = [structs.replace(p, commits=p.commits[i : i + _RUN]) for p, i in _runs(chapter)]
        for run in (None, *runs):
            weight = _weight([structs.replace(chapter, prose=None, pieces=[run]) if run else text])
            if weights[-1] + weight > _YEAR_PAGE:
                parts.append([])
                weights.append(0)
            if run is None:
                parts[-1].append(text)
            else:
                if not parts[-1]:
                    parts[-1].append(structs.replace(chapter, prose=None, pieces=[]))
                parts[-1][-1].pieces.append(run)
            weights[-1] += weight
    names = [month.name, *[f"{month.name}, continued"] * len(parts)]
    return [
        (structs.replace(month, name=name, chapters=chapters), weight)
        for name, chapters, weight in zip(names, parts, weights, strict=False)
    ]


def _runs(chapter: Chapter) -> Iterator[tuple[Piece, int]]:
    return ((p, start) for p in chapter.pieces for start in range(0, len(p.commits), _RUN))


def _recent(months: list[MonthView]) -> Iterator[MonthView]:
    """The latest months. Their lists of commits stay for as long as they are short."""
    room, pieces = _FRONT_PAGE, _RECENT_PIECES
    for month in months:
        chapters = []
        for chapter in month.chapters:
            pieces -= len(chapter.pieces)
            if pieces < 0 or _weight([chapter]) > room:
                chapter = structs.replace(chapter, pieces=[])
            room -= _weight([chapter])
            if room >= 0:
                chapters.append(chapter)
        yield structs.replace(month, chapters=chapters)


def _weight(chapters: Sequence[Chapter]) -> int:
    markup, texts = 0, []
    for chapter in chapters:
        markup += 60
        if prose := chapter.prose:
            texts.append(prose.text)
            for _, cited in prose.statements:
                markup += 60 * len(cited)
        for piece in chapter.pieces:
            if piece.work:
                texts += piece.title, piece.work
            for commit in piece.commits:
                markup += 25
                texts += commit.title, commit.sha
                if chapter.reviews:
                    texts.append(repr(chapter.reviews.get(commit.sha)))
    return markup + len("".join(texts).encode())
