"""An organization's figures: the sums of its people's."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from portfolio_gen.model.work import Counts
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref, label_ref
from portfolio_gen.views.person.summary import PersonSummary
from portfolio_gen.views.site.labels import ranked
from portfolio_gen.views.usage import Use


class OrganizationView(Struct):
    ref: Ref
    people: int
    counts: Counts
    stated: bool
    domains: Sequence[str]
    repositories: list[tuple[Ref, int]]  # Each with how many of its people work there.
    languages: list[Use]


def organization_views(
    everyone: Sequence[PersonSummary], domains: Mapping[str, Sequence[str]]
) -> list[tuple[OrganizationView, list[PersonSummary]]]:
    """The largest first, each with its people."""
    members: dict[str, list[PersonSummary]] = {}
    for person in everyone:
        if name := person.face.organization:
            members.setdefault(label_ref("organizations", name).href, []).append(person)
    found = []
    for ref, _ in ranked([person.face.organization for person in everyone], "organizations"):
        people = members[ref.href]
        work = [own for person in people for own in person.contributions]
        refs = {own.path: own.ref for own in work}
        main = [(refs[path], n) for path, n in Counter(own.path for own in work).most_common(24)]
        languages = usage.combined(use for person in people for use in person.languages)
        stated, known = any(person.stated for person in people), domains.get(ref.name, ())
        view = OrganizationView(ref, len(people), sum_of(people), stated, known, main, languages)
        found.append((view, people))
    return found


def sum_of(people: Sequence[PersonSummary]) -> Counts:
    totals = (person.totals for person in people)
    return Counts.sum(Counts(t.commits, t.features, t.bugs, t.lines) for t in totals)
