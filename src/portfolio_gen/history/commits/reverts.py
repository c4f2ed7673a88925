"""Which commits were undone, and stayed so."""

from collections import defaultdict
from collections.abc import Mapping

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.commits.messages import Request, without_number

_SHORTEST_SHA = 7


def reverted_keys(graph: Graph, requests: Mapping[str, Request]) -> set[str]:
    """By key, since a revert undoes a commit's copies too."""
    targets = _targets(graph, requests)
    undone: set[str] = set()
    standing: set[str] = set()
    # Newest first: a revert that was reverted undoes nothing, and a later copy restores the work.
    for change in reversed(graph.ordered):
        if change.key not in undone:
            standing.add(change.key)
            if change.sha in targets:
                undone |= {target.key for target in targets[change.sha]} - standing
    return undone


def _targets(graph: Graph, requests: Mapping[str, Request]) -> dict[str, list[Change]]:
    """What each revert names among the commits before it."""
    by_sha: dict[str, list[Change]] = defaultdict(list)
    by_work: dict[str, list[Change]] = defaultdict(list)
    by_title: dict[str, Change] = {}
    targets = {}
    for change in graph.ordered:
        if undoes := change.undoes:
            named = [
                each
                for sha in undoes.shas
                for each in by_sha[sha[:_SHORTEST_SHA]]
                if each.sha.startswith(sha)
            ]
            # A rebase or a squash leaves the message naming a sha that is no longer there.
            named = named or by_work[undoes.work or ""]
            if not named and undoes.title in by_title:
                named = [by_title[undoes.title]]
            brought = [each for target in named for each in graph.brought_by(target)]
            targets[change.sha] = [each for each in brought if not each.is_merge]
        by_sha[change.sha[:_SHORTEST_SHA]].append(change)
        if change.sha in requests:
            by_work[requests[change.sha].work].append(change)
        if title := (change.request and change.request.title) if change.is_merge else change.title:
            by_title[without_number(title)] = change
    return targets
