"""The statements on a person's pages, and where each of them leads."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest

from msgspec import structs

from portfolio_gen.forge.links import remote_of
from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.page import StatementEdit
from portfolio_gen.views.addresses import repository_ref
from portfolio_gen.views.known_for.candidates import candidates
from portfolio_gen.views.known_for.choice import chosen, known_for
from portfolio_gen.views.known_for.edits import edited
from portfolio_gen.views.known_for.examples import add_examples
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.components import ComponentWork, Timeline, keys_by_component
from portfolio_gen.views.person.contribution import ContributionView
from portfolio_gen.views.person.importance import Change
from portfolio_gen.views.person.years import Year

_IN_BRIEF = 3  # For one repository or one year.


def main_work(
    work: Sequence[ContributionView], edits: Sequence[StatementEdit]
) -> tuple[list[Statement], list[Change]]:
    """What the person is known for, and a few pieces of work. Each repository gets its own too."""
    everything = []
    for each in work:
        if repository := each.merged.repository:
            found = edited(candidates(each.merged, repository, each.components, edits), edits)
            each.known_for = chosen([structs.replace(s, also=[]) for s in found], _IN_BRIEF)
            everything += found
    changes = (each.change for each in everything if each.change and not each.own_text)
    main_changes = nlargest(_IN_BRIEF, changes, key=lambda c: (c.matters, c.importance))
    # Among lesser work, a title like "line length" says nothing.
    main_changes[1:] = [each for each in main_changes[1:] if each.matters or each.is_an_example]
    statements = chosen((each for each in everything if not each.is_minor), join_work=True)
    add_examples(statements, work, edits)
    return statements, main_changes


def add_work_of_years(
    years: Sequence[Year], work: Sequence[Contribution], edits: Sequence[StatementEdit]
) -> None:
    by_year = [_by_year(own) for own in work] if years else []
    for year in years:
        days = f"{year.name}-01-01", f"{year.name}-12-31"
        year.known_for = known_for([own[year.name] for own in by_year], edits, days, _IN_BRIEF)


def _by_year(own: Contribution) -> dict[str, Contribution]:
    """Or each year would go through the lists of all years."""
    found: dict[str, Contribution] = defaultdict(
        lambda: structs.replace(own, commits=[], pieces=[], assists=[], merges=[])
    )
    for piece in own.pieces:
        found[piece[-1].date[:4]].pieces.append(piece)
    for name in ("commits", "assists", "merges"):
        for each in getattr(own, name):
            getattr(found[each.date[:4]], name).append(each)
    return found


def tag_components(
    work: Iterable[ContributionView], statements: Iterable[Statement], timeline: Timeline | None
) -> list[ComponentWork]:
    """Gives the history a filter for each component that the page links to, and returns those."""
    linked = [part.component for each in statements for part in each.parts if part.component]
    linked += [row.work for row in timeline.rows] if timeline else []
    for each in work:
        if linked and (keys := keys_by_component(linked, each.components)):
            for month in each.months.values():
                month.component_keys = keys
    return linked


def link_statements(
    statements: Iterable[Statement], filters: Mapping[str, str], months: Mapping[str, str]
) -> None:
    """Both give hrefs: by a filter's key, and by month."""
    for part in (part for statement in statements for part in statement.parts + statement.examples):
        if part.component:
            part.url = part.component.href
        elif part.path:
            part.url = forge_url(part) or repository_ref(part.repository).href
        elif part.sha:
            part.url = forge_url(part) or months[part.last]
        else:
            figure = "reviewed" if part.reviewed else "merged" if part.merged else "releases"
            part.url = filters[figure]


def forge_url(statement: Statement) -> str:
    """The file, pull request or commit behind it, if it has one and the forge is known."""
    remote = remote_of(statement.repository.url, statement.repository.forge)
    if statement.path:
        return remote.file(statement.path)
    request = remote.request(statement.change.commits[0].work) if statement.change else ""
    return request or (statement.sha and remote.commit(statement.sha))
