"""A developer's record: hand-written and imported files have the same shape."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from portfolio_gen.model.career import Career
from portfolio_gen.model.contribution import ContributionRecord, Quality
from portfolio_gen.model.fields import (
    Address,
    Digest,
    Extra,
    Flag,
    Items,
    Label,
    Line,
    LinkUrl,
    Public,
    Quoted,
    Record,
    RepositoryName,
    Sha,
    Text,
    Words,
)
from portfolio_gen.model.page import ParsedSection, StatementEdit

STARTER_NAME = "Your Name"  # What init writes where git knows no name.


class Link(Record):
    """A link on a person's page."""

    url: Public[LinkUrl] = Field(description="An http, https or mailto address.")
    label: Public[Label | None] = Field(
        None, description="Its text. The address itself if left out."
    )


def _link(value: object) -> object:
    return {"url": value} if isinstance(value, str) else value


class Highlight(Record):
    """A piece of work that its owner wants seen first."""

    title: Quoted[Line] = Field(description="Plain text.")
    summary: Public[Text | None] = Field(None, max_length=2000, description="Markdown.")
    repository: Public[RepositoryName | None] = Field(
        None, description="Where it was done. The highlight is shown only while that is public."
    )
    commits: Public[Words[Sha]] = Field((), description="This person's commits behind it.")
    url: Public[LinkUrl | None] = Field(None, description="Where to read more.")


class PersonRecord(Career):
    """profiles/developers/<id>.yaml. Only the name is required."""

    name: Public[Label] = Field(description="As the person writes it.")
    handle: Public[Label | None] = Field(None, description="A user name, shown with an @.")
    headline: Public[Line | None] = Field(None, description="One line under the name.")
    location: Public[Label | None] = Field(None, description="Where the person is.")
    organization: Public[Label | None] = Field(
        None, description="A name, or a domain like acme.example."
    )
    emails: Words[Address] = Field(
        (), description="Ties imported history to this record. Never published."
    )
    digests: Words[Digest] = Field(
        (), description="Like `emails`, but unreadable. By init and hide."
    )
    aliases: Words[Digest] = Field(
        (), description="Stand for names to leave out of titles. By hide."
    )
    hidden: Flag = Field(False, description="True: appears nowhere in the site or the exports.")
    starter: Flag = Field(
        False, description="Set by init: it belongs to the person who was imported with --author."
    )
    avatar: Public[Line | None] = Field(
        None, description="An image, as a path inside the profiles folder."
    )
    links: Public[
        Words[Annotated[Link, BeforeValidator(_link, json_schema_input_type=Link | str)]]
    ] = Field((), description="Addresses, each with an optional label.")
    summary: Public[Text | None] = Field(None, description="Markdown. Replaces the generated text.")
    highlights: Annotated[tuple[Highlight, ...], Field(max_length=24)] = Field(
        (), description="Work to show first."
    )
    languages: Public[Words[Label]] = Field(
        (), description="Languages beyond those of the commits."
    )
    skills: Public[Words[Label]] = Field((), description="Skills beyond those of the commits.")
    quality: Public[Quality | None] = Field(
        None, description="Scores. They win over those of commits."
    )
    known_for: Public[Items[StatementEdit]] = Field((), description='Changes to "Known for".')
    sections: Public[Words[ParsedSection]] = Field(
        (), description="The sections of the page, in their order. Without it, all of them."
    )
    extra: Public[Extra] = Field(
        default_factory=dict, description="Your own fields, for your own templates."
    )
    contributions: Items[ContributionRecord] = Field((), description="The work, by repository.")
