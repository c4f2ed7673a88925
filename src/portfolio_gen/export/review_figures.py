"""What one person did between two months."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, structs

from portfolio_gen.model.work import Counts
from portfolio_gen.text.wording import month_key, month_number
from portfolio_gen.views.person.engagements import Engagement
from portfolio_gen.views.person.history import Chapter
from portfolio_gen.views.person.pieces import Piece
from portfolio_gen.views.person.profile import Figures, PersonView


class Window(NamedTuple):
    """Both months are inside it."""

    since: str
    until: str

    def previous(self) -> "Window | None":
        """As many months, just before. None if the calendar has no room for them."""
        first, last = map(month_number, self)
        numbers = 2 * first - last - 1, first - 1
        return Window(*map(month_key, numbers)) if numbers[0] >= 12 else None


class Part(Struct):
    """The work in one repository within a window."""

    chapters: dict[str, Chapter]
    active: list[str]  # The months with authored work.

    @property
    def first(self) -> Chapter:
        return next(iter(self.chapters.values()))

    def pieces(self) -> list[Piece]:
        """By date. One that runs over several months is listed once, in the last of them."""
        whole: dict[object, Piece] = {}
        for chapter in self.chapters.values():
            for piece in chapter.pieces:
                key = piece.commits[0].role, piece.work or id(piece)
                earlier = whole[key].commits if key in whole else ()
                whole[key] = structs.replace(piece, commits=[*earlier, *piece.commits])
        return sorted(whole.values(), key=lambda piece: piece.date)


def window_of(profile: PersonView, since: str | None, until: str | None) -> Window | None:
    """An open end is the person's first or last month, so the text never depends on today."""
    known = sorted([*(month.key for month in profile.months), *filter(None, (since, until))])
    return Window(since or known[0], until or known[-1]) if known else None


def parts_in(profile: PersonView, window: Window) -> list[Part]:
    def part(work: Engagement) -> Part:
        months = sorted(month for month in work.chapters if window.since <= month <= window.until)
        active = [month for month in months if month in work.own.months]
        return Part({month: work.chapters[month] for month in months}, active)

    parts = [found for found in map(part, profile.repositories) if found.chapters]
    return sorted(parts, key=lambda found: -counts_of([found]).commits)


def counts_of(parts: Sequence[Part]) -> Counts:
    return Counts.sum(chapter.counts for part in parts for chapter in part.chapters.values())


def figures_of(parts: Sequence[Part]) -> Figures:
    counts = counts_of(parts)
    roles = [commit.role for part in parts for piece in part.pieces() for commit in piece.commits]
    return Figures(
        **structs.asdict(counts),
        coauthored=roles.count("coauthor"),
        reviewed=roles.count("reviewer"),
        feature_share=counts.feature_share,
        months=len({month for part in parts for month in part.active}),
        repositories=sum(bool(part.active) for part in parts),
    )


def has_undated_work(profile: PersonView) -> bool:
    """A total stated for a whole repository, or help with private work, belongs to no month."""
    return any(
        own.counts != Counts.sum(period.counts for period in own.months.values())
        or own.coauthored + own.reviewed != len(own.assists)
        for own in (work.own for work in profile.repositories)
    )
