"""What the build reads in profiles/synced/<folder>/. It adds to the import of that name."""

from pydantic import Field
from pydantic.dataclasses import dataclass

from portfolio_gen.model.contribution import Commit, Merge
from portfolio_gen.model.fields import (
    STRICT,
    Count,
    Day,
    Flag,
    Items,
    Label,
    Line,
    MonthKey,
    ParsedKind,
    Quoted,
    Record,
    RepositoryName,
    Sha,
    Url,
)
from portfolio_gen.model.imported import ImportedPerson, OptOut
from portfolio_gen.model.repository import ParsedForge, Year

SYNC_FORMAT = 1


class About(Record):
    """What the forge says of a repository."""

    url: Url | None = Field(None, description="That of the public import which this belongs to.")
    forge: ParsedForge | None = None
    private: Flag = False
    description: Quoted[Line | None] = Field(None, description="Plain text.")
    topics: Quoted[tuple[Label, ...]] = ()


class SyncedRepository(Record):
    """repository.yaml."""

    format: Count
    about: About = About()
    counts_only: Flag = False
    years: Items[Year] = Field((), description="Everyone's merges, by git and the forge together.")
    people: Items[ImportedPerson] = ()
    hidden: Items[OptOut] = ()


@dataclass(frozen=True, slots=True, config=STRICT)
class SyncedRequest:
    """The pull request that some of a person's imported commits came by."""

    key: Label  # Like "#37".
    commits: tuple[Sha, ...]
    title: Quoted[Line | None] = None
    kind: ParsedKind | None = None
    label: Flag = False  # A label states the kind.
    helped: Flag = False
    shared: Flag = False  # Someone else reviewed or merged it.


@dataclass(frozen=True, slots=True, config=STRICT)
class Issue:
    """One that a person opened."""

    number: Count
    date: Day


@dataclass(frozen=True, slots=True, config=STRICT)
class MonthCounts:
    month: MonthKey
    reviews: Count = 0
    merges: Count = 0
    issues: Count = 0


class SyncedPerson(Record):
    """developers/<id>.yaml. In a private repository, it has only a name and `months`."""

    name: Label
    repository: RepositoryName
    handle: Label | None = None
    avatar: Line | None = Field(None, description="A path inside the profiles folder.")
    pull_requests: Items[SyncedRequest] = ()
    wrong_numbers: Items[Sha] = Field((), description="Commits that name another's number.")
    reviews: Items[Commit] = Field((), description="One for each pull request.")
    merges: Items[Merge] = Field((), description="Other people's pull requests.")
    wrong_merges: Items[Sha] = Field((), description="Imported merges that the forge corrects.")
    issues: Items[Issue] = ()
    months: Items[MonthCounts] = ()
