"""Model-written records, and the stamps that tie them to the commits they were written from."""

from typing import Annotated

from pydantic import AliasChoices, Field

from portfolio_gen.model.contribution import Commit
from portfolio_gen.model.fields import (
    Count,
    Digest,
    Items,
    Label,
    Line,
    MonthKey,
    Record,
    RepositoryName,
    Sha,
    Words,
)
from portfolio_gen.model.names import digest
from portfolio_gen.model.person import PersonRecord

Citations = Annotated[Words[Sha], Field(min_length=1)]
POINTS_PER_GRADE = 25  # Grades 1 to 5 are shown as 0 to 100.


def stamp(repository: str, commit: Commit) -> str:
    """Changes when the commit is rewritten, corrected or reverted. `repository` is its path."""
    facts = commit.sha, commit.title, commit.kind, commit.reverted, commit.added, commit.removed
    return digest(repr((repository, *facts)), 12)


def edits_stamp(record: PersonRecord) -> str:
    """Changes when the person hides or rewords something that they are known for."""
    edits = (edit for edit in record.known_for if edit.hide or edit.text)
    return digest(repr(sorted(repr((e.subject, e.kind, e.repository)) for e in edits)), 12)


class Statement(Record):
    """A sentence, or the name of a skill or of a piece of work, with its evidence."""

    text: Line = Field(description="Plain text.")
    commits: Citations = Field(description="The commits that it rests on.")


class ModelText(Record):
    """Published only while every commit of its basis is public and unchanged."""

    model: Label = Field(description="The model that wrote it.")
    request: Digest = Field(description="Stands for what was sent, so that it is never sent twice.")
    basis: Items[Digest] = Field(description="The stamps of what the model was shown.")
    dropped: Line | None = Field(None, description="Why no reply was kept. It then has no text.")


class ModelSummary(ModelText):
    """The summary of a developer or of a repository."""

    statements: Words[Statement] = ()
    skills: Words[Statement] = Field((), description="Only in a developer's summary.")


class MonthSummary(ModelText):
    """A month in one repository. It is also withdrawn when the month gains or loses commits."""

    repository: RepositoryName
    month: MonthKey
    commits: Count = Field(description="How many commits the person authored in that month.")
    statements: Words[Statement] = ()
    pieces: Words[Statement] = Field((), description="Related commits, under a name.")


class Rating(Record):
    grade: Annotated[Count, Field(ge=1, le=5)]
    reason: Line


class CommitGrades(ModelText):
    """One commit's diff, rated by the rubric. A dimension that does not apply is left out."""

    repository: RepositoryName
    sha: Sha
    correctness: Rating | None = None
    maintainability: Rating | None = None
    architecture: Rating | None = None
    performance: Rating | None = None


class NarratedPerson(Record):
    """profiles/narrated/developers/<id>.yaml. Written by narrate."""

    summary: ModelSummary | None = None
    months: Items[MonthSummary] = ()
    grades: Items[CommitGrades] = Field(
        (),
        validation_alias=AliasChoices("grades", "reviews"),
        description="`reviews` in old files.",
    )

    @property
    def entries(self) -> list[ModelText]:
        return [*filter(None, [self.summary]), *self.months, *self.grades]


class NarratedRepository(Record):
    """profiles/narrated/repositories/<path>.yaml. Written by narrate."""

    summary: ModelSummary | None = None
