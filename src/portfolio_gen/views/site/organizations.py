"""An organization's figures: the sums of what its people did while they were there."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from portfolio_gen.model.work import Counts
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref
from portfolio_gen.views.person.summary import PersonSummary
from portfolio_gen.views.site.affiliations import Affiliation
from portfolio_gen.views.site.labels import ranked
from portfolio_gen.views.usage import Use

_MOST_IN_A_CHART = 6


class OrganizationPerson(PersonSummary):
    affiliation: Affiliation


class OrganizationView(Struct):
    ref: Ref
    people: int  # Present and past.
    present: int
    counts: Counts
    stated: bool
    domains: Sequence[str]
    repositories: list[tuple[Ref, int]]  # Each with how many of its people work there.
    languages: list[Use]


class OrganizationShare(Struct):
    """One organization in one repository."""

    ref: Ref
    people: int = 0
    years: dict[str, int] = {}  # Commits. Those of no month are under "".

    @property
    def commits(self) -> int:
        return sum(self.years.values())


class ShareYear(Struct):
    year: str
    commits: int
    shares: list[float]  # In percent, for each organization of the chart.


class ShareChart(Struct):
    organizations: list[tuple[Ref, float]]  # The largest, each with its share of all years.
    years: list[ShareYear]


Organizations = list[tuple[OrganizationView, list[OrganizationPerson]]]


def organization_views(
    everyone: Iterable[tuple[PersonSummary, Sequence[Affiliation]]],
    domains: Mapping[str, Sequence[str]],
) -> Organizations:
    """The largest first, each with its present people and then its past ones."""
    members: dict[str, list[OrganizationPerson]] = defaultdict(list)
    for person, affiliations in everyone:
        fields = [getattr(person, name) for name in PersonSummary.__struct_fields__]
        for each in affiliations:
            members[each.ref.href].append(OrganizationPerson(*fields, each))  # type: ignore[call-arg]
    names = (row.affiliation.ref.name for rows in members.values() for row in rows)
    found = []
    for ref, _ in ranked(names, "organizations"):
        people = sorted(members[ref.href], key=lambda row: not row.affiliation.present)
        work = [row.affiliation for row in people]
        # An earlier job that left no work here does not make a page by itself.
        if not any(own.present or own.repositories or own.counts.commits for own in work):
            continue
        refs = {own.path: own.ref for row in people for own in row.contributions}
        paths = Counter(path for own in work for path in own.repositories if path in refs)
        view = OrganizationView(
            ref=ref,
            people=len(people),
            present=sum(own.present for own in work),
            counts=Counts.sum(own.counts for own in work),
            stated=any(own.stated for own in work),
            domains=domains.get(ref.name, ()),
            repositories=[(refs[path], count) for path, count in paths.most_common(24)],
            languages=usage.combined(use for own in work for use in own.languages),
        )
        found.append((view, people))
    return found


def shares_by_repository(organizations: Organizations) -> dict[str, list[OrganizationShare]]:
    """By people, and then by commits."""
    found: dict[str, dict[str, OrganizationShare]] = defaultdict(dict)
    for view, people in organizations:
        for path, years in (
            pair for row in people for pair in row.affiliation.repositories.items()
        ):
            share = found[path].setdefault(view.ref.href, OrganizationShare(view.ref))
            share.people += 1
            for year, commits in years.items():
                share.years[year] = share.years.get(year, 0) + commits
    return {
        path: sorted(own.values(), key=lambda each: (-each.people, -each.commits, each.ref.href))
        for path, own in found.items()
    }


def share_chart(
    shares: Sequence[OrganizationShare], months: Mapping[str, int]
) -> ShareChart | None:
    """`months` are everyone's commits."""
    totals = Counter[str]()
    for month, commits in months.items():
        totals[month[:4]] += commits
    dated = [(sum(each.years.get(year, 0) for year in totals), each) for each in shares]
    largest = sorted((pair for pair in dated if pair[0] > 0), key=lambda pair: -pair[0])
    largest = largest[:_MOST_IN_A_CHART]
    years = [
        ShareYear(year, total, [100 * each.years.get(year, 0) / total for _, each in largest])
        for year, total in sorted((+totals).items(), reverse=True)
    ]
    whole = [(each.ref, 100 * commits / totals.total()) for commits, each in largest]
    return ShareChart(whole, years) if largest else None


def sum_of(people: Sequence[PersonSummary]) -> Counts:
    totals = (person.totals for person in people)
    return Counts.sum(Counts(t.commits, t.features, t.bugs, t.lines) for t in totals)
