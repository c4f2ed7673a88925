"""What a person may choose about their own page."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from portfolio_gen.model.fields import Flag, Label, Line, Public, Record, RepositoryName, one_of

Section = Literal[
    "known_for",
    "about",
    "experience",
    "highlights",
    "career",
    "components",
    "activity",
    "repositories",
    "quality",
    "history",
    "totals",
    "skills",
    "roles",
    "network",
]
SECTIONS: tuple[Section, ...] = get_args(Section)
ParsedSection = Annotated[Section, one_of(Section, knownfor="known_for", summary="about")]

StatementKind = Literal[
    "started", "maintains", "created", "leads", "contributes", "shipped", "reviews"
]


class StatementEdit(Record):
    """Hides, rewords or pins one statement under "Known for". profile.json lists them all."""

    subject: Public[Line] = Field(description="A repository, a component, a title, a sha or #12.")
    kind: Public[Annotated[StatementKind, one_of(StatementKind)] | None] = Field(
        None, description="Needed only where two statements have one subject."
    )
    repository: Public[RepositoryName | None] = Field(
        None, description="Needed only where two repositories have such a subject."
    )
    text: Public[Label | None] = Field(None, description="Your own words. The link stays.")
    pin: Public[Flag] = Field(False, description="True: show it first.")
    hide: Public[Flag] = Field(False, description="True: leave it out everywhere.")
