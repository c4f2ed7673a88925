"""From a repository's activity and its imported people, each person's synced record."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from portfolio_gen.forge.sync.matching import KindOfTitle, Matching, key_of
from portfolio_gen.identity.digests import alias_digests
from portfolio_gen.identity.groups import Groups
from portfolio_gen.model.activity import Account, Activity, MergedRequest
from portfolio_gen.model.contribution import Commit, ContributionRecord, Merge
from portfolio_gen.model.employment import is_between
from portfolio_gen.model.imported import ImportedPerson, ImportedRepository
from portfolio_gen.model.repository import Year
from portfolio_gen.model.settings import Settings
from portfolio_gen.model.synced import Issue, MonthCounts, SyncedPerson

Imported = tuple[ImportedPerson, ContributionRecord]


@dataclass(eq=False)
class Member:
    """One person: the imported people and the accounts that share a digest."""

    imported: list[Imported]
    accounts: list[Account]
    reviews: dict[int, tuple[MergedRequest, str]] = field(default_factory=dict)  # With the day.
    merges: list[MergedRequest] = field(default_factory=list)
    issues: list[Issue] = field(default_factory=list)

    @property
    def name(self) -> str:
        names = *(person.name for person, _ in self.imported), *(a.name for a in self.accounts)
        return next(filter(None, names))

    @property
    def logins(self) -> tuple[str, ...]:
        return tuple(account.login for account in self.accounts if account.login)

    @property
    def digests(self) -> set[str]:
        return set().union(*map(_digests, self.imported), *map(_digests, self.accounts))

    @property
    def aliases(self) -> set[str]:
        names = filter(None, (account.name for account in self.accounts))
        return alias_digests([self.name, *names], self.logins)

    @property
    def commits(self) -> list[Commit]:
        return [c for _, work in self.imported for month in work.months for c in month.commits]

    @property
    def imported_merges(self) -> list[Merge]:
        return [merge for _, work in self.imported for merge in work.merges]


def _digests(each: Imported | Account) -> tuple[str, ...]:
    return (each.key, *each.digests) if isinstance(each, Account) else each[0].digests


class People:
    def __init__(self, activity: Activity, imported: Sequence[Imported], dates: Settings) -> None:
        self._activity, self._since, self._until = activity, dates.since, dates.until
        accounts = [account for account in activity.accounts if not account.left_out]
        everyone: list[Imported | Account] = [*imported, *accounts]
        members = [
            Member(
                [each for each in group if not isinstance(each, Account)],
                [each for each in group if isinstance(each, Account)],
            )
            for group in Groups(everyone, _digests).all()
        ]
        self._by_key = {account.key: member for member in members for account in member.accounts}
        self._give_credit()
        # Opening issues alone gives no page.
        self.members = [m for m in members if m.imported or m.reviews or m.merges]
        self._matching = Matching(activity, dict(enumerate(m.commits for m in self.members)))

    def counted(self, repository: str) -> Iterator[SyncedPerson]:
        """For each member, monthly counts only."""
        for member in self.members:
            months: dict[str, Counter[str]] = defaultdict(Counter)
            days = {
                "reviews": [day for _, day in member.reviews.values()],
                "merges": [request.date for request in member.merges],
                "issues": [issue.date for issue in member.issues],
            }
            for what, own in days.items():
                for day in own:
                    months[day[:7]][what] += 1
            counts = tuple(MonthCounts(month, **months[month]) for month in sorted(months))
            yield SyncedPerson(name=member.name, repository=repository, months=counts)

    def listed(
        self, repository: str, narrowed: bool, kind_of_title: KindOfTitle
    ) -> Iterator[SyncedPerson]:
        """For each member, everything."""
        matching = self._matching
        for number, member in enumerate(self.members):

            def is_others(request: MergedRequest, member: Member = member) -> bool:
                return narrowed and self._member(request.author) is not member

            commits, merges = member.commits, member.imported_merges
            fields: dict[str, Any] = {
                "handle": next(iter(member.logins), None),
                "pull_requests": [*matching.requests_of(number, commits, is_others, kind_of_title)],
                "wrong_numbers": [c.sha for c in commits if matching.has_wrong_number(c)],
                "reviews": [*self._reviews(member)],
                "merges": [
                    Merge(sha, request.date, key_of(request))
                    for request in member.merges
                    if (sha := request.merge or matching.commit_of(request))
                ],
                "wrong_merges": [merge.sha for merge in merges if matching.knows_merger(merge)],
                "issues": member.issues,
            }
            yield SyncedPerson(name=member.name, repository=repository, **fields)

    def years(self, imported: ImportedRepository) -> tuple[Year, ...]:
        """Everyone's merges. Import's figure also covers the patches of people who are left out."""
        days = [r.date for r in self._activity.pull_requests if r.merged_by_other]
        for member in self.members:
            days += [m.date for m in member.imported_merges if not self._matching.knows_merger(m)]
        merges = Counter(int(day[:4]) for day in days if self._is_in_period(day))
        merges |= Counter({each.year: each.merges for each in imported.years})
        return tuple(Year(year=year, merges=merges[year]) for year in sorted(merges))

    def _give_credit(self) -> None:
        for request in self._activity.pull_requests:
            author, merger = self._member(request.author), self._member(request.merger)
            for key, day in request.reviews.items():
                reviewer = self._member(key)
                if reviewer and reviewer is not author and self._is_in_period(day):
                    reviewer.reviews.setdefault(request.number, (request, day))
            by_other = request.merged_by_other and merger is not author
            if merger and by_other and self._is_in_period(request.date):
                merger.merges.append(request)
        for issue in self._activity.issues:
            if (member := self._member(issue.author)) and self._is_in_period(issue.date):
                member.issues.append(Issue(issue.number, issue.date))

    def _reviews(self, member: Member) -> Iterator[Commit]:
        for request, day in member.reviews.values():
            if sha := self._matching.commit_of(request):
                title = request.title or f"Pull request {key_of(request)}"
                yield Commit(sha, day, title, role="reviewer", work=key_of(request))

    def _member(self, key: str | None) -> Member | None:
        return self._by_key.get(key or "")

    def _is_in_period(self, day: str) -> bool:
        return is_between(day, self._since, self._until)
