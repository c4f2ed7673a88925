"""Chooses the few statements that say the most, as their owner has edited them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from portfolio_gen.model.components import last_part
from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.names import fold, repository_path
from portfolio_gen.model.page import StatementEdit
from portfolio_gen.views.known_for.candidates import candidates
from portfolio_gen.views.known_for.statement import ALWAYS, Days, Statement
from portfolio_gen.views.person.components import by_component
from portfolio_gen.views.person.importance import Change
from portfolio_gen.views.titles import bare

MOST = 6
_MOST_IN_A_SENTENCE, _MOST_CREATED = 4, 8
_LONGEST_LIST = 130  # characters
_SHARED_SENTENCES = frozenset(("started", "created", "leads", "contributes"))
_NEGLIGIBLE = 0.15  # of the strength of the statement that it would be said with


def known_for(
    work: Iterable[Contribution],
    edits: Sequence[StatementEdit] = (),
    days: Days = ALWAYS,
    most: int = MOST,
) -> list[Statement]:
    """For some repositories and some days. Private work gives nothing."""
    found = []
    for own in work:
        if own.repository:
            commits = (commit for commit in own.commits if days[0] <= commit.date <= days[1])
            found += candidates(own, own.repository, by_component(commits, own.repository), days)
    return chosen(edited(found, edits), most)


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


def chosen(statements: Iterable[Statement], most: int = MOST) -> list[Statement]:
    """A mix of kinds, the strongest first. Those left over may join a sentence of their kind."""
    waiting = _distinct(sorted(statements, key=lambda s: s.strength, reverse=True))
    found: list[Statement] = []
    while waiting and len(found) < most:
        best = max(waiting, key=lambda statement: _worth(statement, found))
        if not _worth(best, found):
            break
        waiting = [statement for statement in waiting if statement is not best]
        found.append(best)
    found.sort(key=lambda statement: statement.strength, reverse=True)
    for rest in waiting:
        if hosts := [statement for statement in found if _can_join(rest, statement)]:
            shortest = min(hosts, key=lambda statement: len(statement.also))
            (hosts[0] if rest.kind == "created" else shortest).also.append(rest)
    return found


def _worth(statement: Statement, found: Sequence[Statement]) -> float:
    """The first of a kind is worth most. One that can join a sentence loses little by waiting."""
    alike = [other for other in found if other.kind == statement.kind]
    if statement.pinned or statement.own_text:
        return 2 * statement.strength
    if not alike:  # Merely working on a component adds little to creating or leading others.
        owns = statement.kind == "contributes" and sum(bool(s.component) for s in found) > 1
        return statement.strength * (0.7 if owns else 2)
    if not any(_can_join(statement, other) for other in alike):
        return statement.strength * 0.75 ** len(alike)
    return statement.strength * 0.6 ** len(alike) if statement.kind == "leads" else 0


def _distinct(ranked: Sequence[Statement]) -> list[Statement]:
    """One statement for a component and those around and inside it."""
    kept: list[Statement] = []
    kinds = Counter[str]()
    # Who leads a component need not be said to work on it, however much that was.
    for statement in sorted(ranked, key=lambda s: (not s.pinned, s.kind == "contributes")):
        edited = statement.pinned or statement.own_text
        if edited or (
            kinds[statement.kind] < MOST * _MOST_IN_A_SENTENCE
            and not any(_repeats(statement, other) for other in kept)
        ):
            kinds[statement.kind] += 1
            kept = [other for other in kept if not _is_a_small_part(other, statement)]
            kept.append(statement)
    return sorted(kept, key=lambda statement: statement.strength, reverse=True)


def _repeats(weaker: Statement, other: Statement) -> bool:
    if not (weaker.component and other.component and weaker.component.is_related(other.component)):
        return False
    if weaker.kind == "contributes":  # A small part that they lead leaves room for the whole.
        return other.kind == weaker.kind or 2 * other.commits >= weaker.commits
    same = last_part(weaker.subject) == last_part(other.subject)
    return weaker.kind == other.kind or (same and weaker.kind == "leads")


def _is_a_small_part(lead: Statement, work: Statement) -> bool:
    """A narrow lead in one year, beside years of work on the same component."""
    plain = not (lead.is_major or lead.pinned or lead.own_text)
    return plain and lead.kind == "leads" and lead.component is work.component


def _can_join(rest: Statement, host: Statement) -> bool:
    return (
        rest.kind == host.kind in _SHARED_SENTENCES
        and not (rest.own_text or host.own_text or host.pinned)
        and rest.together == host.together
        and _has_room(host, rest)
        and rest.strength >= _NEGLIGIBLE * host.strength
        and (rest.kind != "leads" or rest.ongoing * rest.is_major >= host.ongoing * host.is_major)
        and (rest.kind != "leads" or rest.is_major >= host.is_major)
        and (rest.kind == "started" or rest.repository.path == host.repository.path)
    )


def _has_room(host: Statement, rest: Statement) -> bool:
    """All that they created is one sentence, so it may be longer while the names are short."""
    if host.kind != "created" or len(host.parts) < _MOST_IN_A_SENTENCE:
        return len(host.parts) < _MOST_IN_A_SENTENCE
    length = sum(len(part.subject) for part in (*host.parts, rest))
    return len(host.parts) < _MOST_CREATED and length <= _LONGEST_LIST
