"""A person after merging: all their records as one, holding only what may be published."""

from msgspec import Struct

from portfolio_gen.model.developer import Commit, Developer, Highlight, Quality
from portfolio_gen.model.narration import MonthStory, Review, Story
from portfolio_gen.model.repository import Forge, Visibility
from portfolio_gen.model.work import Counts


class Place(Struct, frozen=True):
    """A repository, as every page needs to know it."""

    path: str
    name: str
    url: str | None = None
    forge: Forge | None = None
    description: str | None = None
    visibility: Visibility = "public"
    imported: bool = False
    rates: dict[str, str] = {}  # Of everyone's commits, to set beside a person's.


class Period(Struct):
    """One month in one repository."""

    counts: Counts
    summary: str | None = None
    story: MonthStory | None = None


class Involvement(Struct):
    """A person's work in one repository. A private one has figures and nothing else."""

    place: Place | None
    counts: Counts
    months: dict[str, Period]
    coauthored: int = 0
    reviewed: int = 0
    stated: bool = False  # Some figure was stated rather than counted.
    commits: list[Commit] = []  # The authored ones.
    pieces: list[list[Commit]] = []  # The same, by piece of work.
    assists: list[Commit] = []  # co-authored and reviewed commits
    languages: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    reviews: dict[str, Review] = {}  # by sha

    @property
    def is_authored(self) -> bool:
        """Co-authoring and reviewing add to no total but their own."""
        return bool(self.months or self.stated or not (self.coauthored or self.reviewed))


class Person(Struct):
    id: str
    record: Developer  # Who the person is. Its contributions and highlights are emptied.
    organization: str | None
    work: list[Involvement]
    highlights: list[tuple[Highlight, list[tuple[Place, Commit]]]]
    scores: list[tuple[str, Quality]]  # Of commits, each with the commit's sha if it is public.
    story: Story | None = None
