"""Which imported commits and merges belong to which of the forge's pull requests."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from portfolio_gen.forge.sync.collection import SHA_DIGITS
from portfolio_gen.forge.sync.labels import kind_of_labels
from portfolio_gen.model.activity import Activity, MergedRequest
from portfolio_gen.model.contribution import Commit, Merge
from portfolio_gen.model.fields import Kind
from portfolio_gen.model.synced import SyncedRequest
from portfolio_gen.model.work import MAIN_SHARE

KindOfTitle = Callable[[str], Kind | None]

_NUMBER = re.compile(r"#(\d+)")


class Matching:
    """`commits` are everyone's imported ones, of every role, by any key for the person."""

    def __init__(self, activity: Activity, commits: Mapping[int, Sequence[Commit]]) -> None:
        self._requests = {request.number: request for request in activity.pull_requests}
        self._issues = {issue.number for issue in activity.issues}
        # A request from one long-lived branch to another brings commits again. The smallest wins.
        by_size = sorted(activity.pull_requests, key=lambda r: (-len(r.commits), -r.number))
        self._by_sha = {sha: request for request in by_size for sha in request.commits}
        self._by_sha |= {r.merge[:SHA_DIGITS]: r for r in by_size if r.merge}
        self._parts: dict[int, dict[int, list[Commit]]] = defaultdict(lambda: defaultdict(list))
        for person, own in commits.items():
            for commit in own:
                if commit.role == "author" and (request := self.request_of(commit.sha)):
                    self._parts[request.number][person].append(commit)

    def request_of(self, sha: str) -> MergedRequest | None:
        return self._by_sha.get(sha[:SHA_DIGITS])

    def commit_of(self, request: MergedRequest) -> str | None:
        """The last of its main author, or whichever is known."""
        for person, _ in self._lines(request).most_common(1):
            return self._parts[request.number][person][-1].sha
        return request.merge or next(iter(request.commits), None)

    def requests_of(
        self,
        person: int,
        commits: Sequence[Commit],
        is_others: Callable[[MergedRequest], bool],
        kind_of_title: KindOfTitle,
    ) -> Iterator[SyncedRequest]:
        """`is_others` says that the main author may be someone who was not imported."""
        found: dict[int, list[Commit]] = defaultdict(list)
        for commit in commits:
            if request := self.request_of(commit.sha):
                found[request.number].append(commit)
        for number, own in sorted(found.items()):
            request = self._requests[number]
            lines = self._lines(request)
            small = lines[person] < min(MAIN_SHARE * lines.total(), max(lines.values(), default=0))
            reverts = all(commit.kind == "revert" for commit in own)
            kind = labelled = None if reverts else kind_of_labels(request.labels)
            # Import has read the title of a request that it knew.
            regrouped = len(own) > 1 and any(commit.work != key_of(request) for commit in own)
            if not kind and regrouped and any(commit.tests is not None for commit in own):
                kind = kind_of_title(request.title or "")
            yield SyncedRequest(
                key_of(request),
                tuple(commit.sha for commit in own),
                request.title,
                kind,
                label=bool(labelled),
                helped=person in lines and (small or is_others(request)),
                shared=bool(request.reviews) or request.merged_by_other,
            )

    def has_wrong_number(self, commit: Commit) -> bool:
        """The number is an issue's, or that of a request with other commits and another title."""
        named = _NUMBER.fullmatch(commit.work or "")
        if not named or self.request_of(commit.sha):
            return False
        request = self._requests.get(int(named[1]))
        if not (request and request.title and request.commits):
            return int(named[1]) in self._issues
        # If none of its commits is imported, the history was rewritten, or this is a backport.
        return request.number in self._parts and request.title.lower() not in commit.title.lower()

    def knows_merger(self, merge: Merge) -> bool:
        request = self.request_of(merge.sha)
        return bool(request and (request.merged_by_other or (request.merger and request.author)))

    def _lines(self, request: MergedRequest) -> Counter[int]:
        parts = self._parts.get(request.number, {}).items()
        return Counter({key: sum(1 + c.added + c.removed for c in own) for key, own in parts})


def key_of(request: MergedRequest) -> str:
    return f"#{request.number}"
