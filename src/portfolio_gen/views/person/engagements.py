"""A person's work in one repository, summed up."""

from operator import attrgetter

from msgspec import Struct

from portfolio_gen.model.merged import Contribution
from portfolio_gen.model.work import Counts
from portfolio_gen.text.wording import span, tally
from portfolio_gen.views import usage
from portfolio_gen.views.addresses import Ref, repository_ref
from portfolio_gen.views.person.history import Chapter, chapters_of
from portfolio_gen.views.person.pieces import Piece
from portfolio_gen.views.usage import Use


class Engagement(Struct):
    """A repository's card on a person's page."""

    own: Contribution
    repository: Ref | None
    figures: list[str]
    span: str
    languages: list[Use]
    skills: list[Use]
    chapters: dict[str, Chapter]
    pieces: list[Piece]  # Authored ones, the largest first.


def engagement_of(own: Contribution) -> Engagement:
    chapters, commits = chapters_of(own), own.commits
    pieces = [piece for chapter in chapters.values() for piece in chapter.pieces]
    if own.assists:
        pieces = [piece for piece in pieces if piece.commits[0].role == "author"]
    return Engagement(
        own,
        repository_ref(own.repository) if own.repository else None,
        [*filter(None, (tally(own.counts), tally(Counts(), own.coauthored, own.reviewed)))],
        span(min(chapters), max(chapters)) if chapters else "",
        usage.languages_in(commits, own.languages),
        usage.skills_in(commits, own.skills),
        chapters,
        sorted(pieces, key=attrgetter("size"), reverse=True),
    )
