"""What a person did in one repository between two days."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import islice

from msgspec import Struct, structs

from portfolio_gen.model.merged import Contribution, Repository
from portfolio_gen.model.page import StatementEdit
from portfolio_gen.model.work import Counts, counts_of_commits
from portfolio_gen.views.addresses import repository_ref
from portfolio_gen.views.known_for.candidates import shipped
from portfolio_gen.views.known_for.choice import known_for
from portfolio_gen.views.known_for.edits import edited
from portfolio_gen.views.known_for.pages import forge_url
from portfolio_gen.views.known_for.statement import ALWAYS, Days, Statement
from portfolio_gen.views.person.importance import by_importance

_FEWEST_STATEMENTS = 4


class WorkInPeriod(Struct):
    """Figures of one repository, or of the private work with one label."""

    name: str
    repository: Repository | None
    href: str  # The repository's page, if it is public.
    counts: Counts
    coauthored: int
    reviewed: int
    merged: int
    releases: int
    stated: bool
    first: str  # The first and the last month of any of it.
    last: str
    known_for: list[Statement]

    def strongest(self, most: int) -> list[Statement]:
        """Those that their owner reworded or pinned always stay."""
        return [s for n, s in enumerate(self.known_for) if n < most or s.own_text or s.pinned]

    @property
    def size(self) -> int:
        return self.counts.commits + self.coauthored + self.reviewed + self.merged + self.releases


def name_of(own: Contribution) -> str:
    return own.repository.name if own.repository else own.label or ""


def work_in(
    parts: Sequence[Contribution], days: Days, edits: Sequence[StatementEdit]
) -> WorkInPeriod:
    """From the first to the last of these days."""

    months = {key for own in parts for key in own.months if days[0][:7] <= key <= days[1][:7]}

    def count(dates: Iterable[str]) -> int:
        inside = [day[:7] for day in dates if days[0] <= day <= days[1]]
        months.update(inside)
        return len(inside)

    assists = [commit for own in parts for commit in own.assists]
    href = repository_ref(parts[0].repository).href if parts[0].repository else ""
    statements = known_for(parts, edits, days)
    if len(statements) < _FEWEST_STATEMENTS:
        statements += edited(_other_work(parts[0], days, statements), edits)
    for statement in statements:
        statement.url = forge_url(statement) or href
    return WorkInPeriod(
        name=name_of(parts[0]),
        repository=parts[0].repository,
        href=href,
        counts=Counts.sum(part for own in parts for part in _counts_in(own, days)),
        coauthored=count(commit.date for commit in assists if commit.role == "coauthor"),
        reviewed=count(commit.date for commit in assists if commit.role == "reviewer"),
        merged=count(merge.date for own in parts for merge in own.merges),
        releases=count(release.date for own in parts for release in own.releases),
        stated=any(own.stated for own in parts),
        first=min(months, default=""),
        last=max(months, default=""),
        known_for=statements,
    )


def _other_work(own: Contribution, days: Days, said: Sequence[Statement]) -> list[Statement]:
    """Where there is too little to be known for, the main changes say what was done."""
    if not own.repository:
        return []
    named = {commit.sha for each in said if each.change for commit in each.change.commits}
    pieces = (p for p in own.pieces if days[0] <= p[-1].date <= days[1] and p[-1].sha not in named)
    changes = islice(by_importance(pieces), _FEWEST_STATEMENTS - len(said))
    return [structs.replace(shipped(change, own.repository), strength=0) for change in changes]


def last_day(when: str) -> str:
    year, month = int(when[:4]), int(when[5:7] or 12)
    after = date(year + month // 12, month % 12 + 1, 1)
    return when if len(when) == 10 else (after - timedelta(days=1)).isoformat()


def _counts_in(own: Contribution, days: Days) -> list[Counts]:
    """Whole months give their figures. A part of a month gives only the commits that it lists."""
    first, last = days
    if days == ALWAYS:
        return [own.counts]
    whole = {key for key in own.months if first <= f"{key}-01" and last_day(key) <= last}
    found = [own.months[key].counts for key in whole]
    for commit, counts in counts_of_commits(own.pieces):
        if first <= commit.date <= last and commit.date[:7] not in whole:
            found.append(counts)
    return found
