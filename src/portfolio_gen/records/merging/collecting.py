"""Collects what a person's files say about each repository, before anything is counted."""

from collections.abc import Iterable, Iterator

from portfolio_gen.model.contribution import Commit, ContributionRecord, MonthRecord, PullRequest
from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.work import Counts
from portfolio_gen.records.catalog import Catalog


class Work:
    """Until it is counted, a contribution's `commits` are those of every role."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.by_path: dict[str, Contribution] = {}
        self.unlisted: dict[str, list[MonthRecord]] = {}  # From private imports of format 1.

    def add_imported(self, record: ContributionRecord) -> None:
        own = self.open(record)
        commits: list[Commit] = []
        for month in record.months:
            commits += month.commits
            commits += _private_commits(month)
            if month.keys:
                self.unlisted.setdefault(path_of(own), []).append(month)
        apply_pull_requests(record.pull_requests, commits)
        own.commits += commits

    def open(self, record: ContributionRecord) -> Contribution:
        """Adds all of a record but its months."""
        repository = self._catalog.repository(record.repository)
        if repository.path not in self.by_path:
            empty = Contribution(repository, Counts(), {}, label=repository.label)
            self.by_path[repository.path] = empty
        own = self.by_path[repository.path]
        own.languages += record.languages
        own.skills += record.skills
        own.merges += record.merges
        own.releases += record.releases
        own.facts += record.facts
        return own


def path_of(own: Contribution) -> str:
    assert own.repository, "only the privacy step takes it away"
    return own.repository.path


def apply_pull_requests(requests: Iterable[PullRequest], commits: Iterable[Commit]) -> None:
    by_key: dict[str | None, PullRequest] = {request.key: request for request in requests}
    for commit in commits if by_key else ():
        if request := by_key.get(commit.work):
            commit.work_title = request.title or commit.work_title
            commit.work_kind = request.kind or commit.work_kind
            commit.helped = request.helped


def _private_commits(month: MonthRecord) -> Iterator[Commit]:
    """As ordinary commits, so that they are counted, and their copies found, like any others."""
    for each in month.private:
        day, key = f"{month.month}-01", each.key
        yield Commit(sha=key, date=day, title="private", kind=each.kind, added=each.lines, key=key)
