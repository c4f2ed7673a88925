"""People and repositories after merging: all the records of each as one."""

from typing import Any

from msgspec import Struct

from portfolio_gen.model.contribution import Commit, Fact, Merge, Quality, Release, ReleasePart
from portfolio_gen.model.employment import Employment
from portfolio_gen.model.evidence import Evidence
from portfolio_gen.model.names import label_slug
from portfolio_gen.model.narration import CommitGrades, ModelSummary, MonthSummary
from portfolio_gen.model.person import Highlight, PersonRecord
from portfolio_gen.model.repository import Component, Forge, Tally, Version, Visibility, Year
from portfolio_gen.model.synced import Issue
from portfolio_gen.model.teams import Member
from portfolio_gen.model.work import Counts


class Repository(Struct, frozen=True):
    """A repository, as every page needs to know it."""

    path: str
    name: str
    url: str | None = None
    forge: Forge | None = None
    description: str | None = None
    topics: tuple[str, ...] = ()  # From its forge.
    extra: dict[str, Any] = {}
    visibility: Visibility = "public"
    tally: Tally | None = None  # Only an imported repository has one.
    evidence: Evidence | None = None  # Of everyone's commits, to set beside a person's.
    summary: ModelSummary | None = None
    components: dict[str, Component] = {}  # By name.
    years: tuple[Year, ...] = ()
    label: str | None = None  # The name that its owner gave to a private one.
    last: str | None = None  # The day of its latest commit.
    versions: tuple[Version, ...] = ()


class Month(Struct):
    """One month in one repository."""

    counts: Counts
    summary: str | None = None
    story: MonthSummary | None = None


class Contribution(Struct):
    """A person's work in one repository. A private one has figures and nothing else."""

    repository: Repository | None
    counts: Counts
    months: dict[str, Month]
    coauthored: int = 0
    reviewed: int = 0
    stated: bool = False  # Some figure was stated rather than counted.
    commits: list[Commit] = []  # The authored ones.
    pieces: list[list[Commit]] = []  # The same, by piece of work.
    assists: list[Commit] = []  # co-authored and reviewed commits
    languages: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    reviews: dict[str, CommitGrades] = {}  # by sha
    label: str | None = None  # The owner's name for private work.
    merges: list[Merge] = []
    releases: list[Release] = []
    facts: list[Fact] = []
    issues: list[Issue] = []  # Those that the person opened.

    @property
    def is_authored(self) -> bool:
        """Co-authoring, reviewing and merging add to no total but their own."""
        helped = self.coauthored or self.reviewed or self.merges or self.releases
        return bool(self.months or self.stated or not helped)


class Credits(Struct):
    """What a public repository thanks a person for. They need have no counted commit in it."""

    repository: str  # Its name.
    releases: list[ReleasePart]
    roles: tuple[str, ...]


class Person(Struct):
    id: str
    record: PersonRecord  # Who the person is.
    organization: str | None  # The present one.
    work: list[Contribution]
    highlights: list[tuple[Highlight, list[tuple[Repository, Commit]]]]
    scores: list[tuple[str, Quality]]  # Of commits, each with the commit's sha if it is public.
    story: ModelSummary | None = None
    credits: list[Credits] = []
    employment: Employment = Employment()
    teams: dict[str, list[Member]] = {}  # By the team's name: each time that they were in it.

    def times_in(self, team: str) -> list[Member]:
        """The team's name may be in any case."""
        named = (own for name, own in self.teams.items() if label_slug(name) == label_slug(team))
        return next(named, [])
