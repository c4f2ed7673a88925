"""Counts a ledger: each commit once, stated figures on top, and nothing private left in."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from msgspec import Struct

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.merged import Contribution, Month
from portfolio_gen.model.person import Commit, Quality
from portfolio_gen.model.work import Counts, counts_by_month, pieces
from portfolio_gen.records.merging.copies import without_copies
from portfolio_gen.records.merging.ledger import Account, Ledger

_EMPTY = Counts()


class Settlement(Struct):
    work: list[Contribution] = []
    scores: list[tuple[str, Quality]] = []
    # For each repository's tally: imported commits that count here, and ones that count elsewhere.
    counted: dict[str, int] = {}
    duplicates: dict[str, int] = {}


def settle(ledger: Ledger, withdrawn: re.Pattern[str] | None) -> Settlement:
    result = Settlement()
    accounts = [a for a in ledger.accounts.values() if a.repository.visibility != "hidden"]
    accounts.sort(
        key=lambda account: (account.repository.visibility != "public", account.repository.path)
    )
    holdings = [
        (account.repository.visibility != "public", [*ledger.corrected(account), *account.written])
        for account in accounts
    ]
    kept = without_copies(holdings)
    seen: dict[str, Commit | None] = {}
    if any(account.unlisted for account in accounts):
        seen = {commit.key: commit for commits in kept for commit in commits if commit.key}
    for account, commits in zip(accounts, kept, strict=True):
        path, public = account.repository.path, account.repository.visibility == "public"
        if account.imported:
            result.counted[path] = _imported_and_authored(commits)
            result.duplicates[path] = (
                _imported_and_authored(account.imported) - result.counted[path]
            )
        if withdrawn:
            commits = [_redacted(commit, withdrawn) for commit in commits]
        involvement = _count(account, commits, seen, ledger)
        if not (involvement.months or commits or account.by_hand):
            continue
        for commit in involvement.commits:
            if commit.quality and public:
                result.scores.append((commit.sha, commit.quality))
            elif commit.quality:
                result.scores.append(("", commit.quality.model_copy(update={"source": "private"})))
        result.work.append(involvement if public else _figures_only(involvement))
    return result


def _imported_and_authored(commits: list[Commit]) -> int:
    return sum(commit.role == "author" for commit in commits if commit.key)


def _redacted(commit: Commit, names: re.Pattern[str]) -> Commit:
    """Titles such as "Add Bo Sample to AUTHORS" would put a hidden person on another's page."""
    titles = {"title": commit.title, "work_title": commit.work_title or ""}
    change: dict[str, Any] = {
        field: names.sub("…", text) for field, text in titles.items() if names.search(text)
    }
    return replace(commit, **change) if change else commit


def _count(
    account: Account, commits: list[Commit], seen: dict[str, Commit | None], ledger: Ledger
) -> Contribution:
    assists = [commit for commit in commits if commit.role != "author"]
    authored = [commit for commit in commits if commit.role == "author"] if assists else commits
    work = pieces(authored)
    months = counts_by_month(work)
    _add_unlisted(account, months, seen)

    def state(counts: Counts, key: str) -> None:
        totals, at = account.stated[key]
        if totals.commits is not None and totals.commits < counts.commits:
            message = (
                f"{totals.commits} is fewer than the {counts.commits} found; raise or remove it"
            )
            ledger.problems.append(Problem(ledger.file, (*at, "commits"), message, warning=True))
        counts.state(totals)

    for month in filter(None, account.stated):
        state(months.setdefault(month, Counts()), month)
    whole = Counts.sum(months.values())
    if "" in account.stated:
        state(whole, "")
    summaries = account.summaries
    periods = {
        month: Month(months.get(month) or Counts(), summaries.get(month))
        for month in sorted({*months, *summaries})
        if month in summaries or months[month] != _EMPTY
    }
    roles = Counter([commit.role for commit in assists]) if assists else {}
    return Contribution(
        account.repository,
        whole,
        periods,
        coauthored=roles.get("coauthor", 0),
        reviewed=roles.get("reviewer", 0),
        stated=bool(account.stated),
        commits=authored,
        pieces=work,
        assists=assists,
        languages=tuple(account.languages),
        skills=tuple(account.skills),
    )


def _add_unlisted(
    account: Account, months: dict[str, Counts], seen: dict[str, Commit | None]
) -> None:
    """A private import's figures, less those of its commits that already count elsewhere."""
    for month in account.unlisted:
        known = [seen[key] for key in month.keys if key in seen]
        seen.update({key: None for key in month.keys if key not in seen})
        if month.totals is None or (known and len(known) == len(month.keys)):
            continue
        own = Counts()
        own.state(month.totals)
        twice = Counts.sum(counts_by_month(pieces(filter(None, known))).values())
        counts = months.setdefault(month.month, Counts())
        counts.commits += own.commits - len(known)
        counts.features += max(0, own.features - twice.features)
        counts.bugs += max(0, own.bugs - twice.bugs)
        counts.lines += max(0, own.lines - twice.lines)


def _figures_only(whole: Contribution) -> Contribution:
    months = {month: Month(period.counts) for month, period in whole.months.items()}
    return Contribution(None, whole.counts, months, whole.coauthored, whole.reviewed, whole.stated)
