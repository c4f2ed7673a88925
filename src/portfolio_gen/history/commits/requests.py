"""Which pull request each commit came by, and whether its number is this repository's."""

from collections.abc import Iterator
from itertools import accumulate
from urllib.parse import urlsplit

from msgspec import structs

from portfolio_gen.forge.links import forge_of_host
from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.dates import days_between
from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.commits.messages import Request
from portfolio_gen.history.commits.request_numbers import (
    REQUESTS_IN_AN_INTEGRATION,
    Asked,
    from_an_earlier_repository,
    from_forks,
)
from portfolio_gen.model.repository import Forge

_FORK, _ELSEWHERE = "Fork", "Other repository"
_NAMES: dict[Forge | None, str] = {
    **{"github": "GitHub", "gitlab": "GitLab", "gitea": "Gitea", "azure": "Azure DevOps"},
    **{"bitbucket": "Bitbucket", "bitbucket-server": "Bitbucket Server"},
}
# Elsewhere, "(#45)" at the end of a title is an issue.
_NUMBER_IN_TITLE = ("github", "gitea", None)
_LONG_AFTER = 90  # days


def forge_of(graph: Graph, url: str | None) -> Forge | None:
    """By the host, else by the words of the latest request on the main line."""
    shown = (c.request.forge for c in graph.main_line() if c.request and c.request.forge)
    return forge_of_host(url) or next(shown, None)


def requests_of(graph: Graph, forge: Forge | None, url: str | None) -> dict[str, Request]:
    """By sha, merges too. A commit's own number wins, then the first request that merged it."""
    asked = [(change, change.request) for change in graph.ordered if change.request]
    named = {c.sha: request for c, request in asked if not request.work.startswith("#")}
    earlier, asked = _split_at_move([pair for pair in asked if pair[0].sha not in named], forge)
    named |= _on_earlier_forge(earlier)
    asked = [(c, request) for c, request in asked if request.forge or forge in _NUMBER_IN_TITLE]
    places = dict.fromkeys(from_an_earlier_repository(asked), _ELSEWHERE)
    places |= dict.fromkeys(from_forks(asked, graph, places), _FORK)
    ours, path = graph.descendants_of_root(), urlsplit(url or "").path.lower()
    for change, request in asked:
        place = places.get(change.sha)
        if request.forge not in (forge, None):
            place = _NAMES[request.forge]
        elif change.sha not in ours or _names_another(request, path):
            place = _ELSEWHERE
        named[change.sha] = _at(place, request) if place else request

    found: dict[str, Request] = {}
    latest: dict[str, Change] = {}
    for change in graph.ordered:
        if not (own := named.get(change.sha)):
            continue
        number = own.work
        if before := latest.get(number):
            is_new = _is_another(own, before, change)
            work = f"{number} ({change.sha[:7]})" if is_new else found[before.sha].work
            own = structs.replace(own, work=work)
        latest[number] = change
        found[change.sha] = own
        brought = graph.brought_by(change)
        inner = [each for each in brought if each.is_merge and each.sha in named]
        if len(inner) < REQUESTS_IN_AN_INTEGRATION:
            for each in brought:
                found.setdefault(each.sha, own)
    return found


def _is_another(request: Request, first: Change, later: Change) -> bool:
    """Numbers repeat between forks, and when a project moves and counts from 1 again."""
    if request.work.startswith((_FORK, _ELSEWHERE)):
        return True
    return first.title != later.title and days_between(first.date, later.date) > _LONG_AFTER


def is_of_a_fork(request: Request) -> bool:
    return request.work.startswith(_FORK)


def _names_another(request: Request, path: str) -> bool:
    named = request.repository.lower()
    return bool(named and path) and not path.endswith(f"/{named}")


def _at(place: str, request: Request) -> Request:
    return structs.replace(request, work=f"{place} {request.work}")


def _split_at_move(asked: Asked, forge: Forge | None) -> tuple[Asked, Asked]:
    """The project moved at the point up to which other forges' requests outnumber its own most."""
    plain = -1 if forge in _NUMBER_IN_TITLE else 0
    votes = ((-1 if r.forge == forge else 1) if r.forge else plain for _, r in asked)
    lead = list(accumulate(votes, initial=0))
    at = lead.index(max(lead))
    return asked[:at], asked[at:]


def _on_earlier_forge(asked: Asked) -> Iterator[tuple[str, Request]]:
    """Also a merge in the present forge's words, which then came from a mirror or a fork."""
    forges = [request.forge for _, request in asked if request.forge]
    for change, request in asked:
        if request.forge or change.is_merge or forges[-1] in _NUMBER_IN_TITLE:
            same = request.forge in (forges[-1], None)
            yield change.sha, _at(_NAMES[forges[-1]] if same else _ELSEWHERE, request)
