"""A repository's figures: the sums of its contributors', so that the two always agree."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from portfolio_gen.forge.links import Remote, remote_of
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.repository import Tally
from portfolio_gen.model.work import Counts
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref, repository_ref
from portfolio_gen.views.dates import Span, span_of
from portfolio_gen.views.latest import newest
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.person.summary import (
    RECENT_WORK,
    ContributionSummary,
    PersonSummary,
    PieceSummary,
)
from portfolio_gen.views.prose import Prose, model_prose
from portfolio_gen.views.site.components import ComponentView, component_views, main_of
from portfolio_gen.views.site.organizations import OrganizationShare, ShareChart, share_chart
from portfolio_gen.views.usage import Use

_NEWEST = 6


class ImportedCommits(Struct):
    """By repository: what the build made of the commits that import stored."""

    counted: Counter[str]
    duplicates: Counter[str]


class ContributorYear(Struct):
    year: str
    new: int
    returning: int


class RepositoryView(Struct):
    path: str
    ref: Ref
    remote: Remote
    description: Prose | None
    counts: Counts
    stated: bool
    people: int
    span: Span
    months: dict[str, int]
    years: list[ContributorYear]
    newest: list[tuple[PersonLink, str]]  # Newcomers, each with their first month.
    languages: list[Use]
    organizations: list[tuple[Ref, int]]  # Each with its people here, present and past.
    shares: ShareChart | None
    topics: Sequence[str]
    recent: list[tuple[PersonLink, PieceSummary]]
    components: list[ComponentView]
    main_components: list[ComponentView]
    tally: Tally | None  # What became of every imported commit.

    @property
    def commits(self) -> int:
        return self.counts.commits

    @property
    def last_active(self) -> str:
        return self.span[1] if self.span else ""


def repository_views(
    everyone: Sequence[PersonSummary],
    known: Mapping[str, Repository],
    imported: ImportedCommits,
    shares: Mapping[str, Sequence[OrganizationShare]],
) -> list[tuple[RepositoryView, list[ContributionSummary]]]:
    """By name, each with its contributors."""
    members: dict[str, list[ContributionSummary]] = {
        path: [] for path, each in known.items() if each.tally and each.visibility == "public"
    }
    for person in everyone:
        for own in person.contributions:
            members.setdefault(own.path, []).append(own)
    found = []
    for path, work in sorted(members.items()):
        names = Counter(own.ref.name for own in work)
        repository = named_as(path, max(names, key=names.__getitem__, default=""), known)
        rows = sorted(work, key=lambda own: own.last_active, reverse=True)
        found.append((_view(repository, work, imported, shares.get(path, ())), rows))
    return found


def named_as(path: str, name: str, known: Mapping[str, Repository]) -> Repository:
    """One that was not imported has only the name that people's records give it."""
    repository = known.get(path) or Repository(path, "")
    return repository if repository.name else structs.replace(repository, name=name)


def _view(
    repository: Repository,
    work: Sequence[ContributionSummary],
    imported: ImportedCommits,
    shares: Sequence[OrganizationShare],
) -> RepositoryView:
    months = Counter[str]()
    for own in work:
        months.update(own.months)
    recent = newest(RECENT_WORK, [own.recent for own in work], PieceSummary)
    components = component_views(repository, work)
    return RepositoryView(
        path=repository.path,
        ref=repository_ref(repository),
        remote=remote_of(repository.url, repository.forge),
        description=_description(repository, work),
        counts=Counts.sum(own.counts for own in work),
        stated=any(own.stated for own in work),
        people=len(work),
        span=span_of(months),
        months=dict(sorted(months.items())),
        years=_years(work),
        newest=[(own.face, min(own.months)) for own in newcomers(work)[:_NEWEST]],
        languages=usage.combined(use for own in work for use in own.languages),
        organizations=[(share.ref, share.people) for share in shares],
        shares=share_chart(shares, months),
        topics=repository.topics,
        recent=[(work[owner].face, piece) for owner, piece in recent],
        components=components,
        main_components=main_of(components),
        tally=_tally(repository, imported),
    )


def newcomers(work: Sequence[ContributionSummary]) -> list[ContributionSummary]:
    """Those who authored work, the latest to begin first."""
    authors = (own for own in work if own.months)
    return sorted(authors, key=lambda own: (min(own.months), own.last_active), reverse=True)


def _description(repository: Repository, work: Sequence[ContributionSummary]) -> Prose | None:
    if repository.description:
        return Prose("written", repository.description)
    summary = repository.summary
    cited = {mark: citation for own in work for mark, citation in own.cited.items()}
    if summary and summary.basis and cited.keys() >= set(summary.basis):
        return model_prose(summary, {citation.sha: citation for citation in cited.values()})
    return None


def _years(work: Sequence[ContributionSummary]) -> list[ContributorYear]:
    new, active = Counter[str](), Counter[str]()
    for own in work:
        if years := {month[:4] for month in own.months}:
            new[min(years)] += 1
            active.update(years)
    return [ContributorYear(y, new[y], active[y] - new[y]) for y in sorted(active, reverse=True)]


def _tally(repository: Repository, imported: ImportedCommits) -> Tally | None:
    """Import sees one repository. Copies in others, and hidden people, show only at the build."""
    if not (tally := repository.tally):
        return None
    counted = imported.counted[repository.path]
    duplicates = imported.duplicates[repository.path] + tally.duplicates
    left_out = tally.seen - counted - tally.merges - tally.bots - duplicates
    return tally.model_copy(
        update={"counted": counted, "duplicates": duplicates, "left_out": left_out}
    )
