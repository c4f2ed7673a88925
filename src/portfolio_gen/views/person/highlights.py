"""The work that a person chose to show first."""

from msgspec import Struct

from portfolio_gen.model.merged import Repository
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.person import Commit, Highlight
from portfolio_gen.text.wording import span
from portfolio_gen.views.addresses import Ref, repository_ref
from portfolio_gen.views.person.engagements import Engagement
from portfolio_gen.views.prose import Citation


class Showpiece(Struct):
    title: str
    summary: str | None
    url: str | None
    repository: Ref | None
    span: str
    commits: list[Citation]


def showpiece_of(
    highlight: Highlight,
    commits: list[tuple[Repository, Commit]],
    cited: list[Citation],
    work: list[Engagement],
) -> Showpiece:
    path = repository_path(highlight.repository or "?")
    named = (e.repository for e in work if e.own.repository and e.own.repository.path == path)
    repository = next(named, repository_ref(commits[0][0]) if commits else None)
    months = sorted(commit.date[:7] for _, commit in commits)
    when = span(months[0], months[-1]) if months else ""
    return Showpiece(highlight.title, highlight.summary, highlight.url, repository, when, cited)
