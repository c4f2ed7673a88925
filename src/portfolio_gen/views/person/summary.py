"""The little of a person that the rest of the site needs: small enough to leave a worker."""

from heapq import nlargest
from operator import attrgetter

from msgspec import Struct

from portfolio_gen.model.merged import Repository
from portfolio_gen.model.narration import stamp
from portfolio_gen.model.strings import clip
from portfolio_gen.model.work import Counts
from portfolio_gen.views.addresses import Ref, repository_ref
from portfolio_gen.views.dates import Span
from portfolio_gen.views.known_for.candidates import shipped
from portfolio_gen.views.known_for.edits import edited
from portfolio_gen.views.latest import Latest
from portfolio_gen.views.person.components import ComponentWork
from portfolio_gen.views.person.contribution import ContributionView
from portfolio_gen.views.person.importance import by_importance
from portfolio_gen.views.person.link import PersonLink
from portfolio_gen.views.person.view import Figures, PersonView
from portfolio_gen.views.prose import Citation
from portfolio_gen.views.usage import Use

RECENT_WORK = 10


class PieceSummary(Struct, gc=False, array_like=True):
    date: str
    title: str
    kind: str
    url: str  # On the forge.
    href: str


class ComponentSummary(Struct, gc=False, array_like=True):
    """A person's commits to one component."""

    name: str
    commits: int
    first: str
    last: str
    innermost: bool  # Most of them were to the component itself, not to one inside it.


class StatementSummary(Struct, gc=False):
    """A statement as profile.json lists it."""

    kind: str
    repository: str
    subject: str
    text: str
    also: list[str]  # The other subjects that the text names.


class ContributionSummary(Struct, array_like=True):
    """A person's work in one public repository."""

    face: PersonLink
    path: str
    ref: Ref
    counts: Counts
    coauthored: int
    reviewed: int
    merged: int
    releases: int
    stated: bool  # Some figure was stated rather than counted.
    span: Span
    last_active: str
    months: dict[str, int]  # Commits in each active month.
    languages: list[Use]
    largest: str  # The title of the most important piece of work.
    components: list[ComponentSummary]  # The one with most commits first.
    recent: Latest  # Of `PieceSummary`.
    cited: dict[str, Citation]  # By stamp: commits that the repository's summary rests on.

    @property
    def first_year(self) -> str:
        """Of authored work."""
        return min(self.months, default="")[:4]


class PersonSummary(Struct, array_like=True):
    face: PersonLink
    totals: Figures
    stated: bool
    span: Span
    last_active: str
    languages: list[Use]
    skills: list[Use]
    scores: dict[str, float | None]
    contributions: list[ContributionSummary]
    known_for: list[StatementSummary]

    @property
    def topics(self) -> list[str]:
        """A few words on what the person does, for lists."""
        return [use.name for use in (self.languages or self.skills)[:3]]


def person_summary(person: PersonView, known_for: list[StatementSummary]) -> PersonSummary:
    hrefs = {month.key: person.folder + month.href for month in person.months}
    return PersonSummary(
        face=person.face,
        totals=person.totals,
        stated=any(work.merged.stated for work in person.repositories),
        span=person.span,
        last_active=person.months[0].last_day if person.months else "",
        languages=person.languages,
        skills=person.skills,
        scores={dimension.key: dimension.score for dimension in person.quality},
        contributions=[
            _contribution(person, work, repository, hrefs)
            for work in person.repositories
            if (repository := work.merged.repository)
        ],
        known_for=known_for,
    )


def _last_day(work: ContributionView) -> str:
    """In any role, like the span beside it. Only the month, if no commit is listed in that."""
    if not work.span:
        return ""
    return max((piece.date for piece in work.months[work.span[1]].pieces), default=work.span[1])


def _contribution(
    person: PersonView, work: ContributionView, repository: Repository, hrefs: dict[str, str]
) -> ContributionSummary:
    own, remote, edits = work.merged, work.remote, person.record.known_for
    delivered = [piece for piece in work.pieces if piece.kind != "reverted" and not piece.counts_in]
    recent = [
        PieceSummary(
            piece.date,
            clip(piece.title, 200),
            piece.kind,
            piece.url or remote.commit(piece.commits[-1].sha),
            hrefs[piece.date[:7]],
        )
        for piece in nlargest(RECENT_WORK, delivered, key=attrgetter("date"))
    ]
    basis = set(repository.summary.basis) if repository.summary else None
    cited = {
        mark: Citation(c.sha, remote.commit(c.sha), hrefs[c.date[:7]])
        for c in own.commits
        if basis and (mark := stamp(repository.path, c)) in basis
    }
    shown = (edited([shipped(change, repository)], edits) for change in by_importance(own.pieces))
    return ContributionSummary(
        face=person.face,
        path=repository.path,
        ref=repository_ref(repository),
        counts=own.counts,
        coauthored=own.coauthored,
        reviewed=own.reviewed,
        merged=len(own.merges),
        releases=len(own.releases),
        stated=own.stated,
        span=work.span,
        last_active=_last_day(work),
        months={key: month.counts.commits for key, month in own.months.items()},
        languages=work.languages,
        largest=next((each.subject for found in shown for each in found), ""),
        components=sorted(map(_component, work.components.values()), key=lambda c: -c.commits),
        recent=Latest.of(recent),
        cited=cited,
    )


def _component(work: ComponentWork) -> ComponentSummary:
    commits = work.commits
    own = sum(work.name in commit.components for commit in commits)
    dates = commits[0].date, commits[-1].date
    return ComponentSummary(work.name, len(commits), *dates, 2 * own > len(commits))
