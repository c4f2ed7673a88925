"""Pieces of work that show what someone did in the components that a statement names."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from portfolio_gen.model.components import SUPPORTING, telling
from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.page import StatementEdit
from portfolio_gen.views.known_for.candidates import shipped
from portfolio_gen.views.known_for.choice import MOST, edited
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.contribution import ContributionView
from portfolio_gen.views.person.importance import by_importance

_MOST_EXAMPLES = 3
_CHANGES_READ = 12


def add_examples(
    statements: Sequence[Statement],
    work: Sequence[ContributionView],
    edits: Sequence[StatementEdit],
) -> None:
    """No piece of work is named twice."""
    said = {statement.sha for statement in statements if statement.change}
    has_room = len(statements) < MOST  # Then smaller work is worth naming too.
    for statement in statements:
        is_a_list = statement.kind == "created" and statement.also  # Its names say enough.
        if not statement.component or statement.own_text or is_a_list:
            continue
        # A name like "the build system" needs an example most.
        parts = sorted(statement.parts, key=lambda part: telling(part.subject))
        own = next(each for each in work if each.merged.repository is statement.repository)
        in_turn = zip_longest(*(_examples(part, own, edits, said, has_room) for part in parts))
        for example in filter(None, chain.from_iterable(in_turn)):
            if example.sha not in said:
                said.add(example.sha)
                statement.examples.append(example)
            if len(statement.examples) == _MOST_EXAMPLES:
                break
        statement.examples.sort(key=lambda example: example.strength, reverse=True)


def _examples(
    part: Statement,
    work: ContributionView,
    edits: Sequence[StatementEdit],
    said: set[str],
    has_room: bool,
) -> Iterator[Statement]:
    names = {name for name, own in work.components.items() if part.subject in (name, *own.inside)}
    months = (part.first, part.last)
    pieces = (piece for piece in work.merged.pieces if _is_about(piece, names, *months))
    for change in islice(by_importance(pieces), _CHANGES_READ):
        is_typical = part.subject in SUPPORTING.values() or (
            change.kind == "fix" and part.is_mostly_fixes
        )
        is_notable = (change.matters or is_typical) and change.is_substantial
        if (is_notable or has_room) and change.is_an_example:
            for example in edited([shipped(change, part.repository)], edits):
                if example.sha not in said:
                    yield example


def _is_about(piece: Sequence[Commit], components: set[str], first: str, last: str) -> bool:
    largest = max(piece, key=lambda commit: commit.added) if piece[1:] else piece[0]
    is_there = largest.components and largest.components[0] in components
    return bool(is_there) and first <= largest.date[:7] <= last
