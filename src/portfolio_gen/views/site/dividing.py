"""Divides a person's figures in one repository among their employers, or their teams."""

from collections import defaultdict
from collections.abc import Callable

from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.work import Counts, counts_by_month, counts_of_commits


def divide(
    own: Contribution,
    of_commit: Callable[[Commit], str | None],
    of_month: Callable[[str], str | None],
) -> dict[str, dict[str, Counts]]:
    """Each one's figures by month. `of_month` places private and stated work, which has no days."""
    names = set(map(of_commit, own.commits))
    if len(names) == 1 and not own.stated:
        name = names.pop()
        return {name: {key: month.counts for key, month in own.months.items()}} if name else {}
    found: dict[str | None, dict[str, Counts]] = defaultdict(lambda: defaultdict(Counts))
    for commit, counts in counts_of_commits(own.pieces):
        found[of_commit(commit)][commit.date[:7]].add(counts)
    listed = counts_by_month(own.pieces) if own.stated else {}
    for key, month in own.months.items() if own.stated or not own.commits else ():
        if (rest := without(month.counts, listed.get(key, Counts()))) != Counts():
            found[of_month(key)][key].add(rest)
    return {name: dict(months) for name, months in found.items() if name}


def without(whole: Counts, part: Counts) -> Counts:
    return Counts(
        whole.commits - part.commits,
        whole.features - part.features,
        whole.bugs - part.bugs,
        whole.lines - part.lines,
    )
