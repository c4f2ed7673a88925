"""Chooses the few statements that say the most, as their owner has edited them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from portfolio_gen.model.components import last_part, says_little
from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.page import StatementEdit
from portfolio_gen.titles.subjects import are_alike
from portfolio_gen.views.known_for.candidates import candidates
from portfolio_gen.views.known_for.edits import edited
from portfolio_gen.views.known_for.statement import ALWAYS, Days, Statement
from portfolio_gen.views.person.components import by_component

MOST = 6
_LIST = 4  # names in one sentence
_LISTS = {"created": (_LIST, 8), "leads": (_LIST, 7), "shipped": (2, _LIST)}  # long, short names
_MOST_CHARACTERS = 120
_SHARED_SENTENCES = frozenset(("started", "created", "leads", "contributes"))
_NEGLIGIBLE, _COMPARABLE = 0.15, 0.5  # of the strength of the statement that it would join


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
            components = by_component(commits, own.repository)
            found += candidates(own, own.repository, components, edits, days)
    return chosen(edited(found, edits), most)


def chosen(
    statements: Iterable[Statement], most: int = MOST, *, join_work: bool = False
) -> list[Statement]:
    """A mix of kinds, the strongest first. Those left over may join a sentence of their kind.

    Pieces of work join only with `join_work`: a review or a CV gives each its own date and link.
    """
    waiting = _distinct(sorted(statements, key=lambda s: s.strength, reverse=True))
    if any(each.kind == "created" and not _is_a_lesser_creation(each) for each in waiting):
        waiting = [each for each in waiting if not _is_a_lesser_creation(each)]
    found: list[Statement] = []
    while waiting and len(found) < most:
        best = max(waiting, key=lambda statement: _worth(statement, found))
        if not _worth(best, found):
            break
        waiting = [statement for statement in waiting if statement is not best]
        found.append(best)
    found.sort(key=lambda statement: statement.strength, reverse=True)
    for rest in (each for each in waiting if join_work or not each.change):
        if hosts := [statement for statement in found if _can_join(rest, statement)]:
            shortest = min(hosts, key=lambda statement: len(statement.also))
            (hosts[0] if rest.kind == "created" else shortest).also.append(rest)
    return found


def _is_a_lesser_creation(statement: Statement) -> bool:
    """Helpers and examples say little, and often began as copies."""
    is_edited = statement.pinned or statement.own_text
    return statement.kind == "created" and says_little(statement.subject) and not is_edited


def _worth(statement: Statement, found: Sequence[Statement]) -> float:
    """The first of a kind is worth most. One that can join a sentence loses little by waiting."""
    alike = [other for other in found if other.kind == statement.kind]
    if statement.pinned or statement.own_text:
        return 2 * statement.strength
    if not alike:  # Merely working on a component adds little to creating or leading others.
        owns = statement.kind == "contributes" and sum(bool(s.component) for s in found) > 1
        return statement.strength * (0.7 if owns else 2)
    if statement.change and any(are_alike(statement.subject, other.subject) for other in alike):
        return statement.strength * 0.25 ** len(alike)
    if statement.change or not any(_can_join(statement, other) for other in alike):
        return statement.strength * 0.75 ** len(alike)
    return 0


def _distinct(ranked: Sequence[Statement]) -> list[Statement]:
    """One statement for a component and those around and inside it."""
    kept: list[Statement] = []
    kinds = Counter[str]()
    # Who leads a component need not be said to work on it, however much that was.
    for statement in sorted(ranked, key=lambda s: (not s.pinned, s.kind == "contributes")):
        edited = statement.pinned or statement.own_text
        if edited or (
            kinds[statement.kind] < MOST * _LIST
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
        leads_it = other.component is weaker.component and other.is_major
        return other.kind == weaker.kind or leads_it or 2 * other.commits >= weaker.commits
    same = last_part(weaker.subject) == last_part(other.subject)
    return weaker.kind == other.kind or (same and weaker.kind == "leads")


def _is_a_small_part(lead: Statement, work: Statement) -> bool:
    """A narrow lead in one year, beside years of work on the same component."""
    plain = not (lead.is_major or lead.pinned or lead.own_text)
    return plain and lead.kind == "leads" and lead.component is work.component


def _can_join(rest: Statement, host: Statement) -> bool:
    if rest.kind != host.kind or rest.own_text or host.own_text or host.pinned:
        return False
    if rest.kind != "started" and rest.repository.path != host.repository.path:
        return False
    if rest.kind == "started" and rest.together != host.together:
        return False
    if rest.change and host.change:
        alike = rest.change.is_an_addition and host.change.is_an_addition
        return alike and rest.change.matters and _has_room(host, rest, _COMPARABLE)
    return (
        rest.kind in _SHARED_SENTENCES
        and _has_room(host, rest, _NEGLIGIBLE)
        and (rest.kind != "leads" or rest.ongoing * rest.is_major >= host.ongoing * host.is_major)
        and (rest.kind != "leads" or rest.is_major >= host.is_major)
    )


def _has_room(host: Statement, rest: Statement, least: float) -> bool:
    """A list may be longer while its names are short."""
    parts = [*host.parts, rest]
    usual, most = _LISTS.get(host.kind, (_LIST, _LIST))
    length = sum(len(part.subject) + len(" (2020–2025)") * part.stretch for part in parts)
    fits = len(parts) <= (most if length <= _MOST_CHARACTERS else usual)
    return fits and rest.strength >= least * host.strength
