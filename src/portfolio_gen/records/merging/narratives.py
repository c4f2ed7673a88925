"""Adds model-written text to a person, as far as the commits still bear it out."""

from collections.abc import Iterable, Iterator

from portfolio_gen.model.names import repository_path
from portfolio_gen.model.narration import (
    MonthStory,
    NarratedDeveloper,
    Review,
    Story,
    Written,
    stamp,
)
from portfolio_gen.model.person import Person
from portfolio_gen.model.rubric import RUBRIC


def stamps_of(person: Person) -> set[str]:
    """Private work has no commits left, so text that was written from it finds no support."""
    return {stamp(own.place.path, c) for own in person.work if own.place for c in own.commits}


def entries_of(narrated: NarratedDeveloper) -> list[Written]:
    return [*filter(None, [narrated.summary]), *narrated.months, *narrated.reviews]


def rests_on(entry: Written, stamps: set[str]) -> bool:
    return bool(entry.basis) and stamps.issuperset(entry.basis)


def standing(person: Person, entries: Iterable[Written]) -> Iterator[Written]:
    """The entries whose commits are all public and unchanged."""
    stamps = stamps_of(person)
    public = {own.place.path: own for own in person.work if own.place}
    for entry in entries:
        if isinstance(entry, (MonthStory, Review)):
            if (own := public.get(repository_path(entry.repository))) is None:
                continue
            if isinstance(entry, MonthStory):
                period = own.months.get(entry.month)
                if period is None or period.counts.commits != entry.commits:
                    continue
        if rests_on(entry, stamps):
            yield entry


def add_narratives(person: Person, narrated: NarratedDeveloper) -> None:
    public = {own.place.path: own for own in person.work if own.place}
    for entry in standing(person, (each for each in entries_of(narrated) if not each.dropped)):
        if isinstance(entry, Story):
            by_hand = person.record.skills
            person.story = entry.model_copy(update={"skills": ()}) if by_hand else entry
        elif isinstance(entry, MonthStory):
            public[repository_path(entry.repository)].months[entry.month].story = entry
        elif isinstance(entry, Review) and any(getattr(entry, name) for name in RUBRIC):
            public[repository_path(entry.repository)].reviews[entry.sha] = entry
