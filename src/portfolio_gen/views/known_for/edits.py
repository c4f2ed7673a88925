"""What the owner of a page has hidden, reworded or pinned."""

from collections.abc import Sequence

from portfolio_gen.model.names import fold, repository_path
from portfolio_gen.model.page import StatementEdit
from portfolio_gen.titles.parts import bare
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.importance import Change


def edited(statements: list[Statement], edits: Sequence[StatementEdit]) -> list[Statement]:
    for edit in edits:
        named = [statement for statement in statements if _is_named(statement, edit)]
        if edit.hide:
            statements = [s for s in statements if all(s is not other for other in named)]
        elif named:
            strongest = max(named, key=lambda statement: statement.strength)
            strongest.own_text, strongest.pinned = edit.text, edit.pin
            if edit.pin:  # In the order of the edits.
                strongest.strength = 1e9 - edits.index(edit)
    return statements


def _is_named(statement: Statement, edit: StatementEdit) -> bool:
    if edit.repository and repository_path(edit.repository) != statement.repository.path:
        return False
    if statement.change:
        return names_change(edit, statement.change)
    return edit.kind in (None, statement.kind) and _plain(edit.subject) == _plain(statement.subject)


def names_change(edit: StatementEdit, change: Change) -> bool:
    subject = edit.subject.lower()
    return edit.kind in (None, "shipped") and (
        _plain(bare(subject)[0]) == _plain(bare(change.title)[0])
        or any(commit.work == subject for commit in change.commits)
        or (len(subject) > 6 and any(commit.sha.startswith(subject) for commit in change.commits))
    )


def _plain(subject: str) -> str:
    return fold(subject.replace("`", ""))
