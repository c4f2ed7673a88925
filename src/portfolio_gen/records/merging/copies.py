"""A commit that is in several repositories counts in one. Import's report asks here too."""

from collections.abc import Sequence
from typing import TypeVar

from portfolio_gen.model.contribution import Commit, Merge, Release
from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.repository import SECRECY

Event = TypeVar("Event", Merge, Release)


def secrecy(own: Contribution) -> int:
    return SECRECY[own.repository.visibility] if own.repository else 0


def remove_copies(work: Sequence[Contribution]) -> None:
    """The most visible copy is kept; among those, one that came by a pull request, else the first.

    The request marks the upstream, where a fork has the same commits without it.
    """
    kept = _without_copies(work)
    merges: set[str] = set()
    releases: set[str] = set()
    for own, commits in zip(work, kept, strict=True):
        if 2 * len(commits) < len(own.commits):
            own.facts = []  # What a person did upstream, they did not do in each fork.
        own.commits = commits
        own.merges, own.releases = _unseen(own.merges, merges), _unseen(own.releases, releases)


def _unseen(events: list[Event], seen: set[str]) -> list[Event]:
    new = [event for event in events if event.sha not in seen]
    seen.update(event.sha for event in new)
    return new


def _without_copies(work: Sequence[Contribution]) -> list[list[Commit]]:
    everything = [commit for own in work for commit in own.commits]
    keys = [commit.key for commit in everything if commit.key]
    shortest = _shortest_forms([commit.sha for commit in everything])
    if not shortest and len(set(keys)) == len(keys):
        return [own.commits for own in work]
    entries = [(secrecy(own), n, c) for n, own in enumerate(work) for c in own.commits]
    # Two people who turn out to be one may both be on a commit: the author is kept.
    entries.sort(key=lambda entry: (entry[0], entry[2].work is None, entry[2].role))
    reverted = {
        c.key for level, _, c in entries if c.reverted and c.key and level < SECRECY["hidden"]
    }
    seen: set[str | None] = set()
    kept: list[list[Commit]] = [[] for _ in work]
    for _, number, commit in entries:
        # A hand-written commit has no key, and may have a short hash.
        key, written = commit.key, shortest.get(commit.sha, commit.sha) + commit.title
        if commit.role == "reviewer" and not key:  # It is of a request, and no copy of a commit.
            written += commit.work or ""
        if written not in seen and not (key and key in seen):
            commit.reverted = commit.reverted or key in reverted
            kept[number].append(commit)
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
