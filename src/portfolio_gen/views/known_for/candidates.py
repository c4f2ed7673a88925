"""Everything that can truly be said about a person's work in one public repository."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import sqrt

from portfolio_gen.model.components import SUPPORTING, last_part, says_little, telling
from portfolio_gen.model.contribution import Commit, Fact
from portfolio_gen.model.merged import Contribution, Repository
from portfolio_gen.model.names import squeezed
from portfolio_gen.model.page import StatementEdit, StatementKind
from portfolio_gen.model.work import kind_of_piece
from portfolio_gen.titles.parts import bare
from portfolio_gen.views.known_for.edits import names_change
from portfolio_gen.views.known_for.maintenance import maintenance
from portfolio_gen.views.known_for.statement import ALWAYS, Days, Statement
from portfolio_gen.views.person.components import ComponentWork, main_components
from portfolio_gen.views.person.importance import Change, by_importance
from portfolio_gen.views.person.pieces import title_of

_FEWEST_COMMITS, _ENOUGH_COMMITS, _FEWEST_LINES = 3, 5, 20
_CHANGES_READ = 40
_MOST_OF_A_LEAD = 0.8
_REPEATED = 0.1  # Of the strength of a piece of work that started or created what it names.


def candidates(
    own: Contribution,
    repository: Repository,
    components: Mapping[str, ComponentWork],
    edits: Sequence[StatementEdit] = (),
    days: Days = ALWAYS,
) -> list[Statement]:
    """`components` hold the commits of those days. `edits` may name work that would be left out."""
    dates = {commit.sha: commit.date for commit in own.commits} if own.facts else {}
    pieces = [piece for piece in own.pieces if days[0] <= piece[-1].date <= days[1]]
    found = maintenance(own, repository, days)
    for fact in own.facts:
        day = dates.get(fact.sha or "", "")
        began = f"{fact.since}-01-01" if fact.kind == "started" and fact.since else day
        if fact.kind != "leads" and not days[0] <= began <= days[1]:
            continue
        if fact.kind == "started":
            strength = 10 + 3 * sqrt(own.counts.commits)
            started = Statement(
                "started", repository.name, repository, strength, began[:7], day[:7]
            )
            started.sha, started.together = fact.sha or "", fact.together
            started.earlier = fact.earlier
            found.append(started)
        elif work := components.get(fact.component or ""):
            found += _ownership(fact, work, own.facts, day)
    leads = {each.subject: each for each in found if each.kind == "leads" and each.is_major}
    for each in _contributions(components, sum(map(len, pieces))):
        found.append(each)
        # The lead is said in its place, and there is no smaller part to say more.
        if each.subject in SUPPORTING.values() and (lead := leads.get(each.subject)):
            lead.strength = max(lead.strength, each.strength)
    found += list(_deliveries(pieces, repository, [each for each in found if each.sha]))
    return found + list(_asked_for(pieces, repository, edits, found))


def _ownership(
    fact: Fact, work: ComponentWork, facts: Sequence[Fact], day: str
) -> Iterator[Statement]:
    since, until = f"{fact.since or 0:04}", f"{fact.until or 9999:04}"
    months = [c.date[:7] for c in work.commits if since <= c.date[:4] <= until]
    if not months or (fact.kind == "leads" and len(months) < _MOST_OF_A_LEAD * fact.commits):
        return
    total = max(fact.total, fact.commits, 1)
    strength = fact.commits / sqrt(total)
    kind: StatementKind = "created" if fact.kind == "created" else "leads"
    found = Statement(kind, work.name, work.repository, strength, months[0], months[-1])
    found.component, found.commits, found.total = work, fact.commits, total
    found.share, found.stretch, found.ongoing = fact.commits / total, bool(fact.since), fact.ongoing
    if fact.kind == "created":
        # What others made of it counts too, unless the creator left it almost at once.
        found.strength = 1.5 * strength + sqrt(total) * min(0.5, 3 * found.share)
        found.sha, found.first, found.together = fact.sha or "", day[:7], fact.together
        found.ongoing = any(f.ongoing and f.component == work.name for f in facts)
    elif fact.since:
        found.strength *= 0.8
    found.strength *= telling(work.name)
    yield found


def _contributions(components: Mapping[str, ComponentWork], commits: int) -> Iterator[Statement]:
    """Where much of their work went, whoever leads it."""
    for work in main_components(components.values(), 6):
        count = len(work.commits)
        is_slight = count < _ENOUGH_COMMITS and sum(c.added for c in work.commits) < _FEWEST_LINES
        needed = max(_FEWEST_COMMITS, commits / (4 if telling(work.name) < 0.5 else 40))
        if count >= needed and not is_slight:
            strength = sqrt(count * sqrt(count / max(commits, count))) * telling(work.name) * 0.8
            first, last = work.commits[0].date[:7], work.commits[-1].date[:7]
            found = Statement("contributes", work.name, work.repository, strength, first, last)
            found.component, found.commits = work, count
            if work.name not in SUPPORTING.values():
                found.fixes = sum(c.kind == "fix" and not c.reverted for c in work.commits)
            yield found


def _deliveries(
    pieces: Sequence[Sequence[Commit]], repository: Repository, said: Sequence[Statement]
) -> Iterator[Statement]:
    changes = [(each, each.matters) for each in islice(by_importance(pieces), _CHANGES_READ)]
    for change, matters in [(c, m) for c, m in changes if m or not c.is_upkeep] or changes:
        found = shipped(change, repository)
        found.strength /= 1 if matters else 3
        shas = {commit.sha for commit in change.commits}
        begun = [each for each in said if each.sha in shas and _is_named_by(each, change.title)]
        for other in begun:
            other.strength = max(other.strength, found.strength * (not change.is_upkeep))
        found.repeats = bool(begun)
        found.strength *= _REPEATED if begun else 1
        yield found


def _asked_for(
    pieces: Sequence[Sequence[Commit]],
    repository: Repository,
    edits: Sequence[StatementEdit],
    found: Sequence[Statement],
) -> Iterator[Statement]:
    """However small it was, and whatever its title."""
    said = [each.change for each in found if each.change]
    for edit in (edit for edit in edits if edit.pin or edit.text):
        if not any(names_change(edit, change) for change in said):
            kinds = ((piece, kind_of_piece(piece)) for piece in pieces)
            changes = (
                Change(title_of(piece, kind), kind, 0, piece) for piece, kind in kinds if kind
            )
            named = (change for change in changes if names_change(edit, change))
            yield from (shipped(change, repository) for change in islice(named, 1))


def _is_named_by(begun: Statement, title: str) -> bool:
    """A title says more than a name like `views`."""
    name = squeezed(last_part(begun.subject))
    is_named = len(name) > 2 and not says_little(begun.subject) and name in squeezed(title)
    return is_named or begun.kind == "started"


def shipped(change: Change, repository: Repository) -> Statement:
    first, last = change.commits[0].date[:7], change.commits[-1].date[:7]
    subject, strength = bare(change.title)[0], change.importance / 1.8
    found = Statement("shipped", subject, repository, strength, first, last)
    found.change, found.sha = change, max(change.commits, key=_own_code).sha
    return found


def _own_code(commit: Commit) -> tuple[bool, int]:
    return commit.tests is not None, commit.added
