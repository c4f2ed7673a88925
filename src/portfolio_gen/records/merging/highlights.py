"""Ties a person's highlights to their commits."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.person import Highlight
from portfolio_gen.privacy.publish import Cited
from portfolio_gen.records.catalog import Catalog
from portfolio_gen.records.merging.collecting import path_of
from portfolio_gen.records.merging.handwritten import Handwritten

_HELD_BACK = ". It may be private work, so the highlight is left out"


def cited_highlights(
    highlights: Sequence[Highlight],
    work: Sequence[Contribution],
    handwritten: Handwritten,
    catalog: Catalog,
) -> Iterator[tuple[Highlight, Cited]]:
    """A private import lists no shas, so one that is not found may be one of its commits."""
    commits = {
        commit.sha: (own.repository, commit)
        for own in reversed(work)
        if own.repository
        for commit in (*own.commits, *own.assists)
    }
    shas, paths = sorted(commits), set(map(path_of, work))
    has_private = any(path.startswith("private/") for path in paths)
    for number, highlight in enumerate(highlights):
        cited, doubtful = [], False
        for index, sha in enumerate(highlight.commits):
            at = bisect_left(shas, sha)
            near = shas[max(0, at - 1) : at + 1]
            if same := [known for known in near if known.startswith(sha) or sha.startswith(known)]:
                cited.append(commits[same[0]])
            else:
                doubtful = has_private
                message = "none of this person's listed commits has this sha; check it"
                where = "highlights", number, "commits", index
                handwritten.report(where, message + _HELD_BACK * doubtful, warning=True)
        path = repository_path(highlight.repository or "?")
        unknown = highlight.repository and path not in paths and not catalog.repositories.get(path)
        if unknown and has_private and catalog.policy.has_unnamed:
            doubtful, message = True, f"this repository has no records{_HELD_BACK}"
            handwritten.report(("highlights", number, "repository"), message, warning=True)
        if not doubtful:
            yield highlight, cited
