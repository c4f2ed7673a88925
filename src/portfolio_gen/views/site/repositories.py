"""A repository's figures: the sums of its contributors', so that the two always agree."""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest

from msgspec import Struct

from portfolio_gen.forge.links import Remote, remote_of
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.narration import ModelSummary
from portfolio_gen.model.repository import Tally
from portfolio_gen.model.strings import clip
from portfolio_gen.model.work import Counts
from portfolio_gen.text.wording import span, tally
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref, label_ref, repository_ref
from portfolio_gen.views.person.card import RECENT_WORK, PersonSummary, Stint, Work
from portfolio_gen.views.person.faces import PersonLink
from portfolio_gen.views.prose import Prose, told
from portfolio_gen.views.usage import Use


class Row(Struct, gc=False, array_like=True):
    """A person in a list, with what the list is about."""

    face: PersonLink
    detail: str
    figures: str
    span: str


class Reconciliation(Struct):
    """seen = counted + merges + bots + duplicates + left_out"""

    seen: int
    counted: int
    merges: int
    bots: int
    duplicates: int
    left_out: int
    by_hand: int  # What hand-written commits and stated figures add to `counted`.


class Newcomers(Struct):
    year: str
    new: int
    returning: int


class Teaser(Struct):
    """A repository in a list."""

    ref: Ref
    description: str
    commits: int
    people: int
    span: str
    last_active: str
    languages: list[Use]


class RepositoryView(Struct):
    ref: Ref
    remote: Remote
    description: Prose | None
    counts: Counts
    people: int
    span: str
    last_active: str
    months: dict[str, int]
    years: list[Newcomers]
    languages: list[Use]
    organizations: list[tuple[Ref, int]]
    recent: list[tuple[PersonLink, Work]]
    reconciliation: Reconciliation | None = None

    @property
    def teaser(self) -> Teaser:
        about = self.description
        return Teaser(
            self.ref,
            clip(about.text, 600) if about and about.source == "written" else "",
            *(self.counts.commits, self.people, self.span, self.last_active, self.languages[:3]),
        )


def repository_of(
    place: Repository, members: Sequence[tuple[PersonSummary, Stint]], story: ModelSummary | None
) -> tuple[RepositoryView, list[Row]]:
    """`members` are in the order of names."""
    stints = [stint for _, stint in members]
    months: dict[str, int] = {}
    new, active = Counter[str](), Counter[str]()
    for stint in stints:
        for month, commits in stint.months.items():
            months[month] = months.get(month, 0) + commits
        if years := {month[:4] for month in stint.months}:
            new[min(years)] += 1
            active.update(years)
    description = Prose("written", place.description) if place.description else None
    vouched = {mark: cited for stint in stints for mark, cited in stint.vouched.items()}
    if story and story.basis and vouched.keys() >= set(story.basis):
        description = description or told(story, {c.sha: c for c in vouched.values()})
    work = ((card.face, work) for card, stint in members for work in stint.recent)
    recent = nlargest(RECENT_WORK, work, key=lambda pair: pair[1].date)
    repository = RepositoryView(
        ref=repository_ref(place),
        remote=remote_of(place.url, place.forge),
        description=description,
        counts=Counts.sum(stint.counts for stint in stints),
        people=len(members),
        span=span(min(months), max(months)) if months else "",
        last_active=max(months, default=""),
        months=dict(sorted(months.items())),
        years=[Newcomers(y, new[y], active[y] - new[y]) for y in sorted(active, reverse=True)],
        languages=usage.combined(use for stint in stints for use in stint.languages),
        organizations=ranked([card.face.organization for card, _ in members], "organizations"),
        recent=recent,
    )
    by_activity = sorted(members, key=lambda pair: max(pair[1].months, default=""), reverse=True)
    return repository, [Row(c.face, s.largest, _figures(s), s.span) for c, s in by_activity]


def reconciled(imported: Tally, commits: int, counted: int, duplicates: int) -> Reconciliation:
    """Import sees one repository. Copies in others, and hidden people, show only at the build."""
    duplicates += imported.duplicates
    left_out = imported.seen - counted - imported.merges - imported.bots - duplicates
    return Reconciliation(
        imported.seen,
        counted,
        imported.merges,
        imported.bots,
        duplicates,
        left_out,
        commits - counted,
    )


def ranked(names: Sequence[str], section: str) -> list[tuple[Ref, int]]:
    """Labels by how many people have them, each in its most common spelling."""
    found: dict[str, tuple[Ref, int]] = {}
    for name, count in Counter(filter(None, names)).most_common():
        ref = label_ref(section, name)
        first, before = found.get(ref.href, (ref, 0))
        found[ref.href] = first, before + count
    return sorted(found.values(), key=lambda pair: (-pair[1], pair[0].href))


def _figures(stint: Stint) -> str:
    counts = stint.counts
    without_lines = Counts(counts.commits, counts.features, counts.bugs)
    return tally(without_lines, stint.coauthored, stint.reviewed)
