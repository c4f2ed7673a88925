"""A person's work, month by month and repository by repository."""

from collections.abc import Sequence

from msgspec import Struct

from portfolio_gen.forge.links import Remote, remote_of
from portfolio_gen.model.merged import Contribution, Month
from portfolio_gen.model.narration import CommitGrades, MonthSummary
from portfolio_gen.model.work import Counts
from portfolio_gen.text.wording import month_name, tally
from portfolio_gen.views.addresses import Ref, repository_ref
from portfolio_gen.views.person.pieces import Piece, assists_by_month, pieces_by_month
from portfolio_gen.views.prose import Citation, Prose, month_facts, told


class Chapter(Struct):
    """One month in one repository."""

    repository: Ref | None  # None for private work.
    remote: Remote
    counts: Counts
    prose: Prose | None
    pieces: list[Piece]  # Authored ones, then co-authored and reviewed ones.
    reviews: dict[str, CommitGrades]


class MonthView(Struct):
    key: str
    name: str
    counts: Counts
    figures: str
    chapters: list[Chapter]
    href: str = ""  # From the person's folder. Set when the history is laid out in pages.


def chapters_of(own: Contribution) -> dict[str, Chapter]:
    place = own.repository
    remote = remote_of(place.url, place.forge) if place else Remote()
    repository = repository_ref(place) if place else None
    authored, assisted = pieces_by_month(own, remote), assists_by_month(own, remote)
    chapters = {}
    for month in sorted({*own.months, *assisted}):
        period = own.months.get(month) or Month(Counts())
        pieces, assists = authored.get(month, []), assisted.get(month, [])
        prose = Prose("written", period.summary) if period.summary else None
        if period.story:
            cited = {
                c.sha: Citation(c.sha, remote.commit(c.sha)) for p in pieces for c in p.commits
            }
            prose = prose or told(period.story, cited)
        if prose is None:
            helped = [piece.commits[0] for piece in assists] if assists else ()
            prose = month_facts(period.counts, pieces, helped, place.name if place else "")
        if period.story:
            pieces = _grouped(pieces, period.story)
        listed = pieces + assists
        chapters[month] = Chapter(repository, remote, period.counts, prose, listed, own.reviews)
    return chapters


def months_of(work: Sequence[dict[str, Chapter]]) -> list[MonthView]:
    """The newest first."""
    by_month: dict[str, list[Chapter]] = {}
    for chapters in work:
        for month, chapter in chapters.items():
            by_month.setdefault(month, []).append(chapter)
    months = []
    for month, found in sorted(by_month.items(), reverse=True):
        counts = Counts.sum([c.counts for c in found]) if len(found) > 1 else found[0].counts
        months.append(MonthView(month, month_name(month), counts, tally(counts), found))
    return months


def _grouped(pieces: list[Piece], story: MonthSummary) -> list[Piece]:
    """A model's groups order and label the list. They change no figure."""
    names = {sha: group.text for group in story.pieces for sha in group.commits}
    groups: dict[str, list[Piece]] = {}
    for piece in pieces:
        name = next((names[c.sha] for c in piece.commits if c.sha in names), "")
        groups.setdefault(name, []).append(piece)
    rest = groups.pop("", [])
    for name, group in groups.items():
        group[0].heading = f"{name} (grouped by {story.model})"
    if groups and rest:
        rest[0].heading = "Other work"
    return [*(piece for group in groups.values() for piece in group), *rest]
