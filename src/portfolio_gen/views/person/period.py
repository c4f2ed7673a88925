"""What one person did between two months."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import structs

from portfolio_gen.model.contribution import Release
from portfolio_gen.model.work import Counts
from portfolio_gen.views.dates import month_key, month_number
from portfolio_gen.views.person.contribution import ContributionView
from portfolio_gen.views.person.pieces import Piece
from portfolio_gen.views.person.view import Figures, PersonView


class Window(NamedTuple):
    """Both months are inside it."""

    since: str
    until: str

    @property
    def days(self) -> tuple[str, str]:
        return f"{self.since}-01", f"{self.until}-31"


def windows_of(months: Iterable[str], since: str | None, until: str | None) -> list[Window]:
    """The period; and as many months just before it, unless the work had not begun by then.

    An open end is the first or last of the `months` with work, so nothing depends on today.
    """
    known = sorted([*months, *filter(None, (since, until))])
    if not known:
        return []
    window = Window(since or known[0], until or known[-1])
    first, last = map(month_number, window)
    earlier = 2 * first - last - 1, first - 1
    has_earlier = known[0] < window.since and earlier[0] >= 12
    return [window, Window(*map(month_key, earlier))] if has_earlier else [window]


def repositories_in(person: PersonView, window: Window) -> list[ContributionView]:
    """Each repository with only its `months` in the window, the one with most commits first."""
    found = []
    for work in person.repositories:
        months = {key: m for key, m in work.months.items() if window.since <= key <= window.until}
        if months:
            found.append(structs.replace(work, months=months))
    return sorted(found, key=lambda work: -counts_of([work]).commits)


def pieces_of(work: ContributionView) -> list[Piece]:
    """By date. One that runs over several months is listed once, in the last of them."""
    whole: dict[object, Piece] = {}
    for month in work.months.values():
        for piece in (*month.authored, *month.assists):
            key = piece.commits[0].role, piece.work or id(piece)
            earlier = whole[key].commits if key in whole else ()
            whole[key] = structs.replace(piece, commits=[*earlier, *piece.commits])
    return sorted(whole.values(), key=lambda piece: piece.date)


def releases_of(work: ContributionView) -> list[Release]:
    return [release for release in work.merged.releases if release.date[:7] in work.months]


def counts_of(work: Sequence[ContributionView]) -> Counts:
    return Counts.sum(month.counts for each in work for month in each.months.values())


def figures_of(work: Sequence[ContributionView]) -> Figures:
    counts = counts_of(work)
    roles = [commit.role for each in work for piece in pieces_of(each) for commit in piece.commits]
    active = [each.months.keys() & each.merged.months.keys() for each in work]
    return Figures(
        **structs.asdict(counts),
        coauthored=roles.count("coauthor"),
        reviewed=roles.count("reviewer"),
        feature_share=counts.feature_share,
        months=len({month for months in active for month in months}),
        repositories=sum(map(bool, active)),
        merged=sum(m.date[:7] in each.months for each in work for m in each.merged.merges),
        releases=sum(len(releases_of(each)) for each in work),
    )


def has_undated_work(person: PersonView) -> bool:
    """A total stated for a whole repository, or help with private work, belongs to no month."""
    return any(
        own.counts != Counts.sum(period.counts for period in own.months.values())
        or own.coauthored + own.reviewed != len(own.assists)
        for own in (work.merged for work in person.repositories)
    )
