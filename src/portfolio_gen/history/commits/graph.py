"""The order of a history, and the pull requests in it."""

from collections.abc import Mapping

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.messages import Request

# A request that brings in this many others joins two long-lived branches. It is no piece of work.
_REQUESTS_IN_AN_INTEGRATION = 3


class Graph:
    def __init__(self, changes: Mapping[str, Change], head: str) -> None:
        """Parents come first, and a branch just before its merge. No date has a say."""
        self.ordered: list[Change] = []
        self._branches: dict[str, slice] = {}
        starts: dict[str, int] = {}
        seen = {head}
        stack = [(changes[head], 0)]
        while stack:
            change, done = stack.pop()
            if done == len(change.parents):
                if done > 1:
                    self._branches[change.sha] = slice(starts[change.sha], len(self.ordered))
                self.ordered.append(change)
                continue
            if done == 1:
                starts[change.sha] = len(self.ordered)
            stack.append((change, done + 1))
            if (parent := change.parents[done]) not in seen:
                seen.add(parent)
                stack.append((changes[parent], 0))

    @property
    def root(self) -> str:
        return self.ordered[0].sha

    def brought_by(self, change: Change) -> list[Change]:
        """A merge's branch. Any other commit brings itself."""
        return self.ordered[self._branches[change.sha]] if change.is_merge else [change]

    def requests(self) -> dict[str, Request]:
        """By sha. A commit's own number wins, then the first request that merged it."""
        found: dict[str, Request] = {}
        for change in self.ordered:
            if not change.request:
                continue
            brought = self.brought_by(change)
            inner = [each for each in brought if each.request and each.is_merge]
            if len(inner) < _REQUESTS_IN_AN_INTEGRATION:
                for each in brought:
                    found.setdefault(each.sha, change.request)
        return found
