"""A developer's record: hand-written and imported files have the same shape."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field
from pydantic.dataclasses import dataclass

from portfolio_gen.model.fields import (
    STRICT,
    Address,
    Count,
    Day,
    Digest,
    Flag,
    Items,
    Label,
    Line,
    LinkUrl,
    MonthKey,
    ParsedKind,
    Record,
    RepositoryName,
    Score,
    Sha,
    Text,
    Words,
    one_of,
)

Role = Literal["author", "coauthor", "reviewer"]
DIMENSIONS = ("correctness", "maintainability", "architecture", "performance", "ai_usage")


class Quality(Record):
    """Scores from 0 to 100 that somebody gave. The program never makes one up."""

    correctness: Score | None = Field(None, description="Does the work do what it should?")
    maintainability: Score | None = Field(None, description="Is it easy to read and change?")
    architecture: Score | None = Field(None, description="Does it fit and improve the design?")
    performance: Score | None = Field(None, description="Does it use time and memory well?")
    ai_usage: Score | None = Field(None, description="The declared share of AI assistance.")
    source: Label | None = Field(None, description="Who gave the scores, such as 'peer review'.")


class Totals(Record):
    """Stated figures. Each replaces the sum beneath it."""

    commits: Count | None = Field(None, description="Commits authored.")
    features: Count | None = Field(None, description="Pieces of work of kind feature.")
    bugs: Count | None = Field(None, description="Pieces of work of kind fix.")
    lines: Count | None = Field(None, description="Lines added plus lines removed.")


# There can be millions of commits and months. With slots they are a tenth of the size of a
# BaseModel, and much quicker to read.
@dataclass(frozen=True, slots=True, config=STRICT)
class Commit:
    """One commit. To correct an imported one, give its sha and only the fields that change."""

    sha: Sha = Field(description="7 to 64 hex digits.")
    date: Day = Field("", description="The author's own calendar day. Required for a new commit.")
    title: Line = Field("", description="Plain text, not Markdown. Required for a new commit.")
    kind: ParsedKind = Field("other", description="What sort of change it is.")
    why: Label | None = Field(None, description="Why it has this kind, such as 'only tests'.")
    role: Annotated[Role, one_of(Role)] = Field(
        "author", description="What this person did. Only authored commits add to the totals."
    )
    work: Label | None = Field(
        None,
        description='Commits of one repository with one key, like "#37", are one piece of work.',
    )
    work_title: Line | None = Field(None, description="The title of that piece of work.")
    added: Count = Field(0, description="Lines added.")
    removed: Count = Field(0, description="Lines removed.")
    languages: Words[Label] = Field((), description="The languages of those lines.")
    language_lines: dict[Label, Count] | None = Field(
        None, description="Lines for each language. Without it they share the lines evenly."
    )
    skills: Words[Label] = Field((), description="Skills that this commit shows.")
    areas: Words[Label] = Field((), description="The parts of the repository that it changes.")
    tests: Flag | None = Field(
        None, description="Whether tests came with it. Left out where it changes no code."
    )
    ai: Flag = Field(False, description="AI assistance was declared.")
    reverted: Flag = Field(False, description="It was undone later, and is no feature or fix.")
    shared: Flag = Field(False, description="Others co-authored or reviewed it.")
    key: Digest | None = Field(None, description="The same for all copies of a commit. By import.")
    quality: Quality | None = Field(None, description="Scores for this commit.")


@dataclass(frozen=True, slots=True, config=STRICT)
class MonthRecord:
    """One month in one repository. It may have figures and no list of commits."""

    month: MonthKey = Field(description="Like 2025-09.")
    summary: Text | None = Field(None, description="Markdown. Replaces the factual text.")
    totals: Totals | None = Field(None, description="Stated figures for this month.")
    commits: Items[Commit] = Field((), description="The commits of this month.")
    keys: Items[Digest] = Field(
        (), description="The keys of commits that are counted but not listed. By a private import."
    )


class ContributionRecord(Record):
    """A person's work in one repository."""

    repository: RepositoryName = Field(description="Like acme/engine. Needs no record of its own.")
    languages: Words[Label] = Field((), description="Languages used here.")
    skills: Words[Label] = Field((), description="Skills used here.")
    totals: Totals | None = Field(None, description="Stated figures for this repository.")
    months: Items[MonthRecord] = Field((), description="The work, month by month.")


class Link(Record):
    """A link on a person's page."""

    url: LinkUrl = Field(description="An http, https or mailto address.")
    label: Label | None = Field(None, description="Its text. The address itself if left out.")


def _link(value: object) -> object:
    return {"url": value} if isinstance(value, str) else value


class Highlight(Record):
    """A piece of work that its owner wants seen first."""

    title: Line = Field(description="Plain text.")
    summary: Text | None = Field(None, max_length=2000, description="Markdown.")
    repository: RepositoryName | None = Field(
        None, description="Where it was done. The highlight is shown only while that is public."
    )
    commits: Words[Sha] = Field((), description="This person's commits behind it.")
    url: LinkUrl | None = Field(None, description="Where to read more.")


class PersonRecord(Record):
    """profiles/developers/<id>.yaml. Only the name is required."""

    name: Label = Field(description="As the person writes it.")
    handle: Label | None = Field(None, description="A user name, shown with an @.")
    headline: Line | None = Field(None, description="One line under the name.")
    location: Label | None = Field(None, description="Where the person is.")
    organization: Label | None = Field(None, description="A name, or a domain like acme.example.")
    emails: Words[Address] = Field(
        (), description="Ties imported history to this record. Never published."
    )
    hidden: Flag = Field(False, description="True: appears nowhere in the site or the exports.")
    starter: Flag = Field(
        False, description="Set by init: with only a name, it gives way to imported people."
    )
    avatar: Line | None = Field(None, description="An image, as a path inside the profiles folder.")
    links: Words[Annotated[Link, BeforeValidator(_link, json_schema_input_type=Link | str)]] = (
        Field((), description="Addresses, each with an optional label.")
    )
    summary: Text | None = Field(None, description="Markdown. Replaces the factual text.")
    highlights: Annotated[tuple[Highlight, ...], Field(max_length=24)] = Field(
        (), description="Work to show first."
    )
    languages: Words[Label] = Field((), description="Languages beyond those of the commits.")
    skills: Words[Label] = Field((), description="Skills beyond those of the commits.")
    quality: Quality | None = Field(None, description="Scores. They win over those of commits.")
    contributions: Items[ContributionRecord] = Field((), description="The work, by repository.")
