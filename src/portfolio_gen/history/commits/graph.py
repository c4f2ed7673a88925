"""The order of a history."""

from collections.abc import Iterator, Mapping

from portfolio_gen.history.commits.change import Change


class Graph:
    def __init__(self, changes: Mapping[str, Change], head: str) -> None:
        """Parents come first, and a branch just before its merge. No date has a say."""
        self._changes = changes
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

    def main_line(self) -> Iterator[Change]:
        """From the head back to the root, by first parents."""
        change = self.ordered[-1]
        yield change
        while change.parents:
            yield (change := self._changes[change.parents[0]])

    def descendants_of_root(self) -> set[str]:
        """Without the history of any other project that was merged in."""
        found = {self.root}
        for change in self.ordered:
            if not found.isdisjoint(change.parents):
                found.add(change.sha)
        return found
