"""What a run has to do: the requests that are due, and the entries that no longer hold."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from portfolio_gen.model.errors import Problem
from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import slug
from portfolio_gen.model.narration import ModelText
from portfolio_gen.narrate.aliases import anonymizer_for
from portfolio_gen.narrate.clones import Clones
from portfolio_gen.narrate.material import MOST_DETAILED, Material
from portfolio_gen.narrate.store import Store, StoredFile
from portfolio_gen.narrate.subjects import Scope, gradable, summaries
from portfolio_gen.narrate.tasks import Task, Tasks
from portfolio_gen.records.merging.narratives import rests_on, stamps_of, standing
from portfolio_gen.records.people import map_people, unknown_id
from portfolio_gen.runtime.progress import track


class Options(NamedTuple):
    model: str
    scope: Scope
    scores: bool
    repos: Sequence[str]
    retry_dropped: bool
    reasoning: bool

    def is_answer(self, entry: ModelText) -> bool:
        return not (entry.dropped and self.retry_dropped)


class Plan(Struct):
    tasks: list[Task] = []
    unchanged: int = 0
    stale: dict[StoredFile, set[ModelText]] = {}
    moved: dict[StoredFile, list[ModelText]] = {}  # Answers that were stored under an earlier id.


def plan(
    store: Store, options: Options, problems: list[Problem], warn: Callable[[str], None]
) -> Plan:
    # Entries are read before people, so that another run's newer ones are never judged stale.
    stored = store.contents()
    catalog, people = map_people(store.profiles, _whole, problems)
    chosen = _chosen(people, options.scope.developers)
    result = Plan(stale=dict(_stale(stored, people)))
    answers = {e.request: e for entries in stored.values() for e in entries if options.is_answer(e)}
    in_files = {(file, entry.request) for file, entries in stored.items() for entry in entries}

    def is_due(file: StoredFile, blank: ModelText) -> bool:
        if answer := answers.get(blank.request):
            result.unchanged += 1
            if (file, blank.request) not in in_files:
                result.moved.setdefault(file, []).append(answer)
        return answer is None

    tasks = Tasks(options.model, Material(anonymizer_for(catalog, people)))
    clones = Clones(options.repos, catalog, warn)
    blanks = ((each, tasks.blank_summary(each)) for each in summaries(chosen, options.scope))
    due = [(each, blank) for each, blank in blanks if is_due(each.file, blank)]
    details = clones.details([c for each, _ in due for c in each.commits[:MOST_DETAILED]])
    result.tasks = [tasks.summary(each, blank, details) for each, blank in due]
    if options.scores:
        ungraded = [
            each
            for each in gradable(chosen, options.scope)
            if is_due(StoredFile("developers", each.author), tasks.blank_grades(each))
        ]
        diffs = track(clones.diffs(ungraded), len(ungraded), "Reading diffs")
        result.tasks += [tasks.grades(each, diff) for each, diff in diffs if diff]
    lost = "are not graded" if options.scores else "are sent without their bodies and paths"
    for name in sorted(clones.lacking):
        warn(f"{name}: commits that are in no clone {lost}; name a clone with --repo")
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
    stored: dict[StoredFile, list[ModelText]], people: Sequence[Person]
) -> Iterator[tuple[StoredFile, set[ModelText]]]:
    by_file = {StoredFile("developers", person.id): person for person in people}
    stamps = {stamp for person in people for stamp in stamps_of(person)}
    for file, entries in stored.items():
        if file.section == "repositories":
            kept = {entry for entry in entries if rests_on(entry, stamps)}
        else:
            kept = set(standing(by_file[file], entries)) if file in by_file else set()
        if not kept or kept != set(entries):
            yield file, set(entries) - kept
