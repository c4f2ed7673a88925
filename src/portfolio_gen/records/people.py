"""Reads everyone, for the commands that need people but write no site."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

from portfolio_gen.identity.people import PersonFiles
from portfolio_gen.model.errors import Problem, UserError, refuse
from portfolio_gen.model.merged import Person
from portfolio_gen.model.names import slug
from portfolio_gen.model.person import PersonRecord
from portfolio_gen.records.catalog import Catalog, idle_rules, read_catalog
from portfolio_gen.records.files import folder
from portfolio_gen.records.files.reading import read_record
from portfolio_gen.records.index import Index
from portfolio_gen.records.merging.merge import Merged, contents_of, merge
from portfolio_gen.runtime.lock import locked
from portfolio_gen.runtime.progress import track
from portfolio_gen.runtime.workers import spread

Result = TypeVar("Result")
# Work is measured in bytes of YAML.
_PERSON = 5_000  # What anyone's pages cost, however short the record.
_GROUP = 200_000
_WORTH_WORKERS = 500_000
_WHERE_IDS_ARE = (
    "; the files in profiles/developers/ and profiles/imported/*/developers/ are named by id"
)


def in_groups(
    work: Callable[[list[PersonFiles]], list[Result]], everyone: Sequence[PersonFiles]
) -> dict[str, Result]:
    """Results by id, in the given order. Uses every core if there is enough to read."""
    sizes = {d.id: sum(Path(file).stat().st_size for file in d.files) for d in everyone}
    order = sorted(everyone, key=lambda files: -sizes[files.id])
    groups: list[list[PersonFiles]] = []
    room = 0
    for files in order:
        if room <= 0:
            groups.append([])
            room = _GROUP
        groups[-1].append(files)
        room -= sizes[files.id] + _PERSON
    much = sum(sizes.values()) + _PERSON * len(sizes) > _WORTH_WORKERS
    results = chain.from_iterable(spread(work, groups, parallel=much))
    done = dict(zip([d.id for d in order], track(results, len(order), "People"), strict=True))
    return {files.id: done[files.id] for files in everyone}


def map_people(
    profiles: Path, use: Callable[[Person], Result], problems: list[Problem]
) -> tuple[Catalog, list[Result]]:
    """`use` of every visible person, by id. It runs in worker processes.

    Warnings are added to `problems`, and errors are raised.
    """
    folder.require(profiles)
    with locked(profiles, shared=True):
        catalog, everyone = read_catalog(profiles, problems)
        results, named = [], set()
        for result, found, paths in in_groups(partial(_read, catalog, use), everyone).values():
            results += result
            problems += found
            named.update(paths)
    problems += idle_rules(catalog, named)
    refuse(problems)
    return catalog, results


def read_person(profiles: Path, id: str, problems: list[Problem]) -> tuple[Catalog, Person]:
    """One visible person. The others are read only if a privacy rule needs them to be checked."""
    folder.require(profiles)
    with locked(profiles, shared=True):
        catalog, everyone = read_catalog(profiles, problems)
        by_id = {files.id: files for files in everyone}

        def read(known: str) -> Merged:
            return merge(by_id[known], contents_of(by_id[known]), catalog)

        merged = next((read(each) for each in (id, slug(id)) if each in by_id), Merged())
        problems += merged.problems
        refuse(problems)
        if not merged.person and by_id.keys() & {id, slug(id)}:
            raise UserError(f"{id} is hidden, or has only hidden work, so no export shows them")
        if not merged.person:
            raise unknown_id(id, list(by_id), lambda known: bool(read(known).person))
    if not catalog.rules.keys() <= {*catalog.tallies, *merged.named}:
        problems.clear()
        map_people(profiles, attrgetter("id"), problems)
    return catalog, merged.person


def unknown_id(id: str, ids: Sequence[str], is_shown: Callable[[str], bool] = bool) -> UserError:
    """Suggests the nearest id that is shown. Only near ones are asked about: that reads files."""
    start = slug(id)
    begun = (known for known in ids if known.startswith(start))
    near = next(filter(is_shown, begun), None)
    near = near or next(filter(is_shown, get_close_matches(id[:100].lower(), ids, n=20)), None)
    advice = f"; did you mean {near}?" if near else _WHERE_IDS_ARE
    return UserError(f"no developer has the id {id!r}{advice}")


def _read(
    catalog: Catalog, use: Callable[[Person], Result], group: list[PersonFiles]
) -> list[tuple[list[Result], list[Problem], list[str]]]:
    merged = (merge(files, contents_of(files), catalog) for files in group)
    return [([use(m.person)] if m.person else [], m.problems, m.named) for m in merged]


def written_record(profiles: Path, id: str) -> PersonRecord | None:
    """A person's own record with its private fields, for a file that only they will receive."""
    file = {each.id: each.written for each in Index(profiles).owners.files()}.get(id)
    return read_record(file, PersonRecord)[0] if file else None
