"""Adds model-written text to a person, as far as the commits still bear it out."""

from portfolio_gen.model.names import repository_path
from portfolio_gen.model.narration import NarratedDeveloper, Written, stamp
from portfolio_gen.model.person import Person


def stamps_of(person: Person) -> set[str]:
    """Private work has no commits left, so text that was written from it finds no support."""
    return {stamp(own.place.path, c) for own in person.work if own.place for c in own.commits}


def add_narratives(person: Person, narrated: NarratedDeveloper) -> None:
    stamps = stamps_of(person)
    public = {own.place.path: own for own in person.work if own.place}

    def holds(written: Written) -> bool:
        return bool(written.basis) and stamps.issuperset(written.basis)

    if narrated.summary and holds(narrated.summary):
        person.story = narrated.summary
    for story in filter(holds, narrated.months):
        own = public.get(repository_path(story.repository))
        period = own.months.get(story.month) if own else None
        if period and period.counts.commits == story.commits:
            period.story = story
    for review in filter(holds, narrated.reviews):
        if own := public.get(repository_path(review.repository)):
            own.reviews[review.sha] = review
