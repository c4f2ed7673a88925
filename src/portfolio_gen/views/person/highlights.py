"""The work that a person chose to show first."""

from msgspec import Struct

from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.merged import Contribution, Repository
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.person import Highlight
from portfolio_gen.views.addresses import Ref, repository_ref
from portfolio_gen.views.dates import Span, span_of
from portfolio_gen.views.prose import Citation


class HighlightView(Struct):
    title: str
    summary: str | None
    url: str | None
    repository: Ref | None
    span: Span
    commits: list[Citation]


def highlight_view(
    highlight: Highlight,
    commits: list[tuple[Repository, Commit]],
    cited: list[Citation],
    work: list[Contribution],
) -> HighlightView:
    path = repository_path(highlight.repository or "?")
    named = (own.repository for own in work if own.repository and own.repository.path == path)
    repository = next(named, commits[0][0] if commits else None)
    return HighlightView(
        highlight.title,
        highlight.summary,
        highlight.url,
        repository_ref(repository) if repository else None,
        span_of([commit.date[:7] for _, commit in commits]),
        cited,
    )
