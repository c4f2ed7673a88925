"""All that the networks need to know of one person. Most edits to a record leave it as it was."""

from itertools import islice

from msgspec import Struct

from portfolio_gen.model.components import SUPPORTING
from portfolio_gen.model.merged import Contribution, Person
from portfolio_gen.model.work import key_of
from portfolio_gen.views.addresses import Ref
from portfolio_gen.views.person.summary import ComponentSummary, ContributionSummary, PersonSummary

_COMPONENTS = 6  # of one person in one repository


class RepositoryTies(Struct, array_like=True):
    path: str
    ref: Ref
    months: list[str]  # The oldest first.
    shared: dict[str, str]  # Their role in each piece of work that others may have a part in.
    components: list[ComponentSummary]


class Ties(Struct, array_like=True):
    organization: str
    work: list[RepositoryTies]


def ties_of(person: Person, summary: PersonSummary) -> Ties:
    by_path = {own.repository.path: own for own in person.work if own.repository}
    work = [
        RepositoryTies(own.path, own.ref, list(own.months), _shared(by_path[own.path]), _main(own))
        for own in summary.contributions
    ]
    return Ties(summary.face.organization, work)


def _shared(own: Contribution) -> dict[str, str]:
    shared = {key_of(merge): "merger" for merge in own.merges}
    shared |= {key_of(c): c.role for c in own.assists}
    shared |= {key_of(c): "author" for c in own.commits if c.work or c.shared}
    return {key: shared[key] for key in sorted(shared)}


def _main(own: ContributionSummary) -> list[ComponentSummary]:
    """Nearly everyone changes the tests or the documentation."""
    own_code = (c for c in own.components if c.innermost and c.name not in SUPPORTING.values())
    return list(islice(own_code, _COMPONENTS))
