"""What a person is known for, as notes on the commits that show it.

A text must cite commits, so a fact that has none of the person's own is not sent. Facts hold no
figure, year or repository name: those change with every import, and they lead to the person.
"""

from collections.abc import Sequence

from portfolio_gen.model.merged import Person
from portfolio_gen.narrate.selection import MOST_COMMITS, Authored, most_important
from portfolio_gen.views.known_for.choice import known_for
from portfolio_gen.views.known_for.edits import names_change
from portfolio_gen.views.known_for.statement import Statement
from portfolio_gen.views.person.importance import by_importance


def with_facts(person: Person, commits: Sequence[Authored]) -> list[Authored]:
    """The commits to show: those behind the person's statements, and the most important."""
    hidden = _hidden_commits(person)
    own = {(e.repository.path, e.commit.sha): e for e in commits if e.commit.sha not in hidden}
    statements = known_for(person.work, person.record.known_for)
    shown: dict[tuple[str, str], Authored] = {}
    for statement in (*statements, *(part for each in statements for part in each.also)):
        keys = ((statement.repository.path, sha) for sha in _evidence(statement, person))
        for each in most_important([own[key] for key in keys if key in own])[:1]:
            key = each.repository.path, each.commit.sha
            facts = (*shown.get(key, each).facts, *filter(None, [_words(statement)]))
            shown[key] = each._replace(facts=facts)
    rest = most_important([each for key, each in own.items() if key not in shown])
    # Not in the statements' order: other people's commits change that, and it would cost a request.
    return most_important([*shown.values(), *rest][:MOST_COMMITS])


def _hidden_commits(person: Person) -> set[str]:
    edits = [edit for edit in person.record.known_for if edit.hide]
    changes = by_importance(piece for own in person.work for piece in own.pieces) if edits else ()
    named = (change for change in changes if any(names_change(edit, change) for edit in edits))
    return {commit.sha for change in named for commit in change.commits}


def _evidence(statement: Statement, person: Person) -> list[str]:
    """The shas of which any one shows it."""
    if statement.sha:
        return [statement.sha]
    dated = []
    if statement.component:
        dated = [(commit.date, commit.sha) for commit in statement.component.commits]
    elif statement.kind == "maintains" and not statement.path:
        work = (own for own in person.work if own.repository == statement.repository)
        dated = [(release.date, release.sha) for own in work for release in own.releases]
    return [sha for date, sha in dated if statement.first <= date[:7] <= statement.last]


def _words(statement: Statement) -> str:
    """In the past tense, so that they stay true. What its owner has reworded is not repeated."""
    major, subject = statement.is_major, statement.subject
    words = {
        "started": f"{'Helped to start' if statement.together else 'Started'} the repository",
        "maintains": "Maintained the repository" if major else "Helped to maintain the repository",
        "created": f"{'Helped to create' if statement.together else 'Created'} {subject}",
        "leads": f"Led work on {subject}" if major else f"Made the most changes to {subject}",
        "contributes": f"Worked on {subject}",
    }.get(statement.kind, "")
    return "" if statement.own_text else words + ", for a time" * statement.stretch
