"""Adds model-written text to a person, as far as the commits still bear it out."""

from collections.abc import Iterable, Iterator

from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import repository_path
from portfolio_gen.model.narration import (
    CommitGrades,
    ModelSummary,
    ModelText,
    MonthSummary,
    NarratedPerson,
    edits_stamp,
    stamp,
)
from portfolio_gen.model.rubric import RUBRIC


def stamps_of(person: Person) -> set[str]:
    """Private work has no commits left, so text that was written from it finds no support."""
    return {edits_stamp(person.record)} | {
        stamp(own.repository.path, c) for own in person.work if own.repository for c in own.commits
    }


def rests_on(entry: ModelText, stamps: set[str]) -> bool:
    return bool(entry.basis) and stamps.issuperset(entry.basis)


def standing(person: Person, entries: Iterable[ModelText]) -> Iterator[ModelText]:
    """The entries whose commits are all public and unchanged."""
    stamps = stamps_of(person)
    public = {own.repository.path: own for own in person.work if own.repository}
    for entry in entries:
        if isinstance(entry, (MonthSummary, CommitGrades)):
            if (own := public.get(repository_path(entry.repository))) is None:
                continue
            if isinstance(entry, MonthSummary):
                period = own.months.get(entry.month)
                if period is None or period.counts.commits != entry.commits:
                    continue
        if rests_on(entry, stamps):
            yield entry


def add_narratives(person: Person, narrated: NarratedPerson) -> None:
    public = {own.repository.path: own for own in person.work if own.repository}
    for entry in standing(person, (each for each in narrated.entries if not each.dropped)):
        if isinstance(entry, ModelSummary):
            by_hand = person.record.skills
            person.story = entry.model_copy(update={"skills": ()}) if by_hand else entry
        elif isinstance(entry, MonthSummary):
            public[repository_path(entry.repository)].months[entry.month].story = entry
        elif isinstance(entry, CommitGrades) and any(getattr(entry, name) for name in RUBRIC):
            public[repository_path(entry.repository)].reviews[entry.sha] = entry
