"""An import for someone with few commits needs no line counts of everyone else's.

Others' commits are then read in outline: their messages and paths, which give the components.
"""

from collections.abc import Collection, Iterable, Mapping

from portfolio_gen.history.classify.paths import purpose
from portfolio_gen.history.commits.change import Change
from portfolio_gen.history.commits.graph import Graph
from portfolio_gen.history.commits.messages import Request
from portfolio_gen.history.git.log import authors_since, read_log
from portfolio_gen.history.git.process import Git
from portfolio_gen.identity.authors import Author
from portfolio_gen.identity.digests import address_digest
from portfolio_gen.identity.signatures import Signature
from portfolio_gen.titles.subjects import removed_words, subject_words

_FEWEST_COMMITS = 1000  # A smaller history is read in a moment.
_LARGEST_SHARE = 0.01


def is_occasional(git: Git, head: str, wanted: Collection[str]) -> bool:
    """`wanted` are the digests of their addresses. To judge a new file takes everyone's lines."""
    authors = authors_since(git, head, [])
    addresses = {address for address in set(authors.values()) if address_digest(address) in wanted}
    own = [sha for sha, address in authors.items() if address in addresses]
    if len(authors) < _FEWEST_COMMITS or not 0 < len(own) <= _LARGEST_SHARE * len(authors):
        return False
    files = (f for batch in read_log(git, own, lines=False) for entry in batch for f in entry.files)
    return not _adds_code(file.path for file in files if file.status == "A")


def commits_around(
    graph: Graph,
    requests: Mapping[str, Request],
    mailmap: Mapping[Signature, Signature],
    wanted: Collection[str],
) -> set[str]:
    """All that they may have signed, the rest of those requests, and what may undo their work."""
    known = (
        pair for pair in mailmap.items() if any(address_digest(s.address) in wanted for s in pair)
    )
    marks = {mark for pair in known for each in pair for mark in (each.name, each.address)}
    theirs = {
        written for written, s in mailmap.items() if {written.name, s.name, s.address} & marks
    }
    own = [change for change in graph.ordered if _is_signed(change, theirs)]
    merged = (each for change in own for each in graph.brought_by(change))
    shas = {change.sha for change in (*own, *merged)}
    work = {requests[sha].work for sha in shas if sha in requests}
    words = {word for change in own for word in subject_words(change.title)}
    shas |= {change.sha for change in graph.ordered if words & removed_words(change.title)}
    return shas | {sha for sha, request in requests.items() if request.work in work}


def is_enough(graph: Graph, whole: set[str], people: Iterable[Author]) -> bool:
    """Only now are all their addresses known. `whole` are the commits that have their lines."""
    theirs = {signature for author in people for signature in author.signatures}
    own = (change for change in graph.ordered if _is_signed(change, theirs))
    return all(c.sha in whole and not (c.author in theirs and _adds_code(c.created)) for c in own)


def _adds_code(created: Iterable[str]) -> bool:
    return any(purpose(path) == "code" for path in created)


def _is_signed(change: Change, by: set[Signature]) -> bool:
    return not by.isdisjoint(
        (change.author, change.committer, *change.coauthors, *change.reviewers)
    )
