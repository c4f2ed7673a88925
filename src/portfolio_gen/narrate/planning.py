"""What a run has to do: the requests that are due, and the entries that no longer hold."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import slug
from portfolio_gen.model.narration import ModelText
from portfolio_gen.narrate.aliases import anonymizer_for
from portfolio_gen.narrate.diffs import read_diffs
from portfolio_gen.narrate.store import Shelf, Store
from portfolio_gen.narrate.tasks import Scope, Task, Tasks
from portfolio_gen.records.merging.narratives import rests_on, stamps_of, standing
from portfolio_gen.records.people import map_people, unknown_id
from portfolio_gen.runtime.progress import track


class Wishes(NamedTuple):
    model: str
    scope: Scope
    scores: bool
    repos: Sequence[str]
    retry_dropped: bool

    def is_answer(self, entry: ModelText) -> bool:
        return not (entry.dropped and self.retry_dropped)


class Plan(Struct):
    tasks: list[Task] = []
    unchanged: int = 0
    stale: dict[Shelf, set[ModelText]] = {}
    moved: dict[Shelf, list[ModelText]] = {}  # Answers that were stored under an earlier id.


def plan(
    store: Store, wishes: Wishes, problems: list[Problem], warn: Callable[[str], None]
) -> Plan:
    # Entries are read before people, so that another run's newer ones are never judged stale.
    stored = store.contents()
    catalog, people = map_people(store.profiles, _whole, problems)
    chosen = _chosen(people, wishes.scope.developers)
    result = Plan(stale=dict(_stale(stored, people)))
    answers = {e.request: e for entries in stored.values() for e in entries if wishes.is_answer(e)}
    shelved = {(shelf, entry.request) for shelf, entries in stored.items() for entry in entries}

    def is_due(shelf: Shelf, blank: ModelText) -> bool:
        if answer := answers.get(blank.request):
            result.unchanged += 1
            if (shelf, blank.request) not in shelved:
                result.moved.setdefault(shelf, []).append(answer)
        return answer is None

    tasks = Tasks(wishes.model, wishes.scope, anonymizer_for(store.profiles, people))
    result.tasks = [task for task in tasks.summaries(chosen) if is_due(task.shelf, task.blank)]
    if wishes.scores:
        due = [
            each
            for each in tasks.gradable(chosen)
            if is_due(Shelf("developers", each.author), tasks.blank_review(each))
        ]
        diffs = track(read_diffs(due, wishes.repos, catalog, warn), len(due), "Reading diffs")
        result.tasks += [tasks.review(each, diff) for each, diff in diffs if diff]
    return result


def _whole(person: Person) -> Person:
    return person


def _chosen(people: list[Person], ids: Sequence[str]) -> list[Person]:
    by_id = {person.id: person for person in people}
    wanted = dict.fromkeys(id if id in by_id else slug(id) for id in ids)
    if unknown := [id for id in wanted if id not in by_id]:
        raise unknown_id(unknown[0], list(by_id))
    return [by_id[id] for id in wanted] or people


def _stale(
    stored: dict[Shelf, list[ModelText]], people: Sequence[Person]
) -> Iterator[tuple[Shelf, set[ModelText]]]:
    by_shelf = {Shelf("developers", person.id): person for person in people}
    stamps = {stamp for person in people for stamp in stamps_of(person)}
    for shelf, entries in stored.items():
        if shelf.section == "repositories":
            kept = {entry for entry in entries if rests_on(entry, stamps)}
        else:
            kept = set(standing(by_shelf[shelf], entries)) if shelf in by_shelf else set()
        if not kept or kept != set(entries):
            yield shelf, set(entries) - kept
