"""A repository's figures: the sums of its contributors', so that the two always agree."""

from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest

from msgspec import Struct, structs

from portfolio_gen.forge.links import Remote, remote_of
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.repository import Tally
from portfolio_gen.model.work import Counts
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref, label_ref, repository_ref
from portfolio_gen.views.dates import Span, span_of
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.person.summary import (
    RECENT_WORK,
    ContributionSummary,
    PersonSummary,
    PieceSummary,
)
from portfolio_gen.views.prose import Prose, model_prose
from portfolio_gen.views.site.components import ComponentView, component_views, main_of
from portfolio_gen.views.site.labels import ranked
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
    organizations: list[tuple[Ref, int]]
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
    everyone: Sequence[PersonSummary], known: Mapping[str, Repository], imported: ImportedCommits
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
        repository = known.get(path) or Repository(path, "")
        if not repository.name:
            name = Counter(own.ref.name for own in work).most_common(1)[0][0]
            repository = structs.replace(repository, name=name)
        rows = sorted(work, key=lambda own: own.last_active, reverse=True)
        found.append((_view(repository, work, imported), rows))
    return found


def _view(
    repository: Repository, work: Sequence[ContributionSummary], imported: ImportedCommits
) -> RepositoryView:
    months = Counter[str]()
    for own in work:
        months.update(own.months)
    pieces = ((own.face, piece) for own in work for piece in own.recent)
    components = component_views(repository, work)
    return RepositoryView(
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
        organizations=_organizations(work),
        recent=nlargest(RECENT_WORK, pieces, key=lambda pair: pair[1].date),
        components=components,
        main_components=main_of(components),
        tally=_tally(repository, imported),
    )


def newcomers(work: Sequence[ContributionSummary]) -> list[ContributionSummary]:
    """Those who authored work, the latest to begin first."""
    authors = (own for own in work if own.months)
    return sorted(authors, key=lambda own: (min(own.months), own.last_active), reverse=True)


def _organizations(work: Sequence[ContributionSummary]) -> list[tuple[Ref, int]]:
    """By people. Most have one person, and then their commits decide."""
    commits = Counter[str]()
    for own in work:
        if name := own.face.organization:
            commits[label_ref("organizations", name).href] += own.counts.commits
    found = ranked([own.face.organization for own in work], "organizations")
    return sorted(found, key=lambda pair: (-pair[1], -commits[pair[0].href]))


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
