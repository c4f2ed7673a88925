"""A person's work, month by month and repository by repository."""

from collections.abc import Iterable

from msgspec import Struct

from portfolio_gen.forge.links import Remote
from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.merged import Contribution, Month
from portfolio_gen.model.narration import CommitGrades, MonthSummary
from portfolio_gen.model.work import Counts
from portfolio_gen.views.addresses import Ref, repository_ref
from portfolio_gen.views.person.pieces import (
    Piece,
    assists_by_month,
    maintenance_by_month,
    pieces_by_month,
)
from portfolio_gen.views.prose import Citation, Prose, model_prose


class MonthWork(Struct):
    """One month in one repository."""

    repository: Ref | None  # None for private work.
    remote: Remote
    counts: Counts
    summary: Prose | None  # If a person or a model wrote one.
    authored: list[Piece]  # The largest first.
    assists: list[Piece]  # Co-authored, then reviewed.
    pieces: list[Piece]  # Those that the page lists, in its order.
    reviews: dict[str, CommitGrades]
    maintenance: list[Piece] = []  # Releases, issues and merges.
    component_keys: dict[str, list[str]] = {}  # By component: the filters that show its commits.
    tags: dict[Commit, str] = {}  # The keys of the filters that show each. Set with the filters.
    label: str | None = None  # The owner's name for private work.
    grouped_by: str = ""  # The model that put the pieces into groups.
    continued: bool = False  # It began on the page before, which has its summary.


class MonthView(Struct):
    key: str
    counts: Counts
    work: list[MonthWork]
    href: str = ""  # From the person's folder. Set when the history is split into pages.
    continued: bool = False

    @property
    def last_day(self) -> str:
        days = (piece.date for work in self.work for piece in work.pieces)
        return max(days, default=f"{self.key}-01")


def work_by_month(own: Contribution, remote: Remote) -> dict[str, MonthWork]:
    """The oldest first."""
    repository = repository_ref(own.repository) if own.repository else None
    authored, assisted = pieces_by_month(own, remote), assists_by_month(own, remote)
    maintained, found = maintenance_by_month(own, remote), {}
    for key in sorted({*own.months, *assisted, *maintained}):
        month = own.months.get(key) or Month(Counts())
        pieces, assists = authored.get(key, []), assisted.get(key, [])
        maintenance = maintained.get(key, [])
        summary = Prose("written", month.summary) if month.summary else None
        found[key] = work = MonthWork(
            repository,
            remote,
            month.counts,
            summary,
            pieces,
            assists,
            pieces + assists + maintenance,
            own.reviews,
            maintenance,
        )
        work.label = own.label
        if month.story:
            shas = (commit.sha for piece in pieces for commit in piece.commits)
            cited = {sha: Citation(sha, remote.commit(sha)) for sha in shas}
            work.summary = summary or model_prose(month.story, cited)
            work.pieces = _grouped(pieces, month.story) + assists + maintenance
            work.grouped_by = month.story.model
    return found


def months_of(repositories: Iterable[dict[str, MonthWork]]) -> list[MonthView]:
    """The newest first."""
    by_month: dict[str, list[MonthWork]] = {}
    for months in repositories:
        for key, work in months.items():
            by_month.setdefault(key, []).append(work)
    return [
        MonthView(key, Counts.sum([work.counts for work in found]), found)
        for key, found in sorted(by_month.items(), reverse=True)
    ]


def _grouped(pieces: list[Piece], summary: MonthSummary) -> list[Piece]:
    """A model's groups order and label the list. They change no figure."""
    names = {sha: group.text for group in summary.pieces for sha in group.commits}
    groups: dict[str, list[Piece]] = {}
    for piece in pieces:
        name = next((names[c.sha] for c in piece.commits if c.sha in names), "")
        groups.setdefault(name, []).append(piece)
    rest = groups.pop("", [])
    for name, group in groups.items():
        group[0].group = name
    if groups and rest:
        rest[0].group = ""
    return [*(piece for group in groups.values() for piece in group), *rest]
