"""Pieces of work that show what someone did in the components that a statement names."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter

from portfolio_gen.model.components import SUPPORTING, telling
from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.page import StatementEdit
from portfolio_gen.titles.chores import is_chore
from portfolio_gen.views.known_for.candidates import shipped
from portfolio_gen.views.known_for.choice import MOST
from portfolio_gen.views.known_for.edits import edited
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.contribution import ContributionView
from portfolio_gen.views.person.importance import by_importance

_MOST_EXAMPLES, _MOST_OF_FEW = 3, 5  # for one statement, and for one of few
_CHANGES_READ = 12
Pieces = dict[str, list[tuple[str, Sequence[Commit]]]]  # By component, each with its month.


def add_examples(
    statements: Sequence[Statement],
    work: Sequence[ContributionView],
    edits: Sequence[StatementEdit],
) -> None:
    """No piece of work is named twice."""
    said = {part.sha for statement in statements for part in statement.parts if part.change}
    said |= {statement.sha for statement in statements if statement.kind == "started"}
    has_room = len(statements) < MOST  # Then smaller work is worth naming too.
    most = _MOST_EXAMPLES if len(statements) > MOST / 2 else _MOST_OF_FEW
    pieces: dict[str, Pieces] = {}  # By repository.
    for statement in statements:
        if not statement.component or statement.own_text:
            continue
        if (path := statement.repository.path) not in pieces:
            own = next(each for each in work if each.merged.repository is statement.repository)
            pieces[path] = _pieces_by_component(own)
        found = [
            (_worth(example, part) / number, example)
            for part in statement.parts
            for number, example in enumerate(
                _examples(part, pieces[path], edits, said, has_room), 1
            )
        ]
        for _, example in sorted(found, key=itemgetter(0), reverse=True):
            if example.sha not in said and len(statement.examples) < most:
                said.add(example.sha)
                statement.examples.append(example)
        statement.examples.sort(key=lambda example: example.strength, reverse=True)


def _worth(example: Statement, part: Statement) -> float:
    """A name like "the build system" needs an example most."""
    return example.strength / telling(part.subject)


def _examples(
    part: Statement,
    pieces: Pieces,
    edits: Sequence[StatementEdit],
    said: set[str],
    has_room: bool,
) -> Iterator[Statement]:
    own = (piece for month, piece in pieces[part.subject] if part.first <= month <= part.last)
    for change in islice(by_importance(own), _CHANGES_READ):
        is_typical = part.subject in SUPPORTING.values() or (
            change.kind == "fix" and part.is_mostly_fixes
        )
        is_notable = (change.matters or is_typical) and change.is_substantial
        is_routine = is_chore(change.title) and part.subject not in SUPPORTING.values()
        if (is_notable or has_room) and change.is_an_example and not is_routine:
            for example in edited([shipped(change, part.repository)], edits):
                if example.sha not in said:
                    yield example


def _pieces_by_component(work: ContributionView) -> Pieces:
    """A piece of work belongs to the main component of its largest commit, and those around it."""
    found: Pieces = {name: [] for name in work.components}
    for piece in work.merged.pieces:
        largest = max(piece, key=lambda commit: commit.added) if piece[1:] else piece[0]
        for main in largest.components[:1]:
            for name in (main, *work.components[main].inside):
                found[name].append((largest.date[:7], piece))
    return found
