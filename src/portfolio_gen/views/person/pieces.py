"""Pieces of work as a page lists them."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from portfolio_gen.forge.links import Remote
from portfolio_gen.model.contribution import Commit, Merge
from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.work import key_of, kind_of_piece
from portfolio_gen.titles.vague import is_one_word, is_vague

_MERGES_IN_A_ROW = 100


class Piece(Struct, gc=False):
    """The commits of one piece of work that fall in one month."""

    title: str
    kind: str  # Also reverted, coauthor, reviewer, merge, release and issue.
    date: str
    size: int  # The lines of the commits that give it its kind.
    commits: Sequence[Commit]
    work: str | None = None
    url: str = ""
    counts_in: str = ""  # The later month that it counts in, if it goes on.
    continued: bool = False  # Its list of commits began in the entry before.
    itemized: bool = False  # Its commits have titles of their own to show.
    group: str | None = None  # On the first piece of a model's group: its name, or "" for the rest.
    part_of: str = ""  # The title of someone else's pull request, in which they had a small part.
    merges: Sequence[Merge] = ()


def pieces_by_month(own: Contribution, remote: Remote) -> dict[str, list[Piece]]:
    """Each month's authored pieces, the largest first."""
    months: dict[str, list[Piece]] = {}
    for commits in own.pieces:
        kind, last = kind_of_piece(commits) or "reverted", commits[-1]
        if last.work is None:
            piece = Piece(last.title, kind, last.date, last.added + last.removed, commits)
            months.setdefault(last.date[:7], []).append(piece)
            continue
        parts: dict[str, list[Commit]] = {}
        for commit in commits:
            parts.setdefault(commit.date[:7], []).append(commit)
        title = _unnumbered(title_of(commits, kind), last.work)
        url, end = remote.request(last.work), last.date[:7]
        for month, part in parts.items():
            size = sum([c.added + c.removed for c in part if c.kind == kind and not c.reverted])
            later = end if month != end else ""
            piece = Piece(title, kind, part[-1].date, size, part, last.work, url, counts_in=later)
            piece.itemized = len(part) > 1 or _unnumbered(part[0].title, last.work) != title
            piece.part_of = last.work_title or "" if last.helped else ""
            months.setdefault(month, []).append(piece)
    for found in months.values():
        found.sort(key=attrgetter("size"), reverse=True)
    return months


def assists_by_month(own: Contribution, remote: Remote) -> dict[str, list[Piece]]:
    months: dict[str, list[Piece]] = {}
    for c in sorted(own.assists, key=attrgetter("role", "date")):
        title = _unnumbered(c.title, c.work)
        piece = Piece(title, c.role, c.date, 0, (c,), c.work, remote.request(c.work))
        months.setdefault(c.date[:7], []).append(piece)
    return months


def maintenance_by_month(own: Contribution, remote: Remote) -> dict[str, list[Piece]]:
    """The releases that the person made, the issues that they opened and the work they merged."""
    months: dict[str, list[Piece]] = {}
    for release in own.releases:
        piece = Piece(release.tag, "release", release.date, 0, (), url=remote.commit(release.sha))
        months.setdefault(release.date[:7], []).append(piece)
    for issue in own.issues:
        piece = Piece(f"#{issue.number}", "issue", issue.date, 0, ())
        piece.url = remote.issue(issue.number)
        months.setdefault(issue.date[:7], []).append(piece)
    for month, group in groupby(sorted(own.merges, key=attrgetter("date")), lambda m: m.date[:7]):
        merges = list(group)
        for start in range(0, len(merges), _MERGES_IN_A_ROW):
            some = merges[start : start + _MERGES_IN_A_ROW]
            piece = Piece("", "merge", some[-1].date, 0, (), merges=some)
            months.setdefault(month, []).append(piece)
    return months


def merge_links(piece: Piece, remote: Remote) -> list[tuple[str, str]]:
    """The name and the address of each pull request, or else of its commit."""
    return [
        (key_of(merge), remote.request(merge.work) or remote.commit(merge.sha))
        for merge in piece.merges
    ]


def title_of(commits: Sequence[Commit], kind: str) -> str:
    """The request's title if the work is mainly theirs, else that of their largest commit."""
    standing = [commit for commit in commits if not commit.reverted] or commits
    stated = next((c.work_title for c in standing if c.work_title and not c.helped), None)
    if stated and not (is_vague(stated) or is_one_word(stated)):
        return stated
    if len(standing) == 1:
        return standing[0].title
    ranked = sorted(standing, key=lambda c: (c.kind == kind, c.added + c.removed), reverse=True)
    return next((c.title for c in ranked if not is_vague(c.title)), ranked[0].title)


def _unnumbered(title: str, work: str | None) -> str:
    """The number stands beside the title."""
    return title.removesuffix(f" ({work})") if work else title
