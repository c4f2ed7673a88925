"""Requests whose numbers do not fit among their neighbours', and so are another repository's."""

from collections import deque
from collections.abc import Container, Sequence
from statistics import median_low

from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.commits.messages import Request

Asked = list[tuple[Change, Request]]  # Oldest first.

# A request that brings in this many others joins two long-lived branches. It is no piece of work.
REQUESTS_IN_AN_INTEGRATION = 3
_NEIGHBOURS = 5


def from_an_earlier_repository(asked: Asked) -> list[str]:
    """Numbers far above those that follow. After several of them, the count had started again."""
    later: deque[int] = deque(maxlen=4 * _NEIGHBOURS)
    found, in_a_row = [], 0
    for change, request in reversed(asked):
        too_high = len(later) >= _NEIGHBOURS and request.number > 2 * max(later) + 50
        if too_high or in_a_row >= _NEIGHBOURS:
            found.append(change.sha)
            in_a_row += 1
        elif not _is_far_below(request.number, later):
            later.append(request.number)
            in_a_row = 0
    return found


def from_forks(asked: Asked, graph: Graph, older: Container[str]) -> list[str]:
    """A fork counts from 1, so its numbers are far below those around them."""
    main_line = {change.sha for change in graph.main_line()}
    around: dict[str, int] = {}
    for change, request in asked:
        inner = [each for each in graph.brought_by(change) if each.is_merge and each.request]
        if len(inner) < REQUESTS_IN_AN_INTEGRATION:
            around |= {each.sha: request.number for each in inner}
    before: deque[int] = deque(maxlen=_NEIGHBOURS)
    low: list[list[str]] = [[]]  # In runs.
    for change, request in asked:
        if _is_far_below(request.number, before) or 2 * request.number < around.get(change.sha, 0):
            low[-1].append(change.sha)
        elif change.sha not in older:
            before.append(request.number)
            low += [[]] if low[-1] else []
    # A low number by itself on the main line is a request that was open for long.
    return [sha for run in low for sha in run if len(run) >= _NEIGHBOURS or sha not in main_line]


def _is_far_below(number: int, others: Sequence[int]) -> bool:
    return len(others) >= _NEIGHBOURS and 5 * number + 20 < median_low(others)
