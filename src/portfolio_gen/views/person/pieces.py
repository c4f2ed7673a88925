"""Pieces of work as a page lists them."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct

from portfolio_gen.forge.links import Remote
from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.person import Commit
from portfolio_gen.model.work import kind_of_piece
from portfolio_gen.views.titles import is_vague

_HEADLINE_KINDS = frozenset(("feature", "fix", "perf"))


class Piece(Struct, gc=False):
    """The commits of one piece of work that fall in one month."""

    title: str
    kind: str  # Also "reverted", "coauthor" and "reviewer".
    date: str
    size: int  # The lines of the commits that give it its kind.
    commits: Sequence[Commit]
    work: str | None = None
    url: str = ""
    counts_in: str = ""  # The later month that it counts in, if it goes on.
    continued: bool = False  # Its list of commits began in the entry before.
    itemized: bool = False  # Its commits have titles of their own to show.
    group: str | None = None  # On the first piece of a model's group: its name, or "" for the rest.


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
        title, url, end = _title(commits, kind), remote.request(last.work), last.date[:7]
        for month, part in parts.items():
            size = sum([c.added + c.removed for c in part if c.kind == kind and not c.reverted])
            later = end if month != end else ""
            piece = Piece(title, kind, part[-1].date, size, part, last.work, url, counts_in=later)
            piece.itemized = len(part) > 1 or part[0].title != title
            months.setdefault(month, []).append(piece)
    for found in months.values():
        found.sort(key=attrgetter("size"), reverse=True)
    return months


def assists_by_month(own: Contribution, remote: Remote) -> dict[str, list[Piece]]:
    months: dict[str, list[Piece]] = {}
    for c in sorted(own.assists, key=attrgetter("role", "date")):
        piece = Piece(c.title, c.role, c.date, 0, (c,), c.work, remote.request(c.work))
        months.setdefault(c.date[:7], []).append(piece)
    return months


def foremost(pieces: Sequence[Piece], most: int) -> list[Piece]:
    """What to name out of pieces that are sorted by size: delivered work before upkeep."""
    if len(pieces) > most:
        # Only the largest can be chosen, and reading every title would be slow.
        vague = {id(piece) for piece in pieces[: 8 * most] if is_vague(piece.title)}
        if 0 < len(vague) < len(pieces):
            pieces = [piece for piece in pieces if id(piece) not in vague]
    chosen = [piece for piece in pieces if piece.kind in _HEADLINE_KINDS]
    if len(chosen) < most:
        skipped = _HEADLINE_KINDS | {"reverted", "revert"}
        return chosen + [p for p in pieces if p.kind not in skipped][: most - len(chosen)]
    # Fixes are small, and would never be named beside features.
    fix = next((piece for piece in chosen if piece.kind == "fix"), None)
    if fix and most > 1 and all(piece is not fix for piece in chosen[:most]):
        return [*chosen[: most - 1], fix]
    return chosen[:most]


def _title(commits: Sequence[Commit], kind: str) -> str:
    """The request's title if it says anything, else that of its largest commit of that kind."""
    standing = [commit for commit in commits if not commit.reverted] or commits
    stated = next((commit.work_title for commit in standing if commit.work_title), None)
    if stated and not is_vague(stated):
        return stated
    return max(standing, key=lambda c: (c.kind == kind, c.added + c.removed)).title
