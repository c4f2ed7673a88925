"""One person's work for each organization."""

from collections import Counter
from functools import partial
from operator import attrgetter

from msgspec import Struct

from portfolio_gen.model.merged import Contribution, Person
from portfolio_gen.model.work import Counts
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref, label_ref
from portfolio_gen.views.site.dividing import divide, without
from portfolio_gen.views.usage import Use


class Affiliation(Struct, array_like=True):
    ref: Ref
    present: bool
    counts: Counts
    stated: bool = False
    first: str = ""  # A year or a month: of the job, else of the work.
    last: str = ""
    repositories: dict[str, dict[str, int]] = {}  # By path: the commits of each year.
    languages: list[Use] = []


def affiliations_of(person: Person) -> list[Affiliation]:
    found: dict[str, Affiliation] = {}
    present = person.organization and label_ref("organizations", person.organization).href

    def at(name: str, *dates: str | None) -> Affiliation:
        ref = label_ref("organizations", name)
        own = found.setdefault(ref.href, Affiliation(ref, ref.href == present, Counts()))
        known = [day[:7] for day in (own.first, own.last, *dates) if day]
        own.first, own.last = min(known, default=""), max(known, default="")
        return own

    if person.organization:
        at(person.organization)
    for position in person.employment.positions:
        at(position.organization, position.start, position.end).present |= not position.end
    for own in person.work:
        key = own.repository.path if own.repository else (own.label or "").lower()
        stated_on = partial(person.employment.on, repository=key)
        for name, months in divide(own, attrgetter("organization"), stated_on).items():
            _add_work(at(name, min(months), max(months)), name, own, months)
        for commit in own.assists:
            if commit.organization:
                _add_repository(at(commit.organization, commit.date), own)
        if own.stated and (stated := person.employment.present):
            # A total for a whole repository has no month.
            rest = without(own.counts, Counts.sum(month.counts for month in own.months.values()))
            if rest != Counts() or not own.months:
                _add_work(at(stated), stated, own, {"": rest})
    return list(found.values())


def _add_work(found: Affiliation, name: str, own: Contribution, months: dict[str, Counts]) -> None:
    found.counts = Counts.sum([found.counts, *months.values()])
    found.stated |= own.stated
    years = Counter(_add_repository(found, own))
    for month, counts in months.items():
        years[month[:4]] += counts.commits
    if own.repository:
        found.repositories[own.repository.path] = dict(years)
    commits = [c for c in own.commits if c.organization == name and "" not in months]
    found.languages = usage.combined(
        [*found.languages, *usage.languages_in(commits, own.languages)]
    )


def _add_repository(found: Affiliation, own: Contribution) -> dict[str, int]:
    return found.repositories.setdefault(own.repository.path, {}) if own.repository else {}
