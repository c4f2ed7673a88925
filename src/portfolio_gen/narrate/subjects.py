"""Which texts the records call for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from portfolio_gen.model.employment import is_between
from portfolio_gen.model.merged import Person
from portfolio_gen.model.narration import edits_stamp
from portfolio_gen.model.rubric import RUBRIC
from portfolio_gen.narrate import prompts
from portfolio_gen.narrate.facts import with_facts
from portfolio_gen.narrate.selection import Authored, most_important, showable
from portfolio_gen.narrate.store import StoredFile


class Scope(NamedTuple):
    developers: Sequence[str] = ()
    since: str | None = None
    until: str | None = None

    def has(self, month: str) -> bool:
        return is_between(month, self.since, self.until)


class Summary(NamedTuple):
    """A text that is called for, before anything is read from a clone."""

    label: str
    file: StoredFile
    job: str
    lists: tuple[str, ...]
    commits: list[Authored]  # The most important first.
    month: dict[str, object] | None = None  # The fields that tie it to one month.
    edits: tuple[str, ...] = ()  # The stamp of the edits that chose its facts.


def summaries(people: Sequence[Person], scope: Scope) -> Iterator[Summary]:
    """A text about the whole would need commits from outside a limited scope."""
    all_time = not (scope.since or scope.until)
    for person in people:
        yield from _months(person, scope)
        if all_time:
            yield from _developer(person)
    if all_time and not scope.developers:
        yield from _repositories(people)


def gradable(people: Sequence[Person], scope: Scope) -> Iterator[Authored]:
    """The commits that have a dimension which nobody has scored."""
    for person in people:
        for each in (each for own in person.work for each in showable(person, own)):
            stated = person.record.quality, each.commit.quality
            unscored = (all(getattr(q, name, None) is None for q in stated) for name in RUBRIC)
            if scope.has(each.commit.date[:7]) and any(unscored):
                yield each


def _months(person: Person, scope: Scope) -> Iterator[Summary]:
    file = StoredFile("developers", person.id)
    for own in person.work:
        months: dict[str, list[Authored]] = {}
        for each in showable(person, own):
            months.setdefault(each.commit.date[:7], []).append(each)
        for month, commits in sorted(months.items()):
            period, name = own.months.get(month), commits[0].repository.name
            if period and not period.summary and scope.has(month):
                lists = ("statements", "pieces") if len(commits) > 2 else ("statements",)
                where = {"repository": name, "month": month, "commits": period.counts.commits}
                label = f"{person.id}, {name}, {month}"
                yield Summary(label, file, prompts.MONTH, lists, most_important(commits), where)


def _developer(person: Person) -> Iterator[Summary]:
    by_hand = {"statements": person.record.summary, "skills": person.record.skills}
    lists = tuple(name for name, text in by_hand.items() if not text)
    commits = [each for own in person.work for each in showable(person, own)]
    if lists and (shown := with_facts(person, commits)):
        file = StoredFile("developers", person.id)
        edits = (edits_stamp(person.record),)
        yield Summary(person.id, file, prompts.DEVELOPER, lists, shown, edits=edits)


def _repositories(people: Sequence[Person]) -> Iterator[Summary]:
    found: dict[str, list[Authored]] = {}
    for each in (each for p in people for own in p.work for each in showable(p, own)):
        if not each.repository.description:
            found.setdefault(each.repository.path, []).append(each)
    for path, commits in sorted(found.items()):
        file = StoredFile("repositories", path)
        yield Summary(path, file, prompts.REPOSITORY, ("statements",), most_important(commits))
