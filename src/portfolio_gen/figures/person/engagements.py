"""A person's work in one repository, summed up."""

from operator import attrgetter

from msgspec import Struct

from portfolio_gen.figures import usage
from portfolio_gen.figures.addresses import Ref, repository_ref
from portfolio_gen.figures.person.history import Chapter, chapters_of
from portfolio_gen.figures.person.pieces import Piece
from portfolio_gen.figures.usage import Use
from portfolio_gen.figures.wording import span, tally
from portfolio_gen.model.person import Involvement
from portfolio_gen.model.work import Counts


class Engagement(Struct):
    """A repository's card on a person's page."""

    own: Involvement
    repository: Ref | None
    figures: list[str]
    span: str
    languages: list[Use]
    skills: list[Use]
    chapters: dict[str, Chapter]
    pieces: list[Piece]  # Authored ones, the largest first.


def engagement_of(own: Involvement) -> Engagement:
    chapters, commits = chapters_of(own), own.commits
    pieces = [piece for chapter in chapters.values() for piece in chapter.pieces]
    if own.assists:
        pieces = [piece for piece in pieces if piece.commits[0].role == "author"]
    return Engagement(
        own,
        repository_ref(own.place) if own.place else None,
        [*filter(None, (tally(own.counts), tally(Counts(), own.coauthored, own.reviewed)))],
        span(min(chapters), max(chapters)) if chapters else "",
        usage.languages_in(commits, own.languages),
        usage.skills_in(commits, own.skills),
        chapters,
        sorted(pieces, key=attrgetter("size"), reverse=True),
    )
