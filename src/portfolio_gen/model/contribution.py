"""A person's work in one repository, as it is stored: commits, merges, releases and facts."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, ConfigDict, Field
from pydantic.dataclasses import dataclass

from portfolio_gen.model.fields import (
    STRICT,
    Count,
    Day,
    Digest,
    Flag,
    Items,
    Label,
    Line,
    MonthKey,
    ParsedKind,
    Public,
    Quoted,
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

    correctness: Public[Score | None] = Field(None, description="Does the work do what it should?")
    maintainability: Public[Score | None] = Field(
        None, description="Is it easy to read and change?"
    )
    architecture: Public[Score | None] = Field(
        None, description="Does it fit and improve the design?"
    )
    performance: Public[Score | None] = Field(None, description="Does it use time and memory well?")
    ai_usage: Public[Score | None] = Field(None, description="The declared share of AI assistance.")
    source: Public[Label | None] = Field(
        None, description="Who gave the scores, such as 'peer review'."
    )


class Totals(Record):
    """Stated figures. Each replaces the sum beneath it."""

    commits: Count | None = Field(None, description="Commits authored.")
    features: Count | None = Field(None, description="Pieces of work of kind feature.")
    bugs: Count | None = Field(None, description="Pieces of work of kind fix.")
    lines: Count | None = Field(None, description="Lines added plus lines removed.")


def _with_areas(schema: dict[str, Any]) -> None:
    """pydantic lists only the first of a field's names."""
    schema["properties"]["areas"] = schema["properties"]["components"]


# There can be millions of commits and months. With slots they are a tenth of the size of a
# BaseModel, and much quicker to read.
@dataclass(slots=True, config=STRICT | ConfigDict(json_schema_extra=_with_areas))
class Commit:
    """One commit. To correct an imported one, give its sha and only the fields that change."""

    sha: Public[Sha] = Field(description="7 to 64 hex digits.")
    date: Public[Day] = Field(
        default="", description="The author's own calendar day. Required for a new commit."
    )
    title: Quoted[Line] = Field(
        default="", description="Plain text, not Markdown. Required for a new commit."
    )
    kind: Public[ParsedKind] = Field(default="other", description="What sort of change it is.")
    why: Public[Label | None] = Field(
        default=None, description="Why it has this kind, such as 'only tests'."
    )
    role: Public[Annotated[Role, one_of(Role)]] = Field(
        default="author",
        description="What this person did. Only authored commits add to the totals.",
    )
    work: Public[Label | None] = Field(
        default=None,
        description='Commits of one repository with one key, like "#37", are one piece of work.',
    )
    work_title: Quoted[Line | None] = Field(
        default=None, description="The title of that piece of work."
    )
    work_kind: Public[ParsedKind | None] = Field(
        default=None, description="The kind of that piece of work. Without it, its commits decide."
    )
    helped: Public[Flag] = Field(
        default=False, description="Someone else did most of that piece of work."
    )
    note: Quoted[Line | None] = Field(
        default=None, description="The changelog entry that it added."
    )
    added: Public[Count] = Field(default=0, description="Lines added.")
    removed: Public[Count] = Field(default=0, description="Lines removed.")
    languages: Public[Words[Label]] = Field(default=(), description="The languages of those lines.")
    language_lines: Public[dict[Label, Count] | None] = Field(
        default=None, description="Lines for each language. Without it they share the lines evenly."
    )
    skills: Public[Words[Label]] = Field(default=(), description="Skills that this commit shows.")
    components: Quoted[Words[Label]] = Field(
        default=(),
        validation_alias=AliasChoices("components", "areas"),
        description="The parts of the repository that it changes. Also accepted as `areas`.",
    )
    tests: Public[Flag | None] = Field(
        default=None, description="Whether tests came with it. Left out where it changes no code."
    )
    ai: Public[Flag] = Field(default=False, description="AI assistance was declared.")
    reverted: Public[Flag] = Field(
        default=False, description="It was undone later, and is no feature or fix."
    )
    shared: Public[Flag] = Field(default=False, description="Others co-authored or reviewed it.")
    together: Public[Flag] = Field(
        default=False, description="Others co-authored it, or began the work."
    )
    lasting: Public[Count] = Field(
        default=0, description="Lines of new source files that still exist."
    )
    built_on: Public[Count] = Field(
        default=0, description="How many others later changed those files."
    )
    mentions: Public[Count] = Field(
        default=0, description="How many later titles name a subject that it brought in."
    )
    series: Public[Count] = Field(
        default=0,
        description="How many of its author's pieces of work on one subject it stands for.",
    )
    moved: Public[Flag] = Field(
        default=False, description="Most of its lines were moved, copied or someone else's patch."
    )
    deleted: Public[Flag] = Field(
        default=False,
        description="Most of its code was removed again within 90 days.",
    )
    organization: Public[Label | None] = Field(
        default=None, description="Whom it was made for. Import writes the domain of its address."
    )
    release: Quoted[Label | None] = Field(
        default=None, description="The tag of the release that first contained it."
    )
    key: Digest | None = Field(
        default=None, description="The same for all copies of a commit. By import."
    )
    quality: Public[Quality | None] = Field(default=None, description="Scores for this commit.")

    __hash__ = object.__hash__  # Views remember what they have worked out for each commit.


@dataclass(frozen=True, slots=True, config=STRICT)
class PrivateCommit:
    """All that a private import keeps of a commit."""

    key: Digest = Field(description="The same for all copies of the commit.")
    lines: Count = Field(default=0, description="Lines added plus lines removed.")
    kind: ParsedKind = Field(
        default="other", description="Feature or fix, if it ends such a piece of work."
    )


@dataclass(frozen=True, slots=True, config=STRICT)
class MonthRecord:
    """One month in one repository. It may have figures and no list of commits."""

    month: MonthKey = Field(description="Like 2025-09.")
    summary: Text | None = Field(default=None, description="Markdown. Replaces the generated text.")
    totals: Totals | None = Field(default=None, description="Stated figures for this month.")
    commits: Items[Commit] = Field(default=(), description="The commits of this month.")
    private: Items[PrivateCommit] = Field(default=(), description="Written by a private import.")
    keys: Items[Digest] = Field(default=(), description="Written by a private import of format 1.")


@dataclass(frozen=True, slots=True, config=STRICT)
class PullRequest:
    """What the person's commits with one `work` key have in common."""

    key: Label = Field(description='The `work` of those commits, like "#37".')
    title: Quoted[Line | None] = Field(default=None, description="Becomes their `work_title`.")
    kind: ParsedKind | None = Field(default=None, description="Becomes their `work_kind`.")
    helped: Flag = Field(default=False, description="Someone else did most of it.")


@dataclass(slots=True, config=STRICT)
class Merge:
    """Someone else's pull request or patch that this person merged or applied."""

    sha: Public[Sha] = Field(description="The merge commit, or the patch's commit.")
    date: Public[Day] = Field(description="The day on which it was merged.")
    work: Public[Label | None] = Field(default=None, description='The pull request, like "#37".')


@dataclass(slots=True, config=STRICT)
class Release:
    """A version tag."""

    tag: Quoted[Label] = Field(description="Like v1.2.0.")
    sha: Public[Sha] = Field(description="The commit that it names.")
    date: Public[Day] = Field(description="The day on which it was made.")


@dataclass(slots=True, config=STRICT)
class ReleasedCommit:
    """A commit as a release lists it."""

    sha: Public[Sha] = Field(description="7 to 64 hex digits.")
    title: Quoted[Line] = Field(description="Plain text.")
    kind: Public[ParsedKind] = Field(default="other", description="What sort of change it is.")


@dataclass(slots=True, config=STRICT)
class ReleasePart:
    """What one person did between a release and the one before it."""

    tag: Quoted[Label] = Field(description="Like v1.2.0.")
    commits: Public[Count] = Field(default=0, description="Commits authored, on any branch.")
    translated: Public[Count] = Field(default=0, description="Those that are translations.")
    coauthored: Public[Count] = Field(default=0, description="Commits co-authored.")
    reviewed: Public[Count] = Field(default=0, description="Commits reviewed.")
    merges: Public[Count] = Field(default=0, description="Merge commits made.")
    first: Public[Flag] = Field(default=False, description="No earlier release has their work.")
    work: Public[Items[ReleasedCommit]] = Field(
        default=(), description="A few commits that no `release` field leads to, like backports."
    )


FactKind = Literal["started", "listed", "created", "leads"]


class Fact(Record):
    """Something about a person that only the whole history of a repository shows."""

    kind: Public[Annotated[FactKind, one_of(FactKind)]] = Field(description="What they did.")
    component: Quoted[Label | None] = Field(None, description="Left out for the whole repository.")
    sha: Public[Sha | None] = Field(None, description="The commit that started or created it.")
    path: Quoted[Label | None] = Field(
        None, description="The file that lists them as a maintainer."
    )
    since: Public[Count | None] = Field(
        None,
        description="The first year, if not all of them. For a start: its year, if before `sha`.",
    )
    until: Public[Count | None] = Field(None, description="The last year, if not all of them.")
    commits: Public[Count] = Field(0, description="Their commits to the component in those years.")
    total: Public[Count] = Field(0, description="Everyone's commits to it in those years.")
    together: Public[Flag] = Field(False, description="They started or created it with others.")
    earlier: Public[Flag] = Field(False, description="The project may be older than `sha`.")
    ongoing: Public[Flag] = Field(False, description="They led it in the last two years too.")


class ContributionRecord(Record):
    """A person's work in one repository."""

    repository: RepositoryName = Field(description="Like acme/engine. Needs no record of its own.")
    languages: Words[Label] = Field((), description="Languages used here.")
    skills: Words[Label] = Field((), description="Skills used here.")
    totals: Totals | None = Field(None, description="Stated figures for this repository.")
    months: Items[MonthRecord] = Field((), description="The work, month by month.")
    pull_requests: Items[PullRequest] = Field((), description="More about pieces of work.")
    merges: Items[Merge] = Field((), description="Other people's work that this person merged.")
    releases: Items[Release] = Field((), description="The releases that this person made.")
    shipped: Items[ReleasePart] = Field((), description="Their part in each release. By import.")
    facts: Items[Fact] = Field((), description="What they started, created or led. By import.")
