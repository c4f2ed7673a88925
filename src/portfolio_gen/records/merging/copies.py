"""A commit that is in several repositories counts in one."""

from collections.abc import Sequence
from dataclasses import replace

from portfolio_gen.model.person import Commit

# Each repository in the order of names: whether it is private, and its commits.
Holdings = Sequence[tuple[bool, list[Commit]]]


def without_copies(holdings: Holdings) -> list[list[Commit]]:
    """The most visible copy is kept; among those, one that came by a pull request, else the first.

    The request marks the upstream, where a fork has the same commits without it.
    """
    everything = [commit for _, commits in holdings for commit in commits]
    keys = [commit.key for commit in everything if commit.key]
    shortest = _shortest_forms([commit.sha for commit in everything])
    if not shortest and len(set(keys)) == len(keys):
        return [commits for _, commits in holdings]
    entries = [(private, n, c) for n, (private, commits) in enumerate(holdings) for c in commits]
    # Two members who turn out to be one person may both be on a commit: the author is kept.
    entries.sort(key=lambda entry: (entry[0], entry[2].work is None, entry[2].role))
    reverted = {commit.key for _, _, commit in entries if commit.reverted and commit.key}
    seen: set[str | None] = set()
    kept: list[list[Commit]] = [[] for _ in holdings]
    for _, number, commit in entries:
        # A hand-written commit has no key, and may have a short hash.
        key, written = commit.key, shortest.get(commit.sha, commit.sha) + commit.title
        if written not in seen and not (key and key in seen):
            undone = key in reverted and not commit.reverted
            kept[number].append(replace(commit, reverted=True) if undone else commit)
        seen.update((key, written))
    return kept


def _shortest_forms(shas: list[str]) -> dict[str, str]:
    """For each hash that occurs twice, perhaps abbreviated."""
    forms, shortest = {}, "none"
    for sha in sorted(shas):
        if sha.startswith(shortest):
            forms[sha] = shortest
        else:
            shortest = sha
    return forms
