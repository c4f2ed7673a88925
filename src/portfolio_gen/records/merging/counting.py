"""Counts a person's work in one repository: their commits, with stated figures on top."""

from collections.abc import Sequence

from portfolio_gen.model.contribution import Commit, MonthRecord
from portfolio_gen.model.merged import Contribution, Month
from portfolio_gen.model.work import Counts, counts_by_month, pieces
from portfolio_gen.records.merging.collecting import path_of
from portfolio_gen.records.merging.handwritten import Handwritten


def count(own: Contribution, unlisted: dict[str, Counts], handwritten: Handwritten) -> None:
    own.assists = [commit for commit in own.commits if commit.role != "author"]
    if own.assists:
        own.commits = [commit for commit in own.commits if commit.role == "author"]
        own.coauthored = sum(commit.role == "coauthor" for commit in own.assists)
        # A private repository's forge gives only a number, which these may be a part of.
        own.reviewed = max(own.reviewed, len(own.assists) - own.coauthored)
    own.pieces = pieces(own.commits)
    months = counts_by_month(own.pieces) | unlisted
    stated = handwritten.stated.get(path_of(own), {})

    def state(counts: Counts, key: str) -> None:
        totals, at = stated[key]
        if totals.commits is not None and totals.commits < counts.commits:
            message = f"{totals.commits} is fewer than the {counts.commits} found"
            handwritten.report((*at, "commits"), f"{message}; raise or remove it", warning=True)
        counts.state(totals)

    for month in filter(None, stated):
        state(months.setdefault(month, Counts()), month)
    own.counts, own.stated = Counts.sum(months.values()), bool(stated)
    if "" in stated:
        state(own.counts, "")
    summaries = {key: month.summary for key, month in own.months.items()}
    own.months = {
        key: Month(months.get(key) or Counts(), summaries.get(key))
        for key in sorted({*months, *summaries})
        if key in summaries or months[key] != Counts()
    }


def unlisted_counts(
    months: Sequence[MonthRecord], seen: dict[str, Commit | None]
) -> dict[str, Counts]:
    """A private import of format 1 has monthly totals. What counts elsewhere is taken from them."""
    found: dict[str, Counts] = {}
    for month in months:
        known = [seen[key] for key in month.keys if key in seen]
        seen.update({key: None for key in month.keys if key not in seen})
        if month.totals is None or len(known) == len(month.keys):
            continue
        own = Counts()
        own.state(month.totals)
        twice = Counts.sum(counts_by_month(pieces(filter(None, known))).values())
        counts = found.setdefault(month.month, Counts())
        counts.commits += own.commits - len(known)
        counts.features += max(0, own.features - twice.features)
        counts.bugs += max(0, own.bugs - twice.bugs)
        counts.lines += max(0, own.lines - twice.lines)
    return found
