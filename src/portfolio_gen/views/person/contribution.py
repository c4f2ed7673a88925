"""A person's work in one repository, as their page shows it."""

from operator import attrgetter

from msgspec import Struct

from portfolio_gen.forge.links import Remote, remote_of
from portfolio_gen.model.merged import Contribution
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref, repository_ref
from portfolio_gen.views.dates import Span, span_of
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.components import ComponentWork, by_component
from portfolio_gen.views.person.history import MonthWork, work_by_month
from portfolio_gen.views.person.pieces import Piece
from portfolio_gen.views.usage import Use


class ContributionView(Struct):
    merged: Contribution
    repository: Ref | None  # None for private work.
    remote: Remote
    span: Span
    languages: list[Use]
    skills: list[Use]
    months: dict[str, MonthWork]
    pieces: list[Piece]  # Authored ones, the largest first.
    components: dict[str, ComponentWork]
    known_for: list[Statement] = []  # The main work in this repository.


def contribution_view(own: Contribution) -> ContributionView:
    repository = own.repository
    remote = remote_of(repository.url, repository.forge) if repository else Remote()
    months = work_by_month(own, remote)
    pieces = [piece for work in months.values() for piece in work.authored]
    return ContributionView(
        merged=own,
        repository=repository_ref(repository) if repository else None,
        remote=remote,
        span=span_of(months),
        languages=usage.languages_in(own.commits, own.languages),
        skills=usage.skills_in(own.commits, own.skills),
        months=months,
        components=by_component(own.commits, repository) if repository else {},
        pieces=sorted(pieces, key=attrgetter("size"), reverse=True),
    )
