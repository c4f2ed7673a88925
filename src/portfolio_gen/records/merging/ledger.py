"""One person's commits, gathered from all their files. What a person wrote wins."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from operator import attrgetter, getitem
from typing import Any

from msgspec import Struct, structs

from portfolio_gen.model.errors import FieldPath, Problem
from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.person import Commit, ContributionRecord, MonthRecord, PersonRecord, Totals
from portfolio_gen.records.files.reading import UNKNOWN_MONTH

_sha = attrgetter("sha")


class Account(Struct):
    """What the files say about one repository, before anything is counted."""

    repository: Repository
    imported: list[Commit] = []
    written: list[Commit] = []
    listed: list[tuple[FieldPath, tuple[Commit, ...]]] = []  # Where written ones stand.
    unlisted: list[MonthRecord] = []  # The months of a private import.
    languages: list[str] = []
    skills: list[str] = []
    summaries: dict[str, str] = {}
    stated: dict[str, tuple[Totals, FieldPath]] = {}  # By month; "" is the whole repository.
    by_hand: bool = False


class Ledger:
    def __init__(
        self, repositories: dict[str, Repository], file: str, problems: list[Problem]
    ) -> None:
        self.repositories, self.file, self.problems = repositories, file, problems
        self.typed: Any = None
        self.accounts: dict[str, Account] = {}
        self.corrections: dict[str, dict[str, Any]] = {}  # By key, so that all copies get them.

    def add_imported(self, record: PersonRecord) -> None:
        for contribution in record.contributions:
            account = self._open(contribution)
            for month in contribution.months:
                account.imported += month.commits
                if month.totals:
                    account.unlisted.append(month)

    def add_written(self, record: PersonRecord, typed: Any) -> None:
        """After all imported records. `typed` is the raw YAML, which tells what was given."""
        self.typed = typed
        for account in self.accounts.values():
            account.imported.sort(key=_sha)
        for number, contribution in enumerate(record.contributions):
            account = self._open(contribution)
            account.by_hand = True
            at: FieldPath = ("contributions", number)
            authored = sum(
                self._add_month(account, month, (*at, "months", index))
                for index, month in enumerate(contribution.months)
            )
            if contribution.totals:
                self._state(account, "", contribution.totals, at, authored)
        for account in self.accounts.values():
            self._refuse_repeats(account)

    def corrected(self, account: Account) -> Iterator[Commit]:
        """Its imported commits. A new title for a piece of work goes to all of that piece."""
        commits = sorted(account.imported, key=attrgetter("date", "sha"))
        changes = [self.corrections.get(commit.key or commit.sha, {}) for commit in commits]
        retitled = {
            change.get("work", commit.work): {"work_title": change["work_title"]}
            for commit, change in zip(commits, changes, strict=True)
            if "work_title" in change
        }
        for commit, own in zip(commits, changes, strict=True):
            change = retitled.get(commit.work or "", {}) | own
            yield replace(commit, **change) if change else commit

    def _open(self, contribution: ContributionRecord) -> Account:
        path = repository_path(contribution.repository)
        if path not in self.accounts:
            place = self.repositories.get(path) or Repository(path, "")
            if not place.name:
                place = structs.replace(place, name=contribution.repository)
            self.accounts[path] = Account(place)
        account = self.accounts[path]
        account.languages += contribution.languages
        account.skills += contribution.skills
        return account

    def _add_month(self, account: Account, month: MonthRecord, at: FieldPath) -> int:
        """Returns how many authored commits the month lists, corrections aside."""
        key, authored, imported = month.month, 0, bool(account.repository.tally)
        if month.summary and account.summaries.setdefault(key, month.summary) != month.summary:
            self._report((*at, "summary"), f"{key} already has a summary here; keep one")
        for index, commit in enumerate(month.commits):
            date = commit.date
            if date and not date.startswith(key) and key != UNKNOWN_MONTH:
                message = f"{date} is outside {key}; mend the date, or move the commit to its month"
                self._report((*at, "commits", index, "date"), message)
            if imported and self._correct(account, commit, (*at, "commits", index)):
                continue
            authored += commit.role == "author"
            if date and commit.title:
                account.written.append(commit)
            elif not imported:
                for field in ("date", "title"):
                    if not getattr(commit, field):
                        self._report(
                            (*at, "commits", index, field), "this field is required; add it"
                        )
        account.listed.append((at, month.commits))
        if month.totals:
            self._state(account, key, month.totals, at, authored)
        return authored

    def _refuse_repeats(self, account: Account) -> None:
        shas = sorted([commit.sha for _, commits in account.listed for commit in commits])
        repeats = {second: first for first, second in pairwise(shas) if second.startswith(first)}
        met = set()
        for at, commits in account.listed if repeats else ():
            for index, commit in enumerate(commits):
                if (sha := repeats.get(commit.sha, commit.sha)) in met:
                    message = "this commit is listed twice; keep one"
                    self._report((*at, "commits", index, "sha"), message)
                met.add(sha)

    def _correct(self, account: Account, commit: Commit, at: FieldPath) -> bool:
        start = bisect_left(account.imported, commit.sha, key=_sha)
        found = [c for c in account.imported[start : start + 2] if c.sha.startswith(commit.sha)]
        if not found:
            message = (
                f"none of this person's imported commits in {account.repository.name} has this sha"
            )
            self._report((*at, "sha"), f"{message}; check it, or import again", warning=True)
        elif found[0].sha != found[-1].sha:
            self._report((*at, "sha"), "two imported commits start like this; give more digits")
        else:
            fields = reduce(getitem, at, self.typed).keys() - {"sha", "key"}
            fields |= {"components"} if "areas" in fields else set()
            fields &= commit.__dataclass_fields__.keys()
            change = {field: getattr(commit, field) for field in fields}
            # What import derived from a corrected field no longer holds.
            if "kind" in fields:
                change.setdefault("why", None)
            if fields & {"languages", "added", "removed"}:
                change.setdefault("language_lines", None)
            self.corrections[found[0].key or found[0].sha] = change
        return bool(found)

    def _state(
        self, account: Account, key: str, totals: Totals, at: FieldPath, listed: int
    ) -> None:
        at = (*at, "totals")
        if account.stated.setdefault(key, (totals, at))[1] != at and key != UNKNOWN_MONTH:
            self._report(at, "these totals are stated twice; keep one")
        if totals.commits is not None and totals.commits < listed:
            message = f"{totals.commits} is fewer than the {listed} listed; raise it, or remove it"
            self._report((*at, "commits"), message)

    def _report(self, at: FieldPath, message: str, *, warning: bool = False) -> None:
        self.problems.append(Problem(self.file, at, message, warning))
